"""Tables written column by column, and understood as the app would."""

import numpy as np

from pca_desktop.reading import Pasted, read_table
from pca_desktop.table.table import ImportChoices, Table
from pca_desktop.table.understanding import understood
from tests.reading.samples import as_text

AGREEMENT = ["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"]


def source_of(columns: dict, header: bool = True) -> Table:
    rows = list(zip(*(np.asarray(cells, object).tolist() for cells in columns.values()), strict=True))
    return read_table(Pasted(as_text([list(columns)] * header + rows)), ImportChoices(separator=","))


def table_of(columns: dict, header: bool = True) -> Table:
    return understood(source_of(columns, header))


def measurements(rows: int = 60, count: int = 4, seed: int = 0) -> dict:
    values = np.random.default_rng(seed).normal(1, 0.2, (count, rows)) * (
        7 * np.arange(1, count + 1)[:, None]
    )
    return dict(zip(["Acid", "Sugar", "Ash", "Salt", "Fat", "Fibre"], values.round(2), strict=False))


def items(rows: int = 60, count: int = 6, steps: int = 5, seed: int = 0) -> dict:
    """Related answers from 1 to `steps`."""
    random = np.random.default_rng(seed)
    opinions = random.normal(size=rows) + random.normal(size=(count, rows))
    answers = 1 + np.digitize(opinions, np.linspace(-1.5, 1.5, steps - 1))
    return {f"Q{at + 1}": line for at, line in enumerate(answers)}


def in_words(columns: dict, words: list[str]) -> dict:
    return {name: np.array(words, object)[line - 1] for name, line in columns.items()}


def reasons(table: Table) -> dict[str, str]:
    """Of the numeric columns that are not features."""
    numeric = (column for column in table.columns if column.numbers is not None)
    return {column.name: str(column.reason) for column in numeric if column.default_role != "feature"}
