"""PCA Desktop: open a spreadsheet and see its principal component analysis.

From Python, `analyse` gives the results as pandas objects, and `show` opens the window.
"""

from pca_desktop.core.version import __version__
lazy from pca_desktop.core.messages import UserError
lazy from pca_desktop.python.analysing import Result, analyse
lazy from pca_desktop.python.showing import show

__all__ = ["Result", "UserError", "__version__", "analyse", "show"]
