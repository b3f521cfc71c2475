"""SPSS and Stata files, through pyreadstat."""

import io
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from pca_desktop.model.messages import Message
from pca_desktop.reading import limits
from pca_desktop.reading.cells import Cell, Row
from pca_desktop.reading.formats.library import cancellably, refusing_damage
from pca_desktop.reading.grid import Book, Declared, Grid, RowGrid

# Periods that the library leaves as numbers, such as Stata's months and quarters.
_DATE_FORMAT = re.compile(r"%-?(t[cCdwmqhy]|d)|[AEJS]?DATE|MOYR|QYR|WKYR|WKDAY|MONTH")


def open_spss(path: Path) -> Book:
    import pyreadstat

    return Book(lambda _: _grid(path, pyreadstat.read_sav))


def open_stata(path: Path) -> Book:
    import pyreadstat

    return Book(lambda _: _grid(path, pyreadstat.read_dta))


class _SharingFile(io.BufferedReader):
    """pyreadstat holds the GIL throughout, except while Python code like this runs."""

    def read(self, size: int | None = -1) -> bytes:
        return super().read(size)


def _grid(path: Path, read: Callable[..., Any]) -> Grid:
    with refusing_damage(path), _SharingFile(io.FileIO(path)) as file:
        _, about = read(file, metadataonly=True, user_missing=True, output_format="dict")
        limits.check_size(about.number_rows or 0, about.number_columns, held=True)
        file.seek(0)
        columns, _ = cancellably(lambda: read(file, output_format="dict"))

    def rows() -> Iterator[Row]:
        yield list(map(str, columns))
        for row in zip(*columns.values(), strict=False):
            yield [cell if type(cell) is float and cell == cell else _cell(cell) for cell in row]

    grid = RowGrid(rows, 1 + max(map(len, columns.values()), default=0))
    grid.declared = [_declared(name, about) for name in columns]
    if coded := list(about.missing_ranges):
        grid.notes = (Message("declared missing codes in {names} read as missing", names=coded),)
    return grid


def _cell(value: Any) -> Cell:
    if value is None or value != value:
        return ""
    return value if isinstance(value, int) else str(value)


def _declared(name: str, about: Any) -> Declared:
    labels = about.variable_value_labels.get(name, {})
    return Declared(
        {
            float(code): str(label)
            for code, label in labels.items()
            if isinstance(code, int | float) and code == code
        },
        about.variable_measure.get(name, ""),
        bool(_DATE_FORMAT.match(about.original_variable_types.get(name) or "")),
    )
