"""What the components are made of."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics.equations import strongest
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.choices import Scaling
from pca_desktop.results import feature_tables as tables
from pca_desktop.results.fields import Sheet, paragraph
from pca_desktop.results.section import Block, Figure, Medium, Results, ResultTable, Section
from pca_desktop.results.wording import first_named, named
from pca_desktop.table.kind import Kind
from pca_desktop.table.kinds.axis import spectral_axis

MOST_DESCRIBED = 8
MOST_LISTED_APART = 20  # features. Beyond that, the communalities go beside the loadings
LEADING, STRONGEST = 3, 15  # components and features, where the table is too wide to list
MOST_BANDS, BAND_WIDTHS = 4, 40  # a band is taken as a fortieth of the spectrum
POOR_FIT = 0.4  # a communality


def component_correlations(results: Results) -> Sheet:
    shown = results.analysis.components
    sheet = Sheet.of_numbers(tr("Component"), shown.names, shown.names, shown.score_correlations, ".3f", True)
    return replace(sheet, title=tr("Component correlations"))


def _descriptions(results: Results) -> Iterator[str]:
    """Which features make each component. Only a standardised loading can be held to a fixed size."""
    analysis = results.analysis
    shown = analysis.components
    for name, loadings in zip(shown.names[:MOST_DESCRIBED], shown.loadings, strict=False):
        sizes = np.abs(loadings)
        is_standardised = analysis.recipe.scaling is Scaling.STANDARD
        least = tables.SALIENT if is_standardised and sizes.max() >= tables.SALIENT else 0.7 * sizes.max()
        chosen = strongest(loadings, int(np.sum(sizes >= least)))
        high = first_named([results.feature_names[at] for at in chosen if loadings[at] > 0])
        low = first_named([results.feature_names[at] for at in chosen if loadings[at] < 0])
        facts = {"component": name, "high": high, "low": low}
        if high and low:
            yield tr(
                "{component} has large positive loadings for {high}, and large negative ones for {low}.",
                **facts,
            )
        elif high:
            yield tr("{component} has large positive loadings for {high}.", **facts)
        else:
            yield tr("{component} has large negative loadings for {low}.", **facts)


def _fit(results: Results) -> str:
    shares = results.analysis.components.communalities
    poor = [results.feature_names[at] for at in np.argsort(shares) if shares[at] < POOR_FIT]
    facts = {"low": shares.min(), "high": shares.max()}
    return paragraph(
        [
            tr("The communalities run from {low:.3f} to {high:.3f}.", **facts),
            poor
            and tr(
                "They are below 0.4 for {names}, which the components represent poorly.",
                names=first_named(poor),
            ),
        ]
    )


def _whole(results: Results) -> Iterator[Block]:
    analysis = results.analysis
    is_brief = results.medium is Medium.SUMMARY
    rotated = tr("After rotation, each component rests on fewer features.") if _is_rotated(results) else ""
    yield paragraph([rotated, *_descriptions(results)])
    if _is_rotated(results) and not is_brief:
        yield replace(tables.unrotated_loadings(results), bold_from=np.inf)
    sheet = (tables.rotated_loadings if _is_rotated(results) else tables.unrotated_loadings)(results)
    has_fit = not is_brief and not analysis.encoding.categorical
    is_long = sheet.row_count > MOST_LISTED_APART
    yield _with_communalities(sheet, results) if has_fit and is_long else sheet
    if _is_oblique(results):
        yield component_correlations(results)
    if analysis.components.count > 1:
        yield Figure("eigenvectors", tr("Loadings of the features"), height_mm=90)
    if analysis.encoding.categorical:
        yield tables.feature_links(results)
    if has_fit:
        yield _fit(results)
    if has_fit and not is_long:
        yield tables.communalities(results)


def _with_communalities(sheet: Sheet, results: Results) -> Sheet:
    fit = tables.communalities(results)
    plain = (replace(field, shaded=False) for field in fit.fields[1:])
    return replace(sheet, fields=[*sheet.fields, *plain]).noting(fit.note)


def _strongest(results: Results) -> Iterator[Block]:
    yield tr("The table lists the features with the largest loadings, which do most to make each component.")
    yield tables.strongest_loadings(results, STRONGEST, LEADING)
    if _is_oblique(results):
        yield component_correlations(results)


def _along_spectrum(results: Results) -> Iterator[Block]:
    names = results.analysis.components.names[:MOST_DESCRIBED]
    yield paragraph(band_sentence(results.analysis, component) for component in range(len(names)))
    for component, name in enumerate(names[:LEADING]):
        caption = tr("Loadings of {component} along the spectrum", component=name)
        yield Figure("loadings", caption, 55, replace(results.look, loadings_component=component))


def band_names(analysis: Analysis, features: list[int]) -> list[str]:
    """Their places along the spectrum, rounded, such as "1440.2 nm"."""
    axis = spectral_axis(analysis.table, analysis.features, Kind.SPECTRA)
    return [
        analysis.features[at] if axis is None or np.isnan(axis.positions[at]) else axis.span(at, at)
        for at in features
    ]


def band_sentence(analysis: Analysis, component: int) -> str:
    shown = analysis.components
    bands = band_names(analysis, _bands(shown.loadings[component]))
    return tr(
        "{component} has its strongest {n:band|bands} at {bands}.",
        n=len(bands),
        component=shown.names[component],
        bands=named(bands),
    )


def _bands(loadings: Floats) -> list[int]:
    """The few highest peaks, of either sign, in the spectrum's order."""
    sizes = np.abs(loadings)
    reach = max(len(sizes) // BAND_WIDTHS, 1)
    around = sliding_window_view(np.pad(sizes, reach), 2 * reach + 1).max(axis=1)
    peaks = np.flatnonzero((sizes == around) & (sizes >= sizes.max() / 2))
    return sorted(peaks[strongest(sizes[peaks], MOST_BANDS)].tolist())


def _blocks(results: Results) -> Iterator[Block]:
    if results.analysis.recipe.kind is Kind.SPECTRA:
        return _along_spectrum(results)
    return _whole(results) if len(results.feature_names) <= (results.most_rows or 0) else _strongest(results)


def _is_rotated(results: Results) -> bool:
    return results.analysis.components.rotated


def _is_oblique(results: Results) -> bool:
    return _is_rotated(results) and results.analysis.recipe.rotation.is_oblique


def _has_categories(results: Results) -> bool:
    return bool(results.analysis.encoding.categorical)


SECTION = Section(
    "loadings",
    Message("Component loadings"),
    _blocks,
    tables=(
        ResultTable(
            Message("Rotated loadings"), tables.rotated_loadings, _is_rotated, on_components_tab=True
        ),
        ResultTable(Message("Loadings"), tables.unrotated_loadings, on_components_tab=True),
        ResultTable(Message("Eigenvectors"), tables.eigenvectors, on_components_tab=True),
        ResultTable(
            Message("Component correlations"), component_correlations, _is_oblique, on_components_tab=True
        ),
        ResultTable(
            Message("Strength of links"), tables.feature_links, _has_categories, on_components_tab=True
        ),
        ResultTable(
            Message("Correlations with scores"),
            tables.correlations,
            in_workbook=False,
            on_components_tab=True,
        ),
        ResultTable(
            Message("Contributions"), tables.contributions, in_workbook=False, on_components_tab=True
        ),
        ResultTable(Message("Communalities"), tables.communalities, on_components_tab=True),
        ResultTable(Message("Score coefficients"), tables.score_coefficients, on_components_tab=True),
        ResultTable(
            Message("Reconstruction error"),
            tables.reconstruction_errors,
            in_workbook=False,
            on_components_tab=True,
        ),
    ),
)
