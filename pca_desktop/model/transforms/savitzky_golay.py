"""Smoothing a spectrum, or taking its derivative, by a polynomial in a moving window."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import Message, UserError
from pca_desktop.model.remedy import offering
from pca_desktop.model.transforms.transform import Block, Stage, Transform

HIGHEST_ORDER = 8


@dataclass(frozen=True)
class SavitzkyGolay(Transform):
    """Derivatives are per column step. Half a window goes at each end, and beside unticked columns."""

    window: int = 11
    order: int = 2
    derivative: int = 0

    tag = "savgol"

    def __post_init__(self) -> None:
        if self.window % 2 == 0 or not 0 <= self.derivative <= self.order < min(
            self.window, HIGHEST_ORDER + 1
        ):
            raise ValueError(self)

    @classmethod
    def from_option(cls, name: str, arguments: list[str]) -> Self | None:
        if name != cls.tag:
            return None
        window, order, derivative = map(int, arguments)
        return cls(window, order, derivative)

    def fit(self, stage: Stage) -> Ints:
        """The features in the middle of a whole window: one that spans a left-out region would be a step."""
        order = {name: place for place, name in enumerate(stage.table.slot_by_name)}
        places = np.array([order[name] for name in stage.features])
        breaks = np.concatenate([[0], np.cumsum(np.abs(np.diff(places)) != 1)])
        starts = np.arange(max(len(places) - self.window + 1, 0))
        starts = starts[breaks[starts] == breaks[starts + self.window - 1]]
        if len(starts) < 2:
            error = UserError(
                "A Savitzky–Golay window of {window} points needs more neighbouring features than that.",
                window=self.window,
            )
            raise offering(error, Message("Remove this step"), self.replaced_by())
        return starts + self.window // 2

    def kept(self, learnt: Ints, count: int) -> Ints:
        return learnt

    def apply(self, block: Block, learnt: Ints) -> Floats:
        windows = sliding_window_view(block.values, self.window, axis=0)
        return np.einsum("frw,w->fr", windows, self._coefficients())[learnt - self.window // 2]

    @property
    def is_invertible(self) -> bool:
        return self.derivative == 0

    def label(self) -> Message:
        return Message("derivative {n}", n=self.derivative) if self.derivative else Message("smoothed")

    def sentence(self) -> Message:
        facts = {"window": self.window, "order": self.order, "n": self.derivative}
        if self.derivative:
            return Message(
                "Derivative {n} was taken by a Savitzky–Golay filter ({window} points, order {order}).",
                **facts,
            )
        return Message(
            "Each row was smoothed by a Savitzky–Golay filter ({window} points, order {order}).", **facts
        )

    def term(self, feature: str, text: str) -> str:
        return f"D{self.derivative}({text})" if self.derivative else text

    def script(self, headers: Mapping[str, str], learnt: Ints) -> list[str]:
        is_unbroken = bool((np.diff(learnt) == 1).all())
        kept = f"{learnt[0]}:{learnt[-1] + 1}" if is_unbroken else learnt.tolist()
        return [
            "from scipy.signal import savgol_filter",
            f"data[:] = savgol_filter(data.to_numpy(), {self.window}, {self.order}, deriv={self.derivative})",
            f"data = data.iloc[:, {kept}]",
        ]

    def _coefficients(self) -> Floats:
        half = max(self.window // 2, 1)
        steps = (np.arange(self.window) - self.window // 2) / half  # from -1 to 1, which keeps powers small
        polynomial = np.linalg.pinv(np.vander(steps, self.order + 1, increasing=True))
        return polynomial[self.derivative] * math.factorial(self.derivative) / half**self.derivative
