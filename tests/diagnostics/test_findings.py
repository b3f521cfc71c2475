import numpy as np
import pytest

from pca_desktop.diagnostics.findings import Severity, findings
from pca_desktop.model import noise
from pca_desktop.model.analysis import analyse
from pca_desktop.model.choices import Missing, Rotation, Scaling
from pca_desktop.model.recipe import MissingCode
from pca_desktop.model.transforms import Log
from tests.model.tables import (
    LOG,
    SAMPLES,
    analysed,
    by_position,
    correlated,
    fixed,
    row_set,
    sample,
    table_of,
    with_group,
)


def alarms(analysis):
    return [finding for finding in findings(analysis) if finding.severity is not Severity.INFO]


def cured(analysis, words):
    """The recipe after the fix of the analysis's one alarm, having checked that it leaves none."""
    (finding,) = alarms(analysis)
    assert words in str(finding.text)
    recipe = fixed(analysis, finding).recipe
    assert alarms(analyse(analysis.table, recipe, analysis)) == []
    return recipe


def standardised(values):
    return (values - values.mean(axis=1, keepdims=True)) / values.std(axis=1, keepdims=True)


def survey(seed=0, rows=300, points=5):
    answers = standardised(correlated(seed, rows, 8))
    return np.rint(answers * points / 4.5 + (points + 1) / 2).clip(1, points)


def wine():
    return sample("wine").numbers.copy()


@pytest.mark.parametrize("rotation", Rotation)
@pytest.mark.parametrize("name", SAMPLES)
def test_the_samples_raise_no_alarm(name, rotation):
    assert alarms(analysed(name, rotation=rotation)) == []


@pytest.mark.parametrize("features", [slice(None), slice(2, 4)])
def test_unscaled_iris_raises_no_alarm(features):
    assert alarms(analysed(sample("iris").numbers[features], scaling=Scaling.NONE)) == []


@pytest.mark.parametrize("seed", range(25))
def test_clean_random_tables_raise_no_alarm(seed):
    random = np.random.default_rng(seed)
    rows, features = int(random.choice([40, 100, 2000])), int(random.choice([8, 20, 300]))
    values = correlated(seed, rows, features)
    percentages = np.rint(values / values.max(axis=1, keepdims=True) * 99)
    counts = random.poisson(8 * np.exp(0.3 * standardised(values)))
    for table in (values, percentages, counts, survey(seed, rows), survey(seed, rows, points=9)):
        grouped = with_group(table_of(table), "Batch", random.choice(list("abc"), rows))
        assert [str(alarm.text) for alarm in alarms(analysed(grouped))] == []


def test_iris_is_put_into_words():
    assert [str(finding.text) for finding in findings(analysed("iris", identities=by_position({1})))] == [
        "Rows that score high on PC1 (72.96%) tend to be high in petal_length, petal_width, sepal_length, "
        "but low in sepal_width.",
        "Rows that score high on PC2 (22.85%) tend to be low in sepal_width.",
        "PC1 follows species: differences between its groups account for 93% of it, "
        "although PCA never saw those groups.",
    ]


@pytest.mark.parametrize(
    ("code", "count", "points"),
    [(99, 1, 5), (99, 3, 5), (99, 60, 5), (-999, 2, 5), (9, 6, 7), (-1, 6, 5), (-9, 4, 5)],
)
def test_a_missing_code_in_a_survey(code, count, points):
    values = survey(points=points)
    values[2, :count] = code
    analysis = analysed(values, missing=Missing.MEAN)
    recipe = cured(analysis, f"{code} appears in x2 in {count} row")
    assert alarms(analysis)[0].rows == row_set(*range(count))
    assert recipe.missing_codes == (MissingCode(code, ("x2",)),)


def test_the_end_of_a_long_columns_scale_is_no_code_unless_it_is_heaped():
    values = correlated(0, 60_000, 3).argsort().argsort() // 600  # 0 to 99, each 600 times
    assert alarms(analysed(values)) == []
    values[1, :6000] = 99
    assert [str(alarm.text)[:16] for alarm in alarms(analysed(values))] == ["99 appears in x1"]


def test_a_genuine_99_in_another_column_is_spared():
    values = survey()
    values[0] = np.rint(values[0] * 10 + np.arange(300) % 52).clip(max=99)
    values[2, :3] = 99
    assert values[0].max() == 99
    recipe = cured(analysed(values), "99 appears in x2 in")
    assert analyse(table_of(values), recipe).used_count == 297


def test_two_codes_in_one_column_and_a_code_under_a_log():
    values = survey()
    values[2, :3], values[2, 3:5] = 99, 98
    analysis = analysed(values, transforms=LOG)
    assert [fixed(analysis, finding).recipe.missing_codes[0].value for finding in alarms(analysis)] == [
        98,
        99,
    ]


def test_a_negative_code_beside_large_positive_values():
    values = wine()
    values[12, :2] = -99
    cured(analysed(values), "-99 appears in x12")


