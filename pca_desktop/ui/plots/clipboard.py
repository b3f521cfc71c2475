"""Figures on the clipboard: as vectors where the receiver takes them, and otherwise as a fine picture."""

import atexit
import sys
from collections.abc import Callable

from PySide6.QtCore import QMimeData, QObject, QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from pca_desktop.core.messages import Message
from pca_desktop.plotting.formats import as_file, as_image, encoded
from pca_desktop.plotting.page import Page
from pca_desktop.plotting.style import PIXELS_PER_INCH
from pca_desktop.results.figure_spec import MM_PER_INCH, FigureSpec
from pca_desktop.session.jobs import Jobs

DPI = 600
SHORTEST_MM, LONGEST_MM = 60, 160  # a wider figure would be shrunk to fit a page, and its text with it
# Office takes this before a bitmap, and reads the size on paper from it.
PNG_TYPE = 'application/x-qt-windows-mime;value="PNG"' if sys.platform == "win32" else "image/png"
_on_clipboard: list[QMimeData] = []


def spec_like(size: QSize) -> FigureSpec:
    """For a figure of the shape that a plot has on screen."""
    millimetres = [side * MM_PER_INCH / PIXELS_PER_INCH for side in (size.width(), size.height())]
    shrinking = min(LONGEST_MM / max(millimetres), 1)
    width, height = (round(max(side * shrinking, SHORTEST_MM)) for side in millimetres)
    return FigureSpec(width_mm=width, height_mm=height, dpi=DPI)


def copy_figure(jobs: Jobs, owner: QObject, page_of: Callable[[], Page]) -> None:
    def draw() -> tuple[bytes, bytes, QImage]:
        page = page_of()
        image = as_image(page)
        return as_file(page, ".svg"), encoded(image, "png"), image

    jobs.submit(owner, "copy", Message("Copying…"), draw, _put_on_clipboard)


def _put_on_clipboard(forms: tuple[bytes, bytes, QImage]) -> None:
    svg, png, image = forms
    data = QMimeData()
    data.setData("image/svg+xml", svg)
    data.setData(PNG_TYPE, png)
    data.setImageData(image)
    QApplication.clipboard().setMimeData(data)
    _on_clipboard[:] = [data]


@atexit.register
def _leave_picture() -> None:
    """Qt may destroy the clipboard's content after Python has ended, and crashes if Python made it."""
    for data in filter(isValid, _on_clipboard):
        if QApplication.instance() and QApplication.clipboard().mimeData() is data:
            QApplication.clipboard().setImage(data.imageData())
