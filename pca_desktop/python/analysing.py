"""`analyse`, and its results as pandas objects."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import pandas as pd

from pca_desktop.batch.parser import Options
from pca_desktop.batch.run import Outcome, run
from pca_desktop.core.arrays import Floats
from pca_desktop.core.language import current_language, use_language
from pca_desktop.python.keywords import Data, options_for
from pca_desktop.reading import Frame, Source
from pca_desktop.reading.frames import column_names
from pca_desktop.results.fields import Field
from pca_desktop.results.row_fields import component_fields
from pca_desktop.results.row_tables import new_rows_with_results, result_fields
from pca_desktop.table.table import Table


def analyse(data: Data, /, **options: Any) -> Result:
    """The principal component analysis of a DataFrame, a table file or a project, as in the window.

    The keywords are pca-batch's options, such as `components=3, scale="pareto", transform=["snv"]`.
    Data or settings that cannot be analysed raise `pca_desktop.UserError`.
    """
    given = options_for(data, options)
    with _speaking(given):
        return Result(run(given), given)


@contextmanager
def _speaking(options: Options) -> Iterator[None]:
    """In the language that was asked for, and then as before."""
    before = current_language()
    use_language(options.get("language", before))
    try:
        yield
    finally:
        use_language(before)


class Result:
    """Each table is made when it is first asked for. Printing it gives pca-batch's summary."""

    def __init__(self, outcome: Outcome, options: Options) -> None:
        self._outcome = outcome
        self._analysis = outcome.job.analysis
        self._options = options
        self._source: Source = options["file"]

    @cached_property
    def scores(self) -> pd.DataFrame:
        """A column for each component, on the frame's own index, with NaN where a row has no score."""
        fields = component_fields(self._analysis, self._analysis.scores(), ".3f")
        return self._by_row(fields, self._analysis.table, self._source)

    @cached_property
    def row_results(self) -> pd.DataFrame:
        """The scores, T2 and Q, and whichever of Cluster, F and Rank were asked for."""
        return self._by_row(result_fields(self._outcome.job.results), self._analysis.table, self._source)

    @cached_property
    def new_scores(self) -> pd.DataFrame:
        """The scores of `new_rows`, which took no part in the fit."""
        return self.new_row_results.iloc[:, : self._analysis.components.count]

    @cached_property
    def new_row_results(self) -> pd.DataFrame:
        """Those scores, with T2, Q and Verdict."""
        table, fields = new_rows_with_results(self._outcome.job.results)
        return self._by_row(fields, table, self._options.get("new_rows"))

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
        with _speaking(self._options):
            return [note.in_full() for note in self._outcome.notes]

    def to_dict(self) -> dict[str, Any]:
        """All that `pca-batch --json` prints."""
        with _speaking(self._options):
            return json.loads(self._outcome.as_json())

    def __repr__(self) -> str:
        with _speaking(self._options):
            return self._outcome.as_summary()

    def _by_feature(self, lines: Floats) -> pd.DataFrame:
        own = _own_columns(self._source)
        features = [own.get(name, name) for name in self._analysis.features]
        return pd.DataFrame(lines.T, pd.Index(features), self._analysis.components.names, copy=True)

    def _by_row(self, fields: list[Field], table: Table, source: Source | None) -> pd.DataFrame:
        results = pd.DataFrame({each.name: each.cells() if each.texts else each.numbers for each in fields})
        if isinstance(source, Frame) and not table.row_ids.kind:  # its rows are some of the frame's
            results = results.set_axis(table.row_ids.array(table.row_count)).reindex(range(len(source.frame)))
            return results.set_axis(source.frame.index)
        label = table.by_name.get(self._analysis.recipe.label or "")
        if label is None:
            return results
        own = _own_columns(source)  # which a turned frame's rows are named after
        index = pd.Index([own.get(text, text) for text in label.categories.cells()], name=label.name)
        return results.set_axis(index)


def _own_columns(source: Source | None) -> dict[str, Any]:
    """A frame's column labels, which need not be text, by the names that its table gives them."""
    if not isinstance(source, Frame):
        return {}
    return dict(zip(column_names(source.frame.columns), source.frame.columns, strict=True))


def _by_number(values: Floats, name: str) -> pd.Series:
    return pd.Series(values, pd.RangeIndex(1, len(values) + 1, name="component"), name=name, copy=True)
