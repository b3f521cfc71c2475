"""The mouse and the keyboard on a plot."""

from collections.abc import Callable
from functools import reduce
from operator import or_

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPolygonF, QWheelEvent

from pca_desktop.core.arrays import Mask
from pca_desktop.look import MovedLabel
from pca_desktop.plotting.chart import Cloud
from pca_desktop.plotting.cloud import CloudImage
from pca_desktop.plotting.labels import PlacedLabel
from pca_desktop.ui.plots.drags import Drag, Purpose, Tool, combined
from pca_desktop.ui.plots.plot import Plot

CLICK_SLOP = 4  # pixels that a click may move without becoming a drag
ZOOM_STEP, PAN_STEP = 0.8, 30
PAN_KEYS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
ZOOM_KEYS = {Qt.Key.Key_Plus: ZOOM_STEP, Qt.Key.Key_Equal: ZOOM_STEP, Qt.Key.Key_Minus: 1 / ZOOM_STEP}
Button, Cursor = Qt.MouseButton, Qt.CursorShape


class InteractivePlot(Plot):
    """Reports gestures, and leaves their meaning to whoever listens."""

    rows_selected = Signal(object)  # the whole new selection
    new_rows_selected = Signal(object)
    row_pointed = Signal(object)  # a source row, or None
    mark_pointed = Signal(object)  # a mark's key, or None
    mark_clicked = Signal(object)
    handle_dragged = Signal(object, float, float, object)  # key; x and y, or a region's edges; the Drag
    turned = Signal(float, float, object)  # pixels across and down since the last signal, and the Drag
    drag_finished = Signal()
    label_moved = Signal(object)  # a MovedLabel, once it is let go

    def __init__(self) -> None:
        super().__init__()
        self.tool = Tool.LASSO
        self._drag: Drag | None = None
        self.handle_moved.connect(self._report_handle)
        self.setAcceptDrops(False)  # a dropped file is for the window

    def show_selection(self, selection: Mask | None) -> None:
        self.selection = selection
        if self.chart.clouds:
            self.redraw()

    def show_new_selection(self, selection: Mask | None) -> None:
        self.new_selection = selection
        if any(cloud.is_new for cloud in self.chart.clouds):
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
        if event.button() not in (Button.LeftButton, Button.MiddleButton) or self._drag:
            return
        entry = self.drawing.legend.entry_at(event.position())
        if entry and entry.rows:
            self.rows_selected.emit(combined(self.selection, entry.rows(), event.modifiers()))
            return
        at = self._inside(event)
        label = self.drawing.label_layout.at(at)
        purpose = self._purpose(event, label)
        self._drag = Drag([at], purpose, event.modifiers(), self.selection, self.new_selection, label)
        if self._drag.purpose is Purpose.SCENE:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at, drag = self._inside(event), self._drag
        if drag is None:
            if self.chart.handles:
                super().mouseMoveEvent(event)
            self._hover(event.position())
            return
        if not drag.moved and (at - drag.route[0]).manhattanLength() < CLICK_SLOP:
            return
        drag.moved = True
        drag.route.append(at)
        self._show_tip(None)
        self.row_pointed.emit(None)
        match drag.purpose:
            case Purpose.SCENE:
                super().mouseMoveEvent(event)
            case Purpose.TURN:
                self.turned.emit(*(at - drag.route[-2]).toTuple(), drag)
            case Purpose.MOVE_LABEL if drag.label:
                self.drawing.label_layout.move(
                    drag.label.label.key, drag.label.rect.center() + at - drag.route[0]
                )
                self.resetCachedContent()
            case Purpose.SELECT:
                outline = QPolygonF(QRectF(drag.route[0], at) if self.tool is Tool.BOX else drag.route)
                self.pointer.outline = outline
                self.viewport().update()
                self._pick(drag, lambda image: image.rows_in(outline))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag = self._drag
        if drag is None:
            return
        if drag.purpose is Purpose.SCENE:
            super().mouseReleaseEvent(event)
        self._drag = None
        self.pointer.outline = None
        self.viewport().update()
        if drag.moved:
            if drag.purpose is Purpose.MOVE_LABEL:
                self.label_moved.emit(self._moved_label(drag))
                self._arrange()  # where nothing keeps its place, as in a lesson, it goes back
            self.drag_finished.emit()
            if self._navigator:
                self._navigator.handles.settle()
        elif event.button() == Button.LeftButton:
            self._click(drag)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.drawing.inside.contains(event.position()):
            self.reset_view()
        else:
            self.mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.drawing.legend.rect.contains(event.position()):
            self.scroll_legend(-3 if event.angleDelta().y() > 0 else 3)
        elif self.chart.zoomable:
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if self.chart.zoomable and key in ZOOM_KEYS:
            self.navigator().zoom(ZOOM_KEYS[key])
        elif self.chart.turnable and key in PAN_KEYS:
            self.turned.emit(*(PAN_STEP * step for step in PAN_KEYS[key]), None)
            self.drag_finished.emit()
        elif self.chart.zoomable and key in PAN_KEYS:
            self.navigator().pan(*(PAN_STEP * step for step in PAN_KEYS[key]))
        elif key == Qt.Key.Key_Home:
            self.reset_view()
        else:
            event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._hover(QPointF(-1, -1))

    def _purpose(self, event: QMouseEvent, label: PlacedLabel | None) -> Purpose:
        if event.button() == Button.MiddleButton or self.handle_at(event.position()):
            return Purpose.SCENE
        is_plain = event.modifiers() == Qt.KeyboardModifier.NoModifier
        if label and is_plain:
            return Purpose.MOVE_LABEL
        if self.chart.turnable:
            return Purpose.TURN if is_plain else Purpose.SELECT
        return Purpose.SELECT if self._linked_cloud and self.tool is not Tool.PAN else Purpose.SCENE

    def _click(self, drag: Drag) -> None:
        cloud, row = self._point_at(drag.route[0])
        if self._linked_cloud:
            self._pick(drag, lambda image: (np.arange(len(image.cloud.x)) == row) & (image.cloud is cloud))
        if cloud is None and (hit := self.drawing.hit(drag.route[0])):
            self.mark_clicked.emit(hit.key)

    def _moved_label(self, drag: Drag) -> MovedLabel:
        assert drag.label is not None
        centre = drag.label.rect.center() + drag.route[-1] - drag.route[0]
        offset = (centre - QPointF(*drag.label.label.anchor)) / self.drawing.style.text.size
        return MovedLabel(drag.label.label.key, round(offset.x(), 2), round(offset.y(), 2))

    def _report_handle(self, key: object, first: float, second: float) -> None:
        if self._drag:
            self.handle_dragged.emit(key, first, second, self._drag)

    @property
    def _linked_cloud(self) -> Cloud | None:
        return next((cloud for cloud in self.chart.clouds if cloud.linked), None)

    def _inside(self, event: QMouseEvent | QWheelEvent) -> QPointF:
        return event.position() - self.drawing.inside.topLeft()

    def _pick(self, drag: Drag, rows_of: Callable[[CloudImage], Mask]) -> None:
        fitted = [rows_of(image) for image in self.images if image.cloud.linked]
        new = [rows_of(image) for image in self.images if image.cloud.is_new]
        for selected, before, masks in (
            (self.rows_selected, drag.selected_before, fitted),
            (self.new_rows_selected, drag.new_selected_before, new),
        ):
            # The first picture may not be ready yet, or another file may have opened during the drag.
            if masks and (before is None or len(before) == len(masks[0])):
                selected.emit(combined(before, reduce(or_, masks), drag.modifiers))

    def _point_at(self, at: QPointF) -> tuple[Cloud | None, int]:
        """The uppermost cloud that has a named point there, and that point's row."""
        for image in reversed(self.images):
            if image.cloud.name_of and (row := image.row_at(at)) is not None:
                return image.cloud, row
        return None, 0

    def _row_at(self, at: QPointF) -> tuple[int | None, str]:
        """The source row there, if it is one, and the point's name."""
        cloud, row = self._point_at(at)
        if cloud and cloud.name_of:
            return row if cloud.linked else None, cloud.name_of(row)
        return None, ""

    def _hover(self, position: QPointF) -> None:
        at = position - self.drawing.inside.topLeft()
        is_inside = self.frame.rect.contains(at)
        handle = self.handle_at(position) if is_inside else None
        label = self.drawing.label_layout.at(at)
        row, tip = self._row_at(at) if is_inside and not handle else (None, "")
        hit = self.drawing.hit(at) if is_inside and not tip else None
        if hit:
            tip = hit.tip
        elif handle:
            tip = handle.tip
        self._show_tip((tip, at) if tip else None)
        self.row_pointed.emit(row)
        self.mark_pointed.emit(hit.key if hit else label and label.label.key)
        is_held = self.chart.turnable or (self.tool is Tool.PAN and self.chart.zoomable)
        if label:
            cursor = Cursor.SizeAllCursor
        elif handle or (is_inside and is_held):
            cursor = Cursor.OpenHandCursor
        else:
            cursor = (
                Cursor.PointingHandCursor if self.drawing.legend.entry_at(position) else Cursor.ArrowCursor
            )
        self.viewport().setCursor(cursor)

    def _show_tip(self, tip: tuple[str, QPointF] | None) -> None:
        if tip != self.pointer.tip:
            self.pointer.tip = tip
            self.viewport().update()
