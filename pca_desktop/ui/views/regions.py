"""Leaving a region of the spectra out with the mouse, and bringing it back."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from pca_desktop.core.messages import Message, tr
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.charts.spectral import Region, Spectral
from pca_desktop.plotting.handles import RegionHandle
from pca_desktop.plotting.ink import Tone
from pca_desktop.session.roles import with_ticks
from pca_desktop.session.session import Session
from pca_desktop.ui.plots.interactive import CLICK_SLOP, InteractivePlot

NEW = "new region"


class RegionEditor(QObject):
    """Each left-out region is a handle on the plot. While `is_armed`, a drag makes a new one.

    The features change only when the mouse is let go, so a drag is one fit and one undo step.
    """

    armed_changed = Signal(bool)

    def __init__(self, session: Session, plot: InteractivePlot) -> None:
        super().__init__(plot)
        self.is_armed = False
        self._session = session
        self._plot = plot
        self._spectral: Spectral | None = None
        self._start: QPointF | None = None  # of the drag that makes a new region
        self._moved: tuple[Region, float, float] | None = None
        plot.handle_dragged.connect(self._note_move)
        plot.drag_finished.connect(self._apply_move)
        plot.installEventFilter(self)
        plot.viewport().installEventFilter(self)

    @property
    def regions(self) -> list[Region]:
        return [handle.key for handle in self._plot.chart.handles if isinstance(handle.key, Region)]

    def adopt(self, chart: Chart, spectral: Spectral, regions: Sequence[Region]) -> Chart:
        """The chart with a handle for each region, and wide enough to show those at its ends."""
        self._spectral = spectral
        handles = [
            RegionHandle(
                each,
                each.low,
                each.high,
                Tone.MUTED,
                tr("Left out: {span}. Drag to adjust it, or double-click to bring it back.", span=each.text),
            )
            for each in regions
        ]
        return replace(chart, handles=handles, box=chart.box._replace(**spectral.ends()))

    def arm(self, is_armed: bool) -> None:
        self.is_armed = is_armed
        self._start = None
        self._show_new(None)
        self._show_hint(None)
        self._plot.viewport().setCursor(
            Qt.CursorShape.SplitHCursor if is_armed else Qt.CursorShape.ArrowCursor
        )
        if is_armed:
            self._plot.setFocus()
            self._show_hint(self._plot.frame.rect.center())
        self.armed_changed.emit(is_armed)

    def bring_back(self, regions: Sequence[Region]) -> None:
        self._change(Message("bring a region back"), back=[name for each in regions for name in each.names])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent) and self.is_armed and event.key() == Qt.Key.Key_Escape:
            event.accept()  # or the window's own use of the key would come first
            if kind == QEvent.Type.KeyPress:
                self.arm(False)
            return True
        if not isinstance(event, QMouseEvent) or watched is self._plot:
            return False
        if self.is_armed:
            return self._draw_new(event)
        handle = self._plot.handle_at(event.position()) if kind == QEvent.Type.MouseButtonDblClick else None
        if handle and isinstance(handle.key, Region):
            self.bring_back([handle.key])
            return True
        return False

    def _draw_new(self, event: QMouseEvent) -> bool:
        at = event.position() - self._plot.drawing.inside.topLeft()
        is_left = event.button() == Qt.MouseButton.LeftButton
        if event.type() == QEvent.Type.MouseMove:
            self._show_new(None if self._start is None else self._ends(self._start, at))
            self._show_hint(at)
        elif not is_left:
            self.arm(False)
        elif event.type() != QEvent.Type.MouseButtonRelease:
            self._start = at
        elif (start := self._start) is not None and abs(at.x() - start.x()) >= CLICK_SLOP:
            self.arm(False)
            self._change(Message("leave out a region"), out=self._between(*self._ends(start, at)))
        else:
            self.arm(True)  # a click marks no region
        return True

    def _ends(self, start: QPointF, end: QPointF) -> tuple[float, float]:
        low, high = sorted(self._plot.frame.values(point)[0] for point in (start, end))
        return low, high

    def _between(self, low: float, high: float) -> set[str]:
        return self._spectral.between(low, high) if self._spectral else set()

    def _show_new(self, ends: tuple[float, float] | None) -> None:
        chart = self._plot.chart
        handles = [handle for handle in chart.handles if handle.key != NEW]
        handles += [RegionHandle(NEW, *ends, Tone.NEGATIVE)] if ends else []
        if handles != list(chart.handles):
            self._plot.show_chart(replace(chart, handles=handles))

    def _show_hint(self, at: QPointF | None) -> None:
        text = tr("Drag across the region to leave out")
        if at is not None and self._start is not None and self._spectral:
            text = self._spectral.span(*self._ends(self._start, at)) or text
        self._plot.pointer.tip = None if at is None else (text, at)
        self._plot.viewport().update()

    def _note_move(self, key: object, low: float, high: float) -> None:
        if isinstance(key, Region):
            self._moved = key, low, high

    def _apply_move(self) -> None:
        if self._moved:
            region, low, high = self._moved
            self._moved = None
            self._change(Message("move a region"), back=region.names, out=self._between(low, high))

    def _change(self, title: Message, back: Collection[str] = (), out: Collection[str] = ()) -> None:
        document = self._session.document
        known = [name for name in back if name in document.table.by_name]
        document = replace(document, recipe=with_ticks(document, known, True))
        self._session.change(title, recipe=with_ticks(document, out, False))
