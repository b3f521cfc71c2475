"""What a format gives to the rest of the reader: a grid of cells, to be read in blocks of rows."""

from abc import ABC, abstractmethod
from array import array
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice, zip_longest

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import Message
from pca_desktop.core.progress import checkpoint
from pca_desktop.reading.cells import Cell, Row, read_number, shown
from pca_desktop.reading.styles import Plan, Style
from pca_desktop.table.table import ImportChoices
from pca_desktop.table.units import PERCENT

CELLS_PER_STEP = 100_000


@dataclass
class Block:
    """Some consecutive rows, read by a Plan."""

    numbers: Floats  # [numeric column][row], NaN where there is no finite number
    odd_places: Ints  # in the flattened `numbers`: the cells that hold something else
    odd_texts: list[str]
    words: list[tuple[Ints, list[str]]]  # for each worded column: row i reads texts[codes[i]]
    surplus: list[tuple[int, list[str]]] = field(default_factory=list)  # a row, and its cells past the plan


@dataclass(frozen=True)
class Declared:
    """What a file states about one of its columns."""

    labels: Mapping[float, str] = field(default_factory=dict)
    measure: str = ""  # nominal, ordinal or scale
    is_date: bool = False
    is_index: bool = False


class Grid(ABC):
    """The cells of one sheet or file, before anything is known of its table."""

    decided = ImportChoices()  # the choices that the format itself has made
    notes: tuple[Message, ...] = ()
    declared: Sequence[Declared] = ()  # if any, the first row is known to hold the names
    row_estimate = 0
    row_margin = 0.1  # the share by which the estimate may well fall short

    @abstractmethod
    def rows(self) -> Iterator[Row]:
        """Every row from the top, empty ones too."""

    def blocks(self, start: int, plan: Plan) -> Iterator[Block]:
        """The rows from `start` on. A format overrides this where its library can do it faster."""
        rows = islice(self.rows(), start, None)
        count = max(8, CELLS_PER_STEP // plan.width)
        while batch := list(islice(rows, count)):
            yield block_of_rows(batch, plan)

    def tail(self, count: int) -> list[Row]:
        """The last rows."""
        return list(deque(checked(self.rows()), count))

    def unsaved_formulas(self) -> list[int]:
        """How many formulas lack a saved value, for each column that has any. This may be slow."""
        return []


@dataclass(frozen=True)
class Book:
    """An opened source. A format without sheets has one grid, whatever sheet is asked for."""

    open_grid: Callable[[str | None], Grid]
    sheets: tuple[str, ...] = ()  # in the order in which to try them
    close: Callable[[], None] = lambda: None
    hidden_sheets: tuple[str, ...] = ()  # among `sheets`, but never to be chosen unasked


def checked[T](items: Iterable[T]) -> Iterator[T]:
    """The same items, with a chance to cancel before each."""
    for item in items:
        checkpoint()
        yield item


def columns_of(rows: Sequence[Row], width: int) -> list[Sequence[Cell]]:
    """At least `width` columns, with short rows padded."""
    columns: list[Sequence[Cell]] = list(zip_longest(*rows, fillvalue=""))
    return columns + [("",) * len(rows)] * (width - len(columns))


def block_of_rows(rows: Sequence[Row], plan: Plan) -> Block:
    """Cell by cell, from rows of any length."""
    if max(map(len, rows)) <= plan.width:
        return block_of_columns(columns_of(rows, plan.width), plan)
    block = block_of_columns(columns_of([row[: plan.width] for row in rows], plan.width), plan)
    beyond = (list(map(shown, row[plan.width :])) for row in rows)
    block.surplus = [(at, cells) for at, cells in enumerate(beyond) if any(cells)]
    return block


def block_of_columns(columns: Sequence[Sequence[Cell]], plan: Plan) -> Block:
    size = len(columns[0])
    numbers = np.empty((len(plan.styles), size))
    for line, (at, style) in zip(numbers, plan.styles.items(), strict=True):
        line[:] = _numbers_of(columns[at], style)
    gaps = np.flatnonzero(~np.isfinite(numbers))
    numbers.flat[gaps] = np.nan
    numeric = [columns[at] for at in plan.styles]
    texts = [str(numeric[place // size][place % size]) for place in gaps.tolist()]
    words = [_coded(columns[at]) for at in plan.worded]
    odd_places = gaps[np.fromiter(map(bool, texts), bool)]
    return Block(numbers, odd_places, list(filter(None, texts)), words)


def _numbers_of(cells: Sequence[Cell], style: Style) -> Sequence[float]:
    if style.unit != PERCENT:  # where stored fractions would need scaling
        with suppress(TypeError):  # some cells are text
            return array("d", cells)  # type: ignore[arg-type]
    return [read_number(cell, style.decimal, style.unit) for cell in cells]


def _coded(cells: Sequence[Cell]) -> tuple[Ints, list[str]]:
    """Each cell's place among the distinct texts, and those texts."""
    codes = {cell: code for code, cell in enumerate(dict.fromkeys(cells))}
    texts = [cell if isinstance(cell, str) else shown(cell) for cell in codes]
    return np.fromiter(map(codes.__getitem__, cells), np.int32, len(cells)), texts