def test_a_slipped_decimal_point():
    values = wine()
    values[0, 40] *= 10
    assert cured(analysed(values, excluded=row_set(3)), "Row 41 has x0 = 135.6").excluded == row_set(3, 40)


@pytest.mark.parametrize(("rows", "features"), [(200, 10), (30, 400)])
def test_a_few_rows_decide_a_component(rows, features):
    values = correlated(0, rows, features)
    values[:, [5, 9, 20]] += 6 * values.std(axis=1, keepdims=True) * np.c_[np.resize([1, -1], features)]
    assert cured(analysed(values), "Just 3 rows").excluded == row_set(5, 9, 20)


def test_a_feature_dominates_by_its_units():
    cured(analysed("wine", scaling=Scaling.NONE), "proline holds 99.8%")


@pytest.mark.parametrize(("rows", "features"), [(100, 6), (20, 600)])
def test_a_converted_copy(rows, features):
    values = correlated(0, rows, features)
    copy = 32 - 1.8 * values[1]
    recipe = cured(analysed(np.vstack([values, copy.round(2) if features < rows else copy])), "repeats x1 ")
    assert len(recipe.features) == features


def test_neighbouring_wavelengths_are_not_duplicates():
    random, wavelengths = np.random.default_rng(0), np.linspace(0, 1, 300)[:, None]
    spectra = np.exp(-((wavelengths - [0.2, 0.5, 0.8]) ** 2) / 0.02) @ random.normal(5, 1, (3, 40))
    assert alarms(analysed(spectra + random.normal(0, 0.001, spectra.shape))) == []


@pytest.mark.parametrize("combine", [np.sum, np.mean])
def test_a_total_of_other_features(combine):
    values = survey()
    cured(
        analysed(np.vstack([combine(values[:3], axis=0), values])), "x0 is a total or average of x1, x2, x3."
    )


@pytest.mark.parametrize(("count", "log_only"), [(2, ("x0", "x1")), (6, ())])
def test_skewed_features_get_a_log(count, log_only):
    values = correlated(0, 200)
    values[:count] = np.exp(1.5 * values[:count] / values[:count].std(axis=1, keepdims=True))
    assert cured(analysed(values), "A log evens").transforms == (Log(only=log_only),)


def test_no_log_is_offered_that_would_be_refused():
    values = correlated(0, 200)
    values[0] = np.exp(1.5 * values[0] / values[0].std())
    values[:2, 7] = 0, np.nan
    assert not any("log" in str(finding.text) for finding in findings(analysed(values)))


@pytest.mark.parametrize(("gaps", "label"), [(30, "Fill the gaps by iterative PCA"), (80, "Untick x3")])
def test_rows_lost_to_one_gappy_column(gaps, label):
    values = wine()
    values[3, :gaps] = np.nan
    analysis = analysed(values, missing=Missing.DROP)
    cured(analysis, f"{gaps} of 178 rows")
    assert str(alarms(analysis)[0].fix.label) == label


def test_rows_lost_to_scattered_gaps():
    values = wine()
    values[np.arange(52) % 13, np.arange(52)] = np.nan
    cured(analysed(values, missing=Missing.DROP), "52 of 178 rows were left out for missing values")


@pytest.mark.parametrize(
    ("name", "severity"),
    [*((name, Severity.WARNING) for name in ("Batch", "runID", "批次")), ("Label", Severity.INFO)],
)
def test_a_component_follows_a_group(name, severity):
    second = np.arange(60) % 2
    analysis = analysed(with_group(table_of(correlated(0) + 6 * second), name, second.astype(str)))
    found = findings(analysis)
    assert [
        (finding.severity, fixed(analysis, finding).look.colour_by) for finding in found if finding.fix
    ] == [(severity, name)]
    assert found[0].severity is severity


def test_noise_is_called_noise_and_given_no_meaning(monkeypatch):
    monkeypatch.setattr(noise, "MOST_DRAWS", 100)
    tables = [np.random.default_rng(seed).normal(size=(8, 100)) for seed in range(20)]
    found = [findings(analysed(values)) for values in tables]
    assert sum(len(each) == 1 and "random numbers" in str(each[0].text) for each in found) >= 17


def twelve_items():
    return np.rint(standardised(correlated(0, 120, 12)) + 3).clip(1, 5)


def test_rows_pasted_twice_are_a_warning_and_the_later_ones_can_be_excluded():
    recipe = cured(analysed(np.tile(twelve_items(), 2)), "of 240 rows repeat an earlier row")
    assert recipe.excluded.mask(240)[120:].all()


def test_rows_that_agree_by_habit_or_by_chance_are_no_copies():
    habit = twelve_items()
    habit[:, :70] = np.arange(70) % 5 + 1
    chance = (standardised(correlated(0, 4000, 10)) > 0).astype(float)
    for values in (habit, chance):
        assert not any("earlier row" in str(alarm.text) for alarm in alarms(analysed(values)))
