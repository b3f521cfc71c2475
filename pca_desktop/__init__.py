"""PCA Desktop: open a spreadsheet and see its principal component analysis."""

__version__ = "1.0.0"
