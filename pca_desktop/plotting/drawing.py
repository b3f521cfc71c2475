"""A chart laid out at one size. It touches no widget, so the window and any export thread paint it alike."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from pca_desktop.core.messages import tr
from pca_desktop.plotting.cloud import CloudImage
from pca_desktop.plotting.frame import Box, Frame
from pca_desktop.plotting.framing import home_labels, kept_aspect
from pca_desktop.plotting.labels import Labels
from pca_desktop.plotting.layout import Layout
from pca_desktop.plotting.mark import Hit, Mark, PaintContext
from pca_desktop.plotting.pens import restoring


class Drawing:
    """`inside` is the part of the layout's area where `frame` lies."""

    def __init__(self, layout: Layout) -> None:
        self.chart = chart = layout.chart
        self.style = layout.style
        self.legend = layout.legend
        self.axes = layout.axes
        self.inside = layout.axes.inside
        self._note_room = layout.note_room
        self._labelled: list[CloudImage] | None = None  # the pictures that the labels were placed for
        width, height = self.inside.width(), self.inside.height()
        self.aspect = kept_aspect(chart, width, height)
        marks = self._shown(*chart.under, *chart.over)
        home = None if layout.view else home_labels(chart, marks, self.style, width, height)
        self.look_at(home.frame.box if home else layout.view or chart.box)
        if home and home.placed and not chart.clouds and not chart.moved_labels:
            self.label_layout = home
            self._labelled = []

    @property
    def labels(self) -> list[tuple[str, QRectF]]:
        """Each label's text and place in the frame, as last painted."""
        return [(each.label.text, each.rect) for each in self.label_layout.placed]

    def look_at(self, box: Box) -> None:
        self.frame = Frame(box.resolvable(), self.inside.width(), self.inside.height())
        self.label_layout = Labels(self.frame, self.style)
        self._labelled = None

    def borrow_labels(self, labels: Labels, images: Sequence[CloudImage]) -> None:
        """Use an earlier drawing's for as long as these, its pictures, stand in."""
        self.label_layout = labels.carried_to(self.frame)
        self._labelled = list(images)

    def place_labels(self, images: Sequence[CloudImage]) -> int:
        """How many names, beside the points or along the axes, have no room."""
        if not self._is_labelled_for(images):
            self._labelled = list(images)
            self.label_layout = Labels(self.frame, self.style, self.chart.moved_labels)
            for mark in self._shown(*self.chart.under, *self.chart.over):
                mark.annotate(self.label_layout)
            for image in images:
                image.annotate(self.label_layout)
            self.label_layout.place()
        return self.label_layout.left_out + self.axes.labels.names_left_out(self.frame)

    def hit(self, point: QPointF) -> Hit | None:
        """The topmost mark at one of the frame's pixels."""
        marks = reversed((*self.chart.under, *self.chart.over))
        return next(filter(None, (mark.hit(self.frame, point) for mark in marks)), None)

    def paint(
        self, painter: QPainter, images: Sequence[CloudImage], scale: float = 1, pointed: Hashable = None
    ) -> None:
        """`scale` is the device's pixels for each of the drawing's."""
        left_out = self.place_labels(images)
        note = self.chart.unnamed.note
        if left_out and self._note_room:
            note = tr("No room for {n} {n:name|names}", n=left_out + self.chart.unnamed.count)
        with restoring(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, self.style.is_paper)
            self.axes.paint(painter, self.frame, note)
        with restoring(painter):
            self.enter(painter)
            context = PaintContext(painter, self.frame, self.style, pointed, scale)
            self._paint_marks(context, self.chart.under)
            for image in images:
                image.paint(painter, self.frame)
            self._paint_marks(context, self.chart.over)
            self.label_layout.paint(painter, pointed)
        with restoring(painter):
            self.legend.paint(painter)

    def enter(self, painter: QPainter) -> None:
        """From here on the painter works in the frame's pixels, and only there."""
        painter.translate(self.inside.topLeft())
        painter.setClipRect(self.frame.rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _is_labelled_for(self, images: Sequence[CloudImage]) -> bool:
        if self._labelled is None or len(images) != len(self._labelled):
            return False
        return all(image.annotates_like(old) for image, old in zip(images, self._labelled, strict=True))

    def _shown(self, *marks: Mark) -> list[Mark]:
        return [mark for mark in marks if mark.is_printed or not self.style.is_paper]

    def _paint_marks(self, context: PaintContext, marks: Sequence[Mark]) -> None:
        for mark in self._shown(*marks):
            with restoring(context.painter):
                mark.paint(context)
