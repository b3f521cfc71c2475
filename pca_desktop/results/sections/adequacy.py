"""Whether the features are related enough for PCA: their correlations, KMO and Bartlett's test."""

from collections.abc import Iterator
from dataclasses import asdict, replace

import numpy as np

from pca_desktop.core.messages import Message, tr
from pca_desktop.core.text import number
from pca_desktop.diagnostics.adequacy import SCOPE, Adequacy, Bartlett, adequacy, has_too_few_rows
from pca_desktop.diagnostics.correlations import feature_correlations
from pca_desktop.results.fields import P_VALUE, Field, Sheet, paragraph
from pca_desktop.results.section import Block, Medium, Results, ResultTable, Section
from pca_desktop.results.wording import first_named, named
from pca_desktop.table.kind import Kind

MOST_TESTED_UNASKED = 1000  # features. The test takes every eigenvector, which beyond this takes seconds
MOST_IN_MATRIX, MOST_IN_REPORTED_MATRIX, MOST_IN_USUAL_MATRIX = 500, 40, 16
NOTABLE = 0.3  # a correlation
ADEQUATE, POOR, SIGNIFICANCE = 0.6, 0.5, 0.05


def measures(results: Results) -> Adequacy | None:
    """None where they are not defined, or would make the reader wait."""
    return None if _is_skipped(results) else results.of(adequacy)


def why_none(results: Results) -> str:
    analysis = results.analysis
    if reason := SCOPE.obstacle(analysis):
        return str(reason)
    if has_too_few_rows(analysis):
        return tr("KMO and Bartlett's test are not defined, because they need more rows than features.")
    if _is_skipped(results):
        return tr(
            "KMO and Bartlett's test are slow on {n} features, and are left out here: "
            "the workbook and pca-batch --json have them.",
            n=len(analysis.features),
        )
    return tr(
        "KMO and Bartlett's test are not defined, because the correlation matrix is singular: "
        "some feature repeats another, or can be calculated from the others."
    )


def _is_skipped(results: Results) -> bool:
    is_wide = len(results.analysis.features) > MOST_TESTED_UNASKED
    return results.must_be_quick or (is_wide and results.medium is not Medium.FILE)


def tests(results: Results) -> Sheet:
    title, found = tr("KMO and Bartlett's test"), measures(results)
    if found is None:
        return Sheet(title, [Field.of_texts(title, [why_none(results)])])
    columns = [("KMO", found.kmo, ".3f")]
    if found.bartlett:
        columns += [
            (tr("Bartlett's χ²"), found.bartlett.chi2, ".3f"),
            (tr("Degrees of freedom"), found.bartlett.df, ".0f"),
            ("p", found.bartlett.p, P_VALUE),
        ]
    fields = [Field(name, np.array([value], float), style=style) for name, value, style in columns]
    return Sheet(title, fields, "" if found.bartlett else tr("Bartlett's test needs the sample size."))


def in_brief(results: Results) -> str:
    found = measures(results)
    if found is None:
        return why_none(results)
    if found.bartlett is None:
        test = tr("Bartlett's test needs the sample size.")
    else:
        test = tr("Bartlett's test: χ² {chi2:.1f}, df {df}, {p}.", **_test_facts(found.bartlett))
    return paragraph([tr("KMO {kmo:.3f} (0.6 or more is adequate).", kmo=found.kmo), test])


def _test_facts(test: Bartlett) -> dict[str, object]:
    p = "p\xa0<\xa00.001" if test.p < 0.001 else f"p\xa0=\xa0{test.p:.3f}"
    return {"chi2": test.chi2, "df": str(test.df), "p": p}


def correlation_matrix(results: Results) -> Sheet:
    names = results.feature_names
    values = feature_correlations(results.analysis, np.arange(len(names)))
    sheet = Sheet.of_numbers(tr("Feature"), names, names, values, ".3f", shaded=True)
    note = tr("Of the features as analysed.") if results.analysis.recipe.transforms else ""
    return replace(sheet, title=tr("Correlation matrix"), note=note)


