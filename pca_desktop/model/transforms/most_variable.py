"""Keeping only the features that vary most."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.blocks import map_blocks
from pca_desktop.core.messages import Message
from pca_desktop.model.transforms.transform import Block, Stage, Transform


@dataclass(frozen=True)
class MostVariable(Transform):
    count: int = 500

    tag = "top"

    def __post_init__(self) -> None:
        if self.count < 2:
            raise ValueError(self.count)

    @classmethod
    def from_option(cls, name: str, arguments: list[str]) -> Self | None:
        if name != cls.tag:
            return None
        (count,) = map(int, arguments)
        return cls(count)

    def fit(self, stage: Stage) -> Ints:
        """The chosen features, in the table's order."""
        data = stage.data

        def variances_of(features: slice) -> Floats:
            with np.errstate(over="ignore"):  # a variance too large for a float is still the largest
                return replace(data, slots=data.slots[features]).take_used().var(axis=1)

        variances = np.concatenate(list(map_blocks(variances_of, len(data.slots), len(data.used), 1)))
        return np.sort(np.argsort(-variances, kind="stable")[: self.count])

    def kept(self, learnt: Ints, count: int) -> Ints:
        return learnt

    def apply(self, block: Block, learnt: Ints) -> Floats:
        return block.values[learnt]

    def label(self) -> Message:
        return Message("{n} most variable", n=self.count)

    def sentence(self) -> Message:
        return Message("Only the most variable features were kept, at most {n}.", n=self.count)

    def script(self, headers: Mapping[str, str], learnt: Ints) -> list[str]:
        return [f'data = data.loc[:, data.var().rank(ascending=False, method="first") <= {self.count}]']
