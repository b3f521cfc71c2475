"""The result tables that the workbook, the report and pca-batch's summary share."""

from dataclasses import fields as dataclass_fields

import numpy as np

from pca_desktop import __version__
from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics.adequacy import Adequacy
from pca_desktop.diagnostics.outliers import Limits
from pca_desktop.diagnostics.ranking import Ranking
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.choices import CountRule, Rotation
from pca_desktop.model.conventions import TOOL_STYLES
from pca_desktop.results import descriptions as words
from pca_desktop.results.fields import MIXED, P_VALUE, Field, Sheet, printable
from pca_desktop.results.row_tables import component_fields, source_field, style_for

IMPORT_CHOICES = {
    "sheet": Message("Sheet"),
    "encoding": Message("Encoding"),
    "separator": Message("Separator"),
    "decimal": Message("Decimal mark"),
    "header_row": Message("Header row"),
    "last_row": Message("Last row"),
    "transpose": Message("Transpose"),
    "include_hidden": Message("Hidden columns and rows"),
}
MARKS = {
    "\t": Message("Tab"),
    " ": Message("Space"),
    ",": Message("Comma"),
    ";": Message("Semicolon"),
    ".": Message("Point"),
}


def variance(analysis: Analysis) -> Sheet:
    shown = analysis.components
    fields = [Field(tr("Component"), np.arange(1.0, len(shown.eigenvalues()) + 1))]
    fields += _variance_fields(tr("Eigenvalue"), shown.eigenvalues(), analysis.spectrum.shares())
    note = tr(
        "{k} of {total} {total:component|components} kept.", k=shown.count, total=len(shown.eigenvalues())
    )
    return Sheet(tr("Variance explained"), fields, note)


def rotated_variance(analysis: Analysis) -> Sheet:
    shown = analysis.components
    fields = _variance_fields(tr("Variance"), shown.variances, shown.shares)
    return Sheet(tr("Variance after rotation"), [Field.of_texts(tr("Component"), shown.names), *fields])


def _variance_fields(name: str, variances: Floats, shares: Floats) -> list[Field]:
    return [
        Field(name, variances, style=style_for(variances[0])),
        Field(tr("Share of variance"), shares, style=".2%"),
        Field(tr("Cumulative share"), np.cumsum(shares), style=".2%"),
    ]


def _by_feature(analysis: Analysis, title: str, fields: list[Field], note: str = "") -> Sheet:
    return Sheet(title, [Field.of_texts(tr("Feature"), analysis.features), *fields], note)


def eigenvectors(analysis: Analysis) -> Sheet:
    shown = analysis.components
    fields = component_fields(analysis, shown.eigenvectors)
    if not shown.rotated:
        return _by_feature(analysis, tr("Eigenvectors"), fields)
    fields = [Field(str(number), field.numbers, style=field.style) for number, field in enumerate(fields, 1)]
    return _by_feature(analysis, tr("Eigenvectors"), fields, tr("Before rotation."))


def loadings(analysis: Analysis) -> Sheet:
    fields = component_fields(analysis, analysis.components.loadings)
    if not analysis.components.rotated:
        note = tr("A loading is an eigenvector entry times the square root of its eigenvalue.")
        return _by_feature(analysis, tr("Loadings"), fields, note)
    varimax = analysis.recipe.rotation is Rotation.VARIMAX
    note = tr("Varimax with Kaiser normalisation.") if varimax else tr("The pattern matrix.")
    return _by_feature(analysis, tr("Rotated loadings"), fields, note)


def component_correlations(analysis: Analysis) -> Sheet:
    shown = analysis.components
    fields = component_fields(analysis, shown.score_correlations)
    return Sheet(tr("Component correlations"), [Field.of_texts(tr("Component"), shown.names), *fields])


def score_coefficients(analysis: Analysis) -> Sheet:
    fields = component_fields(analysis, analysis.components.score_coefficients)
    note = tr("They turn the centred and scaled features into scores of variance 1.")
    return _by_feature(analysis, tr("Score coefficients"), fields, note)


def communalities(analysis: Analysis, measures: Adequacy | None) -> Sheet:
    fields = [Field(tr("Communality"), analysis.components.communalities, style=".3f")]
    if measures:
        fields.append(Field("KMO", measures.kmo_per_feature, style=".3f"))
    note = tr("A communality is the share of a feature's variance that the kept components hold.")
    return _by_feature(analysis, tr("Communalities"), fields, note)


def adequacy(measures: Adequacy | None) -> Sheet:
    title = tr("KMO and Bartlett's test")
    if measures is None:
        why = tr("Not defined, because the correlation matrix is singular.")
        return Sheet(title, [Field.of_texts(title, [why])])
    columns = (
        ("KMO", measures.kmo, ".3f"),
        (tr("Bartlett's χ²"), measures.chi2, ".3f"),
        (tr("Degrees of freedom"), measures.df, ".0f"),
        ("p", measures.p, P_VALUE),
    )
    return Sheet(
        title, [Field(name, np.array([value], float), style=style) for name, value, style in columns]
    )


