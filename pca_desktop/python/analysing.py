"""`analyse`, and its results as pandas objects."""

import json
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from pca_desktop.batch.run import Outcome, run
from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import UserError
from pca_desktop.python.keywords import Data, options_for
from pca_desktop.reading import Frame, Source
from pca_desktop.reading.frames import column_names
from pca_desktop.table.table import Table


def analyse(data: Data, /, **options: Any) -> Result:
    """The principal component analysis of a DataFrame, a table file or a project, as in the window.

    The keywords are pca-batch's options, such as `components=3, scale="pareto", transform=["snv"]`.
    Data or settings that cannot be analysed raise `pca_desktop.UserError`.
    """
    given = options_for(data, options)
    return Result(run(given), given["file"], given.get("new_rows"))


class Result:
    """Each table is made when it is first asked for. Printing it gives pca-batch's summary."""

    def __init__(self, outcome: Outcome, source: Source, new_source: Source | None) -> None:
        self._outcome = outcome
        self._analysis = outcome.job.analysis
        self._source = source
        self._new_source = new_source

    @cached_property
    def scores(self) -> pd.DataFrame:
        """A column for each component, on the frame's own index, with NaN where a row has no score."""
        return self._by_row(self._analysis.scores(), self._analysis.table, self._source)

    @cached_property
    def new_scores(self) -> pd.DataFrame:
        """The scores of `new_rows`, which took no part in the fit."""
        table = self._outcome.job.document.new_rows
        if table is None:
            raise UserError("There are no new rows to export: project a second file first.")
        return self._by_row(
            self._analysis.scores(data=self._analysis.new_rows(table)), table, self._new_source
        )

    @cached_property
    def loadings(self) -> pd.DataFrame:
        """A row for each feature: eigenvector x √eigenvalue, after any rotation."""
        return self._by_feature(self._analysis.components.loadings)

    @cached_property
    def eigenvectors(self) -> pd.DataFrame:
        """A row for each feature; never rotated."""
        return self._by_feature(self._analysis.components.eigenvectors)

    @cached_property
    def eigenvalues(self) -> pd.Series:
        """Of every component, kept or not, counting from 1; never rotated."""
        return _by_number(self._analysis.components.eigenvalues(), "eigenvalue")

    @cached_property
    def explained_ratio(self) -> pd.Series:
        return _by_number(self._analysis.spectrum.shares(), "explained_ratio")

    @property
    def notes(self) -> list[str]:
        """All that was decided, left out or filled."""
        return [note.in_full() for note in self._outcome.notes]

    def to_dict(self) -> dict[str, Any]:
        """All that `pca-batch --json` prints."""
        return json.loads(self._outcome.as_json())

    def __repr__(self) -> str:
        return self._outcome.as_summary()

    def _by_feature(self, lines: Floats) -> pd.DataFrame:
        own = _own_columns(self._source)
        features = [own.get(name, name) for name in self._analysis.features]
        return pd.DataFrame(lines.T, pd.Index(features), self._analysis.components.names, copy=True)

    def _by_row(self, lines: Floats, table: Table, source: Source | None) -> pd.DataFrame:
        names = self._analysis.components.names
        if isinstance(source, Frame) and not table.row_ids.kind:  # its rows are some of the frame's
            scores = np.full((len(source.frame), len(names)), np.nan)
            scores[table.row_ids.array(table.row_count)] = lines.T
            return pd.DataFrame(scores, source.frame.index, names)
        label = table.by_name.get(self._analysis.recipe.label or "")
        if label is None:
            return pd.DataFrame(lines.T, columns=names)
        own = _own_columns(source)  # which a turned frame's rows are named after
        index = pd.Index([own.get(text, text) for text in label.categories.cells()], name=label.name)
        return pd.DataFrame(lines.T, index, names)


def _own_columns(source: Source | None) -> dict[str, Any]:
    """A frame's column labels, which need not be text, by the names that its table gives them."""
    if not isinstance(source, Frame):
        return {}
    return dict(zip(column_names(source.frame.columns), source.frame.columns, strict=True))


def _by_number(values: Floats, name: str) -> pd.Series:
    return pd.Series(values, pd.RangeIndex(1, len(values) + 1, name="component"), name=name, copy=True)
