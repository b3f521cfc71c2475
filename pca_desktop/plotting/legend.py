"""The legend, beside the plot or under it, so that it never covers a point."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from pca_desktop.core.messages import tr
from pca_desktop.plotting.chart import RAMP_STEPS, Entry, Legend
from pca_desktop.plotting.markers import Marker
from pca_desktop.plotting.style import LINE_HEIGHT, colour_of, fitted, font, pen, text_width
from pca_desktop.plotting.theme import Theme

INDENT = 19
WRAPPED = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap
ONE_LINE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip


class LegendBox:
    """Beside a wide plot, and under a squarer one if it fits there."""

    def __init__(self, legend: Legend, theme: Theme, plot: QSizeF, top: float) -> None:
        self.legend, self.theme = legend, theme
        self.first = 0  # a long list of groups scrolls
        self.drawn: list[tuple[Entry, QRectF]] = []
        width, height = plot.width(), plot.height()
        self._places = self._flowed(width - 30) if width < 1.6 * height else []
        if self._places:
            lines = self._places[-1][1].bottom() + 3
            self.rect = QRectF(24, height - lines, width - 30, lines)
            self.room_left = QSizeF(width, height - lines)
        else:
            column = round(min(self._wanted_width(), width * 0.27, 170))
            self.rect = QRectF(width - column - 3, top, column, height - top - 2)
            self.room_left = QSizeF(width - column - 3, height)

    def group_at(self, point: QPointF) -> int | None:
        return next((entry.group for entry, rect in self.drawn if rect.contains(point)), None)

    def scroll_by(self, lines: int) -> None:
        shown = sum(entry.group is not None for entry, _ in self.drawn)
        self.first = max(min(self.first + lines, len(self.legend.entries) - shown), 0)

    def paint(self, painter: QPainter) -> None:
        legend, width, top = self.legend, self.rect.width(), 0.0
        painter.translate(self.rect.topLeft())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.drawn = []
        if self._places:
            self._paint_flowed(painter)
            return
        if legend.title:
            painter.setFont(font(bold=True))
            self._text(painter, legend.title, QRectF(0, top, width, LINE_HEIGHT))
            top += LINE_HEIGHT + 1
        painter.setFont(font())
        measure, room = QFontMetricsF(font()), QRectF(0, 0, width - INDENT, 999)
        key_heights = [measure.boundingRect(room, WRAPPED, key.text).height() + 3 for key in legend.keys]
        free = self.rect.height() - top - sum(key_heights)
        if legend.ramp:
            height = max(min(free - LINE_HEIGHT * len(legend.entries) - 6, 130), 2 * LINE_HEIGHT)
            self._ramp(painter, legend.ramp, QRectF(0, top + 2, width, height))
            top, free = top + height + 6, free - height - 6

        total, lines = len(legend.entries) + legend.unlisted, max(round(free / LINE_HEIGHT - 0.3), 2)
        shown = legend.entries if total <= lines else legend.entries[self.first : self.first + lines - 1]
        for entry in shown:
            self._entry(painter, entry, QRectF(0, top, width, LINE_HEIGHT))
            top += LINE_HEIGHT
        if more := total - len(shown):
            self._text(painter, tr("{n} more", n=more), QRectF(INDENT, top, width - INDENT, LINE_HEIGHT))
            top += LINE_HEIGHT
        top += 4 if top else 0
        for key, height in zip(legend.keys, key_heights, strict=True):
            self._symbol(painter, key, QPointF(0, top))
            painter.setPen(QColor(self.theme.muted))
            painter.drawText(QRectF(INDENT, top, width - INDENT, height), WRAPPED, key.text)
            top += height

    def _wanted_width(self) -> float:
        legend = self.legend
        texts = [entry.text for entry in legend.entries[:50]] + [f"{end:.4g}" for end in legend.ramp or ()]
        widths = [text_width(text) + INDENT for text in texts]
        widths += [min(text_width(key.text), 84) + INDENT for key in legend.keys]
        return max([text_width(legend.title, font(bold=True)), *widths]) + 2 if widths else 0

    def _flowed(self, width: float) -> list[tuple[Entry | None, QRectF]]:
        """The title (None) and every entry laid out like words, or nothing if two lines will not do."""
        legend = self.legend
        if legend.ramp or len(legend.entries) > 20:
            return []
        places, left, top = [], 0.0, 0
        for entry in (*[None] * bool(legend.title), *legend.entries, *legend.keys):
            size = (
                text_width(entry.text) + INDENT + 1
                if entry
                else text_width(legend.title, font(bold=True)) + 1
            )
            if left + size > width:
                left, top = 0, top + LINE_HEIGHT
            if size > width or top > LINE_HEIGHT:
                return []
            places.append((entry, QRectF(left, top, size, LINE_HEIGHT)))
            left += size + 8
        return places

    def _paint_flowed(self, painter: QPainter) -> None:
        for entry, rect in self._places:
            painter.setFont(font(bold=entry is None))
            if entry:
                self._entry(painter, entry, rect)
            else:
                self._text(painter, self.legend.title, rect)

    def _entry(self, painter: QPainter, entry: Entry, rect: QRectF) -> None:
        self._symbol(painter, entry, rect.topLeft())
        self._text(painter, entry.text, rect.adjusted(INDENT, 0, 0, 0))
        self.drawn.append((entry, rect.translated(self.rect.topLeft())))

    def _text(self, painter: QPainter, text: str, rect: QRectF) -> None:
        painter.setPen(QColor(self.theme.text))
        painter.drawText(rect, ONE_LINE, fitted(text, rect.width(), painter.font()))

    def _symbol(self, painter: QPainter, entry: Entry, corner: QPointF) -> None:
        colour, middle = colour_of(entry.ink, self.theme), corner + QPointF(7.5, LINE_HEIGHT / 2)
        if entry.symbol in ("line", "dashes"):
            painter.setPen(pen(colour, 1.3, dashed=entry.symbol == "dashes"))
            painter.drawLine(middle - QPointF(6.5, 0), middle + QPointF(6.5, 0))
        else:
            Marker(entry.symbol, 8, colour.rgba(), hollow=entry.hollow).draw(painter, middle)

    def _ramp(self, painter: QPainter, ends: tuple[float, float], rect: QRectF) -> None:
        for step in range(RAMP_STEPS):
            band = QRectF(2, rect.top(), 11, rect.height() * (1 - step / RAMP_STEPS))
            painter.fillRect(band, colour_of(step / (RAMP_STEPS - 1), self.theme))
        for value, top in zip(ends, (rect.bottom() - LINE_HEIGHT + 3, rect.top() - 3), strict=True):
            text = f"{value:.4g}".replace("-", "−")
            self._text(painter, text, QRectF(INDENT, top, rect.width() - INDENT, LINE_HEIGHT))
