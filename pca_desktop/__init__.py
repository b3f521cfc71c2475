"""PCA Desktop: open a spreadsheet and see its principal component analysis.

From Python, `analyse` gives the results as pandas objects, and `show` opens the window.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pca_desktop.core.messages import UserError
    from pca_desktop.python.analysing import Result, analyse
    from pca_desktop.python.showing import show

__version__ = "1.0.0"
__all__ = ["Result", "UserError", "analyse", "show"]

# Each loads when it is first used, so that the window and pca-batch start without pandas.
_MODULES = {
    "Result": "python.analysing",
    "UserError": "core.messages",
    "analyse": "python.analysing",
    "show": "python.showing",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
