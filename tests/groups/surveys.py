"""An invented survey."""

import numpy as np

KEYS = np.array([-1, 1, 1, 1, 1, 1, -1])  # of two scales, of four items and of three; an eighth item is noise


def answers(rows=300, seed=0):
    """[item][row], from 1 to 5. The first item is reverse-worded, and the most faithful of its scale."""
    random = np.random.default_rng(seed)
    traits = random.normal(size=(2, rows))[[0, 0, 0, 0, 1, 1, 1]]
    noise = random.normal(size=traits.shape) * np.array([0.2, 0.7, 0.7, 0.7, 0.6, 0.6, 0.6])[:, None]
    values = np.vstack([KEYS[:, None] * traits + noise, random.normal(size=rows)])
    return (values + 3).round().clip(1, 5)


def alpha(keyed):
    count = len(keyed)
    return count / (count - 1) * (1 - keyed.var(axis=1).sum() / keyed.sum(axis=0).var())
