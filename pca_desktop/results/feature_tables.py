"""The result tables that have a row for each feature."""

from dataclasses import replace

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.correlations import links
from pca_desktop.diagnostics.equations import strongest
from pca_desktop.diagnostics.reconstruction import reconstruction_error
from pca_desktop.model.choices import Scaling
from pca_desktop.results.fields import SIGNIFICANT, Field, Sheet, style_of
from pca_desktop.results.section import Results
from pca_desktop.results.sections.adequacy import measures

SALIENT = 0.5  # the size of loading from which a feature is usually said to belong to a component


def by_feature(results: Results, title: str, fields: list[Field], note: str = "") -> Sheet:
    return Sheet(title, [Field.of_texts(tr("Feature"), results.feature_names), *fields], note)


def _by_component(results: Results, title: str, values: Floats, note: str, style: str = "") -> Sheet:
    names = results.analysis.components.names
    sheet = Sheet.of_numbers(tr("Feature"), results.feature_names, names, values, style, shaded=True)
    return replace(sheet, title=title, note=note)


def _before_rotation(sheet: Sheet) -> Sheet:
    """The columns are numbered, since the components' names belong to the rotated ones."""
    numbered = [replace(field, name=str(number)) for number, field in enumerate(sheet.fields[1:], 1)]
    return replace(sheet, fields=[sheet.fields[0], *numbered]).noting(tr("Before rotation."))


def _as_loadings(results: Results, title: str, values: Floats, note: str) -> Sheet:
    sheet = _by_component(results, title, values, note)
    return replace(sheet, bold_from=SALIENT) if results.analysis.recipe.scaling is Scaling.STANDARD else sheet


def unrotated_loadings(results: Results) -> Sheet:
    analysis = results.analysis
    shown = analysis.components
    values = shown.eigenvectors * np.sqrt(shown.eigenvalues(shown.count))[:, None]
    note = tr("A loading is an eigenvector entry times the square root of its eigenvalue.")
    sheet = _as_loadings(results, tr("Loadings"), values, note)
    return _before_rotation(sheet) if shown.rotated else sheet


def rotated_loadings(results: Results) -> Sheet:
    analysis = results.analysis
    oblique = analysis.recipe.rotation.is_oblique
    note = tr("The pattern matrix.") if oblique else tr("Varimax with Kaiser normalisation.")
    return _as_loadings(results, tr("Rotated loadings"), analysis.components.loadings, note)


def eigenvectors(results: Results) -> Sheet:
    shown = results.analysis.components
    note = tr("Each component's direction, at unit length.")
    sheet = _by_component(results, tr("Eigenvectors"), shown.eigenvectors, note)
    return _before_rotation(sheet) if shown.rotated else sheet


def correlations(results: Results) -> Sheet:
    values = results.analysis.components.correlations
    note = tr("Of each feature with each score.")
    return _by_component(results, tr("Correlations with scores"), values, note, ".3f")


def contributions(results: Results) -> Sheet:
    values = results.analysis.components.contributions
    note = tr("Each feature's part of a component, in %.")
    return _by_component(results, tr("Contributions"), values, note)


def score_coefficients(results: Results) -> Sheet:
    values = results.analysis.components.score_coefficients
    note = tr("They turn the centred and scaled features into scores of variance 1.")
    return _by_component(results, tr("Score coefficients"), values, note)


def feature_links(results: Results) -> Sheet:
    analysis = results.analysis
    names = analysis.components.names
    sheet = Sheet.of_numbers(
        tr("Feature"), results.short_names(analysis.encoding.sources), names, links(analysis), ".3f", True
    )
    note = tr("With each score: r² of a numeric feature, and η² of a categorical one.")
    return replace(sheet, title=tr("Strength of links"), note=note)


def communalities(results: Results) -> Sheet:
    fields = [Field(tr("Communality"), results.analysis.components.communalities, style=".3f", shaded=True)]
    if found := measures(results):
        fields.append(Field(tr("KMO"), found.kmo_per_feature, style=".3f", shaded=True))
    note = tr("A communality is the share of a feature's variance that the kept components hold.")
    return by_feature(results, tr("Communalities"), fields, note)


def reconstruction_errors(results: Results) -> Sheet:
    error = reconstruction_error(results.analysis)
    fields = [Field(tr("% lost"), 100 * error.share_lost, style=".1f")]
    if np.isfinite(error.rmse).any():
        fields.insert(0, Field(tr("RMS error"), error.rmse, style=SIGNIFICANT))
    note = tr("What is lost, in each feature's own units.")
    return by_feature(results, tr("Reconstruction error"), fields, note)


def strongest_loadings(results: Results, feature_count: int, component_count: int) -> Sheet:
    """For a table too wide to list: beside one another, the features that load most on each component."""
    shown = results.analysis.components
    style = style_of(shown.loadings)
    fields = [Field(tr("Rank"), np.arange(1.0, feature_count + 1), style=".0f")]
    for name, line in zip(shown.names[:component_count], shown.loadings, strict=False):
        order = strongest(line, feature_count)
        fields.append(Field.of_texts(name, (results.feature_names[at] for at in order)))
        fields.append(Field(tr("Loading"), line[order], style=style))
    note = tr(
        "The {n} of largest size among {total} features; the workbook has them all.",
        n=feature_count,
        total=len(results.feature_names),
    )
    return Sheet(tr("The features that load most on each component"), fields, note, side_by_side=2)
