from dataclasses import replace

import numpy as np
import pytest

from pca_desktop.core import blocks
from pca_desktop.core.messages import UserError
from pca_desktop.model import limits, preparation
from pca_desktop.model.choices import Missing
from pca_desktop.model.recipe import AutomaticMissing, MissingCode
from pca_desktop.model.transforms import Log
from pca_desktop.table.table import Categories
from tests.model.tables import LOG, SNV, analysed, assert_close, correlated, row_set, table_of

VALUES = correlated(0)
FILLS = {
    Missing.MEAN: np.nanmean,
    Missing.MEDIAN: np.nanmedian,
    Missing.HALF_MINIMUM: lambda values, **axes: np.nanmin(values, **axes) / 2,
}


def with_gaps(values, share, seed=0):
    return np.where(np.random.default_rng(seed).random(values.shape) < share, np.nan, values)


def snv(values):
    return (values - values.mean(axis=0)) / values.std(axis=0, ddof=1)


def test_incomplete_and_excluded_rows_have_no_score_and_move_no_other():
    values = with_gaps(VALUES, 0.04)
    analysis = analysed(values, excluded=row_set(0, 1), missing=Missing.DROP)
    complete = ~np.isnan(values).any(axis=0)
    used = complete & (np.arange(60) > 1)
    assert analysis.prepared.incomplete_count == np.count_nonzero(~complete[2:]) > 0
    assert np.isnan(analysis.scores()[:, ~used]).all()
    assert_close(analysis.scores()[:, used], analysed(values[:, used]).scores())


@pytest.mark.parametrize(("gappy_rows", "method"), [(6, Missing.DROP), (7, Missing.ITERATIVE)])
def test_gaps_are_filled_unasked_only_to_save_over_a_tenth_of_the_rows(gappy_rows, method):
    values = VALUES.copy()
    values[np.arange(gappy_rows) % 6, np.arange(gappy_rows)] = np.nan
    assert analysed(values).prepared.missing is method


@pytest.mark.parametrize("method", FILLS)
def test_simple_fills_come_from_the_fitted_rows_alone(method):
    values = with_gaps(VALUES, 0.1)
    analysis = analysed(values, missing=method, excluded=row_set(*range(10)))
    expected = np.where(np.isnan(values), FILLS[method](values[:, 10:], axis=1, keepdims=True), values)
    assert_close(analysis.prepared.data.take(), expected)
    assert np.array_equal(analysis.prepared.filled, np.isnan(values))
    assert_close(analysis.scores(data=analysis.new_rows(table_of(values)))[:, 10:], analysis.scores()[:, 10:])


def test_half_the_minimum_is_taken_before_the_log():
    values = with_gaps(VALUES / 100, 0.1)
    expected = np.where(np.isnan(values), np.nanmin(values, axis=1, keepdims=True) / 2, values)
    analysis = analysed(values, missing=Missing.HALF_MINIMUM, transforms=LOG)
    assert_close(analysis.prepared.data.take(), np.log10(expected))


def test_half_the_minimum_needs_a_positive_one_where_there_are_gaps():
    values = VALUES.copy()
    values[:2, 0], values[1, 5] = 0, np.nan
    with pytest.raises(UserError, match="not so for x1:"):
        analysed(values, missing=Missing.HALF_MINIMUM)


