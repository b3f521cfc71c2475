"""Sheets as a formatted Excel workbook."""

import io
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

lazy from xlsxwriter import Workbook

from pca_desktop.core.messages import UserError, tr
from pca_desktop.core.progress import checkpoint
from pca_desktop.diagnostics.scope import ROWS
from pca_desktop.results.fields import MIXED, P_VALUE, Sheet, all_whole, text_width
from pca_desktop.results.registry import result_tables
from pca_desktop.results.row_tables import scores_sheet
from pca_desktop.results.section import Results
from pca_desktop.writing.deflating import Deflated, write_deflated
from pca_desktop.writing.formatting import formatted_blocks
from pca_desktop.writing.sheet_rows import most_bytes, rows_xml, within_a_cell

MOST_ROWS, MOST_COLUMNS = 1_048_576 - 1, 16_384  # Excel's, less the header
ROWS_MEASURED = 100
MOST_PLAIN_ZIP_BYTES = 2**31 - 1  # zipfile's limit. Excel may offer to repair the larger kind of zip
NARROWEST, WIDEST, COLUMNS_ON_PAPER = 7, 60, 16
LONGEST_TITLE = 31
NOT_IN_TITLES = re.compile(r"[\[\]:*?/\\\0-\x1f]")
NUMBER_FORMATS = {  # any other style is shown as General
    "": "General",
    **{f".{decimals}f": f"{0:.{decimals}f}" for decimals in range(7)},
    **{f".{decimals}%": f"{0:.{decimals}%}" for decimals in range(3)},
    ".3e": "0.000E+00",
    P_VALUE: '[<0.001]"< 0.001";0.000',
}
HEADER = {"bold": True, "bg_color": "#E8EEF4", "bottom": 1, "valign": "vcenter"}
LEFT: dict[str, object] = {"align": "left", "indent": 1}
# No two may be alike, as XlsxWriter numbers only the first of them.
LOOKS = {
    **{style: {"num_format": code} for style, code in NUMBER_FORMATS.items()},
    "text": LEFT,
    "text heading": HEADER | LEFT,
    "number heading": HEADER | {"align": "right"},
    "note": {"italic": True, "font_color": "#555555"},
}


def result_sheets(results: Results) -> list[Sheet]:
    _check_size(results.analysis.table.row_count, 0)
    sheets = [_scores(results)] if ROWS.covers(results.analysis) else []
    for table in result_tables(results):
        checkpoint()
        if table.in_workbook:
            sheets.append(table.build(results))
    return sheets


def _scores(results: Results) -> Sheet:
    sheet = scores_sheet(results)
    if len(sheet.fields) <= MOST_COLUMNS - 2:
        return sheet
    return replace(
        sheet,
        fields=[field for field in sheet.fields if field.name not in results.analysis.recipe.feature_set],
        note=tr("The features are left out here, as Excel has too few columns: CSV or Parquet holds them."),
    )


def write_workbook(sheets: Sequence[Sheet], file: BinaryIO) -> None:
    """XlsxWriter makes the workbook with only its headers, and the rows go in as its parts are copied."""

    for sheet in sheets:
        _check_size(sheet.row_count, len(sheet.fields))
    with Workbook(outline := io.BytesIO(), {"in_memory": True}) as book:
        looks = {name: book.add_format(look) for name, look in LOOKS.items()}
        formats = [_start_page(book, sheet, looks) for sheet in sheets]
    styles = [[each.xf_index or 0 for each in chosen] for chosen in formats]  # numbered on closing
    pages = {f"xl/worksheets/sheet{index + 1}.xml": index for index in range(len(sheets))}
    with ZipFile(outline) as parts, ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name in parts.namelist():
            if name not in pages:
                archive.writestr(name, parts.read(name))
                continue
            index = pages[name]
            _write_page(archive, file, name, parts.read(name), sheets[index], styles[index])


