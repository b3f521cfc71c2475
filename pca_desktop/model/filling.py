"""Giving the gaps values, from the fitted rows alone."""

from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from pca_desktop.core.arrays import Floats, Mask
from pca_desktop.core.messages import UserError
from pca_desktop.model.choices import Missing
from pca_desktop.model.data import Data
from pca_desktop.model.limits import check_memory
from pca_desktop.model.recipe import Fitting
lazy from pca_desktop.model.iterative import fill_from_sample, refine_filled


@dataclass(frozen=True, eq=False)
class Filling:
    method: Missing  # never AUTOMATIC
    gaps: Mask | None = None  # [numeric feature][source row]: the cells that it filled
    values: Floats | None = None  # [numeric feature], where the method fills with one value
    settled: bool = True

    def subset(self, keep: Mask) -> Filling:
        gaps = None if self.gaps is None else self.gaps[keep]
        return replace(self, gaps=gaps, values=None if self.values is None else self.values[keep])


def fill_with_values(
    data: Data, names: tuple[str, ...], method: Missing, fillable: Mask, values: Floats | None = None
) -> tuple[Data, Filling]:
    """Each gap gets its feature's mean, median or half minimum; or for new rows, the given `values`."""
    data = data.copy()
    gaps = np.isnan(data.matrix)
    if values is None:
        values = _fill_values(data, names, method, gaps)
    gaps &= fillable
    np.copyto(data.matrix, values[:, None], where=gaps)
    return data, Filling(method, gaps, values)


def fill_iteratively(data: Data, settings: Fitting, stay_positive: bool) -> tuple[Data, Filling]:
    """With `stay_positive`, no filled value lies below its feature's least, as a later log needs."""
    check_memory(2 * len(data.slots) * len(data.used))  # the filled copy, beside what is made from it
    least = np.fmin.reduce(data.take_used(), axis=1) if stay_positive else None
    sample_size = settings.automatic_missing.sample_size if settings.missing is Missing.AUTOMATIC else None
    if sample_size and np.count_nonzero(data.used) > sample_size:
        data, gaps, settled = fill_from_sample(data, sample_size, settings.fill_components, settings.scaling)
    else:
        data = data.copy()
        gaps = np.isnan(data.matrix) & data.used
        settled = refine_filled(data, gaps, settings.fill_components, settings.scaling)
    if least is not None:
        np.maximum(data.matrix, least[:, None], out=data.matrix, where=gaps)
    return data, Filling(Missing.ITERATIVE, gaps, settled=settled)


def _fill_values(data: Data, names: tuple[str, ...], method: Missing, gaps: Mask) -> Floats:
    present = data.used & ~gaps
    if method is Missing.MEDIAN:
        return np.array([np.median(line[known]) for line, known in zip(data.matrix, present, strict=True)])
    if method is Missing.MEAN:
        return data.known_means(present)
    low = data.matrix.min(axis=1, where=present, initial=np.inf)
    refused = (low <= 0) & (gaps & data.used).any(axis=1)
    if refused.any():
        raise UserError(
            "Half the minimum needs a positive minimum, which is not so for {names}: "
            "choose another way to treat missing values.",
            names=list(compress(names, refused)),
        )
    return np.where(low > 0, low / 2, np.nan)
