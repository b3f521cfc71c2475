"""A pandas DataFrame as a source Table. Its header and its types are known, and every row is kept."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np
lazy import pandas as pd

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import UserError
from pca_desktop.reading import limits
from pca_desktop.reading.cells import read_number, unit_of
from pca_desktop.table.detection_limits import NOT_CENSORED, limit_of
from pca_desktop.table.roles import with_roles
from pca_desktop.table.table import Categories, Column, ColumnKind, Hint, Origin, Table

NAME = "DataFrame"
SAMPLED = 100
MOSTLY = 0.8  # of a text column's cells are numbers if pandas took it for text because of a few words


def table_of_frame(frame: Any) -> Table:
    """The index, unless it only counts the rows, comes first."""

    if frame.empty:
        raise UserError("The data frame is empty.")
    limits.check_size(*frame.shape)
    only_counts = frame.index.names == [None] and pd.api.types.is_integer_dtype(frame.index)
    levels = [] if only_counts else [frame.index.get_level_values(at) for at in range(frame.index.nlevels)]
    labels = ["index" if level.name is None else level.name for level in levels]
    names = column_names([*frame.columns, *labels])
    names = names[len(frame.columns) :] + names[: len(frame.columns)]

    is_plain = [dtype.kind in "fiu" for dtype in frame.dtypes]
    plain = iter(frame.loc[:, is_plain].to_numpy(float, na_value=np.nan).T)
    cells: list[tuple[Floats | None, Any]] = [(None, _texts(level)) for level in levels]
    cells += [
        (next(plain), None) if known else _parsed(frame.iloc[:, at]) for at, known in enumerate(is_plain)
    ]

    numbers = np.array([line for line, _ in cells if line is not None], order="C").reshape(-1, len(frame))
    numbers[np.isinf(numbers)] = np.nan
    numbers.flags.writeable = False
    lines = iter(zip(numbers, np.isnan(numbers).sum(axis=1).tolist(), strict=True))
    columns = []
    for name, (line, texts) in zip(names, cells, strict=True):
        if line is None:
            columns.append(Column(name, ColumnKind.TEXT, None, texts, int(np.count_nonzero(texts.codes < 0))))
        else:
            line, gaps = next(lines)
            columns.append(Column(name, ColumnKind.NUMBER, line, texts, gaps))
    columns[: len(levels)] = [replace(each, hints=frozenset({Hint.INDEX})) for each in columns[: len(levels)]]
    return with_roles(Table(tuple(columns), numbers, Origin(NAME)))


def column_names(labels: Iterable[Any]) -> list[str]:
    """As text. A repeated one becomes "Conc (2)"."""
    copies, names = Counter[str](), dict[str, None]()
    for label in labels:
        name = base = " ".join(map(str, label)).strip() if isinstance(label, tuple) else str(label)
        while name in names:
            copies[base] += 1
            name = f"{base} ({copies[base] + 1})"
        names[name] = None
    return list(names)


def _texts(values: Any) -> Categories:
    try:
        codes, levels = values.factorize()
    except TypeError:  # cells such as lists
        codes, levels = values.map(str, na_action="ignore").factorize()
    # Values such as 1 and "1" differ to pandas, and read the same.
    spelled = Categories.of(str(level).strip() for level in levels)
    return Categories(np.append(spelled.codes, np.int32(-1))[codes], spelled.levels)


def _parsed(series: Any) -> tuple[Floats | None, Any]:
    """The numbers of a column that is mostly numbers, beside its other cells; or else just its texts."""

    texts = _texts(series)
    if isinstance(series.dtype, pd.CategoricalDtype) or series.dtype.kind in "bmM":
        return None, texts
    numbers = np.array(pd.to_numeric(texts.levels, errors="coerce"), float)
    others = np.flatnonzero(np.isnan(numbers))
    units = Counter(unit for text in texts.levels[others[:SAMPLED]] if (unit := unit_of(text)) is not None)
    for unit, _ in units.most_common(1):  # such as "1,250" or "37%", which pandas leaves as text
        numbers[others] = [read_number(text, ".", unit) for text in texts.levels[others]]
    is_number = np.isfinite(numbers)
    if not is_number.any():
        return None, texts
    is_measured = is_number.copy()
    is_measured[~is_number] = [limit_of(text) != NOT_CENSORED for text in texts.levels[~is_number]]
    if is_measured[texts.codes[texts.codes >= 0]].mean() < MOSTLY:
        return None, texts
    words = np.where(np.append(is_number, True)[texts.codes], -1, texts.codes)
    odd = Categories(words, texts.levels).take(slice(None)) if not is_number.all() else None
    return np.append(numbers, np.nan)[texts.codes], odd
