"""Logarithms: of each value, or of its ratio to the row's geometric mean."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any, Self

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.messages import Message, UserError
from pca_desktop.model.remedy import offering
from pca_desktop.model.transforms.transform import Block, Stage, Transform

BASES = {"log": 10, "log2": 2}


@dataclass(frozen=True)
class Log(Transform):
    base: int = 10  # or 2
    offset: float = 0.0  # added first
    only: tuple[str, ...] = ()  # empty: every feature

    tag = "log"
    is_cellwise = True
    needs_positive = True

    def __post_init__(self) -> None:
        if self.base not in BASES.values():
            raise ValueError(self.base)
        _check_offset(self.offset)

    @classmethod
    def from_option(cls, name: str, arguments: list[str]) -> Self | None:
        return cls(BASES[name], _offset(arguments)) if name in BASES else None

    def fit(self, stage: Stage) -> None:
        _require_positive(self, stage, self.applies_to(stage.features))

    def applies_to(self, features: tuple[str, ...]) -> Mask:
        if not self.only:
            return np.ones(len(features), bool)
        return np.fromiter(map(set(self.only).__contains__, features), bool, len(features))

    def apply(self, block: Block, learnt: Any) -> Floats:
        values = block.values
        logged = self.applies_to(block.features)[:, None] if self.only else True
        np.add(values, self.offset, out=values, where=logged)
        return (np.log10 if self.base == 10 else np.log2)(values, out=values, where=logged)

    def invert(self, values: Floats, columns: Ints, block: Block, learnt: Any) -> Floats:
        lines = self.applies_to(block.features)[columns]
        values = values.copy()
        values[lines] = self.base ** values[lines] - self.offset
        return values

    def label(self) -> Message:
        return Message("log") if self.base == 10 else Message("log₂")

    def sentence(self) -> Message:
        facts = {"base": self.base, "offset": self.offset, "names": self.only}
        if self.only and self.offset:
            return Message(
                "A log transform (base {base}) was applied to {names}, after adding {offset}.", **facts
            )
        if self.only:
            return Message("A log transform (base {base}) was applied to {names}.", **facts)
        if self.offset:
            return Message("All features were log-transformed (base {base}), after adding {offset}.", **facts)
        return Message("All features were log-transformed (base {base}).", **facts)

    def term(self, feature: str, text: str) -> str:
        if self.only and feature not in self.only:
            return text
        return f"log{self.base}({text}{f' + {self.offset:g}' if self.offset else ''})"

    def script(self, headers: Mapping[str, str], learnt: Any) -> list[str]:
        plus = f" + {self.offset!r}" if self.offset else ""
        if not self.only:
            return [f"data = np.log{self.base}(data{plus})"]
        logged = [headers[name] for name in self.only if name in headers]
        return [
            f"logged = data.columns.intersection({logged!r})",
            f"data[logged] = np.log{self.base}(data[logged]{plus})",
        ]

    def renamed(self, new_names: Mapping[str, str]) -> Self:
        return replace(self, only=tuple(new_names.get(name, name) for name in self.only))


@dataclass(frozen=True)
class CentredLogRatio(Transform):
    """For compositions, whose parts mean something only in relation to each other."""

    offset: float = 0.0

    tag = "clr"
    scales_rows = True
    needs_positive = True

    def __post_init__(self) -> None:
        _check_offset(self.offset)

    @classmethod
    def from_option(cls, name: str, arguments: list[str]) -> Self | None:
        return cls(_offset(arguments)) if name == cls.tag else None

    def fit(self, stage: Stage) -> None:
        _require_positive(self, stage, np.ones(len(stage.features), bool))

    def apply(self, block: Block, learnt: Any) -> Floats:
        logs = np.log(block.values + self.offset)
        return logs - logs.mean(axis=0)

    def invert(self, values: Floats, columns: Ints, block: Block, learnt: Any) -> Floats:
        return np.exp(values + np.log(block.values + self.offset).mean(axis=0)) - self.offset

    def label(self) -> Message:
        return Message("CLR")

    def sentence(self) -> Message:
        if self.offset:
            return Message("Centred log-ratios (CLR) were taken, after adding {offset}.", offset=self.offset)
        return Message("Centred log-ratios (CLR) were taken.")

    def term(self, feature: str, text: str) -> str:
        return f"CLR({text})"

    def script(self, headers: Mapping[str, str], learnt: Any) -> list[str]:
        return [f"data = np.log(data + {self.offset!r})", "data = data.sub(data.mean(axis=1), axis=0)  # CLR"]


def _offset(arguments: list[str]) -> float:
    (offset,) = map(float, arguments or ["0"])
    return offset


def _check_offset(offset: float) -> None:
    if not 0 <= offset < math.inf:
        raise ValueError(offset)


def _require_positive(transform: Log | CentredLogRatio, stage: Stage, among: Mask) -> None:
    """Refuse values that have no log, and offer the offset that would give them one."""
    lows = np.fmin.reduce(list(stage.data.map_viewed(lambda block: np.fmin.reduce(block, 1, initial=np.nan))))
    refused = among & (lows + transform.offset <= 0)
    if not refused.any():
        return
    offset = _offset_above(stage.data.subset(refused).take_used())
    error = UserError(
        "A log needs positive values, but there are zero or negative values in {names}: "
        "add an offset such as {offset}, or leave out those features or rows.",
        names=list(compress(stage.features, refused)),
        offset=offset,
    )
    remedy = Message("Add {offset} first", offset=offset)
    raise offering(error, remedy, transform.replaced_by(replace(transform, offset=offset)))


def _offset_above(values: Floats) -> float:
    """1 for counts; otherwise a round number of the smallest value's size, beyond any negative one."""
    smallest = np.fmin.reduce(np.abs(values), axis=None, where=values != 0, initial=1.0)
    step = 10.0 ** math.floor(math.log10(smallest))
    return float(f"{(math.ceil(-np.nanmin(values) / step) + 1) * step:.12g}")
