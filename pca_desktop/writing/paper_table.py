"""A result table as the XML of Word's three-line tables. python-docx, cell by cell, is far slower."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from html import escape

import numpy as np

from pca_desktop.results.fields import Field, Sheet, printable, shortened, text_width

NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
TWIPS_PER_MM = 56.7
LETTER_MM, PADDING_MM = 1.72, 3.0  # at the tables' size of type
WIDEST_SPREAD = 1.6  # times what it needs, so that the eye need not cross the page from a name to its number
NARROW_POINT = 0.4  # of a letter, by which a decimal point is narrower
LONGEST_CELL = 240
WRAPPED_LETTERS = 24  # a column of longer texts wraps them rather than leave the page
UNBROKEN_ROWS = 12
HEAVY_RULE, LIGHT_RULE = 12, 6  # eighths of a point


@dataclass(frozen=True, eq=False)
class _Column:
    field: Field
    texts: list[str]  # the heading, then the cells
    least_mm: float
    best_mm: float  # in which nothing wraps
    indent_mm: float  # keeps its text apart from the numbers before it

    @classmethod
    def of(cls, field: Field, indent_mm: float) -> _Column:
        cells = [shortened(text, LONGEST_CELL) for text in field.shown()]
        if field.numbers is not None and not field.texts:
            cells = [text.replace("-", "−") for text in cells]
        heading = shortened(printable(field.name), LONGEST_CELL)
        widest: float = max(map(text_width, cells), default=0)
        if field.style.endswith("f") and field.style != ".0f" and not field.texts:
            widest -= NARROW_POINT
        # A heading may wrap, in Chinese even within a word. A number may not.
        longest_word = max((len(word) for word in heading.split() if word.isascii()), default=4)
        least = max(min(widest, WRAPPED_LETTERS), min(longest_word + 1, WRAPPED_LETTERS // 2))
        best = max(widest, text_width(heading) + 1, least)
        padding = PADDING_MM + indent_mm
        return cls(
            field, [heading, *cells], least * LETTER_MM + padding, best * LETTER_MM + padding, indent_mm
        )


def _columns(sheet: Sheet) -> list[_Column]:
    first, *others = sheet.fields
    return [_Column.of(first, 0), *(_Column.of(field, PADDING_MM if field.texts else 0) for field in others)]


def parts(sheet: Sheet, room_mm: float) -> Iterator[Sheet]:
    """The table, or if it is too wide, even parts of it that each repeat its first column."""
    first, *others = (column.least_mm for column in _columns(sheet))
    runs = np.arange(len(others)).reshape(-1, sheet.side_by_side)
    for count in range(1, len(runs) + 1):
        shares = [share.ravel() for share in np.array_split(runs, count)]
        if count == len(runs) or all(first + sum(others[at] for at in share) <= room_mm for share in shares):
            for share in shares:
                yield replace(
                    sheet, fields=[sheet.fields[0], *(sheet.fields[at + 1] for at in share.tolist())]
                )
            return
    yield sheet


def table_xml(sheet: Sheet, room_mm: float, style: str) -> tuple[str, float]:
    """The table, with its paragraphs in this style, and its width in millimetres."""
    columns = _columns(sheet)
    widths = _widths(columns, room_mm)
    twips = [round(width * TWIPS_PER_MM) for width in widths]
    shrinkage = min(room_mm / sum(column.least_mm for column in columns), 1)
    margin = f'w:w="{max(round(shrinkage * PADDING_MM / 2 * TWIPS_PER_MM) - 10, 0)}" w:type="dxa"'
    rules = _rule("top", HEAVY_RULE) + _rule("bottom", HEAVY_RULE)
    rows = (_row(sheet, columns, twips, row, style) for row in range(sheet.row_count + 1))
    grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in twips)
    xml = (
        f'<w:tbl {NAMESPACE}><w:tblPr><w:tblW w:w="{sum(twips)}" w:type="dxa"/><w:jc w:val="center"/>'
        f'<w:tblBorders>{rules}</w:tblBorders><w:tblLayout w:type="fixed"/>'
        f"<w:tblCellMar><w:left {margin}/><w:right {margin}/></w:tblCellMar></w:tblPr>"
        f"<w:tblGrid>{grid}</w:tblGrid>{''.join(rows)}</w:tbl>"
    )
    return xml, sum(widths)


def _widths(columns: list[_Column], room_mm: float) -> list[float]:
    least = np.array([column.least_mm for column in columns])
    best = np.array([column.best_mm for column in columns])
    if best.sum() <= room_mm:
        spare = min(room_mm, best.sum() * WIDEST_SPREAD) - best.sum()
        return (best + spare / len(best)).tolist()
    if least.sum() >= room_mm:
        return (least * room_mm / least.sum()).tolist()
    return (least + (best - least) * (room_mm - least.sum()) / (best - least).sum()).tolist()


def _row(sheet: Sheet, columns: list[_Column], twips: list[int], row: int, style: str) -> str:
    keep = "<w:keepNext/>" if _stays_with_next(sheet, row) else ""
    rule = "" if row else f"<w:tcBorders>{_rule('bottom', LIGHT_RULE)}</w:tcBorders>"
    cells = []
    for column, width in zip(columns, twips, strict=True):
        field = column.field
        indent = f'<w:ind w:left="{round(column.indent_mm * TWIPS_PER_MM)}"/>' if column.indent_mm else ""
        is_strong = row == 0 or (
            field.shaded and field.numbers is not None and abs(field.numbers[row - 1]) >= sheet.bold_from
        )
        side = "left" if field.texts or (column is columns[0] and sheet.row_count > 1) else "right"
        cells.append(
            f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{rule}<w:vAlign w:val="center"/></w:tcPr>'
            f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{keep}{indent}<w:jc w:val="{side}"/></w:pPr>'
            f"<w:r>{'<w:rPr><w:b/></w:rPr>' if is_strong else ''}"
            f'<w:t xml:space="preserve">{escape(column.texts[row], quote=False)}</w:t></w:r></w:p></w:tc>'
        )
    return f"<w:tr><w:trPr><w:cantSplit/>{'' if row else '<w:tblHeader/>'}</w:trPr>{''.join(cells)}</w:tr>"


def _stays_with_next(sheet: Sheet, row: int) -> bool:
    """A short table stays on one page. A long one may break, but not near its ends."""
    if row == sheet.row_count:
        return bool(sheet.note)
    return sheet.row_count <= UNBROKEN_ROWS or not 4 <= row <= sheet.row_count - 4


def _rule(side: str, weight: int) -> str:
    return f'<w:{side} w:val="single" w:sz="{weight}" w:color="000000"/>'
