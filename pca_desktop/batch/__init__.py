"""The parts of pca-batch: its options, what they do to a document, and what it prints."""
