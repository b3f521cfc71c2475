"""From a table's cells to the values that are fitted: missing codes, log, filling, then SNV."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.blocks import map_blocks
from pca_desktop.core.messages import UserError
from pca_desktop.core.progress import checkpoint
from pca_desktop.model.data import Data
from pca_desktop.model.filling import refine_filled
from pca_desktop.model.recipe import Missing, Recipe, Transform
from pca_desktop.table.table import Table


@dataclass(frozen=True, eq=False)
class Prepared:
    features: tuple[str, ...]
    data: Data  # NaN remains only in rows that are not used
    excluded: Mask  # by the user
    logged: Mask  # [feature]
    missing: Missing  # the method applied; never AUTOMATIC
    empty: tuple[str, ...] = ()  # features left out for having no value
    incomplete_count: int = 0  # rows, not excluded, that have a gap
    filled: Mask | None = None  # [feature][source row]
    fill_values: Floats | None = None  # [feature], where a method fills with one value
    fill_settled: bool = True
    row_mean: Floats | None = None  # what SNV took from each source row
    row_deviation: Floats | None = None

    def subset(self, keep: Mask) -> "Prepared":
        return replace(
            self,
            features=tuple(compress(self.features, keep)),
            data=replace(self.data, slots=self.data.slots[keep]),
            logged=self.logged[keep],
            filled=None if self.filled is None else self.filled[keep],
            fill_values=None if self.fill_values is None else self.fill_values[keep],
        )

    def narrowed(self, keep: Mask) -> "Prepared | None":
        """What preparing only these features would give, or None if that takes a fresh start."""
        if self.row_mean is not None or self.missing is Missing.ITERATIVE:
            return None
        fewer = replace(self.subset(keep), empty=())
        if fewer.filled is None:  # a row that was dropped may now be complete
            return None if self.incomplete_count else fewer
        if fewer.filled.all(axis=0).any():  # a row is left with no value of its own
            return None
        incomplete = (fewer.filled.any(axis=0) | ~self.data.used) & ~self.excluded
        return replace(fewer, incomplete_count=int(np.count_nonzero(incomplete)))

    def to_source_units(self, values: Floats, rows: slice | Ints) -> Floats:
        """Undo SNV or the log on [feature][row] values that belong to these source rows."""
        if self.row_mean is not None and self.row_deviation is not None:
            return values * self.row_deviation[rows] + self.row_mean[rows]
        values = values.copy()
        values[self.logged] = 10 ** values[self.logged]
        return values


def prepare(table: Table, recipe: Recipe, fitted: Prepared | None = None) -> Prepared:
    """Given `fitted`, the table holds new rows, and their gaps are filled from the fitted rows alone."""
    features, excluded = recipe.features, recipe.excluded.mask(table.row_count)
    data = Data(table.numbers, table.slots(features), ~excluded)
    gappy = table.missing_counts[data.slots] > 0
    logged = _logged(recipe)
    if recipe.missing_codes or logged.any():
        data, coded = _recoded(data, recipe, logged)
        gappy |= coded

    # Only the lines known to have gaps are read, so a complete table costs nothing here.
    gaps_in_row, empty = np.zeros(table.row_count, np.int32), np.zeros(len(features), bool)
    for feature in np.flatnonzero(gappy).tolist():
        checkpoint()
        gaps = np.isnan(data.line(feature))
        if fitted is None and data.used.any() and (gaps | excluded).all():
            empty[feature] = True
        else:
            gaps_in_row += gaps
    incomplete = gaps_in_row > 0
    count = int(np.count_nonzero(incomplete & data.used))
    method = recipe.missing if fitted is None else fitted.missing
    if method is Missing.AUTOMATIC:
        method = Missing.ITERATIVE if 2 * count > np.count_nonzero(data.used) else Missing.DROP

    prepared = Prepared(features, data, excluded, logged, method, tuple(compress(features, empty)), count)
    if empty.any():
        prepared = prepared.subset(~empty)
    if method is Missing.DROP or (fitted is not None and fitted.fill_values is None):
        prepared = _using(prepared, ~incomplete)
    elif incomplete.any() or method is not Missing.ITERATIVE:
        prepared = _filled(prepared, gaps_in_row < len(prepared.features), recipe, fitted)
    return _with_snv(prepared) if recipe.transform is Transform.SNV and prepared.features else prepared


def blank_missing_codes(values: Floats, names: Sequence[str], recipe: Recipe) -> Mask:
    """Turn declared codes into NaN, in place, and tell which of the [column][row] lines held one."""
    held = np.zeros(len(names), bool)
    for code in recipe.missing_codes:
        hits = values == code.value
        if hits.any() and (only := set(code.columns)):
            hits[[name not in only for name in names]] = False
        values[hits] = np.nan
        held |= hits.any(axis=1)
    return held


def _logged(recipe: Recipe) -> Mask:
    if recipe.transform is Transform.LOG and recipe.log_only:
        return np.array(list(map(set(recipe.log_only).__contains__, recipe.features)), bool)
    return np.full(len(recipe.features), recipe.transform is Transform.LOG)


def _own_copy(data: Data) -> Data:
    """The table's matrix is read-only, so a writable one is already ours."""
    if data.matrix.flags.writeable and len(data.matrix) == len(data.slots):
        return data
    return Data(data.take(), np.arange(len(data.slots)), data.used)


