"""Invented tables of each kind of data, and of their look-alikes."""

import numpy as np

from pca_desktop.table.table import Table

WAVELENGTHS = np.arange(1100, 1700, 4)


def named(pattern, values, numbers=None):
    numbers = range(1, len(values) + 1) if numbers is None else numbers
    return Table.of_numbers([pattern.format(number) for number in numbers], values)


def counts(seed=0, genes=3000, rows=12, level=5):
    """[gene][row]. Depth varies fourfold, and the second half of the rows is treated."""
    random = np.random.default_rng(seed)
    change = random.normal(0, 1.5, genes) * (random.random(genes) < 0.1)
    means = random.lognormal(level, 2, (genes, 1)) * 2 ** np.outer(change, np.arange(rows) >= rows / 2)
    return random.poisson(means * np.resize([0.5, 2, 1], rows) * random.lognormal(0, 0.1, means.shape)) * 1.0


def peaks(seed=0, features=300, rows=24):
    random = np.random.default_rng(seed)
    logs = random.normal(5, 0.8, (features, 1)) + random.normal(0, 0.2, rows)
    logs += random.normal(0, 0.2, (features, 1)) * (np.arange(rows) % 2)
    return 10 ** (logs + random.normal(0, 0.1, (features, rows)))


def band(centre, width=20):
    return np.exp(-0.5 * ((WAVELENGTHS[:, None] - centre) / width) ** 2)


def spectra(seed=0, rows=40):
    """Three bands, of which that at 1400 varies most, under scatter."""
    random = np.random.default_rng(seed)
    amounts = random.normal(1, [[0.02], [0.15], [0.02]], (3, rows))
    values = (band(np.array([1200, 1400, 1600])) @ amounts + 0.5) * random.uniform(0.8, 1.2, rows)
    return values + random.normal(0, 1e-3, values.shape)


def answers(seed=0, rows=400, themes=4, unrelated=0):
    """Four items on a scale of 1 to 5 for each theme, and then the unrelated ones."""
    random = np.random.default_rng(seed)
    traits = np.repeat(random.normal(size=(themes, rows)), 4, axis=0)
    opinions = np.vstack(
        [traits + random.normal(0, 0.7, traits.shape), random.normal(size=(unrelated, rows))]
    )
    return np.rint(3 + opinions).clip(1, 5)
