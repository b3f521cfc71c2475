"""Weighted sums of centred features, such as the scores, for a few rows or for all."""

from dataclasses import replace
from functools import reduce
from operator import iadd, isub

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.blocks import each_block
from pca_desktop.model.data import Data
from pca_desktop.model.pca import Fit

FEATURES_AT_ONCE = 512  # so that centring wide data does not copy it whole
GATHERING_COST = 8  # picking out one row takes as long as projecting so many in place
FEW_RUNS, MODEST_OFFSET = 16, 1000


class Projection:
    """`weights` are [sum][feature], on the analysed values. A row that is not used gets NaN."""

    def __init__(self, fit: Fit, weights: Floats, data: Data) -> None:
        self._data, self._mean, self._weights = data, fit.mean, weights / fit.scale
        self._runs = data.runs()
        # Centring afterwards saves copying every value, and is as exact unless a mean dwarfs its spread.
        modest = np.all(np.abs(fit.mean) < MODEST_OFFSET * fit.moments.deviation)
        self._centres_afterwards = bool(modest) and len(self._runs) <= FEW_RUNS

    def of(self, rows: slice | Ints, chosen: slice | Ints = slice(None)) -> Floats:
        """[chosen sum][row]"""
        are_many = not isinstance(rows, slice) and GATHERING_COST * len(rows) > len(self._data.used)
        if are_many and self._centres_afterwards:
            return self.of_all_rows(chosen)[:, rows]
        add_up = self._centred_afterwards if self._centres_afterwards else self._centred_first
        sums = add_up(self._weights[chosen], rows)
        if not (used := self._data.used[rows]).all():
            sums[:, ~used] = np.nan
        return sums

    def of_all_rows(self, chosen: slice | Ints = slice(None)) -> Floats:
        """[chosen sum][source row]"""
        sums = np.empty((len(self._weights[chosen]), len(self._data.used)))
        width = len(self._mean)
        if self._centres_afterwards:  # the values are not copied, so blocks need only be enough to share out
            width = max(len(sums) + 2, width // 8)
        each_block(lambda rows: np.copyto(sums[:, rows], self.of(rows, chosen)), sums.shape[1], width)
        return sums

    def _centred_afterwards(self, weights: Floats, rows: slice | Ints) -> Floats:
        parts = (weights[:, features] @ self._data.matrix[lines, rows] for features, lines in self._runs)
        return isub(reduce(iadd, parts), (weights @ self._mean)[:, None])

    def _centred_first(self, weights: Floats, rows: slice | Ints) -> Floats:
        def share_of(start: int) -> Floats:
            features = slice(start, start + FEATURES_AT_ONCE)
            values = replace(self._data, slots=self._data.slots[features]).take(rows)
            values -= self._mean[features, None]
            return weights[:, features] @ values

        return reduce(iadd, map(share_of, range(0, len(self._mean), FEATURES_AT_ONCE)))
