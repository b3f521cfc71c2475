"""SPSS and Stata files, through pyreadstat."""

import re
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message
from pca_desktop.reading import limits
from pca_desktop.reading.cells import Cell, Row
from pca_desktop.reading.formats.encoding import UTF8, canonical, detect, encoding_notes
from pca_desktop.reading.formats.library import in_own_process, refusing_damage
from pca_desktop.reading.formats.times import as_displayed
from pca_desktop.reading.grid import CELLS_PER_STEP, Block, Declared, Grid, block_of_columns
from pca_desktop.reading.styles import Plan
from pca_desktop.table.table import ImportChoices

# Dates that stay numbers, such as Stata's months and quarters.
_PERIOD_FORMAT = re.compile(r"%-?t[Cbwmqhy]|MOYR|QYR|WKYR|WKDAY|MONTH")
# Stata 13 and earlier save text in the computer's own encoding, and do not say which.
_OLD_STATA = re.compile(rb"[\x68-\x73]|<stata_dta><header><release>117")

Values = Floats | list[str]


class Description(NamedTuple):
    names: list[str]
    declared: list[Declared]
    with_missing_codes: list[str]
    encoding: str | None  # None where the file states it


class StatisticalGrid(Grid):
    def __init__(self, path: Path, choices: ImportChoices, reader: str) -> None:
        encoding = choices.encoding and canonical(choices.encoding)
        with refusing_damage(path), closing(in_own_process(_contents, path, reader, encoding)) as contents:
            rows, columns = next(contents)
            limits.check_size(rows, columns, held=True)
            about: Description = next(contents)
            self.parts: list[list[Values]] = list(contents)
        self.names, self.declared = about.names, about.declared
        self.row_estimate = 1 + sum(len(part[0]) for part in self.parts)
        self.decided = ImportChoices(encoding=about.encoding)
        self.notes = encoding_notes(about.encoding or UTF8)
        if coded := about.with_missing_codes:
            self.notes += (Message("declared missing codes in {names} read as missing", names=coded),)

    def rows(self) -> Iterator[Row]:
        yield list(self.names)
        for part in self.parts:
            yield from map(list, zip(*map(_cells, part), strict=True))

    def blocks(self, start: int, plan: Plan) -> Iterator[Block]:
        for part in self.parts:
            yield block_of_columns(list(map(_cells, part)), plan)


def _cells(values: Values) -> list[Cell]:
    if isinstance(values, list):
        return list(values)
    return np.where(np.isnan(values), "", values.astype(object)).tolist()


def _contents(path: Path, reader: str, encoding: str | None) -> Iterator[Any]:
    """The size, the Description, then the rows in parts. Damage can crash pyreadstat outright."""
    import pyreadstat

    with path.open("rb") as file:
        is_old = _OLD_STATA.match(file.read(40))

        def read(**options: bool) -> Any:
            file.seek(0)
            as_bytes = "ISO-8859-1" if is_old else None  # one character for each byte
            return getattr(pyreadstat, reader)(
                file, output_format="dict", encoding=as_bytes, disable_datetime_conversion=True, **options
            )

        _, about = read(metadataonly=True, user_missing=True)
        yield about.number_rows or 0, about.number_columns
        columns = {name: _values(cells) for name, cells in read()[0].items()}

    labels = about.variable_value_labels
    if is_old and not encoding:
        lists = [columns, *(named.values() for named in labels.values()), *columns.values()]
        texts = (text for each in lists if not isinstance(each, np.ndarray) for text in dict.fromkeys(each))
        encoding = detect(" ".join(map(str, texts)).encode("latin-1"))

    def decoded(text: str) -> str:
        return text.encode("latin-1").decode(encoding or UTF8, "replace") if is_old else text

    declared = [_declared(name, about, decoded) for name in columns]
    names = [decoded(str(name)) for name in columns]
    yield Description(names, declared, list(about.missing_ranges), encoding if is_old else None)
    for (name, values), stated in zip(columns.items(), declared, strict=True):
        if isinstance(values, list):
            columns[name] = [decoded(labels.get(name, {}).get(text, text)) for text in values]
        else:
            columns[name] = as_displayed(values, _format_of(name, about), stated.labels)
    step = max(8, CELLS_PER_STEP // len(columns))
    for start in range(0, max(map(len, columns.values())), step):
        yield [values[start : start + step] for values in columns.values()]


def _values(cells: list[Any]) -> Values:
    if set(map(type, cells)) <= {float, int, type(None)}:
        return np.array(cells, float)
    return ["" if cell is None or cell != cell else str(cell) for cell in cells]


def _declared(name: str, about: Any, decoded: Callable[[str], str]) -> Declared:
    labels = about.variable_value_labels.get(name, {}).items()
    numbered = ((code, label) for code, label in labels if isinstance(code, int | float) and code == code)
    return Declared(
        {float(code): decoded(str(label)) for code, label in numbered},
        about.variable_measure.get(name, ""),
        bool(_PERIOD_FORMAT.match(_format_of(name, about))),
    )


def _format_of(name: str, about: Any) -> str:
    return about.original_variable_types.get(name) or ""
