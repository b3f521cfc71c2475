"""SPSS and Stata files, through pyreadstat."""

import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from pca_desktop.model.messages import Message
from pca_desktop.reading import limits
from pca_desktop.reading.cells import Cell, Row
from pca_desktop.reading.formats.library import in_own_process, refusing_damage
from pca_desktop.reading.grid import Declared, Grid, RowGrid

# Periods that the library leaves as numbers, such as Stata's months and quarters.
_DATE_FORMAT = re.compile(r"%-?(t[cCdwmqhy]|d)|[AEJS]?DATE|MOYR|QYR|WKYR|WKDAY|MONTH")


def _contents(path: Path, reader: str) -> Iterator[Any]:
    """The file's description, then each column's name and values. Damage can crash pyreadstat outright."""
    import pyreadstat

    with path.open("rb") as file:
        read = getattr(pyreadstat, reader)
        _, about = read(file, metadataonly=True, user_missing=True, output_format="dict")
        yield SimpleNamespace(**vars(about))
        file.seek(0)
        yield from read(file, output_format="dict")[0].items()


def statistical_grid(path: Path, reader: str) -> Grid:
    with refusing_damage(path), closing(in_own_process(_contents, path, reader)) as contents:
        about = next(contents)
        limits.check_size(about.number_rows or 0, about.number_columns, held=True)
        columns = dict(contents)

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
    labels = about.variable_value_labels.get(name, {}).items()
    return Declared(
        {float(code): str(label) for code, label in labels if isinstance(code, int | float) and code == code},
        about.variable_measure.get(name, ""),
        bool(_DATE_FORMAT.match(about.original_variable_types.get(name) or "")),
    )