def _write_page(
    archive: ZipFile, file: BinaryIO, name: str, page: bytes, sheet: Sheet, styles: list[int]
) -> None:
    top, bottom = _around_rows(page, sheet.row_count)
    xml = rows_xml(sheet, styles)
    zip64 = _is_larger(sheet, xml, MOST_PLAIN_ZIP_BYTES - len(top + bottom))
    body = formatted_blocks(lambda rows: Deflated.of(xml(rows)), sheet.row_count, len(sheet.fields))
    write_deflated(archive, file, name, chain([Deflated.of(top)], body, [Deflated.of(bottom)]), zip64)


def _is_larger(sheet: Sheet, xml: Callable[[slice], memoryview], limit: int) -> bool:
    """Whether the rows' XML passes the limit. It is measured only where the quick bound cannot tell."""
    if most_bytes(sheet) <= limit:
        return False
    return sum(formatted_blocks(lambda rows: len(xml(rows)), sheet.row_count, len(sheet.fields))) > limit


def _around_rows(page: bytes, row_count: int) -> tuple[bytes, bytes]:
    """The XML before and after the rows, with its stated extent grown to hold them."""
    extent = rb'<dimension ref="A1:\g<2>%d"' % (row_count + 1)
    page = re.sub(rb'<dimension ref="(A1:)?([A-Z]+)1"', extent, page, count=1)
    end = page.index(b"</sheetData>")
    return page[:end], page[end:]


def _check_size(rows: int, columns: int) -> None:
    if rows > MOST_ROWS or columns > MOST_COLUMNS:
        raise UserError(
            "An Excel sheet holds at most {rows} rows and {columns} columns, too few for this table: "
            "export it as CSV or Parquet.",
            rows=MOST_ROWS,
            columns=MOST_COLUMNS,
        )


def _start_page(book: Any, sheet: Sheet, looks: dict[str, Any]) -> list[Any]:
    """Set up a page and its header, and return each column's format."""
    page = book.add_worksheet(_page_name(sheet.title, book))
    chosen = []
    for column, field in enumerate(sheet.fields):
        checkpoint()
        head = field.take(slice(ROWS_MEASURED))
        # Excel's General format would show a long ID with an exponent.
        style = field.style or (".0f" if field.numbers is not None and all_whole(field.numbers) else "")
        sample = replace(head, style=style or ".9g").shown()
        width = min(max(NARROWEST, text_width(field.name), *map(text_width, sample)), WIDEST) + 3
        worded = field.numbers is None or style == MIXED
        chosen.append(looks["text"] if worded else looks.get(style, looks[""]))
        page.set_column(column, column, width, chosen[-1])
        _write_heading(page, column, field.name, looks["text heading" if worded else "number heading"])
    if sheet.note:  # beside the table, where it is seen at once and is not sorted with the rows
        _write_heading(page, len(sheet.fields) + 1, sheet.note, looks["note"])
    page.set_row(0, 22)
    page.freeze_panes(1, 1)
    page.repeat_rows(0)
    page.set_header("&C&A")
    page.set_landscape()
    page.fit_to_pages(len(sheet.fields) // COLUMNS_ON_PAPER + 1, 0)
    return chosen


def _page_name(title: str, book: Any) -> str:
    """One that Excel accepts, and that no other sheet has."""
    name = NOT_IN_TITLES.sub(" ", title)[:LONGEST_TITLE].strip("' ")
    is_taken = name.lower() in map(str.lower, book.sheetnames)
    return f"{name[: LONGEST_TITLE - 4]} {len(book.sheetnames) + 1}" if is_taken else name


def _write_heading(page: Any, column: int, text: str, style: Any) -> None:
    text = within_a_cell(text)
    if text.startswith("<r>"):  # XlsxWriter would take it for its own markup, and copy it in unescaped
        page.write_rich_string(0, column, text[0], text[1], text[2:], style)
    else:
        page.write_string(0, column, text, style)
