"""How much can be read. Ten million rows of 20 columns are inside every limit."""

from pca_desktop.core.messages import UserError

GIGABYTE = 10**9
FILE_BYTES = 8 * GIGABYTE
UNPACKED_BYTES = 2 * GIGABYTE
LINE_BYTES = 32 * 10**6
CELLS = 400 * 10**6
COLUMNS = 200_000
# Workbooks, SPSS and Stata files and transposed tables are held whole, at 32 bytes or more a cell.
HELD_CELLS = 50 * 10**6


def check_size(rows: int, columns: int, held: bool = False) -> None:
    if columns > COLUMNS:
        raise UserError(
            "The table is too wide: the limit is {limit} columns. Save fewer columns.", limit=COLUMNS
        )
    if rows * columns > (limit := HELD_CELLS if held else CELLS):
        raise UserError(
            "The table is too large: the limit is {limit} cells. Save fewer rows or columns.", limit=limit
        )
