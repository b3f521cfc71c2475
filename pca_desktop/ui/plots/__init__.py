"""Shows any Chart in a pyqtgraph view, and answers the mouse and the keyboard."""
