"""Components written out as sums."""

from collections.abc import Callable

import numpy as np

from pca_desktop.core.arrays import Floats, Ints
from pca_desktop.core.messages import tr
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.choices import Scaling
from pca_desktop.model.conventions import TOOL_STYLES


def equation(analysis: Analysis, component: int, most: int | None = None, numbered: bool = False) -> str:
    """The scores as shown, from all features or the `most` strongest."""
    shown = analysis.components
    weights = shown.score_coefficients[component] * shown.score_deviations[component]
    return equation_of(analysis, shown.symbols[component], weights, most, numbered)


def equation_of(
    analysis: Analysis, symbol: str, weights: Floats, most: int | None = None, numbered: bool = False
) -> str:
    """Any weighted sum of the analysed values, by name or as X1, X2… z is the convention's own z-score."""
    fit, recipe = analysis.fit, analysis.recipe
    standardised = recipe.scaling is Scaling.STANDARD
    shown = strongest(weights * fit.moments.deviation / fit.scale, most)
    score_factor, _ = TOOL_STYLES[recipe.convention].divisor_factors(analysis.used_count, recipe.scaling)
    as_z = ~analysis.encoding.indicators & standardised
    weights = weights / np.where(as_z, np.sqrt(score_factor), fit.scale)

    def term(feature: int) -> str:
        column = analysis.features[feature]
        name = f"X{feature + 1}" if numbered else analysis.table.short_name(column)
        if not analysis.encoding.indicators[feature]:
            for transform in recipe.transforms:
                name = transform.term(column, name)
        if as_z[feature]:
            return f"z({name})"
        # However large the offset, the mean keeps three digits of the feature's spread.
        mean = round(float(fit.mean[feature]), 3 - int(np.floor(np.log10(fit.moments.deviation[feature]))))
        if analysis.table.matrix is not None:  # its means are not known
            return f"({name} − {tr('mean')})"
        return f"({name} {'+' if mean < 0 else '−'} {abs(mean):.15g})"

    return written_sum(symbol, weights, np.sort(shown), term, standardised)


def strongest(values: Floats, count: int | None) -> Ints:
    """The positions of the values of largest size, largest first."""
    return np.argsort(-np.abs(values), kind="stable")[:count]


def written_sum(
    name: str, weights: Floats, shown: Ints, term: Callable[[int], str], same_units: bool = True
) -> str:
    """Such as "F = 0.762·PC1 − 0.238·PC2 + …", where the dots stand for the terms not shown."""
    sizes = np.abs(weights)
    # Three decimals, as in the tables, unless the features' units would leave some with no digit.
    style = ".3f" if same_units and 0.1 <= sizes.max() < 10 else "#.3g"
    text = "".join(f" {'−' if weights[i] < 0 else '+'} {sizes[i]:{style}}·{term(i)}" for i in shown)
    text = text[3:] if text.startswith(" +") else "−" + text[3:]
    return f"{name} = {text}{' + …' if len(shown) < len(weights) else ''}"
