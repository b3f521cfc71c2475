"""A file or pasted cells -> Table.

`opening` and `previewing` are the ways in. Both have `sheets` choose a sheet, and `passes` take it through:

    formats/   bytes -> a Grid of cells
    layout     where the table starts, and its names (`top_rows`, `header`)
    styles     how each column writes its numbers (`cells`)
    body       every row, into one matrix
    trimming   which rows are not data (`totals`, `subtotals`)

`columns` then names the columns. What they mean is for the table package. Libraries load when first needed.
"""

from pca_desktop.reading.formats import FILE_EXTENSIONS
from pca_desktop.reading.formats.encoding import ENCODINGS
from pca_desktop.reading.formats.records import SEPARATORS
from pca_desktop.reading.opening import read_any_table, read_table
from pca_desktop.reading.previewing import Preview, preview
from pca_desktop.reading.sheets import other_sheets
from pca_desktop.reading.source import Frame, Pasted, Source

__all__ = [
    "ENCODINGS",
    "FILE_EXTENSIONS",
    "SEPARATORS",
    "Frame",
    "Pasted",
    "Preview",
    "Source",
    "other_sheets",
    "preview",
    "read_any_table",
    "read_table",
]
