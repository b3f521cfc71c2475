"""Which features make up each rotated component, as a survey's items make up its scales."""

import numpy as np

from pca_desktop.core.arrays import Floats, Ints

LEAST_LOADING = 0.4


def item_keys(loadings: Floats) -> Ints:
    """From standardised [component][feature] loadings: 1 for an item, -1 for a reversed one, and else 0.

    A feature is an item of the component on which it loads most, if it loads enough there.
    """
    sizes = np.abs(loadings)
    is_main = np.arange(len(loadings))[:, None] == sizes.argmax(axis=0)
    return np.where(is_main & (sizes >= LEAST_LOADING), np.sign(loadings), 0).astype(int)
