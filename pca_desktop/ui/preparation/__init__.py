"""The editor of the kind of data and of the chain of transforms."""