def ranked_rows(analysis: Analysis, ranking: Ranking, most: int | None = None) -> Sheet:
    rows = np.flatnonzero(ranking.ranks <= (most or np.inf))
    order = rows[np.argsort(ranking.ranks[rows], kind="stable")[:most]]
    label = analysis.table.by_name.get(analysis.recipe.label or "")
    fields = [
        Field(tr("Rank"), ranking.ranks, style=".0f"),
        *([source_field(label, None)] if label else []),
        Field(tr("Row"), np.arange(1.0, len(ranking.ranks) + 1), style=".0f"),
        Field(tr("Composite score"), ranking.scores, style=style_for(np.nanmax(np.abs(ranking.scores)))),
    ]
    return Sheet(tr("Ranking"), fields, cut_note(len(order), analysis.used_count)).take(order)


def ranking_weights(analysis: Analysis, ranking: Ranking) -> Sheet:
    lower = set(analysis.recipe.lower_is_better)
    marks = tr("Higher is better"), tr("Lower is better")
    fields = [
        Field.of_texts(tr("Direction"), (marks[name in lower] for name in analysis.features)),
        Field(tr("Net weight"), ranking.net_weights, style=style_for(np.abs(ranking.net_weights).max())),
    ]
    return _by_feature(analysis, tr("Ranking weights"), fields, opposing_note(ranking))


def opposing_note(ranking: Ranking) -> str:
    names = ranking.opposing
    return tr("The net weight goes against the direction marked for {names}.", names=names) if names else ""


def column_roles(analysis: Analysis) -> Sheet:
    columns, recipe = analysis.table.columns, analysis.recipe
    reasons = ("" if c.name in recipe.feature_set else c.reason or "" for c in columns)
    fields = [
        Field.of_texts(tr("Column"), (column.name for column in columns)),
        Field.of_texts(tr("Role"), (words.ROLES[recipe.role_of(column.name)] for column in columns)),
        Field(tr("Missing cells"), np.array([column.missing_count for column in columns], float)),
        Field.of_texts(tr("Note"), reasons),
    ]
    return Sheet(tr("Columns"), fields)


def settings(analysis: Analysis, limits: Limits) -> Sheet:
    recipe, origin, shown = analysis.recipe, analysis.table.origin, analysis.components
    lines: list[tuple[object, object]] = [(tr("Source"), printable(origin.name))]
    for choice in dataclass_fields(origin.decided):
        if value := getattr(origin.decided, choice.name):
            spelled = tr("Yes") if value is True else MARKS.get(value, value)
            lines.append((IMPORT_CHOICES[choice.name], spelled))
    target = None if shown.count_rule is not CountRule.TARGET else f"{100 * (recipe.target):g}%"
    lines += [
        (tr("Rows used"), analysis.used_count),
        (tr("Features"), len(analysis.features)),
        (tr("Missing values"), words.MISSING_METHODS[analysis.prepared.missing]),
        *((tr("Transform"), transform.sentence()) for transform in recipe.transforms),
        (tr("Scaling"), words.SCALINGS[recipe.scaling]),
        (tr("Components"), shown.count),
        (tr("Variance target"), target),
        (tr("Rotation"), words.ROTATIONS[recipe.rotation if shown.rotated else Rotation.NONE]),
        (tr("Flipped"), tr(", ").join(shown.flipped_names)),
        (tr("Convention"), words.CONVENTIONS[recipe.convention]),
        (tr("Signs"), TOOL_STYLES[recipe.convention].sign_caveat),
        (tr("95% limit of T²"), limits.t2),
        (tr("95% limit of Q"), limits.q),
        *((tr("Note"), note) for note in (*origin.notes, *words.notes(analysis))),
        (tr("Software"), f"PCA Desktop {__version__}"),
    ]
    names, values = zip(*(line for line in lines if line[1]), strict=True)
    numbers = np.array([value if isinstance(value, int | float) else np.nan for value in values])
    texts = Field.of_texts("", values).texts
    assert texts
    texts.codes[np.isfinite(numbers)] = -1
    return Sheet(
        tr("Settings"), [Field.of_texts(tr("Setting"), names), Field(tr("Value"), numbers, texts, MIXED)]
    )


def first_rows(sheet: Sheet, most: int) -> Sheet:
    note = paragraph([sheet.note, cut_note(most, sheet.row_count)])
    return Sheet(sheet.title, sheet.take(slice(most)).fields, note)


def cut_note(shown: int, total: int) -> str:
    return tr("The first {n} of {total} are shown.", n=shown, total=total) if shown < total else ""


def abridged(sheet: Sheet, analysis: Analysis, most_features: int, most_components: int) -> Sheet:
    """A by-feature table cut to its first components, and to the features that load most on each."""
    shown, notes = analysis.components, [sheet.note]
    if len(analysis.features) > most_features:
        places = np.argsort(-np.abs(shown.loadings[:most_components]), axis=1).T.ravel()
        strongest = list(dict.fromkeys(places[: most_features * most_components].tolist()))[:most_features]
        sheet = sheet.take(np.sort(strongest))
        notes.append(
            tr("The {n} features that load most, of {total}.", n=most_features, total=len(analysis.features))
        )
    if len(sheet.fields) > most_components + 1:
        notes.append(tr("The first {n} components, of {total}.", n=most_components, total=shown.count))
    return Sheet(sheet.title, sheet.fields[: most_components + 1], paragraph(notes))


def paragraph(sentences: list[str]) -> str:
    """Chinese puts no space after its full stop."""
    return " ".join(filter(None, sentences)).replace("。 ", "。")
