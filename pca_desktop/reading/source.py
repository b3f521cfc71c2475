"""What can be read, and what the import panel shows of it."""

from dataclasses import dataclass
from pathlib import Path

from pca_desktop.model.messages import tr
from pca_desktop.model.table import ImportChoices


@dataclass(frozen=True)
class Pasted:
    """Cells copied from a spreadsheet."""

    text: str


Source = Path | Pasted


@dataclass(frozen=True)
class Preview:
    """The two ends of the raw grid. Rows count from 1, columns from 0."""

    sheets: tuple[str, ...]  # empty unless the source is a workbook
    decided: ImportChoices
    row_numbers: tuple[int, ...]  # of `cells`; they jump where the middle is not shown
    cells: tuple[tuple[str, ...], ...]  # rows of equal length
    header_rows: frozenset[int]
    data_rows: frozenset[int]  # of the rows shown
    used_columns: frozenset[int]  # of the columns shown


def name_of(source: Source) -> str:
    return source.name if isinstance(source, Path) else tr("Pasted cells")
