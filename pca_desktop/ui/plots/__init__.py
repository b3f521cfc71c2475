"""Draws any Chart, on screen or on paper. The only importer of pyqtgraph."""
