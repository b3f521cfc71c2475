"""Which of a cloud's points are named."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats, Mask
from pca_desktop.plotting.chart import Cloud
from pca_desktop.plotting.labels import Label, Labels

MOST_NAMES = 200
FEW_LABELS = 60


@dataclass(frozen=True)
class NamedRows:
    rows: Sequence[int] = ()  # the outermost first
    unasked: int = 0  # how many more were wanted

    def annotate(self, labels: Labels, cloud: Cloud, radius: float) -> None:
        if not self.rows or cloud.labels is None:
            return
        pixels = labels.frame.pixels(cloud.x[self.rows], cloud.y[self.rows])
        middle = pixels[:, 0].mean()
        reach = 60 if len(self.rows) <= FEW_LABELS else 9  # many leaders would make a thicket
        labels.unasked += self.unasked
        for row, pixel in zip(self.rows, pixels, strict=True):
            text = cloud.labels.text_of(row)
            angle = 0 if pixel[0] >= middle else np.pi
            labels.add(Label(text, pixel, angle, key=f"{row}: {text}", clearance=radius, reach=reach))


def named_rows(cloud: Cloud, in_view: Mask, selection: Mask | None) -> NamedRows:
    assert cloud.labels is not None
    picks = [mask for mask in (cloud.labels.chosen, selection) if mask is not None]
    rows = np.flatnonzero(in_view & np.logical_or.reduce(picks) if picks else in_view)
    wanted = len(rows) if picks or cloud.labels.outermost is None else min(cloud.labels.outermost, len(rows))
    count = min(wanted, MOST_NAMES)
    if not count:
        return NamedRows()
    # In standard deviations, so that the same rows are named at any size, on screen and on paper.
    nearness = -_squared_scores(cloud.x[rows]) - _squared_scores(cloud.y[rows])
    outermost = np.argpartition(nearness, count - 1)[:count]
    return NamedRows(rows[outermost[nearness[outermost].argsort()]].tolist(), wanted - count)


def _squared_scores(values: Floats) -> Floats:
    offsets = values - values.mean()
    offsets /= np.abs(offsets).max() or 1  # or squaring could overflow
    offsets *= offsets
    return offsets / (offsets.mean() or 1)
