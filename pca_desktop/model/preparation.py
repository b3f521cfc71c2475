"""From a table's cells to the values that are fitted: gaps, transforms, then the categories' indicators."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress, takewhile

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.messages import UserError
from pca_desktop.model import limits
from pca_desktop.model.choices import Missing
from pca_desktop.model.data import Data
from pca_desktop.model.encoding import CategoricalFeature, Encoding
from pca_desktop.model.filling import Filling, fill_iteratively, fill_with_values
from pca_desktop.model.missing import Cells, choose_method, count_gaps, fillable_rows, read_cells
from pca_desktop.model.recipe import Fitting
from pca_desktop.model.transforms.chain import Chain
from pca_desktop.model.transforms.transform import Stage
from pca_desktop.table.table import Table


@dataclass(frozen=True, eq=False)
class Prepared:
    cells: Cells  # the ticked numeric features, before any transform
    filling: Filling
    before_filling: Chain  # the leading transforms that work cell by cell, such as a log
    complete: Data  # between the two chains
    after_filling: Chain
    encoding: Encoding
    data: Data  # what is fitted; NaN remains only in rows that are not used
    excluded: Mask  # by the user
    empty: tuple[str, ...] = ()  # features left out for having no value
    incomplete_count: int = 0  # rows, not excluded, that have a gap
    weightless_count: int = 0  # rows, not excluded, that have no positive weight

    @property
    def features(self) -> tuple[str, ...]:
        """The names of the matrix columns."""
        return self.encoding.columns

    @property
    def missing(self) -> Missing:
        """The method applied; never AUTOMATIC."""
        return self.filling.method

    @property
    def chain(self) -> Chain:
        return Chain(self.before_filling.steps + self.after_filling.steps)

    @property
    def untransformable(self) -> Mask:
        """The rows that were lost to a transform, such as a flat spectrum to SNV."""
        return self.complete.used & ~self.data.used

    @property
    def unfilled(self) -> Mask:
        """The rows that were lost to their gaps."""
        return self.cells.data.used & ~self.complete.used

    @property
    def filled_row_count(self) -> int:
        return self.incomplete_count - int(np.count_nonzero(self.unfilled))

    @cached_property
    def filled(self) -> Mask | None:
        """[feature][source row]: the cells that were a gap, or below a detection limit."""
        masks = [mask for mask in (self.filling.gaps, self.cells.censored) if mask is not None]
        if not masks:
            return None
        filled = masks[0] if len(masks) == 1 else masks[0] | masks[1]
        if self.features == self.cells.names:
            return filled
        indicators = len(self.features) - len(self.encoding.numeric)
        lines = [self.cells.line_by_name[name] for name in self.encoding.numeric]
        return np.pad(filled[lines], ((0, indicators), (0, 0)))

    def cleaned(self, rows: slice | Ints) -> Floats:
        """[line of `cells`][row]: these source rows in their own units, with their gaps filled."""
        values = self.cells.data.take(rows)
        if self.filling.gaps is not None:
            start = Stage(self.cells.table, self.cells.names, self.cells.data)
            filled = self.before_filling.invert(self.complete.take(rows), self.cells.names, start, rows)
            np.copyto(values, filled, where=self.filling.gaps[:, rows])
        return values

    def to_source_units(self, values: Floats, rows: slice | Ints) -> Floats:
        """Undo the transforms on [feature][row] values of these source rows, if `chain.is_invertible`."""
        table, names = self.cells.table, self.encoding.numeric
        numbers = values[: len(names)]
        numbers = self.after_filling.invert(
            numbers, names, Stage(table, self.cells.names, self.complete), rows
        )
        numbers = self.before_filling.invert(
            numbers, names, Stage(table, self.cells.names, self.cells.data), rows
        )
        return np.vstack([numbers, values[len(names) :]])

    def subset(self, keep: Mask) -> Prepared:
        """Without some matrix columns. A categorical feature stays or goes whole."""
        kept = set(compress(self.features, keep))
        encoding = Encoding(
            tuple(compress(self.encoding.numeric, keep)),
            tuple(each for each in self.encoding.categorical if each.indicator_names[0] in kept),
        )
        fewer = replace(self, encoding=encoding, data=self.data.subset(keep))
        if not self.chain.is_cellwise:  # the others' values still depend on those that go
            return fewer
        lines = keep[: len(self.encoding.numeric)]
        return replace(
            fewer,
            cells=self.cells.subset(lines),
            filling=self.filling.subset(lines),
            complete=self.complete.subset(lines),
        )

    def narrowed(self, keep: Mask, settings: Fitting) -> Prepared | None:
        """What preparing only these features would give, or None if that takes a fresh start."""
        if not self.chain.is_cellwise or self.encoding.categorical or self.missing is Missing.ITERATIVE:
            return None
        fewer = replace(self.subset(keep), empty=())
        if not self.incomplete_count:
            return fewer
        if fewer.filling.gaps is None or settings.missing is Missing.AUTOMATIC:
            return None  # a row that was left out may now be complete, and that may change the method
        if fewer.filling.gaps.all(axis=0).any():  # a row is left with no value of its own
            return None
        incomplete = (fewer.filling.gaps.any(axis=0) | ~self.data.used) & self.cells.data.used
        return replace(fewer, incomplete_count=int(np.count_nonzero(incomplete)))


def prepare(table: Table, settings: Fitting) -> Prepared:
    """Fills and transforms learn from the used rows alone, and are applied to all."""
    numeric, categorical = _by_type(table, settings.features)
    excluded = settings.excluded.mask(table.row_count)
    weights = _weights(table, settings)
    candidates = ~excluded if weights is None else ~excluded & (weights > 0)

    cells = read_cells(table, numeric, candidates, settings)
    gaps_in_row, empty = count_gaps(cells, drop_empty=True)
    if empty.any():
        cells = cells.subset(~empty)
    if settings.missing is Missing.DROP:  # otherwise having no category is a category
        for name in categorical:
            gaps_in_row += table.by_name[name].categories.codes < 0
    method = choose_method(settings, gaps_in_row, candidates, len(cells.names))
    fillable = (
        gaps_in_row == 0 if method is Missing.DROP else fillable_rows(settings, gaps_in_row, len(cells.names))
    )
    incomplete_count = int(np.count_nonzero(candidates & (gaps_in_row > 0)))
    data = Data(cells.data.matrix, cells.data.slots, candidates & fillable, weights)
    if method is not Missing.DROP and (stranded := _known_only_outside(cells, data.used)):
        fewer = tuple(name for name in settings.features if name not in stranded)
        prepared = prepare(table, replace(settings, features=fewer))
        return replace(prepared, empty=(*prepared.empty, *stranded))
    empty_names = tuple(compress(numeric, empty))
    limits.check_features(len(cells.names) + len(categorical), empty_names)
    limits.check_rows(data.used, excluded, incomplete_count)
    limits.check_size(int(np.count_nonzero(data.used)), len(cells.names))

    # Gaps are filled where the values are most nearly normal: after a log, but before whole rows are needed.
    early = list(takewhile(lambda transform: transform.is_cellwise, settings.transforms))
    late = settings.transforms[len(early) :]
    filling = Filling(method)
    if method is Missing.HALF_MINIMUM:
        data, filling = fill_with_values(data, cells.names, method, fillable)
    before_filling, stage = Chain.fit(early, Stage(table, cells.names, data))
    data = stage.data
    if method in (Missing.MEAN, Missing.MEDIAN):
        data, filling = fill_with_values(data, cells.names, method, fillable)
    elif method is Missing.ITERATIVE and gaps_in_row[data.used].any():
        data, filling = fill_iteratively(data, settings, any(each.needs_positive for each in late))
    after_filling, stage = Chain.fit(late, Stage(table, cells.names, data))
    limits.check_rows(stage.data.used, excluded, incomplete_count)

    levels = tuple(CategoricalFeature.of(table.by_name[name], stage.data) for name in categorical)
    encoding = Encoding(stage.features, levels)
    limits.check_size(int(np.count_nonzero(stage.data.used)), len(encoding.columns))
    return Prepared(
        cells=cells,
        filling=filling,
        before_filling=before_filling,
        complete=data,
        after_filling=after_filling,
        encoding=encoding,
        data=encoding.encode(table, stage.data),
        excluded=excluded,
        empty=empty_names,
        incomplete_count=incomplete_count,
        weightless_count=int(np.count_nonzero(~excluded & ~candidates)),
    )


def _known_only_outside(cells: Cells, used: Mask) -> dict[str, None]:
    """The features whose only values are in rows too empty to use, so that no fill can be learnt for them."""
    if np.array_equal(used, cells.data.used):
        return {}
    _, empty = count_gaps(replace(cells, data=replace(cells.data, used=used)), drop_empty=True)
    return dict.fromkeys(compress(cells.names, empty))


def _by_type(table: Table, names: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The numeric features, and the categorical ones."""
    numeric = tuple(filter(table.slot_by_name.__contains__, names))
    if len(numeric) == len(names):
        return numeric, ()
    return numeric, tuple(table.column(name).name for name in names if name not in table.slot_by_name)


def _weights(table: Table, settings: Fitting) -> Floats | None:
    """Each source row's weight, and 0 where it has none."""
    if settings.weight is None:
        return None
    numbers = table.column(settings.weight).numbers
    if numbers is None or (numbers < 0).any():
        raise UserError(
            "Weights must be numbers of 0 or more, which is not so for “{name}”.", name=settings.weight
        )
    return np.nan_to_num(numbers)
