"""The tables on a column's groups. The segments are such a column."""

from dataclasses import replace

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.core.messages import tr
from pca_desktop.core.text import decimals_for
from pca_desktop.diagnostics.groups.association import associations, score_means
from pca_desktop.diagnostics.groups.comparison import MOST_PAIRED_GROUPS, comparison
from pca_desktop.diagnostics.groups.partition import Partition
from pca_desktop.diagnostics.groups.profile import Profile, column_profile
from pca_desktop.diagnostics.scales import rated_scales
from pca_desktop.model.analysis import Analysis
from pca_desktop.results.descriptions import filled_count
from pca_desktop.results.fields import P_VALUE, SIGNIFICANT, Field, Sheet, paragraph, style_of
from pca_desktop.results.groups.scales import mean_fields
from pca_desktop.results.row_fields import component_fields
from pca_desktop.results.section import Results

MOST_DISTINCTIVE = 10
NOTABLE_V = 2  # a v-test
MOST_PRINTED_PAIRED = 6  # groups
FULL_TINT = 2  # standard deviations from the other rows


def mean_text(value: float, is_share: bool, size: float) -> str:
    """With the decimals that suit values of about this size."""
    if np.isnan(value):
        return "–"
    if is_share:
        return f"{value:.0%}"
    decimals = max(decimals_for(size) - 1, 0)
    return (f"{value:z,.{decimals}f}" if size < 1e9 and decimals < 7 else f"{value:.2e}").replace("-", "−")


def tests(results: Results, name: str) -> Sheet:
    """The test of all groups, then that of each pair, and that of the spreads."""
    found = comparison(results.analysis, name)
    count = found.partition.count
    is_abridged = results.most_rows is not None and count > MOST_PRINTED_PAIRED
    pairs = found.pairs if count > 2 and not is_abridged else []
    pairs = [pair for pair in pairs if not np.isnan(pair.test.f)]  # two lone rows always have an R² of 1
    titles = [tr("All groups"), *(" – ".join(pair.groups) for pair in pairs), tr("Equal spreads")]
    spread = replace(found.overall, r2=np.nan, f=found.spread.f, p=found.spread.p)
    outcomes = [found.overall, *(pair.test for pair in pairs), spread]
    fields = [
        Field.of_texts(name, titles),
        Field("R²", np.array([test.r2 for test in outcomes]), style=".3f"),
        Field("F", np.array([test.f for test in outcomes]), style=".2f"),
    ]
    notes = [tr("The test of equal spreads is an ANOVA of each row's distance to its group's centre.")]
    if found.is_tested:
        fields.append(Field("p", np.array([test.p for test in outcomes]), style=P_VALUE))
    if found.is_tested and pairs:
        adjusted = np.array([np.nan, *(pair.p_adjusted for pair in pairs), np.nan])
        fields.append(Field(tr("p (Holm)"), adjusted, style=P_VALUE))
        notes.append(
            tr(
                "Each pair has {n} permutations of at most {rows} rows. "
                "Holm's p allows for the number of pairs.",
                n=found.pair_permutations,
                rows=found.pair_rows,
            )
        )
    if count > MOST_PAIRED_GROUPS:
        notes.append(tr("Pairs are compared only among {n} groups or fewer.", n=MOST_PAIRED_GROUPS))
    elif is_abridged:
        notes.append(tr("The workbook has the tests of each pair."))
    return Sheet(tr("Group tests"), fields, paragraph(notes))


def summary(results: Results, name: str) -> Sheet:
    """Each group's size, spread and mean scores."""
    analysis = results.analysis
    found = comparison(analysis, name)
    partition = found.partition
    masses = partition.masses(analysis.prepared.data.weights)
    means = score_means(analysis, partition).means
    distances = np.array(found.spread.distances)
    fields = [
        Field.of_texts(name, partition.names),
        Field("n", partition.sizes.astype(float), style=".0f"),
        Field(tr("Share"), masses / masses.sum(), style=".1%"),
        *component_fields(analysis, means, style_of(analysis.components.score_deviations)),
        *(_by_group(analysis, partition, field) for field in mean_fields(results)),
        Field(tr("Spread"), distances, style=style_of(distances)),
    ]
    note = tr("Mean scores. The spread is the mean distance to the group's centre, over all features.")
    sheet = Sheet(tr("Mean scores by group"), fields, note)
    if results.of(rated_scales):
        return sheet.noting(tr("A scale's mean is that of its answers, with reversed items turned."))
    return sheet


