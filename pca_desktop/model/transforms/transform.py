"""What every transform can tell and do. Nothing outside a transform asks which one it is."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Self

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import Message
from pca_desktop.model.data import Data
from pca_desktop.model.remedy import Change
from pca_desktop.table.table import Table


class Block(NamedTuple):
    """Some rows on their way into a transform."""

    values: Floats  # [feature][row]; a fresh copy, which may be overwritten
    features: tuple[str, ...]
    table: Table
    rows: slice | Ints


@dataclass(frozen=True, eq=False)
class Stage:
    """All rows, between two transforms."""

    table: Table
    features: tuple[str, ...]
    data: Data

    def block(self, rows: slice | Ints) -> Block:
        return Block(self.data.take(rows), self.features, self.table, rows)


class Transform(ABC):
    """A frozen dataclass of its settings. `learnt` is always what its own `fit` returned."""

    tag: ClassVar[str]  # its name in a project
    is_cellwise: ClassVar[bool] = False  # each value depends on no other, so gaps can pass through
    needs_positive: ClassVar[bool] = False
    scales_rows: ClassVar[bool] = False  # it takes out how large each row is as a whole

    @classmethod
    @abstractmethod
    def from_option(cls, name: str, arguments: list[str]) -> Self | None:
        """From pca-batch's NAME:ARGUMENT,... None for another's name, and ValueError for bad arguments."""

    def fit(self, stage: Stage) -> Any:
        """Learn from the used rows what `apply` needs, or refuse them with a UserError."""
        return None

    def kept(self, learnt: Any, count: int) -> Ints | slice:
        """Which of `count` features come out."""
        return slice(None)

    @abstractmethod
    def apply(self, block: Block, learnt: Any) -> Floats:
        """The kept features' new values, for fitted or new rows alike. A row that has none gets NaN."""

    @property
    def is_invertible(self) -> bool:
        return True

    def invert(self, values: Floats, columns: Ints, block: Block, learnt: Any) -> Floats:
        """Take values for these `columns` of the block's rows back to the block's own units."""
        return values

    @abstractmethod
    def label(self) -> Message:
        """A word or two, for a caption or a list."""

    @abstractmethod
    def sentence(self) -> Message:
        """For the methods paragraph of a paper."""

    def term(self, feature: str, text: str) -> str:
        """`text`, which stands for this feature, as an axis or an equation writes it after the transform."""
        return text

    @abstractmethod
    def script(self, headers: Mapping[str, str], learnt: Any) -> list[str]:
        """Python that does the same to the data frame `data`. Its `columns` are in the frame `samples`.

        `headers` gives each column's name in those frames. Users' text may enter only through `repr`.
        """

    @property
    def columns(self) -> tuple[str, ...]:
        """The table's other columns that it reads."""
        return ()

    def renamed(self, new_names: Mapping[str, str]) -> Self:
        return self

    def replaced_by(self, *others: Transform) -> Change:
        """The change to a recipe that puts these in its place."""

        def change(recipe: Any) -> Any:
            chain = (others if each == self else (each,) for each in recipe.transforms)
            return replace(recipe, transforms=tuple(each for part in chain for each in part))

        return change
