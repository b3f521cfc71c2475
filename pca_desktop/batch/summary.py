"""pca-batch's readable summary: what was done, then the report's sections as plain text."""

import re
from collections.abc import Iterable, Sequence

from pca_desktop.core.messages import tr
from pca_desktop.results.descriptions import caption
from pca_desktop.results.fields import Sheet, printable, shortened, text_width
from pca_desktop.results.registry import chapters
from pca_desktop.results.section import Block, Bullets, Figure, Formula, Medium, Results

LINE, LONGEST_CELL, MOST_COLUMNS = 100, 40, 12
LINE_BREAK = re.compile("(?<=[ ，。、；：])")


def as_summary(results: Results, notes: Sequence[str]) -> str:
    analysis = results.analysis
    heading = tr("{name}: {what}", name=analysis.table.origin.name, what=caption(analysis))
    parts = [[heading, *_bullets(notes)]]
    for section, blocks in chapters(results.in_medium(Medium.SUMMARY)):
        texts = [_lines(block) for block in blocks if not isinstance(block, Figure)]
        if texts:
            parts += [[str(section.title), *texts[0]], *texts[1:]]
    return "\n\n".join("\n".join(map(printable, lines)) for lines in parts)


def _lines(block: Block) -> list[str]:
    match block:
        case Sheet():
            return _table(block)
        case Bullets():
            return _bullets(block.items)
        case Formula():
            return _wrapped(block.text, "    ", "        ")
    return _wrapped(str(block))


def _wrapped(text: str, first: str = "  ", rest: str = "  ") -> list[str]:
    """A name is never split, so that it can be searched for."""
    lines: list[str] = []
    for piece in filter(None, LINE_BREAK.split(printable(text))):
        if lines and text_width(lines[-1] + piece.rstrip()) <= LINE:
            lines[-1] += piece
        else:
            lines.append((rest if lines else first) + piece)
    return [line.rstrip() for line in lines]


def _bullets(items: Iterable[str]) -> list[str]:
    return [line for item in items for line in _wrapped(item, "  - ", "    ")]


def _table(sheet: Sheet) -> list[str]:
    if len(sheet.fields) > MOST_COLUMNS:
        sheet = sheet.noting(
            tr("The first {n} columns, of {total}.", n=MOST_COLUMNS, total=len(sheet.fields))
        )
    columns = []
    for field in sheet.fields[:MOST_COLUMNS]:
        cells = [shortened(text, LONGEST_CELL) for text in (printable(field.name), *field.shown())]
        width = max(map(text_width, cells))
        justify = str.ljust if field.texts else str.rjust
        columns.append([justify(cell, width - text_width(cell) + len(cell)) for cell in cells])
    rows = ("    " + "  ".join(cells).rstrip() for cells in zip(*columns, strict=True))
    return [f"  {sheet.title}", *rows, *_wrapped(sheet.note, "    ", "    ")]