@pytest.mark.parametrize("shape", [(200, 8), (15, 40), (2 * blocks.BLOCK_CELLS // 20, 20)])
def test_iterative_filling_recovers_hidden_cells_and_touches_no_other(shape):
    truth = correlated(1, *shape, noise=0.05)
    values = with_gaps(truth, 0.1)
    prepared = analysed(values, missing=Missing.ITERATIVE).prepared
    errors = (prepared.data.take() - truth) / truth.std(axis=1, keepdims=True)
    assert prepared.filling.settled
    assert not errors[~np.isnan(values)].any()
    assert np.sqrt(np.mean(errors[np.isnan(values)] ** 2)) < 0.25


@pytest.mark.parametrize("method", [*FILLS, Missing.ITERATIVE])
def test_empty_rows_and_features_are_never_invented(method):
    values = with_gaps(VALUES, 0.05)
    values[2], values[:, 7] = np.nan, np.nan
    analysis = analysed(values, missing=method)
    assert analysis.prepared.empty == ("x2",)
    assert np.flatnonzero(np.isnan(analysis.scores()[0])).tolist() == [7]


def test_a_feature_known_only_in_rows_that_stay_out_is_left_out_as_empty():
    values = with_gaps(VALUES, 0.05)
    values[2], values[:, :2] = np.nan, np.nan
    values[2, :2] = 1, 2
    analysis = analysed(values)
    assert analysis.prepared.empty == ("x2",)
    assert_close(analysis.scores()[:, 2:], analysed(np.delete(values, 2, axis=0)[:, 2:]).scores())


@pytest.mark.parametrize("method", [Missing.MEAN, Missing.ITERATIVE])
def test_filling_does_not_make_a_constant_feature_vary(method):
    values = with_gaps(np.vstack([correlated(0, 5000), np.full(5000, 0.1)]), 0.1)
    assert analysed(values, missing=method).constant == ("x6",)


def test_a_missing_code_applies_only_to_its_columns():
    values = VALUES.copy()
    values[0, 3] = values[1, 4] = 99
    assert np.flatnonzero(~analysed(values, missing_codes=(MissingCode(99, ("x1",)),)).used).tolist() == [4]
    assert np.flatnonzero(~analysed(values, missing_codes=(MissingCode(99),)).used).tolist() == [3, 4]


def test_log_of_some_features():
    analysis = analysed(VALUES, transforms=(Log(only=("x0", "x1")),), components=6)
    assert_close(analysis.prepared.data.take(), np.vstack([np.log10(VALUES[:2]), VALUES[2:]]))
    assert_close(analysis.prepared.to_source_units(analysis.reconstruction(slice(None)), slice(None)), VALUES)


def test_log_of_zero_is_explained_unless_that_row_takes_no_part():
    values = VALUES.copy()
    values[4, 9] = 0
    with pytest.raises(UserError, match="zero or negative values in x4:"):
        analysed(values, transforms=LOG)
    assert analysed(values, transforms=LOG, excluded=row_set(9)).used_count == 59


def test_snv_removes_each_spectrums_offset_and_gain():
    spectra, random = correlated(2, 12, 30), np.random.default_rng(0)
    scattered = spectra * random.uniform(0.5, 2, 12) + random.normal(size=12)
    analysis = analysed(scattered, transforms=SNV, components=11)
    assert_close(analysis.scores(), analysed(snv(spectra), components=11).scores())
    rebuilt = analysis.prepared.to_source_units(analysis.reconstruction(slice(None)), slice(None))
    assert_close(rebuilt, scattered)


def test_snv_leaves_out_a_flat_row():
    values = VALUES.copy()
    values[:, 5] = 0.1
    assert np.flatnonzero(~analysed(values, transforms=SNV).used).tolist() == [5]


def test_a_row_that_is_mostly_gaps_is_filled_only_when_asked():
    values = with_gaps(VALUES, 0.05)
    values[:, 7] = np.nan, np.nan, np.nan, np.nan, 20, 20
    assert np.flatnonzero(~analysed(values).used).tolist() == [7]
    assert analysed(values, missing=Missing.ITERATIVE).used.all()


def test_a_tall_table_is_filled_from_a_sample_as_well_as_from_all_rows():
    values = with_gaps(correlated(1, 6000, 8, noise=0.3), 0.05)
    sampled = analysed(values, automatic_missing=AutomaticMissing(sample_size=2000)).prepared
    whole = analysed(values, missing=Missing.ITERATIVE).prepared
    errors = (sampled.data.take() - whole.data.take()) / np.nanstd(values, axis=1, keepdims=True)
    assert np.array_equal(sampled.filled, np.isnan(values))
    assert not errors[~np.isnan(values)].any()
    assert np.sqrt(np.mean(errors[np.isnan(values)] ** 2)) < 0.03


def censored(values, *texts):
    """A table whose first column starts with these texts."""
    values = values.copy()
    values[0, : len(texts)] = np.nan
    table = table_of(values)
    cells = Categories.of([*texts, *[""] * (table.row_count - len(texts))])
    return replace(table, columns=(replace(table.columns[0], texts=cells), *table.columns[1:]))


def test_a_cell_below_a_detection_limit_counts_as_half():
    table = censored(VALUES, "<0.05", "< 0,5 mg/L", "<LOD", "n.d.", "未检出", "broken")
    analysis = analysed(table)
    half_least = VALUES[0, 6:].min() / 2
    assert_close(analysis.prepared.data.line(0)[:5], [0.025, 0.25, half_least, half_least, half_least])
    assert analysis.prepared.filled[0, :6].tolist() == [True] * 5 + [False]
    assert np.flatnonzero(~analysis.used).tolist() == [5]
    assert analysis.new_rows(censored(VALUES[:, :3] * 5, "<LOD")).line(0)[0] == half_least
    assert analysed(table, missing=Missing.DROP).used_count == 54


def test_a_table_that_cannot_fit_in_memory_is_refused_before_it_is_filled(monkeypatch):
    monkeypatch.setattr(limits, "free_if_short", lambda needed: 0)
    monkeypatch.delattr(preparation, "fill_iteratively")
    with pytest.raises(UserError, match="GB of memory"):
        analysed(with_gaps(correlated(0, 20, 30), 0.2))


def test_new_rows_are_brought_to_the_units_of_the_model():
    def in_unit(values, unit):
        table = table_of(values)
        return replace(table, columns=(replace(table.columns[0], unit=unit), *table.columns[1:]))

    analysis = analysed(in_unit(VALUES, "mg/L"))
    micrograms = in_unit(VALUES * np.c_[[1000, 1, 1, 1, 1, 1]], "µg/L")
    assert_close(analysis.scores(data=analysis.new_rows(micrograms)), analysis.scores())
    with pytest.raises(UserError, match=r"x0.*(mg/L.*cm|cm.*mg/L)"):
        analysis.new_rows(in_unit(VALUES, "cm"))
