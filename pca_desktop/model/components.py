"""The kept components as the user sees them: rotated, signed, scaled and named."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.model.choices import Convention, CountRule, Rotation, Scaling
from pca_desktop.model.conventions import TOOL_STYLES
from pca_desktop.model.count import Count
from pca_desktop.model.identity import Identity, Match
from pca_desktop.model.items import item_keys
from pca_desktop.model.pca import Fit
from pca_desktop.model.recipe import Presentation
from pca_desktop.model.rotation import oblimin, promax, varimax
from pca_desktop.model.spectrum import Spectrum
from pca_desktop.table.kind import Kind

TIED_DECIMALS = 7


@dataclass(frozen=True, eq=False)
class Components:
    """Matrices are [component][feature] over the kept components, which are rotated if `rotated`."""

    spectrum: Spectrum
    variance_factor: float  # from the spectrum's divisor to the convention's
    count_rule: CountRule | None  # what decided how many are kept; None for the user's own number
    rotated: bool
    symbols: tuple[str, ...]  # "PC1"
    identities: tuple[Identity, ...]  # the name that the user gave each, and whether they flipped it
    lost_names: tuple[str, ...]  # names whose direction is not among these components
    eigenvectors: Floats  # never rotated
    variances: Floats  # what each accounts for: its eigenvalue unless rotated
    loadings: Floats  # after an oblique rotation, the pattern matrix
    source_loadings: Floats  # in each feature's own units, whatever the convention
    correlations: Floats  # of each feature with each score
    communalities: Floats  # [feature]: the share of its variance that is kept
    score_coefficients: Floats  # analysed values to scores of variance 1
    score_deviations: Floats  # of the scores as shown
    score_correlations: Floats  # [component][component]: the identity unless the rotation is oblique

    @property
    def count(self) -> int:
        return len(self.symbols)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Such as "PC1", or "PC1 Size" once named."""
        pairs = zip(self.symbols, self.identities, strict=True)
        return tuple(f"{symbol} {identity.name}".strip() for symbol, identity in pairs)

    @property
    def flipped_names(self) -> list[str]:
        """The components that the user reversed."""
        return [name for name, identity in zip(self.names, self.identities, strict=True) if identity.flipped]

    @property
    def shares(self) -> Floats:
        """Of the total variance. SPSS's overlap after an oblique rotation, so add up `explained` instead."""
        return self.variances / self.total_variance

    @property
    def explained(self) -> float:
        """The share of the total variance that is kept."""
        return float(self.spectrum.shares(self.count).sum())

    @property
    def total_variance(self) -> float:
        return self.spectrum.total * self.variance_factor

    @property
    def weights(self) -> Floats:
        """Analysed values to the scores as shown."""
        return self.score_coefficients * self.score_deviations[:, None]

    @property
    def directions(self) -> Floats:
        """The loadings at unit length: the eigenvectors, unless rotated."""
        return _unit_lines(self.loadings)

    @property
    def contributions(self) -> Floats:
        return 100 * self.directions**2

    def eigenvalues(self, count: int | None = None) -> Floats:
        """The first so many, or all; never rotated, and with the convention's divisor."""
        return self.spectrum.eigenvalues(count) * self.variance_factor

    def axis_title(self, component: int) -> str:
        return f"{self.names[component]} ({self.shares[component]:.2%})"