def means(results: Results, name: str) -> Sheet:
    analysis = results.analysis
    profile = results.of(column_profile, name)
    groups = comparison(analysis, name).partition.names
    lines = np.arange(len(profile.names))
    notes = [_units_note(profile)]
    if results.most_rows and len(lines) > results.most_rows:
        strength = np.nansum(profile.v_tests**2, axis=1)
        lines = np.sort(np.argsort(-strength, kind="stable")[: results.most_rows])
        notes.append(tr("The {n} that differ most, of {total}.", n=len(lines), total=len(profile.names)))
    tints = np.pad(np.nan_to_num(profile.differences.T / FULL_TINT).clip(-1, 1), ((0, 1), (0, 0)))
    columns = zip((*groups, tr("All groups")), (*profile.means.T, profile.overall), tints, strict=True)
    fields = [
        _line_titles(results, profile, lines),
        *(
            replace(_mean_field(title, values[lines], profile.is_share[lines]), tints=tint[lines])
            for title, values, tint in columns
        ),
    ]
    return Sheet(tr("Means by group"), fields, paragraph(notes))


def distinctive(results: Results, name: str) -> Sheet:
    """For each group, the features in which it differs most from the others."""
    analysis = results.analysis
    profile = results.of(column_profile, name)
    names = comparison(analysis, name).partition.names
    most = MOST_DISTINCTIVE // 2 if results.most_rows and len(names) > 2 else MOST_DISTINCTIVE
    chosen = [profile.distinctive(group, most) for group in range(len(names))]
    if results.most_rows:  # a reader is spared what hardly differs, and the mirror image of two groups
        chosen = [
            each[np.abs(profile.v_tests[each, group]) >= NOTABLE_V] for group, each in enumerate(chosen)
        ]
        chosen = chosen[:1] if len(names) == 2 else chosen
    lines = np.concatenate(chosen)
    groups = np.repeat(np.arange(len(chosen)), list(map(len, chosen)))
    others = np.concatenate([profile.other_means(group, each) for group, each in enumerate(chosen)])
    fields = [
        Field.of_texts(name, (names[group] for group in groups.tolist())),
        _line_titles(results, profile, lines),
        _mean_field(tr("Mean"), profile.means[lines, groups], profile.is_share[lines]),
        _mean_field(tr("Other rows"), others, profile.is_share[lines]),
        Field(tr("Difference (SD)"), profile.differences[lines, groups], style=".2f"),
        Field(tr("v-test"), profile.v_tests[lines, groups], style=".1f"),
    ]
    note = tr("The difference and the v-test are of the values as analysed. They describe, and test nothing.")
    sheet = Sheet(tr("What sets each group apart"), fields, paragraph([_units_note(profile), note]))
    if analysis.prepared.chain.steps or filled_count(analysis):
        return sheet.noting(tr("The means come before any transform or filling, so the two can disagree."))
    return sheet


def association_grid(results: Results) -> Sheet:
    analysis = results.analysis
    found = results.of(associations)
    fields = [
        Field.of_texts(tr("Column"), results.short_names(found.names)),
        *component_fields(analysis, found.shares, ".3f"),
    ]
    note = tr(
        "The share of each component's variance that goes with the column: η² for groups, r² for numbers."
    )
    return Sheet(tr("Components and other columns"), fields, note)


def _by_group(analysis: Analysis, partition: Partition, over_rows: Field) -> Field:
    values = over_rows.numbers
    assert values is not None
    means, _ = partition.averages(lambda rows: values[None, rows], 1, analysis.prepared.data.weights)
    return replace(over_rows, numbers=means[0])


def _line_titles(results: Results, profile: Profile, lines: Ints) -> Field:
    names = zip(
        results.short_names(profile.names[lines].tolist()), profile.is_share[lines].tolist(), strict=True
    )
    return Field.of_texts(tr("Feature"), (name + " (%)" * is_share for name, is_share in names))


def _mean_field(title: str, values: Floats, is_share: Mask) -> Field:
    return Field(title, np.where(is_share, 100 * values, values), style=SIGNIFICANT)


def _units_note(profile: Profile) -> str:
    if profile.is_share.any():
        return tr("Means are in the file's own units, and categories in percent of the rows.")
    return tr("Means are in the file's own units.")
