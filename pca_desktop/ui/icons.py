"""Line icons, drawn in the current theme's colours at whatever size is asked for."""

from functools import cache

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QIcon, QIconEngine, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from pca_desktop.core.assets import RESOURCES
from pca_desktop.ui import theme


class _ThemedIcon(QIconEngine):
    def __init__(self, name: str, ink: str) -> None:
        super().__init__()
        self.name, self.ink = name, ink

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        colour = getattr(theme.current(), "faint" if mode == QIcon.Mode.Disabled else self.ink)
        return _render(self.name, colour, size.width())

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        painter.drawPixmap(rect, self.pixmap(rect.size() * painter.device().devicePixelRatioF(), mode, state))


@cache
def _render(name: str, colour: str, side: int) -> QPixmap:
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    svg = (RESOURCES / "icons" / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    with QPainter(pixmap) as painter:
        QSvgRenderer(svg).render(painter)
    return pixmap


@cache
def icon(name: str, ink: str = "text") -> QIcon:
    return QIcon(_ThemedIcon(name, ink))


def application_icon() -> QIcon:
    return QIcon(str(RESOURCES / "icons" / "app.svg"))
