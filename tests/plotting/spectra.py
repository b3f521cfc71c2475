"""An invented table of spectra."""

import numpy as np

WAVELENGTHS = range(1000, 1600, 10)


def spectra(count=24, seed=0, names=tuple(f"{each} nm" for each in WAVELENGTHS)):
    """As columns by name. The eighth row alone has a band at 1300 nm."""
    random = np.random.default_rng(seed)
    bands = np.exp(-(((np.array(WAVELENGTHS)[:, None] - [1100, 1200, 1450, 1300]) / [40, 40, 50, 25]) ** 2))
    amounts = random.normal([0.4, 1, 0.6, 0], [0.04, 0.04, 0.04, 0], (count, 4))
    amounts[7:8, 3] = 0.7
    values = (0.2 + bands @ amounts.T) * random.uniform(0.9, 1.1, count)
    values += random.normal(0, 0.001, values.shape)
    return {"sample": [f"s{row}" for row in range(count)], **dict(zip(names, values, strict=True))}
