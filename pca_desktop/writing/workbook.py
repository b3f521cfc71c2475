"""Sheets as a formatted Excel workbook."""

import io
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, BinaryIO

from pca_desktop.diagnostics.adequacy import adequacy
from pca_desktop.diagnostics.outliers import limits
from pca_desktop.diagnostics.ranking import ranking
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.messages import UserError, tr
from pca_desktop.model.progress import checkpoint
from pca_desktop.model.recipe import Rotation
from pca_desktop.writing import summaries
from pca_desktop.writing.fields import MIXED, P_VALUE, Field, Sheet, all_whole, text_width
from pca_desktop.writing.row_tables import beside_source, result_fields, row_remarks

MOST_ROWS, MOST_COLUMNS = 1_048_576 - 1, 16_384  # Excel's, less the header
BLOCK_CELLS, ROWS_MEASURED = 1 << 16, 100
NARROWEST, WIDEST, COLUMNS_ON_PAPER = 7, 60, 16
NUMBER_FORMATS = {
    "": "General",
    ".0f": "0",
    ".3f": "0.000",
    ".2%": "0.00%",
    ".4g": "0.000E+00",
    P_VALUE: '[<0.001]"< 0.001";0.000',
}
HEADER = {"bold": True, "bg_color": "#E8EEF4", "bottom": 1, "valign": "vcenter"}
LEFT: dict[str, object] = {"align": "left", "indent": 1}
RIGHT: dict[str, object] = {"align": "right"}
NOTE = {"italic": True, "font_color": "#555555"}


def result_sheets(analysis: Analysis) -> list[Sheet]:
    _check_size(analysis.table.row_count, 0)
    measures, ranks, rotated = adequacy(analysis), ranking(analysis), analysis.components.rotated
    oblique = rotated and analysis.recipe.rotation is Rotation.PROMAX
    return [
        _scores(analysis),
        summaries.variance(analysis),
        *([summaries.rotated_variance(analysis)] if rotated else []),
        summaries.eigenvectors(analysis),
        summaries.loadings(analysis),
        *([summaries.component_correlations(analysis)] if oblique else []),
        summaries.score_coefficients(analysis),
        summaries.communalities(analysis, measures),
        summaries.adequacy(measures),
        replace(summaries.ranked_rows(analysis, ranks), note=ranks.formula),
        summaries.ranking_weights(analysis, ranks),
        summaries.column_roles(analysis),
        summaries.settings(analysis, limits(analysis)),
    ]


def _scores(analysis: Analysis) -> Sheet:
    table, note = analysis.table, ""
    fields = beside_source(table, analysis, [*result_fields(analysis), row_remarks(analysis)])
    if len(fields) > MOST_COLUMNS - 2:
        fields = [field for field in fields if field.name not in analysis.recipe.feature_set]
        note = tr("The features are left out here, as Excel has too few columns: CSV or Parquet holds them.")
    return Sheet(tr("Scores"), fields, note)


def write_workbook(sheets: Sequence[Sheet], file: BinaryIO) -> None:
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    for sheet in sheets:
        _check_size(sheet.row_count, len(sheet.fields))
    total, done = sum(sheet.row_count * len(sheet.fields) for sheet in sheets), 0
    sink = _Cancellable()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        book = Workbook(sink, {"constant_memory": True, "tmpdir": scratch, "use_zip64": total > 2e7})
        try:
            for sheet in sheets:
                page, step = _start_page(book, sheet), BLOCK_CELLS // len(sheet.fields) + 1
                for start in range(0, sheet.row_count, step):
                    block = sheet.take(slice(start, start + step))
                    checkpoint(0.8 * done / total)
                    for row, cells in enumerate(zip(*map(Field.cells, block.fields), strict=True), start + 1):
                        _write_row(page, row, cells)
                    done += block.row_count * len(block.fields)
            book.close()
        except FileCreateError as fault:
            raise fault.args[0] from None
        finally:
            for page in book.worksheets():
                with suppress(OSError):  # Windows cannot delete the scratch files while they are open
                    page.row_data_fh.close()
    file.write(sink.getbuffer())


class _Cancellable(io.BytesIO):
    """XlsxWriter zips a workbook in one long call, in which Cancel can be heard only as it writes."""

    stopped = False

    def write(self, data: Any) -> int:
        if not self.stopped:
            self.stopped = True  # stays so if cancelled, which lets the abandoned zip close quietly
            checkpoint()
            self.stopped = False
        return super().write(data)

    def close(self) -> None:
        """Stays open, as that zip may be collected after it."""


def _check_size(rows: int, columns: int) -> None:
    if rows > MOST_ROWS or columns > MOST_COLUMNS:
        raise UserError(
            "An Excel sheet holds at most {rows} rows and {columns} columns, too few for this table: "
            "export it as CSV or Parquet.",
            rows=MOST_ROWS,
            columns=MOST_COLUMNS,
        )


def _start_page(book: Any, sheet: Sheet) -> Any:
    page = book.add_worksheet(sheet.title[:31])
    formats = {style: book.add_format({"num_format": code}) for style, code in NUMBER_FORMATS.items()}
    texts = book.add_format(LEFT)
    left, right = (book.add_format(HEADER | side) for side in (LEFT, RIGHT))
    for column, field in enumerate(sheet.fields):
        checkpoint()
        head = field.take(slice(ROWS_MEASURED))
        # Excel's General format would show a long ID with an exponent.
        style = field.style or (".0f" if field.numbers is not None and all_whole(field.numbers) else "")
        sample = replace(head, style=style or ".9g").shown()
        width = min(max(NARROWEST, text_width(field.name), *map(text_width, sample)), WIDEST) + 3
        worded = field.numbers is None or style == MIXED
        page.set_column(column, column, width, texts if worded else formats[style])
        _write_text(page, 0, column, field.name, left if worded else right)
    if sheet.note:  # beside the table, where it is seen at once and is not sorted with the rows
        _write_text(page, 0, len(sheet.fields) + 1, sheet.note, book.add_format(NOTE))
    page.set_row(0, 22)
    page.freeze_panes(1, 1)
    page.repeat_rows(0)
    page.set_header("&C&A")
    page.set_landscape()
    page.fit_to_pages(len(sheet.fields) // COLUMNS_ON_PAPER + 1, 0)
    return page


def _write_row(page: Any, row: int, cells: Sequence[Any]) -> None:
    for column, cell in enumerate(cells):
        if type(cell) is float:
            page.write_number(row, column, cell)
        elif cell:
            _write_text(page, row, column, cell)


def _write_text(page: Any, row: int, column: int, text: str, *style: Any) -> None:
    if text.startswith("<r>"):  # XlsxWriter would take it for its own markup, and copy it in unescaped
        page.write_rich_string(row, column, text[0], text[1], text[2:], *style)
    else:
        page.write_string(row, column, text, *style)
