"""What a part of the results consists of. Each part is one `Section`, listed in `registry.SECTIONS`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any

from pca_desktop.core.messages import Message
from pca_desktop.look import Look
from pca_desktop.model.analysis import Analysis
from pca_desktop.results.fields import Field, Sheet
from pca_desktop.table.table import Table


class Medium(Enum):
    FILE = auto()  # the workbook, the row tables and JSON, which hold everything
    WINDOW = auto()
    REPORT = auto()
    SUMMARY = auto()  # pca-batch's, which must be quick


MOST_ROWS = {Medium.REPORT: 120, Medium.SUMMARY: 40}
MOST_NEEDED_ROWS = 500


@dataclass(frozen=True, eq=False)
class Results:
    """An analysis on its way to a reader."""

    analysis: Analysis
    look: Look = field(default_factory=Look)
    new_rows: Table | None = None
    medium: Medium = Medium.FILE
    _known: dict[Any, Any] = field(default_factory=dict)

    def of[T](self, diagnostic: Callable[..., T], *arguments: Any) -> T:
        """`diagnostic(analysis, *arguments)`, computed once however many tables need it."""
        key = diagnostic, arguments
        if key not in self._known:
            self._known[key] = diagnostic(self.analysis, *arguments)
        return self._known[key]

    def in_medium(self, medium: Medium) -> Results:
        return replace(self, medium=medium)

    def short_names(self, names: Sequence[str]) -> Sequence[str]:
        """Columns as a reader sees them: without the text that all questions share, except in a file."""
        table = self.analysis.table
        if self.medium is Medium.FILE or not table.short_names:
            return names
        return [table.short_name(name) for name in names]

    @cached_property
    def feature_names(self) -> Sequence[str]:
        return self.short_names(self.analysis.features)

    @property
    def must_be_quick(self) -> bool:
        """Whether to ask for nothing beyond the kept components, as the rest would take seconds."""
        spectrum = self.analysis.spectrum
        return self.medium is Medium.SUMMARY and spectrum.at_hand < spectrum.size

    @property
    def most_rows(self) -> int | None:
        """Past so many rows a table is cut short, and says so."""
        return MOST_ROWS.get(self.medium)


@dataclass(frozen=True)
class Figure:
    plot: str
    caption: str  # with no full stop
    height_mm: float = 95
    look: Look | None = None  # in place of the document's
    shows_new_rows: bool = False


@dataclass(frozen=True)
class Formula:
    text: str


@dataclass(frozen=True)
class Bullets:
    items: Sequence[str]


Block = str | Sheet | Figure | Formula | Bullets  # a `str` is a paragraph


def always(results: Results) -> bool:
    return True


@dataclass(frozen=True)
class ResultTable:
    """A sheet of the workbook, a choice on the Components tab, or both."""

    title: Message
    build: Callable[[Results], Sheet]
    applies: Callable[[Results], bool] = always  # quick, as the window asks it
    in_workbook: bool = True
    on_components_tab: bool = False


@dataclass(frozen=True)
class Section:
    """One subject: what the report and the summary say of it, and what it adds to the other exports.

    Where it does not apply it gives nothing at all. Unticking it affects only the report and the summary.
    """

    name: str  # in projects, and for pca-batch's --section
    title: Message
    blocks: Callable[[Results], Iterable[Block]]
    tables: tuple[ResultTable, ...] = ()
    applies: Callable[[Results], bool] = always  # quick, as the window asks it
    by_default: Callable[[Results], bool] = always  # quick too
    row_fields: Callable[[Results], Iterable[Field]] | None = None  # over the source rows, after Q
    new_row_fields: Callable[[Results], Iterable[Field]] | None = None  # over `results.new_rows`, after Q
    json: Mapping[str, Callable[[Results], Any]] = field(default_factory=dict)  # null unless it applies
