"""Answers to the items of a questionnaire."""

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.table.kinds.profile import Profile
from pca_desktop.table.table import Hint

FEWEST_ITEMS = 5
ITEM_SHARE = 0.75  # of the features; a questionnaire also asks for an age or an income
FEWEST_POINTS, HIGHEST_POINT = 3, 10
STRAY_SHARE = 0.1  # of an item's answers, which may be codes such as 99


def share_one_scale(profile: Profile) -> bool:
    """Whole numbers on a short scale. Look-alikes: yes-or-no columns, and small counts, which heap at 0."""
    on_scale = np.mean(np.abs(profile.values) <= HIGHEST_POINT)
    if profile.width < FEWEST_ITEMS or on_scale < ITEM_SHARE * (1 - STRAY_SHARE):
        return False
    items = [
        line
        for column, line in zip(profile.columns, profile.sample, strict=True)
        if Hint.SCORED in column.hints or _is_item(line[~np.isnan(line)])
    ]
    if len(items) < max(ITEM_SHARE * len(profile.columns), FEWEST_ITEMS):
        return False
    return bool(np.mean(np.equal(items, 0)) < 0.3)


def _is_item(answers: Floats) -> bool:
    on_scale = answers[np.abs(answers) <= HIGHEST_POINT]
    if len(on_scale) <= (1 - STRAY_SHARE) * len(answers) or (on_scale != np.rint(on_scale)).any():
        return False
    return bool(on_scale.max() >= FEWEST_POINTS or np.ptp(on_scale) >= FEWEST_POINTS)
