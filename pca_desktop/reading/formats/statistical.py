"""SPSS and Stata files, through pyreadstat."""

import codecs
import re
import struct
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
lazy import pyreadstat

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message
from pca_desktop.reading import limits
from pca_desktop.reading.cells import Cell, Row
from pca_desktop.reading.formats.encoding import ENCODINGS, UTF8, canonical, detect, encoding_notes
from pca_desktop.reading.formats.library import in_own_process, refusing_damage
from pca_desktop.reading.formats.times import as_displayed
from pca_desktop.reading.grid import CELLS_PER_STEP, Block, Declared, Grid, block_of_columns
from pca_desktop.reading.source import open_shared
from pca_desktop.reading.styles import Plan
from pca_desktop.table.table import ImportChoices

# Dates that stay numbers, such as Stata's months and quarters.
_PERIOD_FORMAT = re.compile(r"%-?t[Cbwmqhy]|MOYR|QYR|WKYR|WKDAY|MONTH")
_UNICODE_STATA = re.compile(rb"<stata_dta><header><release>(?!117)")
DICTIONARY_BYTES = 2**25  # the part of an SPSS file that is searched for its character code
_CODE_PAGES = {65001: UTF8, 936: "gb18030", 54936: "gb18030", 950: "big5hkscs", 28591: "cp1252"}

Values = Floats | list[str]


class Description(NamedTuple):
    """What the file says of its variables."""

    names: list[str]
    declared: list[Declared]
    with_missing_codes: list[str]
    encoding: str | None  # None where the file states that it is UTF-8


class StatisticalGrid(Grid):
    """`reader` names pyreadstat's function for the format."""

    def __init__(self, path: Path, choices: ImportChoices, reader: str) -> None:
        encoding = choices.encoding and canonical(choices.encoding)
        with refusing_damage(path), closing(in_own_process(_contents, path, reader, encoding)) as contents:
            rows, columns = next(contents)
            limits.check_size(rows, columns, held=True)
            about: Description = next(contents)
            undecoded: list[str] = next(contents)
            self.parts: list[list[Values]] = list(contents)
        self.names = about.names
        self.declared = about.declared
        self.row_estimate = 1 + sum(len(part[0]) for part in self.parts)
        self.decided = ImportChoices(encoding=about.encoding)
        self.notes = encoding_notes(about.encoding or UTF8)
        if coded := about.with_missing_codes:
            self.notes += (Message("declared missing codes in {names} read as missing", names=coded),)
        if undecoded:
            self.notes += (Message("characters that could not be decoded in {names}", names=undecoded),)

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


def _stated_encoding(start: bytes) -> str | None:
    """Stata 13 and earlier state none. Old SPSS wrote the character code 2, ASCII, whatever it used."""
    if not start.startswith(b"$FL"):
        return UTF8 if _UNICODE_STATA.match(start) else None
    for byte_order in "<>":
        place = start.find(struct.pack(f"{byte_order}4i", 7, 3, 4, 8))  # the record of 8 machine integers
        if place >= 0:
            (code,) = struct.unpack_from(f"{byte_order}i", start, place + 44)
            return _CODE_PAGES.get(code) or (f"cp{code}" if f"cp{code}" in ENCODINGS else None)
    return None


def _contents(path: Path, reader: str, chosen_encoding: str | None) -> Iterator[Any]:
    """The size, the Description, the columns with undecodable text, then the rows in parts.

    This runs in a process of its own, as damage can crash pyreadstat outright.
    """

    with open_shared(path) as file:
        stated = _stated_encoding(file.read(DICTIONARY_BYTES))

        def read(**options: bool) -> Any:
            file.seek(0)
            # One character for each byte, as pyreadstat gives up on a whole file for one bad character.
            return getattr(pyreadstat, reader)(
                file, output_format="dict", encoding="ISO-8859-1", disable_datetime_conversion=True, **options
            )

        _, about = read(metadataonly=True, user_missing=True)
        yield about.number_rows or 0, about.number_columns
        columns = {name: _values(cells) for name, cells in read()[0].items()}

    labels = about.variable_value_labels
    encoding = UTF8 if stated == UTF8 else chosen_encoding or stated or _guess_encoding(columns, about)

    @cache
    def decoded(text: str) -> str:
        # Not to the end: a cell's width may have cut its last character in two.
        return codecs.getincrementaldecoder(encoding)("replace").decode(text.encode("latin-1"))

    names = [decoded(str(name)) for name in columns]
    declared = [_declared(name, about, decoded) for name in columns]
    with_missing_codes = list(map(decoded, about.missing_ranges))
    yield Description(names, declared, with_missing_codes, None if stated == UTF8 else encoding)
    undecoded = []
    for (name, values), declaration in zip(columns.items(), declared, strict=True):
        if isinstance(values, list):
            texts = (labels.get(name, {}).get(text, text) for text in values)
            columns[name] = cells = [text if text.isascii() else decoded(text) for text in texts]
            if "\ufffd" in "".join(cells):
                undecoded.append(decoded(name))
        else:
            columns[name] = as_displayed(values, _format_of(name, about), declaration.labels)
    yield undecoded
    step = max(8, CELLS_PER_STEP // len(columns))
    for start in range(0, max(map(len, columns.values())), step):
        yield [values[start : start + step] for values in columns.values()]


def _guess_encoding(columns: dict[str, Values], about: Any) -> str:
    """From the names, the labels and the text cells."""
    value_labels = (named.values() for named in about.variable_value_labels.values())
    lists = [columns, about.column_labels, *value_labels, *columns.values()]
    texts = (text for each in lists if not isinstance(each, np.ndarray) for text in dict.fromkeys(each))
    return detect(" ".join(map(str, texts)).encode("latin-1")) or UTF8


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
