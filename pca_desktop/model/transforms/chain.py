"""Transforms one after another, each fitted on what the one before gave."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.blocks import FEWEST_BLOCK_ROWS, each_block
from pca_desktop.model.transforms.transform import Block, Stage, Transform


class Step(NamedTuple):
    transform: Transform
    learnt: Any

    def outputs(self, features: tuple[str, ...]) -> tuple[str, ...]:
        kept = self.transform.kept(self.learnt, len(features))
        return features[kept] if isinstance(kept, slice) else tuple(features[at] for at in kept.tolist())

    def on_block(self, block: Block) -> Floats:
        with np.errstate(divide="ignore", invalid="ignore", over="ignore"):  # such a row is left out
            values = self.transform.apply(block, self.learnt)
        values[np.isinf(values)] = np.nan
        return values

    def on_stage(self, stage: Stage) -> Stage:
        features = self.outputs(stage.features)
        used = stage.data.used.copy()

        def transformed(rows: slice) -> Floats:
            values = self.on_block(stage.block(rows))
            if not self.transform.is_cellwise:
                used[rows] &= ~np.isnan(values).any(axis=0)
            return values

        if len(used) <= FEWEST_BLOCK_ROWS:  # one block, which may be huge, need not be copied again
            matrix = np.ascontiguousarray(transformed(slice(0, len(used))))
        else:
            matrix = np.empty((len(features), len(used)))
            each_block(
                lambda rows: np.copyto(matrix[:, rows], transformed(rows)), len(used), len(stage.features)
            )
        return Stage(
            stage.table, features, replace(stage.data, matrix=matrix, slots=np.arange(len(matrix)), used=used)
        )


@dataclass(frozen=True, eq=False)
class Chain:
    steps: tuple[Step, ...] = ()

    @classmethod
    def fit(cls, transforms: Iterable[Transform], stage: Stage) -> tuple[Chain, Stage]:
        """The fitted chain, and what it makes of the stage."""
        steps = []
        for transform in transforms if stage.features else ():
            if np.count_nonzero(stage.data.used) < 2:  # nothing can be learnt, and the caller refuses them
                break
            steps.append(Step(transform, transform.fit(stage)))
            stage = steps[-1].on_stage(stage)
        return cls(tuple(steps)), stage

    @property
    def is_cellwise(self) -> bool:
        return all(step.transform.is_cellwise for step in self.steps)

    @property
    def is_invertible(self) -> bool:
        return all(step.transform.is_invertible for step in self.steps)

    def apply(self, stage: Stage) -> Stage:
        for step in self.steps:
            stage = step.on_stage(stage)
        return stage

    def invert(self, values: Floats, features: tuple[str, ...], start: Stage, rows: slice | Ints) -> Floats:
        """Take [feature][row] values for these rows back to the units of the chain's `start`."""
        if not self.steps:
            return values
        blocks = [start.block(rows)]
        for step in self.steps[:-1]:
            block = blocks[-1]
            transformed = step.on_block(block._replace(values=block.values.copy()))
            blocks.append(block._replace(values=transformed, features=step.outputs(block.features)))
        for step, block in zip(reversed(self.steps), reversed(blocks), strict=True):
            places = dict(zip(block.features, range(len(block.features)), strict=True))
            columns = np.array([places[name] for name in features], np.intp)
            with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
                values = step.transform.invert(values, columns, block, step.learnt)
        return values

    def term(self, feature: str) -> str:
        """Such as "log10(Ozone)"."""
        text = feature
        for step in self.steps:
            text = step.transform.term(feature, text)
        return text
