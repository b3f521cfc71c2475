from dataclasses import replace

import numpy as np
import pytest

from pca_desktop.diagnostics.findings import findings
from pca_desktop.model.analysis import analyse
from pca_desktop.model.choices import Rotation, Scaling
from pca_desktop.model.defaults import default_recipe
from pca_desktop.model.transforms import CentredLogRatio
from pca_desktop.table.kind import Kind
from tests.diagnostics.test_findings import alarms, cured, standardised, wine
from tests.model.kinds import WAVELENGTHS, answers, counts, named, peaks, spectra
from tests.model.tables import analysed, correlated, fixed, row_set


def by_default(table, **settings):
    return analyse(table, replace(default_recipe(table), **settings))


def texts(analysis, words=""):
    return [str(finding.text) for finding in findings(analysis) if words in str(finding.text)]


@pytest.mark.parametrize("seed", range(4))
def test_clean_tables_of_each_kind_raise_no_alarm(seed):
    genes = counts(seed, rows=8)
    genes[:5] = genes[5] = [0, 1, 2, 3, 4, 5, 6, 99]
    tables = named("g{}", genes), named("V{}", peaks(seed)), named("Q{}", answers(seed))
    for table in (*tables, named("{}", spectra(seed), WAVELENGTHS)):
        assert [str(alarm.text) for alarm in alarms(by_default(table))] == []


def test_counts_taken_as_plain_follow_their_depth_and_are_not_told_to_standardise():
    analysis = analysed(named("g{}", counts()), scaling=Scaling.NONE)
    assert cured(analysis, "PC1 follows the rows' totals").kind is Kind.COUNTS


def test_a_failed_library():
    values = counts(rows=24)
    values[:, 5] //= 60
    analysis = by_default(named("g{}", values))
    assert "6 has a total of 0.0" in str(alarms(analysis)[0].text) and alarms(analysis)[0].rows == row_set(5)


@pytest.mark.parametrize(("factor", "words"), [(0.3, "far lower"), (2.5, "far higher")])
def test_a_row_that_is_off_in_everything(factor, words):
    values = wine()
    values[:, 40] *= factor
    found = alarms(analysed(values))
    assert any(f"Row 41 is {words}" in str(each.text) and each.rows == row_set(40) for each in found)


@pytest.mark.parametrize(("value", "words"), [(666_666, "looks like a code"), (523_417, "typing error")])
@pytest.mark.parametrize("is_skewed", [False, True])
def test_one_wild_income_among_thousands(value, words, is_skewed):
    values = correlated(0, 8000)
    spread = standardised(values)[0]
    values[0] = (9000 * np.exp(0.5 * spread) if is_skewed else 70_000 + 15_000 * spread).round()
    values[0, 77] = value
    assert alarms(analysed(values))[0].rows == row_set(77) and texts(analysed(values), words)


def test_a_near_total_is_the_cause_of_a_low_kmo():
    parts = correlated(1, 60, 8, noise=1.5)
    points = np.resize([1, -1], 8) @ standardised(parts)
    points += np.random.default_rng(0).normal(0, 0.02 * points.std(), 60)
    analysis = analysed(np.vstack([parts, points]))
    assert texts(analysis, "That is why KMO is only")
    assert "x8" not in cured(analysis, "x8 is almost exactly a weighted sum of x0").features


def test_parts_of_a_whole_get_log_ratios():
    values = correlated(0, 100)
    assert cured(analysed(100 * values / values.sum(axis=0)), "add up").transforms == (CentredLogRatio(),)


def test_a_low_kmo_from_too_few_rows():
    assert texts(analysed(correlated(1, 13, 12, noise=1.0)), "13 rows are few for 12 features")


def test_items_that_fit_no_component():
    analysis = by_default(named("Q{}", answers(unrelated=2)))
    assert len(cured(analysis, "Q17, Q18 fit none of the kept components").features) == 16


def test_every_rotated_component_is_described():
    described = texts(by_default(named("Q{}", answers(themes=5)), rotation=Rotation.VARIMAX), "rises with")
    items = {frozenset(text.rstrip(".").partition("with ")[2].split(", ")) for text in described}
    assert items == {frozenset(f"Q{first + step}" for step in range(4)) for first in range(1, 21, 4)}


def test_close_eigenvalues_unless_rotated():
    values = answers(themes=2)[:4]
    table = np.vstack([values, values[:, np.random.default_rng(1).permutation(400)]])
    table[4:] -= np.linalg.lstsq(standardised(table[:4]).T, table[4:].T)[0].T @ standardised(table[:4])
    assert texts(analysed(table, components=2), "PC1 and PC2 are almost equally strong")
    assert texts(analysed(table, components=1), "PC1 is hardly stronger")
    assert not texts(analysed(table, components=2, rotation=Rotation.VARIMAX), "strong")


def test_spectra_are_told_in_bands():
    analysis = by_default(named("{} nm", spectra(), WAVELENGTHS))
    (text,) = texts(analysis, "on PC1")
    assert "are high in the bands at 13" in text and "–14" in text


def test_a_fix_keeps_other_settings():
    analysis = analysed(named("g{}", counts()), excluded=row_set(2))
    assert fixed(analysis, alarms(analysis)[0]).recipe.excluded == row_set(2)
