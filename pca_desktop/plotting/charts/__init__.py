"""Each module turns an Analysis into a Chart. They hold no widgets and run on worker threads."""
