"""The open document, its undo history and its background work. QtCore, but no widgets."""
