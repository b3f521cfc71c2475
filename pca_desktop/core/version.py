"""The release, which the package, the installers and the exports all state."""

__version__ = "1.0.0"
