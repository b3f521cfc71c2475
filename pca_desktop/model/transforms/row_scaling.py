"""Transforms that put each row on a common footing: (value - the row's baseline) / the row's size."""

import math
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import Message, UserError
from pca_desktop.model.remedy import offering
from pca_desktop.model.transforms.transform import Block, Stage, Transform

LEAST_GAIN = 1e-12  # below it, a row is unrelated to the mean row, and its gain is only rounding
TOTAL_TERMS = {1.0: "share", 100.0: "percent", 1e6: "CPM"}


class RowScaling(Transform):
    scales_rows = True

    @classmethod
    def from_option(cls, name: str, arguments: list[str]) -> Self | None:
        return cls() if name == cls.tag and not arguments else None

    def baseline(self, values: Floats, learnt: Any) -> Floats | float:
        return 0.0

    @abstractmethod
    def size(self, values: Floats, learnt: Any) -> Floats:
        """[row]. A row whose size is not positive is left out."""

    def apply(self, block: Block, learnt: Any) -> Floats:
        values = block.values
        size = self.size(values, learnt)
        values -= self.baseline(values, learnt)
        values /= np.where(size > 0, size, np.nan)
        return values

    def invert(self, values: Floats, columns: Ints, block: Block, learnt: Any) -> Floats:
        return values * self.size(block.values, learnt) + self.baseline(block.values, learnt)


@dataclass(frozen=True)
class Total(RowScaling):
    total: float = 1.0

    tag = "total"

    def __post_init__(self) -> None:
        if not 0 < self.total < math.inf:
            raise ValueError(self.total)

    @classmethod
    def from_option(cls, name: str, arguments: list[str]) -> Self | None:
        if name != cls.tag:
            return None
        (total,) = map(float, arguments or ["1"])
        return cls(total)

    def size(self, values: Floats, learnt: Any) -> Floats:
        return values.sum(axis=0) / self.total

    def label(self) -> Message:
        return Message("scaled to a total")

    def sentence(self) -> Message:
        total = int(self.total) if float(self.total).is_integer() else self.total
        return Message("Each row was scaled to a total of {total}.", total=total)

    def term(self, feature: str, text: str) -> str:
        return f"{TOTAL_TERMS.get(self.total, 'norm')}({text})"

    def script(self, headers: Mapping[str, str], learnt: Any) -> list[str]:
        return [f"data = data.div(data.sum(axis=1), axis=0) * {self.total!r}"]


@dataclass(frozen=True)
class MedianOfRatios(RowScaling):
    """DESeq's size factors, which a few very abundant features cannot sway."""

    tag = "median-ratio"
    needs_positive = True

    def fit(self, stage: Stage) -> Floats:
        """Each feature's mean log, and NaN for one with a zero."""

        def log_sums(block: Floats) -> Floats:
            with np.errstate(divide="ignore", invalid="ignore"):
                return np.log(block).sum(axis=1)

        sums = np.sum(list(stage.data.map_viewed(log_sums)), axis=0)
        usable = np.isfinite(sums)
        if not usable.any():
            error = UserError(
                "The median of ratios needs a feature with no zero: scale each row to a total instead."
            )
            raise offering(error, Message("Scale to a total"), self.replaced_by(Total(1e6)))
        return np.where(usable, sums / np.count_nonzero(stage.data.used), np.nan)

    def size(self, values: Floats, learnt: Floats) -> Floats:
        usable = ~np.isnan(learnt)
        return np.exp(_medians((np.log(values[usable]) - learnt[usable, None]).T))

    def label(self) -> Message:
        return Message("median of ratios")

    def sentence(self) -> Message:
        return Message("Each row was divided by its size factor, found by the median of ratios.")

    def term(self, feature: str, text: str) -> str:
        return f"norm({text})"

    def script(self, headers: Mapping[str, str], learnt: Any) -> list[str]:
        return [
            "logs = np.log(data.loc[:, (data > 0).all()])",
            "data = data.div(np.exp((logs - logs.mean()).median(axis=1)), axis=0)  # median of ratios",
        ]


