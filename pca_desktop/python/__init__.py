"""`analyse` and `show`: the door from Python, which leads through the options of pca-batch."""