def present(
    fit: Fit,
    features: tuple[str, ...],
    scaling: Scaling,
    settings: Presentation,
    count: Count,
    rotation: Floats,
) -> Components:
    """`rotation` is that of `rotation_of`, which is slow enough to be worth keeping."""
    style = TOOL_STYLES[settings.convention]
    rotated = settings.rotation is not Rotation.NONE and count.kept > 1
    eigenvalues = fit.spectrum.eigenvalues(count.kept)
    eigenvectors = fit.spectrum.eigenvectors(count.kept)
    deviations = np.sqrt(eigenvalues)[:, None]
    unrotated = eigenvectors * deviations

    pattern = _times(rotation.T, unrotated)
    feature_deviations = fit.moments.deviation / fit.scale
    signs = style.signs(pattern)
    if (
        rotated and settings.kind is Kind.RATINGS
    ):  # or one reverse-worded item could make a scale run backwards
        majority = np.sign(item_keys(pattern / feature_deviations).sum(axis=1))
        signs = np.where(majority == 0, signs, majority)
    matches, lost_names = _identify(settings, features, pattern, signs)
    signs = signs * [match.sign for match in matches]
    pattern = pattern * signs[:, None]
    rotation = rotation * signs

    inverse = _inverse(rotation)
    score_correlations = _times(inverse, inverse.T)
    structure = _times(score_correlations, pattern)
    variances = _variances(rotation, eigenvalues)
    if style.sums_squared_structure and rotated:
        variances = np.vecdot(structure, structure)
    score_factor, variance_factor = style.divisor_factors(fit.moments.row_count, scaling)
    unit_scores = style.unit_variance_scores
    return Components(
        spectrum=fit.spectrum,
        variance_factor=variance_factor,
        count_rule=count.rule,
        rotated=rotated,
        symbols=tuple(style.name_pattern.format(index + 1, zero_based=index) for index in range(count.kept)),
        identities=tuple(match.identity for match in matches),
        lost_names=lost_names,
        eigenvectors=eigenvectors * (style.signs(eigenvectors) if rotated else signs)[:, None],
        variances=variances * variance_factor,
        loadings=pattern * np.sqrt(variance_factor),
        source_loadings=pattern * fit.scale,
        correlations=structure / feature_deviations,
        communalities=np.sum((unrotated / feature_deviations) ** 2, axis=0),
        score_coefficients=_times(inverse, eigenvectors / deviations),
        score_deviations=np.ones(count.kept) if unit_scores else np.sqrt(variances * score_factor),
        score_correlations=score_correlations,
    )


def rotation_of(fit: Fit, count: int, method: Rotation, convention: Convention) -> Floats:
    """The matrix that rotates the kept components, with the strongest result first."""
    if method is Rotation.NONE or count < 2:
        return np.eye(count)
    eigenvalues = fit.spectrum.eigenvalues(count)
    loadings = fit.spectrum.eigenvectors(count).T * np.sqrt(eigenvalues / eigenvalues[0])

    def strongest_first(rotation: Floats) -> Floats:
        # Equally strong ones, as two standardised features give, go by their main feature, not by rounding.
        shares = (_variances(rotation, eigenvalues) / eigenvalues.sum()).round(TIED_DECIMALS)
        main_features = np.abs(loadings @ rotation).argmax(axis=0)
        return rotation[:, np.lexsort((main_features, -shares))]

    if method is Rotation.OBLIMIN:
        return strongest_first(oblimin(loadings))
    orthogonal = strongest_first(varimax(loadings))
    if method is Rotation.VARIMAX:
        return orthogonal
    if convention is Convention.SPSS:  # which keeps the order of varimax
        return orthogonal @ promax(loadings @ orthogonal, normalise_target=True)
    return strongest_first(orthogonal @ promax(loadings @ orthogonal))


def _identify(
    settings: Presentation, features: tuple[str, ...], pattern: Floats, usual_signs: Floats
) -> tuple[list[Match], tuple[str, ...]]:
    """Each component's identity, and the names that found no component."""
    identities = settings.identities.applying_under(settings.rotation, settings.convention)
    found = (
        identities.match(features, _unit_lines(pattern) * usual_signs[:, None]) if identities.members else {}
    )
    matches = [found.get(position) or Match(Identity(position), 1.0) for position in range(len(pattern))]
    matched = {match.identity for match in found.values()}
    return matches, tuple(
        member.name for member in identities.members if member.name and member not in matched
    )


def _unit_lines(lines: Floats) -> Floats:
    scaled = lines / np.abs(lines).max(axis=1, keepdims=True)
    return scaled / np.linalg.norm(scaled, axis=1, keepdims=True)


def _variances(rotation: Floats, eigenvalues: Floats) -> Floats:
    """Each rotated component's part of the kept variance; the parts add up, even if they correlate."""
    return np.abs(_inverse(rotation) * rotation.T @ eigenvalues)


def _only_signs(rotation: Floats) -> bool:
    """Without rotation there may be a thousand components, too many for needless matrix algebra."""
    return np.count_nonzero(rotation) == len(rotation) and bool((np.abs(rotation.diagonal()) == 1).all())


def _inverse(rotation: Floats) -> Floats:
    return rotation if _only_signs(rotation) else np.linalg.pinv(rotation)


def _times(rotation: Floats, lines: Floats) -> Floats:
    return rotation.diagonal()[:, None] * lines if _only_signs(rotation) else rotation @ lines