def _pairs_sentence(results: Results) -> str:
    names = results.feature_names
    first, second = np.triu_indices(len(names), 1)
    pairs = feature_correlations(results.analysis, np.arange(len(names)))[first, second]
    closest = int(np.abs(pairs).argmax())
    return tr(
        "Of the {total} {total:pair|pairs} of features, {n} {n:has|have} a correlation of 0.3 or more "
        "in size. The strongest is between {names} (r = {r}).",
        total=len(pairs),
        n=int(np.sum(np.abs(pairs) >= NOTABLE)),
        names=named([names[int(first[closest])], names[int(second[closest])]]),
        r=number(pairs[closest]),
    )


def _numbered_matrix(results: Results) -> Iterator[Block]:
    """On paper the columns take the rows' numbers, as their names would not fit."""
    sheet = correlation_matrix(results)
    yield _pairs_sentence(results)
    columns = [replace(field, name=f"X{number}") for number, field in enumerate(sheet.fields[1:], 1)]
    yield replace(sheet, fields=[sheet.fields[0], *columns]).numbered()


def _verdict(results: Results, found: Adequacy) -> Iterator[str]:
    if found.kmo >= ADEQUATE:
        yield tr("KMO is {kmo:.3f}, which reaches the usual minimum of 0.6.", kmo=found.kmo)
    else:
        yield tr("KMO is {kmo:.3f}, which is below the usual minimum of 0.6.", kmo=found.kmo)
    if test := found.bartlett:
        facts = _test_facts(test)
        if test.p < SIGNIFICANCE:
            yield tr(
                "Bartlett's test of sphericity shows that the features are correlated "
                "(χ² = {chi2:.3f}, df = {df}, {p}).",
                **facts,
            )
        else:
            yield tr(
                "Bartlett's test of sphericity does not show that the features are correlated "
                "(χ² = {chi2:.3f}, df = {df}, {p}).",
                **facts,
            )
        if test.p < SIGNIFICANCE and found.kmo >= ADEQUATE:
            yield tr("The data are therefore suitable for principal component analysis.")
    poor = [results.feature_names[at] for at in np.flatnonzero(found.kmo_per_feature < POOR).tolist()]
    if poor and found.kmo >= ADEQUATE:
        yield tr("The feature's own KMO is below 0.5 for {names}.", names=first_named(poor))


def _blocks(results: Results) -> Iterator[Block]:
    if found := measures(results):
        yield paragraph(_verdict(results, found))
        yield tests(results)
    else:
        yield why_none(results)


def _is_customary(results: Results) -> bool:
    """These tests belong to surveys and indicators, not to spectra or gene counts."""
    return results.analysis.recipe.kind in (Kind.PLAIN, Kind.RATINGS) and SCOPE.covers(results.analysis)


def _has_matrix(results: Results, most: int) -> bool:
    return SCOPE.covers(results.analysis) and len(results.analysis.features) <= most


CORRELATIONS = Section(
    "correlations",
    Message("Correlations between the features"),
    _numbered_matrix,
    applies=lambda results: _has_matrix(results, MOST_IN_REPORTED_MATRIX),
    by_default=lambda results: (
        results.analysis.recipe.kind is Kind.PLAIN
        and results.medium is not Medium.SUMMARY
        and _has_matrix(results, MOST_IN_USUAL_MATRIX)
    ),
)
SECTION = Section(
    "adequacy",
    Message("Suitability of the data"),
    _blocks,
    tables=(
        ResultTable(Message("KMO and Bartlett's test"), tests),
        ResultTable(
            Message("Correlation matrix"),
            correlation_matrix,
            lambda results: _has_matrix(results, MOST_IN_MATRIX),
            on_components_tab=True,
        ),
    ),
    by_default=_is_customary,
    json={
        "kmo": lambda results: (found := measures(results)) and found.kmo,
        "kmo_per_feature": lambda results: (found := measures(results)) and found.kmo_per_feature,
        "bartlett": lambda results: (
            (found := measures(results)) and found.bartlett and asdict(found.bartlett)
        ),
    },
)
