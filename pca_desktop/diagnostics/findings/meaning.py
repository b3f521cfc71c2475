"""What the components mean, if anything."""

from collections.abc import Iterator

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message
from pca_desktop.diagnostics.equations import strongest
from pca_desktop.diagnostics.findings.evidence import LEADING, Evidence
from pca_desktop.diagnostics.findings.finding import Finding, Severity
from pca_desktop.model.choices import Scaling
from pca_desktop.table.kind import Kind
from pca_desktop.table.kinds.axis import SpectralAxis, spectral_axis

NOTABLE = 0.45  # of a component's largest loading
MOST_BANDS = 3  # of each sign
CLOSE = 0.1  # the widest gap between eigenvalues, as a share of the first, that is ever called close
WEAK = 0.25  # a communality


def only_noise(evidence: Evidence) -> Iterator[Finding]:
    if evidence.is_noise:
        yield Finding(
            Severity.WARNING,
            Message(
                "The components are no stronger than those of random numbers in a table of this size. "
                "Either the features are unrelated or there are too few rows to tell, "
                "so do not read a meaning into them."
            ),
        )


def contrasts(evidence: Evidence) -> Iterator[Finding]:
    """The leading components in words; or after a rotation, which has no order of importance, every one."""
    analysis, shown = evidence.analysis, evidence.analysis.components
    if evidence.is_noise:
        return
    is_spectral = evidence.kind is Kind.SPECTRA
    axis = spectral_axis(analysis.table, analysis.features, Kind.SPECTRA) if is_spectral else None
    for component, weights in enumerate(shown.directions[: None if shown.rotated else LEADING]):
        title = shown.axis_title(component)
        if axis:
            text = _in_bands(title, _bands(axis, weights), _bands(axis, -weights))
        else:
            sizes = np.abs(weights)
            notable = strongest(weights, int(np.count_nonzero(sizes >= NOTABLE * sizes.max())))
            high = evidence.short_names(notable[weights[notable] > 0])
            low = evidence.short_names(notable[weights[notable] < 0])
            text = _as_theme(title, high, low) if shown.rotated else _as_contrast(title, high, low)
        yield Finding(Severity.INFO, text)


def _as_contrast(component: str, high: list[str], low: list[str]) -> Message:
    facts = {"component": component, "high": high, "low": low}
    if high and low:
        return Message(
            "Rows that score high on {component} tend to be high in {high}, but low in {low}.", **facts
        )
    if high:
        return Message("Rows that score high on {component} tend to be high in {high}.", **facts)
    return Message("Rows that score high on {component} tend to be low in {low}.", **facts)


def _as_theme(component: str, high: list[str], low: list[str]) -> Message:
    facts = {"component": component, "high": high, "low": low}
    if high and low:
        return Message("{component} rises with {high}. It falls with {low}.", **facts)
    if high:
        return Message("{component} rises with {high}.", **facts)
    return Message("{component} falls with {low}.", **facts)


def _in_bands(component: str, high: list[str], low: list[str]) -> Message:
    facts = {"component": component, "high": high, "low": low}
    if high and low:
        return Message(
            "Spectra that score high on {component} are high in the bands at {high}, but low at {low}.",
            **facts,
        )
    if high:
        return Message("Spectra that score high on {component} are high in the bands at {high}.", **facts)
    return Message("Spectra that score high on {component} are low in the bands at {low}.", **facts)


def _bands(axis: SpectralAxis, weights: Floats) -> list[str]:
    """The strongest stretches of notable positive weights. A dip of a few points does not end one."""
    least = NOTABLE * np.abs(weights[~np.isnan(axis.positions)]).max()
    dip = max(len(weights) // 100, 1)
    runs = []
    for part in axis.stretches():
        notable = part[weights[part] >= least]
        runs += [run for run in np.split(notable, np.flatnonzero(np.diff(notable) > dip) + 1) if len(run)]
    runs.sort(key=lambda run: -np.sum(weights[run] ** 2))
    return [axis.span(run[0], run[-1]) for run in runs[:MOST_BANDS]]


def close_eigenvalues(evidence: Evidence) -> Iterator[Finding]:
    """North's rule: an eigenvalue's sampling error is sqrt(2 / n) of it. A rotation picks its own axes."""
    analysis, shown = evidence.analysis, evidence.analysis.components
    if shown.rotated or evidence.is_noise or not analysis.used_count:
        return
    values = analysis.spectrum.eigenvalues(min(LEADING, analysis.spectrum.at_hand))
    close = np.flatnonzero(1 - values[1:] / values[:-1] < min(np.sqrt(2 / analysis.used_count), CLOSE))
    if not len(close) or (first := int(close[0])) >= shown.count:
        return
    if first + 1 < shown.count:
        text = Message(
            "{first} and {second} are almost equally strong, so other samples could mix or swap them. "
            "Read the plane that they span, rather than each direction.",
            first=shown.names[first],
            second=shown.names[first + 1],
        )
    else:
        text = Message(
            "{component} is hardly stronger than the next component, so its direction means little.",
            component=shown.names[first],
        )
    yield Finding(Severity.INFO, text)


def unfitting_items(evidence: Evidence) -> Iterator[Finding]:
    """Where many features are weak, it is the components that are too few."""
    analysis, shown = evidence.analysis, evidence.analysis.components
    seeks_themes = evidence.kind is Kind.RATINGS or shown.rotated
    weak = np.flatnonzero(shown.communalities < WEAK)
    if not seeks_themes or analysis.recipe.scaling is not Scaling.STANDARD:
        return
    if 0 < len(weak) <= len(analysis.features) / 3 and not evidence.is_noise:
        text = Message(
            "{names} {n:fits|fit} none of the kept components, which explain at most {share:.0%} "
            "of {n:its|their} variance.",
            names=evidence.short_names(weak),
            n=len(weak),
            share=max(float(shown.communalities[weak].max()), 0.01),
        )
        yield Finding(Severity.ADVICE, text, evidence.unticking(evidence.names(weak)))
