"""The Ranking tab's tables: which way each feature counts, and the rows in order."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message, tr
from pca_desktop.core.text import decimals_for, number, one_line
from pca_desktop.diagnostics.ranking import Ranking
from pca_desktop.session.session import Session
from pca_desktop.ui import theme
from pca_desktop.ui.tables.cell_model import Cell, CellModel
from pca_desktop.ui.tables.row_model import RowsModel, Sorting, column_sort_values
from pca_desktop.ui.tables.row_view import RowsView

RANK, NAME = 0, 1  # the first two columns
NAMES_MEASURED = 100


class DirectionModel(CellModel):
    tick_column = 1

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.ranking: Ranking | None = None
        self._opposing: frozenset[str] = frozenset()

    def show(self, ranking: Ranking | None) -> None:
        self.ranking = ranking
        self._opposing = frozenset(ranking.opposing if ranking else ())
        self.redraw()

    def redraw(self) -> None:
        self.reshape(len(self.ranking.net_weights) if self.ranking else 0, 3)

    def heading(self, column: int) -> Cell:
        return Cell((tr("Feature"), tr("Lower is better"), tr("Net weight"))[column], right=column == 2)

    def cell(self, row: int, column: int) -> Cell:
        assert self.ranking is not None
        analysis = self.ranking.analysis
        name = analysis.features[row]
        if column == 0:
            return Cell(analysis.table.short_name(name), tip=name)
        if column == 1:
            return Cell(checked=name in self.session.document.recipe.lower_is_better)
        if not self.ranking.directions.any():
            return Cell()
        ink = theme.current().negative if name in self._opposing else None
        return Cell(number(self.ranking.net_weights[row]), right=True, ink=ink)

    def tick(self, row: int, checked: bool) -> None:
        assert self.ranking is not None
        name = self.ranking.analysis.features[row]
        lower = self.session.document.recipe.lower_is_better
        names = (*lower, name) if checked else tuple(other for other in lower if other != name)
        self.session.change_recipe(Message("mark a feature's direction"), lower_is_better=names)


class RankedRows(NamedTuple):
    """All that the table shows, worked out beforehand on a worker."""

    ranking: Ranking
    places: Floats  # each source row's place in the list, which runs through one group after another
    scores: dict[str, Floats]  # the composite, and then its terms

    @classmethod
    def of(cls, ranking: Ranking) -> RankedRows:
        places = np.full(len(ranking.scores), np.nan)
        places[ranking.order] = np.arange(len(ranking.order))
        terms = zip(ranking.symbols, ranking.term_scores(), strict=True)
        return cls(ranking, places, {tr("Score"): ranking.scores, **dict(terms)})


class RankModel(RowsModel):
    """The columns are the rank, the row's name, any group that the rank counts within, and the scores."""

    rows: RankedRows | None = None

    @property
    def headings(self) -> list[str]:
        if self.rows is None:
            return []
        within = self.rows.ranking.within
        return [tr("Rank"), tr("Row"), *([within.name] if within else []), *self.rows.scores]

    def values(self, rows: RankedRows, row: int) -> list[str | float]:
        ranking = rows.ranking
        group = [ranking.within.text(row)] if ranking.within else []
        scores = (line[row] for line in rows.scores.values())
        return [ranking.ranks[row], ranking.analysis.row_name(row), *group, *scores]

    def heading(self, column: int) -> Cell:
        text = self.headings[column] if column < len(self.headings) else ""
        return Cell(
            text + self.sort_mark(column), right=self._scores_in(column) is not None or column == RANK
        )

    def cell(self, place: int, column: int) -> Cell:
        assert self.rows is not None
        values = self.values(self.rows, self.source_row(place))
        value = values[column] if column < len(values) else ""
        if isinstance(value, str):
            return Cell(value)
        decimals = decimals_for(self.rows.ranking.term_deviation)
        return Cell(number(value, 0 if column == RANK else decimals), right=True)

    def sort_values(self, key: str | int) -> Callable[[], Floats] | None:
        if self.rows is None or int(key) >= len(self.headings):
            return None
        ranking = self.rows.ranking
        numbers = self.rows.places if key == RANK else self._scores_in(int(key))
        if numbers is not None:
            return lambda: numbers
        analysis = ranking.analysis
        column = analysis.table.by_name.get(analysis.recipe.label or "") if key == NAME else ranking.within
        return partial(column_sort_values, column) if column else None

    def _scores_in(self, column: int) -> Floats | None:
        lines = list(self.rows.scores.values()) if self.rows else []
        at = column - (len(self.headings) - len(lines))
        return lines[at] if 0 <= at < len(lines) else None


class RankTable(RowsView):
    cells: RankModel

    def show_rows(self, rows: RankedRows | None) -> None:
        model = self.cells
        sorting = model.sorting or Sorting(RANK)
        model.rows = rows
        if rows is None or len(rows.places) != model.row_count:
            self.start_over(len(rows.places) if rows else 0)
        model.relist(len(model.headings))
        if rows:
            self.fit_columns()
            names = (
                rows.ranking.analysis.row_name(row) for row in rows.ranking.order[:NAMES_MEASURED].tolist()
            )
            widest = max(
                (self.fontMetrics().horizontalAdvance(one_line(name, 24)) for name in names), default=0
            )
            self.setColumnWidth(NAME, max(widest + 15, self.columnWidth(NAME)))
            self.sort(sorting)

    def copied_rows(self) -> Iterable[Sequence[str | float]]:
        rows = self.cells.rows
        return (self.cells.values(rows, row) for row in self.rows_to_copy()) if rows else ()
