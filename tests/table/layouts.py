"""Small invented tables in the layouts that people use, and ways to open them."""

import numpy as np

from pca_desktop.document import Document
from pca_desktop.project.opening import open_document
from pca_desktop.reading import Pasted
from pca_desktop.table.table import ImportChoices, Table
from pca_desktop.table.understanding import decisions
from tests.reading.samples import as_text

SAMPLES = [f"{group}_{replicate}" for group in ("Ctrl", "KO") for replicate in (1, 2, 3)]
GENES = [f"ENSG{1000 + at:011}" for at in range(40)]
PLACES = ["Aldor", "Brenia", "Corvin", "Dessa", "Elmar", "Faroth"]


def levels_by_row(rows: int, columns: int = 6, seed: int = 0) -> np.ndarray:
    """Counts that differ far more between rows than along them."""
    random = np.random.default_rng(seed)
    return (random.lognormal(6, 2, (rows, 1)) * random.lognormal(0, 0.2, (rows, columns))).round() + 1


def levels_by_column(rows: int, columns: int = 6, seed: int = 0) -> np.ndarray:
    random = np.random.default_rng(seed)
    return (10.0 ** (np.arange(columns) % 4) * random.lognormal(0, 0.2, (rows, columns))).round(3)


COUNTS = levels_by_row(len(GENES))


def grid(header: list, names: list, values: np.ndarray) -> list[list]:
    return [header, *([name, *line] for name, line in zip(names, values.tolist(), strict=True))]


COUNT_ROWS = grid(["gene", *SAMPLES], GENES, COUNTS)


def document_of(rows: list[list], **choices) -> Document:
    return open_document(Pasted(as_text(rows)), ImportChoices(**choices))[0]


def table_of(rows: list[list], **choices) -> Table:
    return document_of(rows, **choices).table


def saved(path, rows: list[list]):
    path.write_text(as_text(rows), "utf-8")
    return path


def tags(table: Table) -> list[str]:
    return [edit.tag for edit in table.edits]


def line_above_plots(table: Table) -> list[str]:
    return [str(phrase) for decision in decisions(table) for phrase in decision.phrases]


def values_of(table: Table, names: list[str]) -> np.ndarray:
    """[column][row]"""
    matrix, slots = table.lines(names)
    return matrix[slots]
