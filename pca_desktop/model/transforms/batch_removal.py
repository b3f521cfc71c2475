"""Taking out the differences between batches, as limma's removeBatchEffect does."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import Message, UserError
from pca_desktop.model.encoding import CategoricalFeature
from pca_desktop.model.remedy import offering
from pca_desktop.model.transforms.transform import Block, Stage, Transform

Effects = tuple[CategoricalFeature, Floats]  # the batches, and [feature][batch] what each adds


@dataclass(frozen=True)
class BatchRemoval(Transform):
    batch: str
    protected: str | None = None  # a group whose differences stay, even if batches hold it unevenly

    tag = "remove-batch"

    @classmethod
    def from_option(cls, name: str, arguments: list[str]) -> Self | None:
        if name != cls.tag:
            return None
        if len(arguments) not in (1, 2):
            raise ValueError(arguments)
        return cls(*arguments)

    def fit(self, stage: Stage) -> Effects:
        """Fit value ~ batch + group by least squares, and centre the batch term over the rows."""
        factors = [CategoricalFeature.of(stage.table.column(name), stage.data) for name in self.columns]
        used = stage.data.used
        batches, *groups = (
            np.arange(len(factor.levels))[:, None] == factor.level_of_rows(stage.table)[used]
            for factor in factors
        )
        design = np.vstack([batches, *(group[1:] for group in groups)]).astype(float)
        normal = design @ design.T
        if np.linalg.matrix_rank(normal) < len(normal):
            error = UserError(
                "The groups of “{group}” coincide with the batches of “{batch}”, so no method can tell their "
                "effects apart.",
                group=self.protected,
                batch=self.batch,
            )
            raise offering(error, Message("Remove this step"), self.replaced_by())
        effects = np.linalg.solve(normal, design @ stage.data.take_used().T)[: len(batches)].T
        return factors[0], effects - (effects @ batches.mean(axis=1))[:, None]

    def apply(self, block: Block, learnt: Effects) -> Floats:
        return block.values - _effects_on(block, learnt)

    def invert(self, values: Floats, columns: Ints, block: Block, learnt: Effects) -> Floats:
        return values + _effects_on(block, learnt)[columns]

    def label(self) -> Message:
        return Message("“{batch}” removed", batch=self.batch)

    def sentence(self) -> Message:
        if self.protected is None:
            return Message(
                "The mean differences between the batches of “{batch}” were removed.", batch=self.batch
            )
        return Message(
            "The effect of “{batch}” was removed by a linear model that protected the groups of “{group}”.",
            batch=self.batch,
            group=self.protected,
        )

    def script(self, headers: Mapping[str, str], learnt: Effects) -> list[str]:
        lines = [f"design = batches = pd.get_dummies(samples[{headers[self.batch]!r}], dtype=float)"]
        if self.protected is not None:
            groups = f"pd.get_dummies(samples[{headers[self.protected]!r}], drop_first=True, dtype=float)"
            lines.append(f"design = pd.concat([batches, {groups}], axis=1)")
        return [
            *lines,
            "effects = np.linalg.lstsq(design, data, rcond=None)[0][: batches.shape[1]]",
            "data = data - (batches - batches.mean()).to_numpy() @ effects",
        ]

    @property
    def columns(self) -> tuple[str, ...]:
        return (self.batch,) if self.protected is None else (self.batch, self.protected)

    def renamed(self, new_names: Mapping[str, str]) -> Self:
        return type(self)(*(new_names.get(name, name) for name in self.columns))


def _effects_on(block: Block, learnt: Effects) -> Floats:
    """[feature][row]. Nothing is known of a batch that the fit never saw, so its rows get NaN."""
    batches, effects = learnt
    return np.pad(effects, ((0, 0), (0, 1)), constant_values=np.nan)[
        :, batches.level_of_rows(block.table, block.rows)
    ]
