"""A file or pasted cells -> Table. Importing this package is cheap: the libraries load on first use."""

import csv
from pathlib import Path

import numpy as np

from pca_desktop.model.messages import UserError
from pca_desktop.model.table import Categories, Column, ImportChoices, Kind, Origin, Role, Table
from pca_desktop.reading.source import Pasted, Preview, Source

FILE_EXTENSIONS = ("csv", "tsv", "txt", "dat", "xlsx", "xlsm", "xlsb", "xls", "ods", "parquet", "sav", "dta")
ENCODINGS = ("utf-8", "utf-16", "gb18030", "cp950", "cp932", "cp949", "cp1252", "cp1250", "cp1251")
SEPARATORS = (",", ";", "\t", " ", "|")
AUTOMATIC = ImportChoices()
__all__ = ["Pasted", "Preview", "Source"]


def _rows(source: Source) -> list[list[str]]:
    if isinstance(source, Pasted):
        return list(csv.reader(source.text.splitlines(), delimiter="\t"))
    if not source.is_file():
        raise UserError("There is no file named “{name}”.", name=source.name)
    return list(csv.reader(source.read_text("utf-8-sig").splitlines()))


def read_table(source: Source, choices: ImportChoices = AUTOMATIC) -> Table:
    header, *rows = _rows(source)
    lines, texts = {}, {}
    for name, cells in zip(header, zip(*rows, strict=True), strict=True):
        try:
            lines[name] = [float(cell or "nan") for cell in cells]
        except ValueError:
            levels, codes = np.unique(np.array(cells, object), return_inverse=True)
            role = Role.GROUP if len(levels) < len(rows) else Role.LABEL
            texts[name] = Column(name, Kind.TEXT, None, Categories(codes, levels), 0, role)
    numeric = Table.of_numbers(list(lines), np.array(list(lines.values())))
    columns = tuple(texts.get(name) or numeric.by_name[name] for name in header)
    path = source.absolute() if isinstance(source, Path) else None
    decided = ImportChoices(None, "utf-8", ",", ".", 1, len(rows) + 1)
    return Table(columns, numeric.numbers, Origin(path.name if path else "", path, choices, decided))


def preview(source: Source, choices: ImportChoices = AUTOMATIC) -> Preview:
    rows = tuple(map(tuple, _rows(source)[:100]))
    numbers = tuple(range(1, len(rows) + 1))
    used = frozenset(range(len(rows[0])))
    return Preview((), choices, numbers, rows, frozenset({1}), frozenset(numbers[1:]), used)


def likeliest_group(table: Table) -> str | None:
    return next((column.name for column in table.columns if column.default_role is Role.GROUP), None)
