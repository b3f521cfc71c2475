"""What every mark is: something that a chart draws besides its points."""

from collections.abc import Hashable
from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from pca_desktop.look import Appearance
from pca_desktop.plotting.frame import Frame
from pca_desktop.plotting.ink import Ink
from pca_desktop.plotting.labels import Labels
from pca_desktop.plotting.style import Style

REACH = 7  # pixels within which the mouse is on a mark


@dataclass(frozen=True)
class Hit:
    """What is under the mouse. `key` is whatever the mark was given to know it by."""

    key: Hashable
    tip: str = ""


@dataclass(frozen=True)
class PaintContext:
    """The painter works in the frame's pixels, and is clipped to them."""

    painter: QPainter
    frame: Frame
    style: Style
    pointed: Hashable = None  # the key of the mark to make stand out
    scale: float = 1  # device pixels for each of the frame's

    def colour(self, ink: Ink) -> QColor:
        return self.style.colour(ink)


class Mark:
    """Positions are in data units, and sizes in pixels."""

    @property
    def responds_to_pointing(self) -> bool:
        """Whether it must be painted again when `PaintContext.pointed` changes."""
        return False

    @property
    def is_printed(self) -> bool:
        """False for an aid that belongs in the window only."""
        return True

    def with_appearance(self, appearance: Appearance) -> Mark:
        """For a mark that paints a grid or zero lines of its own."""
        return self

    def paint(self, context: PaintContext) -> None:
        raise NotImplementedError

    def annotate(self, labels: Labels) -> None:
        """Ask for labels, and say what other labels must keep clear of."""

    def hit(self, frame: Frame, point: QPointF) -> Hit | None:
        return None
