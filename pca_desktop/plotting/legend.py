"""The legend, beside the plot, over it or under it, so that it never covers a point."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from pca_desktop.core.messages import tr
from pca_desktop.look import LegendPlace
from pca_desktop.plotting.chart import ARROW, DASHES, LINE, Entry, Legend
from pca_desktop.plotting.ink import Ink
from pca_desktop.plotting.markers import Marker
from pca_desktop.plotting.pens import pen, restoring
from pca_desktop.plotting.style import Style
from pca_desktop.plotting.text import MIDDLE, START
from pca_desktop.plotting.ticks import short_number

SYMBOL_WIDTH = 7.5
GAP = 8  # pixels between items in a line
BAR_LENGTH, BAR_WIDTH = 80, 9
NARROW_IN_LETTERS = 24  # times the text's size; beside such a plot, words would break
MOST_BALANCED = 16  # items
SIDE_SHARE, LINES_SHARE = 0.3, 0.3  # of the plot, at most


@dataclass(frozen=True)
class LegendItem:
    """A title, an entry, a colour bar, or the count of the entries that have no room."""

    lines: Sequence[str]
    size: QSizeF
    entry: Entry | None = None
    is_title: bool = False
    bar: Sequence[Ink] = ()  # a colour bar's inks; its two lines are the values at its ends


Placed = list[tuple[LegendItem, QRectF]]


class LegendBox:
    """Takes its `rect` from an area, and leaves `rest` for the plot."""

    def __init__(
        self, legend: Legend, style: Style, area: QRectF, place: LegendPlace, first: int = 0
    ) -> None:
        """`first` is how far a long list has been scrolled."""
        self.legend = legend
        self.style = style
        self.rect = QRectF()
        self.rest = area
        self.first = first
        self.left_out = 0
        self._placed: Placed = []
        if place is LegendPlace.HIDDEN or not (legend.scales or legend.keys):
            return
        if place is LegendPlace.AUTOMATIC:
            place = self._best_place(area)
        if place is LegendPlace.RIGHT:
            self._placed = self._fitted(area, beside=True)
            size = _extent(self._placed)
            self.rest = area.marginsRemoved(QMarginsF(0, 0, size.width() + 3, 0))
            top = max(min(area.top() + 2 * GAP, area.bottom() - size.height()), area.top())
            self.rect = QRectF(QPointF(self.rest.right() + 1, top), size)
        else:
            self._placed = self._fitted(area, beside=False)
            size = _extent(self._placed)
            room = size.height() + 3
            is_above = place is LegendPlace.TOP
            self.rest = area.marginsRemoved(QMarginsF(0, room * is_above, 0, room * (not is_above)))
            left = min(area.center().x() + 2 * GAP - size.width() / 2, area.right() - size.width() - 2)
            self.rect = QRectF(QPointF(left, area.top() + 2 if is_above else self.rest.bottom() + 1), size)

    @property
    def drawn(self) -> list[tuple[Entry, QRectF]]:
        return [
            (item.entry, rect.translated(self.rect.topLeft())) for item, rect in self._placed if item.entry
        ]

    def entry_at(self, point: QPointF) -> Entry | None:
        """The entry there, if a click on it selects rows."""
        return next((entry for entry, rect in self.drawn if entry.rows and rect.contains(point)), None)

    def paint(self, painter: QPainter) -> None:
        style = self.style
        painter.translate(self.rect.topLeft())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for item, rect in self._placed:
            if item.bar:
                self._paint_bar(painter, item, rect)
                continue
            indent = self._indent(item.entry) if item.entry else 0
            if item.entry:
                self._paint_symbol(
                    painter, item.entry, QPointF(rect.left() + indent / 2 - 2, rect.center().y())
                )
            painter.setPen(QColor(style.theme.text))
            face = style.bold if item.is_title else style.text
            face.draw(painter, item.lines, QPointF(rect.left() + indent, rect.center().y()), START, MIDDLE)

    def _best_place(self, area: QRectF) -> LegendPlace:
        """Where it lists the most, and then where it leaves the plot its best shape."""
        if area.width() < NARROW_IN_LETTERS * self.style.text.size:
            return LegendPlace.BOTTOM
        under = _extent(self._fitted(area, beside=False)).height()
        left_out_under = self.left_out
        beside = _extent(self._fitted(area, beside=True)).width()
        if self.left_out != left_out_under:
            is_many_lines = under > 3 * self.style.text.line_height and not self.style.is_paper
            return (
                LegendPlace.RIGHT if self.left_out < left_out_under or is_many_lines else LegendPlace.BOTTOM
            )
        usual_shape = 1.3
        side_if_under = min(area.width() / usual_shape, area.height() - under)
        side_if_beside = min((area.width() - beside) / usual_shape, area.height())
        return LegendPlace.RIGHT if side_if_beside >= side_if_under else LegendPlace.BOTTOM

    def _fitted(self, area: QRectF, beside: bool) -> Placed:
        """With as many entries of each scale as there is room for."""
        if beside:
            widest = area.width() * SIDE_SHARE
            room = QSizeF(widest if self.style.is_paper else min(widest, 190), area.height() - 4)
        else:
            room = QSizeF(area.width() - GAP, area.height() * LINES_SHARE)
        most = min(max((len(scale.entries) for scale in self.legend.scales), default=0), 120)
        while True:
            items = self._items(most, room.width(), beside)
            placed = self._stacked(items, room) if beside else self._balanced(items, room.width())
            size = _extent(placed)
            if most <= 1 or (size.height() <= room.height() and size.width() <= room.width() + 1):
                return placed
            most -= 1 + most // 16

    def _items(self, most: int, width: float, beside: bool) -> list[LegendItem]:
        items = []
        self.left_out = 0
        for scale in self.legend.scales:
            if scale.title:
                items.append(self._text_item(scale.title, width, is_title=True))
            if scale.ramp:
                items.append(self._bar_item(scale.ramp, scale.ramp_inks, beside))
            first = min(self.first, max(len(scale.entries) - most, 0))
            shown = scale.entries[first : first + most]
            items += [self._text_item(entry.text, width, entry) for entry in shown]
            if more := len(scale.entries) - len(shown) + scale.unlisted:
                items.append(self._text_item(tr("{n} more", n=more), width))
                self.left_out += more
        key_width = min(width, 11 * self.style.text.size) if beside else width
        return items + [self._text_item(key.text, key_width, key, most_lines=4) for key in self.legend.keys]

    def _text_item(
        self, text: str, width: float, entry: Entry | None = None, is_title: bool = False, most_lines: int = 2
    ) -> LegendItem:
        face = self.style.bold if is_title else self.style.text
        indent = self._indent(entry) if entry else 0
        lines = self.style.lines(face, text, width - indent, most_lines)
        height = max(max(len(lines), 1) * face.line_height, SYMBOL_WIDTH * entry.size if entry else 0) + 2
        return LegendItem(lines, QSizeF(face.width(*lines) + indent, height), entry, is_title)

    def _bar_item(self, ends: tuple[float, float], inks: Sequence[Ink], upright: bool) -> LegendItem:
        face = self.style.text
        texts = list(map(short_number, ends))
        if upright:
            size = QSizeF(BAR_WIDTH + 6 + face.width(*texts), BAR_LENGTH + 6)
        else:
            size = QSizeF(BAR_LENGTH + 8 + sum(map(face.width, texts)), face.line_height + 2)
        return LegendItem(texts, size, bar=inks)

    def _stacked(self, items: Sequence[LegendItem], room: QSizeF) -> Placed:
        """In a column; on paper, which cannot scroll, in several."""
        placed: Placed = []
        corner = QPointF()
        for item in items:
            starts_part = item.is_title or (bool(self.legend.keys) and item.entry is self.legend.keys[0])
            corner += QPointF(0, 5 if placed and starts_part else 0)
            if self.style.is_paper and placed and corner.y() + item.size.height() > room.height():
                corner = QPointF(_extent(placed).width() + GAP, placed[0][1].height())
            placed.append((item, QRectF(corner, item.size)))
            corner = corner + QPointF(0, item.size.height())
        return placed

    def _balanced(self, items: Sequence[LegendItem], width: float) -> Placed:
        """In lines of about one length, so that the last holds no lone entry."""
        placed = self._flowed(items, width)
        height = _extent(placed).height()
        for share in (0.6, 0.7, 0.85) if placed[-1][1].top() and len(items) <= MOST_BALANCED else ():
            if _extent(narrower := self._flowed(items, width * share)).height() <= height:
                return narrower
        return placed

    def _flowed(self, items: Sequence[LegendItem], width: float) -> Placed:
        """Like words in lines. A part that would be split starts a line of its own."""
        starts = [
            index
            for index, item in enumerate(items)
            if item.is_title or (self.legend.keys and item.entry is self.legend.keys[0])
        ]
        part_ends = dict(zip(starts, [*starts[1:], len(items)], strict=False))
        placed: Placed = []
        corner = QPointF()
        for index, item in enumerate(items):
            together = items[index : part_ends.get(index, index + 1)]
            if placed and corner.x() + sum(each.size.width() + GAP for each in together) - GAP > width:
                corner = QPointF(0, _extent(placed).height())
            placed.append((item, QRectF(corner, item.size)))
            corner = corner + QPointF(item.size.width() + GAP, 0)
        tallest = {rect.top(): rect.height() for _, rect in sorted(placed, key=lambda each: each[1].height())}
        for _, rect in placed:
            rect.setHeight(tallest[rect.top()])
        return placed

    def _indent(self, entry: Entry) -> float:
        return 20 if entry.symbol in (LINE, DASHES, ARROW) else max(SYMBOL_WIDTH * entry.size + 6, 14)

    def _paint_symbol(self, painter: QPainter, entry: Entry, middle: QPointF) -> None:
        colour = self.style.colour(entry.ink)
        if entry.symbol not in (LINE, DASHES, ARROW):
            Marker(entry.symbol, SYMBOL_WIDTH * entry.size, colour.rgba(), hollow=entry.hollow).draw(
                painter, middle
            )
            return
        tip = middle + QPointF(7, 0)
        painter.setPen(pen(colour, 1.2, dashed=entry.symbol == DASHES))
        painter.drawLine(middle - QPointF(7, 0), tip)
        if entry.symbol == ARROW:
            painter.drawPolyline([tip + QPointF(-4, -2), tip, tip + QPointF(-4, 2)])

    def _paint_bar(self, painter: QPainter, item: LegendItem, rect: QRectF) -> None:
        face = self.style.text
        low, high = item.lines
        is_upright = rect.height() > BAR_LENGTH
        painter.setPen(QColor(self.style.theme.text))
        with restoring(painter):
            if is_upright:
                face.draw(painter, [high], rect.topLeft() + QPointF(BAR_WIDTH + 5, 1))
                face.draw(painter, [low], rect.bottomLeft() + QPointF(BAR_WIDTH + 5, -face.line_height - 1))
                painter.translate(rect.left() + 1 + BAR_WIDTH / 2, rect.bottom() - 3)
                painter.rotate(-90)
            else:
                painter.translate(rect.left() + face.width(low) + 4, rect.center().y())
                face.draw(painter, [low], QPointF(-face.width(low) - 4, 0), START, MIDDLE)
                face.draw(painter, [high], QPointF(BAR_LENGTH + 4, 0), START, MIDDLE)
            for step, ink in enumerate(item.bar):  # each runs to the end, so that no seam shows between them
                start = BAR_LENGTH * step / len(item.bar)
                band = QRectF(start, -BAR_WIDTH / 2, BAR_LENGTH - start, BAR_WIDTH)
                painter.fillRect(band, self.style.colour(ink))


def _extent(placed: Placed) -> QSizeF:
    return QSizeF(max(rect.right() for _, rect in placed), max(rect.bottom() for _, rect in placed))
