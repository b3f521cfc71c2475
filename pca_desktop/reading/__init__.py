"""A file or pasted cells -> Table.

    formats/   bytes -> a Grid of cells          layout    where the header is
    styles     how each column writes numbers    body      every row, into one matrix
    trimming   which rows are not data           columns   names, and through `roles` what each is for

`finding` runs these steps on one grid, and `opening` on a source. Libraries load when first needed.
"""

from pca_desktop.reading.formats import FILE_EXTENSIONS
from pca_desktop.reading.formats.encoding import ENCODINGS
from pca_desktop.reading.formats.records import SEPARATORS
from pca_desktop.reading.opening import preview, read_table
from pca_desktop.reading.roles import likeliest_group
from pca_desktop.reading.source import Pasted, Preview, Source

__all__ = [
    "ENCODINGS",
    "FILE_EXTENSIONS",
    "SEPARATORS",
    "Pasted",
    "Preview",
    "Source",
    "likeliest_group",
    "preview",
    "read_table",
]