@dataclass(frozen=True)
class ProbabilisticQuotient(RowScaling):
    """PQN: the most likely dilution of each sample."""

    tag = "pqn"
    needs_positive = True

    def fit(self, stage: Stage) -> Floats:
        medians = _medians(stage.data.take_used())
        if not (medians > 0).any():
            error = UserError(
                "PQN needs a feature whose median is positive: scale each row to a total instead."
            )
            raise offering(error, Message("Scale to a total"), self.replaced_by(Total()))
        return medians

    def size(self, values: Floats, learnt: Floats) -> Floats:
        usable = learnt > 0
        return _medians((values[usable] / learnt[usable, None]).T)

    def label(self) -> Message:
        return Message("PQN")

    def sentence(self) -> Message:
        return Message("Each row was normalised by its probabilistic quotient (PQN) against the median row.")

    def term(self, feature: str, text: str) -> str:
        return f"PQN({text})"

    def script(self, headers: Mapping[str, str], learnt: Any) -> list[str]:
        return [
            "usable = data.loc[:, data.median() > 0]",
            "data = data.div((usable / usable.median()).median(axis=1), axis=0)  # PQN",
        ]


@dataclass(frozen=True)
class StandardNormalVariate(RowScaling):
    """SNV: each row, such as a spectrum, gets mean 0 and standard deviation 1."""

    tag = "snv"

    def fit(self, stage: Stage) -> None:
        _require_three(self, stage)

    def baseline(self, values: Floats, learnt: Any) -> Floats:
        return values.mean(axis=0)

    def size(self, values: Floats, learnt: Any) -> Floats:
        return np.where(np.ptp(values, axis=0) > 0, values.std(axis=0, ddof=1), 0)

    def label(self) -> Message:
        return Message("SNV")

    def sentence(self) -> Message:
        return Message("Each row was normalised by the standard normal variate (SNV) transform.")

    def term(self, feature: str, text: str) -> str:
        return f"SNV({text})"

    def script(self, headers: Mapping[str, str], learnt: Any) -> list[str]:
        return ["data = data.sub(data.mean(axis=1), axis=0).div(data.std(axis=1), axis=0)  # SNV"]


@dataclass(frozen=True)
class ScatterCorrection(RowScaling):
    """MSC: each spectrum is regressed on the mean spectrum, and loses that offset and gain."""

    tag = "msc"

    def fit(self, stage: Stage) -> Floats:
        _require_three(self, stage)
        return stage.data.take_used().mean(axis=1)

    def baseline(self, values: Floats, learnt: Floats) -> Floats:
        return values.mean(axis=0) - self.size(values, learnt) * learnt.mean()

    def size(self, values: Floats, learnt: Floats) -> Floats:
        centred = learnt - learnt.mean()
        gain = centred @ values / (centred @ centred)
        return np.where((np.ptp(values, axis=0) > 0) & (gain > LEAST_GAIN), gain, 0)

    def label(self) -> Message:
        return Message("MSC")

    def sentence(self) -> Message:
        return Message("Multiplicative scatter correction (MSC) was applied, against the mean row.")

    def term(self, feature: str, text: str) -> str:
        return f"MSC({text})"

    def script(self, headers: Mapping[str, str], learnt: Any) -> list[str]:
        return [
            "gain, baseline = np.polyfit(data.mean(), data.T, 1)",
            "data = data.sub(baseline, axis=0).div(gain, axis=0)  # MSC",
        ]


def _medians(lines: Floats) -> Floats:
    """Each line's, spoiling the array. numpy sorts several times faster than it finds a median."""
    lines = np.ascontiguousarray(lines)
    lines.sort()
    count = lines.shape[1]
    return np.where(np.isnan(lines[:, -1]), np.nan, lines[:, (count - 1) // 2] / 2 + lines[:, count // 2] / 2)


def _require_three(transform: Transform, stage: Stage) -> None:
    if len(stage.features) < 3:
        name = transform.label()
        error = UserError(
            "{name} compares the features within each row, so it needs at least three.", name=name
        )
        raise offering(error, Message("Remove this step"), transform.replaced_by())
