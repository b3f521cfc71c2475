"""The mouse and the keyboard on a plot."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import reduce
from operator import or_

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPolygonF, QWheelEvent

from pca_desktop.core.arrays import Mask
from pca_desktop.plotting.chart import Cloud, Hit
from pca_desktop.ui.plots.plot import Plot

CLICK_SLOP = 4  # pixels that a click may move without becoming a drag
ZOOM_STEP = 0.8
PAN_KEYS = {
    Qt.Key.Key_Left: (30, 0),
    Qt.Key.Key_Right: (-30, 0),
    Qt.Key.Key_Up: (0, 30),
    Qt.Key.Key_Down: (0, -30),
}
ZOOM_KEYS = {Qt.Key.Key_Plus: ZOOM_STEP, Qt.Key.Key_Equal: ZOOM_STEP, Qt.Key.Key_Minus: 1 / ZOOM_STEP}


class Tool(Enum):
    LASSO = auto()
    BOX = auto()
    PAN = auto()


@dataclass(eq=False)
class Drag:
    """Also serves as the token that makes a whole drag one undo step."""

    route: list[QPointF]
    tool: Tool
    handle: Hit | None
    modifiers: Qt.KeyboardModifier
    selected_before: Mask | None
    moved: bool = False


def combined(before: Mask | None, picked: Mask, modifiers: Qt.KeyboardModifier) -> Mask:
    """Shift adds to the selection, Alt subtracts from it, and otherwise it is replaced."""
    before = np.zeros_like(picked) if before is None else before
    if modifiers & Qt.KeyboardModifier.AltModifier:
        return before & ~picked
    adding = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
    return before | picked if modifiers & adding else picked


class InteractivePlot(Plot):
    """Reports gestures, and leaves their meaning to whoever listens."""

    rows_selected = Signal(object)  # the whole new selection
    row_pointed = Signal(object)  # a source row, or None
    mark_pointed = Signal(object)  # a mark's key, or None
    mark_clicked = Signal(object)
    handle_dragged = Signal(object, float, float, object)  # key, x, y, the Drag
    group_clicked = Signal(int, object)  # its code, and the keyboard modifiers

    def __init__(self) -> None:
        super().__init__()
        self.tool = Tool.LASSO
        self._drag: Drag | None = None
        self.setAcceptDrops(False)  # a dropped file is for the window

    def show_selection(self, selection: Mask | None) -> None:
        self.selection = selection
        if self.chart.clouds:
            self.redraw()

    def show_pointed_row(self, row: int | None) -> None:
        self.pointer.row = row
        if self.chart.clouds:
            self.viewport().update()

    def show_pointed_mark(self, key: object) -> None:
        self.pointed = key
        if any(mark.responds_to_pointing for mark in (*self.chart.under, *self.chart.over)):
            self.redraw()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() not in (Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton):
            return
        if (group := self.drawing.legend.group_at(event.position())) is not None:
            self.group_clicked.emit(group, event.modifiers())
            return
        at, left = self._inside(event), event.button() == Qt.MouseButton.LeftButton
        hit = self.drawing.hit(at)
        handle = hit if left and hit and hit.draggable else None
        self._drag = Drag([at], self.tool if left else Tool.PAN, handle, event.modifiers(), self.selection)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at, drag = self._inside(event), self._drag
        if drag is None:
            self._hover(at, self.drawing.legend.group_at(event.position()) is not None)
            return
        if not drag.moved and (at - drag.route[0]).manhattanLength() < CLICK_SLOP:
            return
        drag.moved = True
        drag.route.append(at)
        self._show_tip(None)
        if drag.handle:
            self.handle_dragged.emit(drag.handle.key, *self.frame.values(at), drag)
        elif drag.tool is Tool.PAN or not self._linked_cloud:
            if self.chart.zoomable:
                self.pan(at - drag.route[-2])
        else:
            outline = QPolygonF(drag.route if drag.tool is Tool.LASSO else QRectF(drag.route[0], at))
            self.pointer.outline = outline
            self.viewport().update()
            self._pick(drag, [image.rows_in(outline) for image in self.images if image.cloud.linked])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag, self.pointer.outline = self._drag, None, None
        self.viewport().update()
        if drag is None or drag.moved or event.button() != Qt.MouseButton.LeftButton:
            return
        if cloud := self._linked_cloud:
            picked = np.zeros(len(cloud.x), bool)
            if (row := self._row_at(drag.route[0])[0]) is not None:
                picked[row] = True
            self._pick(drag, [picked])
        elif hit := self.drawing.hit(drag.route[0]):
            self.mark_clicked.emit(hit.key)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.drawing.inside.contains(event.position()):
            self.reset_view()
        else:
            self.mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        notches = event.angleDelta().y() / 120
        if self.drawing.legend.rect.contains(event.position()):
            self.drawing.legend.scroll_by(-3 if notches > 0 else 3)
            self.redraw()
        elif self.chart.zoomable:
            self.zoom(ZOOM_STEP**notches, self._inside(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if self.chart.zoomable and key in ZOOM_KEYS:
            self.zoom(ZOOM_KEYS[key], self.frame.rect.center())
        elif self.chart.zoomable and key in PAN_KEYS:
            self.pan(QPointF(*PAN_KEYS[key]))
        elif key == Qt.Key.Key_Home:
            self.reset_view()
        else:
            event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(QPointF(-1, -1), False)

    @property
    def _linked_cloud(self) -> Cloud | None:
        return next((cloud for cloud in self.chart.clouds if cloud.linked), None)

    def _inside(self, event: QMouseEvent | QWheelEvent) -> QPointF:
        return event.position() - self.drawing.inside.topLeft()

    def _pick(self, drag: Drag, masks: list[Mask]) -> None:
        before = drag.selected_before
        # The first picture may not be ready yet, or another file may have opened during the drag.
        if masks and (before is None or len(before) == len(masks[0])):
            self.rows_selected.emit(combined(before, reduce(or_, masks), drag.modifiers))

    def _row_at(self, at: QPointF) -> tuple[int | None, str]:
        """The source row there, if it is one, and the point's name."""
        for image in reversed(self.images):
            cloud = image.cloud
            if cloud.name_of and (row := image.row_at(at)) is not None:
                return row if cloud.linked else None, cloud.name_of(row)
        return None, ""

    def _hover(self, at: QPointF, on_legend: bool) -> None:
        inside = self.frame.rect.contains(at)
        hit = self.drawing.hit(at) if inside else None
        row, tip = self._row_at(at) if inside and not (hit and hit.draggable) else (None, "")
        hit = None if tip else hit
        tip = hit.tip if hit else tip
        self._show_tip((tip, at) if tip else None)
        self.row_pointed.emit(row)
        self.mark_pointed.emit(hit.key if hit else None)
        if (hit and hit.draggable) or (inside and self.tool is Tool.PAN and self.chart.zoomable):
            self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        else:
            self.viewport().setCursor(
                Qt.CursorShape.PointingHandCursor if on_legend else Qt.CursorShape.ArrowCursor
            )

    def _show_tip(self, tip: tuple[str, QPointF] | None) -> None:
        if tip != self.pointer.tip:
            self.pointer.tip = tip
            self.viewport().update()
