"""A chart's handles, as pyqtgraph items in a plot's ViewBox."""

from collections.abc import Hashable, Sequence
from functools import partial

import pyqtgraph as pg
from PySide6.QtCore import QObject, QPointF, QSignalBlocker, Signal

from pca_desktop.plotting.handles import Handle, LineHandle, PointHandle, RegionHandle
from pca_desktop.plotting.style import Style
from pca_desktop.plotting.theme import with_alpha

GRIP = 11  # pixels


class HandleItems(QObject):
    """Keeps one item for each key, so that a drag goes on when the chart is replaced."""

    dragged = Signal(object, float, float)  # the key; then x and y, or a region's two edges

    def __init__(self, view_box: pg.ViewBox, parent: QObject) -> None:
        super().__init__(parent)
        self._view_box = view_box
        self._items: dict[tuple[type, Hashable], pg.GraphicsObject] = {}
        self._handles: Sequence[Handle] = ()
        self._x_unit = self._y_unit = 1.0

    def show(self, handles: Sequence[Handle], style: Style, units: tuple[float, float]) -> None:
        """`units` are the data units in one of the view box's, along x and y."""
        self._x_unit, self._y_unit = units
        self._handles = handles
        for gone in self._items.keys() - set(map(_identity, handles)):
            self._view_box.removeItem(self._items.pop(gone))
        for handle in handles:
            if _identity(handle) not in self._items:
                self._items[_identity(handle)] = self._made(handle)
            _colour(self._items[_identity(handle)], handle, style)
        self.settle()

    def settle(self) -> None:
        """Put each item where its handle says. A line or a region follows the hand until it is let go."""
        for handle in self._handles:
            item = self._items[_identity(handle)]
            with QSignalBlocker(item):
                match handle:
                    case LineHandle() if not item.moving:
                        item.setValue(handle.x / self._x_unit)
                    case RegionHandle() if not any(part.moving for part in (item, *item.lines)):
                        item.setRegion((handle.low / self._x_unit, handle.high / self._x_unit))
                    case PointHandle():
                        item.setPos(handle.x / self._x_unit, handle.y / self._y_unit)

    def at(self, point: QPointF) -> Handle | None:
        """The handle at a point of the scene."""
        if not self._handles:
            return None
        there = self._view_box.scene().items(point)
        for handle in self._handles:
            item = self._items[_identity(handle)]
            if any(part is item or part.parentItem() is item for part in there):
                return handle
        return None

    def _made(self, handle: Handle) -> pg.GraphicsObject:
        if isinstance(handle, RegionHandle):
            item = pg.LinearRegionItem()
            item.sigRegionChanged.connect(partial(self._report_region, handle.key))
        elif isinstance(handle, LineHandle):
            item = pg.InfiniteLine(movable=True)
            item.sigDragged.connect(partial(self._report_place, handle.key))
        else:
            item = pg.TargetItem(size=GRIP + 4, symbol="o")
            item.sigPositionChanged.connect(partial(self._report_place, handle.key))
        for line in _lines_of(item):
            line.addMarker("o", size=GRIP)
        self._view_box.addItem(item, ignoreBounds=True)
        return item

    def _report_region(self, key: Hashable, item: pg.LinearRegionItem) -> None:
        self.dragged.emit(key, *(edge * self._x_unit for edge in item.getRegion()))

    def _report_place(self, key: Hashable, item: pg.GraphicsObject) -> None:
        self.dragged.emit(key, item.pos().x() * self._x_unit, item.pos().y() * self._y_unit)


def _identity(handle: Handle) -> tuple[type, Hashable]:
    return type(handle), handle.key


def _lines_of(item: pg.GraphicsObject) -> list[pg.InfiniteLine]:
    if isinstance(item, pg.LinearRegionItem):
        return item.lines
    return [item] if isinstance(item, pg.InfiniteLine) else []


def _colour(item: pg.GraphicsObject, handle: Handle, style: Style) -> None:
    colour = style.colour(handle.ink)
    for line in _lines_of(item):
        line.setPen(pg.mkPen(colour, width=1.5))
        line.setHoverPen(pg.mkPen(colour, width=2.5))
    if isinstance(item, pg.LinearRegionItem):
        item.setBrush(with_alpha(colour, 0.08))
        item.setHoverBrush(with_alpha(colour, 0.14))
    elif isinstance(item, pg.TargetItem):
        item.setPen(pg.mkPen(style.theme.text, width=1.5))
        item.setHoverPen(pg.mkPen(style.theme.text, width=2.5))
        item.setBrush(colour)
        item.setHoverBrush(colour)
