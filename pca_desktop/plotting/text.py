"""Measures, wraps and draws plain text."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from threading import local
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF, QPainter, QTextLayout, QTextOption

from pca_desktop.core.text import one_line
from pca_desktop.results.fields import printable

ARIAL_AND_ALIKE = ("Arial", "Helvetica", "Liberation Sans", "Arimo", "Nimbus Sans")
CHINESE_FAMILIES = ("Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC")
LONGEST_TEXT = 2000
START, MIDDLE, END = 0.0, 0.5, 1.0  # which part of a text lies at the given place
MAY_BREAK, NO_BREAK = "\u200b", "\u2060"
JOINT = r"(?<=[_/])(?=\w)|(?<=[^\W\d]\.)(?=[^\W\d])"  # as in petal_length or Sepal.Width
BEFORE_UNIT = r"(?<=[一-鿿])(?=[一-鿿]{1,5}[()（）])"  # 人均收入(元) parts best at its bracket
_this_thread = local()  # a QFont holds on to one thread's font engine, and must end with it


class Face(NamedTuple):
    """A font, sized in pixels so that it keeps its proportion to the plot on any device."""

    families: tuple[str, ...]  # none for the system's
    size: int
    bold: bool = False

    @property
    def line_height(self) -> int:
        return round(self.size * 1.2)

    def font(self) -> QFont:
        made: dict[Face, QFont] = vars(_this_thread).setdefault("fonts", {})
        if self not in made:
            font = made[self] = QFont(list(self.families)) if self.families else QFont()
            font.setPixelSize(self.size)
            font.setBold(self.bold)
            font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
        return made[self]

    def width(self, *lines: str) -> float:
        """Of the widest line."""
        return max((_width(self, line) for line in lines), default=0)

    def shortened(self, text: str, width: float, most: int = 1) -> tuple[str, ...]:
        """In at most so many lines, of which the last loses its middle if need be."""
        lines = self.wrapped(text, width)
        if len(lines) <= most:
            return lines
        rest = plain(text)
        for line in lines[: most - 1]:
            rest = rest.removeprefix(line).lstrip()
        return *lines[: most - 1], QFontMetricsF(self.font()).elidedText(
            rest, Qt.TextElideMode.ElideMiddle, width
        )

    def wrapped(self, text: str, width: float, whole_words: bool = False) -> tuple[str, ...]:
        """All of the text, in lines. With `whole_words`, a long word runs over rather than breaks."""
        text = plain(text)
        if self.width(text) <= width:
            return (text,) if text else ()
        return _wrapped(self, text, max(int(width), self.size), whole_words)

    def draw(
        self, painter: QPainter, lines: Sequence[str], at: QPointF, across: float = START, down: float = START
    ) -> None:
        """In the painter's pen. `across` and `down` say which part of the block of lines lies at `at`."""
        painter.setFont(self.font())
        top = at.y() - down * len(lines) * self.line_height
        baseline = top + self.line_height / 2 + 0.35 * self.size  # centres capitals and digits
        for index, line in enumerate(lines):
            left = at.x() - across * self.width(line)
            painter.drawText(QPointF(left, baseline + index * self.line_height), line)


def plain(text: str) -> str:
    """On one line, and without the control characters that an SVG cannot hold."""
    return one_line(printable(text), LONGEST_TEXT)


@cache
def paper_families(chosen: str = "") -> tuple[str, ...]:
    """The chosen family, then Arial or its nearest match, then one with simplified Chinese letter forms."""
    installed = set(QFontDatabase.families())
    wanted = (chosen, *ARIAL_AND_ALIKE, *CHINESE_FAMILIES)
    return tuple(dict.fromkeys(family for family in wanted if family in installed))


@lru_cache(20_000)
def _width(face: Face, line: str) -> float:
    return QFontMetricsF(face.font()).horizontalAdvance(line)


@lru_cache(5000)
def _wrapped(face: Face, text: str, width: int, whole_words: bool) -> tuple[str, ...]:
    text = re.sub(JOINT, MAY_BREAK, text)
    if whole_words:
        text = re.sub(BEFORE_UNIT, NO_BREAK, text)
    modes = QTextOption.WrapMode
    option = QTextOption()
    option.setWrapMode(modes.WordWrap if whole_words else modes.WrapAtWordBoundaryOrAnywhere)
    layout = QTextLayout(text, face.font())
    layout.setTextOption(option)
    units = text.encode("utf-16-le")  # as Qt counts
    lines = []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        start = 2 * line.textStart()
        part = units[start : start + 2 * line.textLength()].decode("utf-16-le")
        lines.append(part.replace(MAY_BREAK, "").replace(NO_BREAK, "").strip())
    layout.endLayout()
    return tuple(filter(None, lines))
