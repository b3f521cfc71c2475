"""The kept components as the user sees them: rotated, signed, scaled and named."""

from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.model.conventions import PRESENTATIONS
from pca_desktop.model.pca import Fit, count_for_share
from pca_desktop.model.recipe import DEFAULT_VARIANCE_TARGET, Recipe, Rotation, Scaling
from pca_desktop.model.rotation import rotation_matrix

TIED_DECIMALS = 7


@dataclass(frozen=True, eq=False)
class Components:
    """Matrices are [component][feature] over the kept components, which are rotated if `rotated`."""

    rotated: bool
    symbols: tuple[str, ...]  # "PC1"
    names: tuple[str, ...]  # "PC1", or "PC1 Size" once named
    eigenvalues: Floats  # every non-null one, never rotated, with the convention's divisor
    eigenvectors: Floats  # never rotated
    variances: Floats  # what each accounts for: its eigenvalue unless rotated
    shares: Floats  # of the total variance
    loadings: Floats  # after promax, the pattern matrix
    correlations: Floats  # of each feature with each score
    communalities: Floats  # [feature]: the share of its variance that is kept
    score_coefficients: Floats  # analysed values to scores of variance 1
    score_deviations: Floats  # of the scores as shown
    score_correlations: Floats  # [component][component]: the identity unless promax
    reach: Floats  # the loadings in each feature's own units, whatever the convention

    @property
    def count(self) -> int:
        return len(self.names)

    @property
    def weights(self) -> Floats:
        """Analysed values to the scores as shown."""
        return self.score_coefficients * self.score_deviations[:, None]

    @property
    def directions(self) -> Floats:
        """The loadings at unit length: the eigenvectors, unless rotated."""
        scaled = self.loadings / np.abs(self.loadings).max(axis=1, keepdims=True)
        return scaled / np.linalg.norm(scaled, axis=1, keepdims=True)

    @property
    def contributions(self) -> Floats:
        return 100 * self.directions**2

    def axis_title(self, component: int) -> str:
        return f"{self.names[component]} ({self.shares[component]:.2%})"


def kept_count(fit: Fit, recipe: Recipe) -> int:
    if recipe.components is not None:
        wanted = recipe.components
    elif recipe.variance_target is not None:
        wanted = count_for_share(fit.explained_ratio, recipe.variance_target)
    else:
        wanted = max(count_for_share(fit.explained_ratio, DEFAULT_VARIANCE_TARGET), 2)
    return min(max(wanted, 1), len(fit.eigenvalues))


def present(fit: Fit, recipe: Recipe, turn: Floats) -> Components:
    """`turn` is `rotation_of(fit, recipe)`, which is slow enough to be worth keeping."""
    style, count, rows = PRESENTATIONS[recipe.convention], len(turn), fit.moments.row_count
    rotated = recipe.rotation is not Rotation.NONE and count > 1
    eigenvectors, deviations = fit.leading(count), np.sqrt(fit.eigenvalues[:count, None])
    plain = eigenvectors * deviations

    signs = style.signs(_times(turn.T, plain)) * [
        -1 if index in recipe.flips else 1 for index in range(count)
    ]
    turn = turn * signs
    back = _inverse(turn)
    pattern, score_correlations = _times(turn.T, plain), _times(back, back.T)
    variances = _variances(turn, fit.eigenvalues[:count])
    feature_deviations = fit.moments.deviation / fit.scale

    unit_factor = rows / (rows - 1) if style.standardises_by_n and recipe.scaling is Scaling.STANDARD else 1
    variance_factor = unit_factor * ((rows - 1) / rows if style.eigenvalues_by_n else 1)
    symbols = tuple(style.name_pattern.format(index + 1, zero_based=index) for index in range(count))
    given = dict(recipe.names)
    return Components(
        rotated=rotated,
        symbols=symbols,
        names=tuple(f"{symbol} {given.get(index, '')}".strip() for index, symbol in enumerate(symbols)),
        eigenvalues=fit.eigenvalues * variance_factor,
        eigenvectors=eigenvectors * (style.signs(eigenvectors) if rotated else signs)[:, None],
        variances=variances * variance_factor,
        shares=variances / fit.eigenvalues.sum(),
        loadings=pattern * np.sqrt(variance_factor),
        correlations=_times(score_correlations, pattern) / feature_deviations,
        communalities=np.sum((plain / feature_deviations) ** 2, axis=0),
        score_coefficients=_times(back, eigenvectors / deviations),
        score_deviations=np.ones(count) if style.unit_variance_scores else np.sqrt(variances * unit_factor),
        score_correlations=score_correlations,
        reach=pattern * fit.scale,
    )


def rotation_of(fit: Fit, recipe: Recipe) -> Floats:
    """The rotation of the kept components, with the strongest result first."""
    eigenvalues = fit.eigenvalues[: kept_count(fit, recipe)]
    if recipe.rotation is Rotation.NONE or len(eigenvalues) < 2:
        return np.eye(len(eigenvalues))
    loadings = fit.leading(len(eigenvalues)).T * np.sqrt(eigenvalues)
    turn = rotation_matrix(loadings, recipe.rotation)
    # Equally strong ones, as two standardised features give, go by their main feature and not by rounding.
    shares = (_variances(turn, eigenvalues) / eigenvalues.sum()).round(TIED_DECIMALS)
    return turn[:, np.lexsort((np.abs(loadings @ turn).argmax(axis=0), -shares))]


def _variances(turn: Floats, eigenvalues: Floats) -> Floats:
    """Each rotated component's part of the kept variance; the parts add up, even after promax."""
    return np.abs(_inverse(turn) * turn.T @ eigenvalues)


def _only_signs(turn: Floats) -> bool:
    """Without rotation there may be a thousand components, too many for needless matrix algebra."""
    return np.count_nonzero(turn) == len(turn) and bool((np.abs(turn.diagonal()) == 1).all())


def _inverse(turn: Floats) -> Floats:
    return turn if _only_signs(turn) else np.linalg.pinv(turn)


def _times(turn: Floats, lines: Floats) -> Floats:
    return turn.diagonal()[:, None] * lines if _only_signs(turn) else turn @ lines