def _using(prepared: Prepared, rows: Mask) -> Prepared:
    return replace(prepared, data=replace(prepared.data, used=prepared.data.used & rows))


def _recoded(data: Data, recipe: Recipe, logged: Mask) -> tuple[Data, Mask]:
    """A copy with the missing codes blanked and the logs taken, and which features held a code."""
    matrix = np.empty((len(data.slots), len(data.used)))

    def recode(rows: slice) -> Mask:
        values = data.take(rows)
        coded = blank_missing_codes(values, recipe.features, recipe)
        not_positive = (values <= 0) & logged[:, None]
        values[not_positive] = np.nan
        matrix[:, rows] = np.log10(values, out=values, where=bool(logged.all()) or logged[:, None])
        return np.array([coded, (not_positive & data.used[rows]).any(axis=1)])

    coded, refused = np.any(list(map_blocks(recode, len(data.used), len(matrix))), axis=0)
    if refused.any():
        raise UserError(
            "A log needs positive values, but there are zero or negative values in {names}: "
            "leave out those features or rows, or choose no transform.",
            names=list(compress(recipe.features, refused)),
        )
    return Data(matrix, np.arange(len(matrix)), data.used), coded


def _filled(prepared: Prepared, fillable: Mask, recipe: Recipe, fitted: Prepared | None) -> Prepared:
    """A row with no value at all is not fillable: its score would be pure invention."""
    prepared = _using(replace(prepared, data=_own_copy(prepared.data)), fillable)
    data, iterative = prepared.data, prepared.missing is Missing.ITERATIVE
    if fitted is None and np.count_nonzero(data.used) < 2:
        return prepared
    gaps = np.isnan(data.matrix) & (data.used if iterative else fillable)
    values = _fill_values(prepared, gaps) if fitted is None else fitted.fill_values
    assert values is not None
    np.copyto(data.matrix, values[:, None], where=gaps)
    if iterative:
        settled = refine_filled(data, gaps, recipe.fill_components, recipe.scaling)
        return replace(prepared, filled=gaps, fill_settled=settled)
    return replace(prepared, filled=gaps, fill_values=values)


def _fill_values(prepared: Prepared, gaps: Mask) -> Floats:
    data = prepared.data
    present = data.used & ~gaps
    if prepared.missing is Missing.MEDIAN:
        return np.array([np.median(line[known]) for line, known in zip(data.matrix, present, strict=True)])
    low = data.matrix.min(axis=1, where=present, initial=np.inf)
    if prepared.missing is not Missing.HALF_MINIMUM:
        # Rounding can put a constant feature's mean beside its value, which would make it vary.
        high = data.matrix.max(axis=1, where=present, initial=-np.inf)
        return data.matrix.mean(axis=1, where=present).clip(low, high)
    not_positive = (low <= 0) & ~prepared.logged
    if (refused := not_positive & (gaps & data.used).any(axis=1)).any():
        raise UserError(
            "Half the minimum needs a positive minimum, which is not so for {names}: "
            "choose another way to treat missing values.",
            names=list(compress(prepared.features, refused)),
        )
    return np.where(prepared.logged, low - np.log10(2), np.where(not_positive, np.nan, low / 2))


def _with_snv(prepared: Prepared) -> Prepared:
    """Standard normal variate: each row, such as a spectrum, gets mean 0 and standard deviation 1."""
    if len(prepared.features) < 3:
        raise UserError("SNV compares the features within each row, so it needs at least three.")
    data = _own_copy(prepared.data)
    values = data.matrix
    flat = values.min(axis=0) == values.max(axis=0)
    mean, deviation = values.mean(axis=0), np.where(flat, np.nan, values.std(axis=0, ddof=1))
    values -= mean
    values /= deviation
    return _using(replace(prepared, data=data, row_mean=mean, row_deviation=deviation), ~flat)
