"""Refitting from an earlier analysis, and projecting other rows."""

from dataclasses import replace

import numpy as np
import pytest

from pca_desktop.core.messages import UserError
from pca_desktop.model.analysis import analyse
from pca_desktop.model.choices import Convention, Missing, Rotation, Scaling
from pca_desktop.model.recipe import MissingCode
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import Table
from tests.model.tables import (
    CHAINS,
    SNV,
    analysed,
    assert_close,
    by_position,
    correlated,
    row_set,
    sample,
    table_of,
)


def changed(recipe, table, random):
    def any_of(options):
        return list(options)[random.integers(len(options))]

    names = np.array(list(table.by_name))
    changes = [
        {"features": tuple(names[random.random(len(names)) < random.uniform(0.6, 1)].tolist())},
        {"features": tuple(np.delete(names, random.integers(len(names))).tolist())},
        {"excluded": RowSet.of(random.random(table.row_count) < 0.1)},
        {"missing_codes": any_of([(), (MissingCode(table.numbers[3, 4]),)])},
        {"missing": any_of(Missing)},
        {"transforms": any_of([(), *CHAINS])},
        {"scaling": any_of(Scaling)},
        {"components": any_of([None, 1, 3]), "identities": by_position({any_of(range(3))})},
        {"rotation": any_of(Rotation)},
        {"convention": any_of(Convention)},
    ]
    return replace(recipe, **any_of(changes + changes[:2]))


@pytest.mark.parametrize("gappy", [False, True])
@pytest.mark.parametrize(("rows", "features"), [(40, 10), (12, 50), (14, 16)])
def test_a_staged_analysis_equals_a_fresh_one(rows, features, gappy):
    values, random = correlated(rows, rows, features), np.random.default_rng(features + gappy)
    values[2] = 7
    if gappy:
        values[1, 3] = values[5, 8] = np.nan
    analysis = analysed(values)
    for _ in range(60):
        recipe = changed(analysis.recipe, analysis.table, random)
        analysis, fresh = analyse(analysis.table, recipe, analysis), analyse(analysis.table, recipe)
        assert (analysis.features, analysis.constant) == (fresh.features, fresh.constant)
        assert_close(analysis.components.eigenvalues(), fresh.components.eigenvalues())
        assert_close(analysis.scores(), fresh.scores(), 1e-7)


@pytest.mark.parametrize("rows", [40, 5], ids=["tall", "wide"])
def test_unticking_reads_no_row_and_changing_k_fits_nothing(rows):
    first = analysed(correlated(0, rows, 12))
    fewer = analyse(first.table, replace(first.recipe, features=first.features[1:]), first)
    assert fewer.measured is first.measured
    assert analyse(first.table, replace(first.recipe, components=1), first).fit is first.fit


def test_unticking_a_huge_feature_of_wide_data_leaves_no_trace_of_it():
    values = correlated(0, 8, 30)
    values[0] *= 1e9
    first = analysed(values, scaling=Scaling.NONE)
    fewer = analyse(first.table, replace(first.recipe, features=first.features[1:]), first)
    assert_close(fewer.scores(), analysed(values[1:], scaling=Scaling.NONE).scores())


@pytest.mark.parametrize("transform", CHAINS)
def test_new_rows_score_as_excluded_rows_do(transform):
    table = sample("wine")
    analysis = analysed(table, transforms=transform, excluded=row_set(*range(20)), rotation=Rotation.PROMAX)
    shuffled = Table.of_numbers(analysis.features[::-1], table.numbers[::-1, :30])
    scores = analysis.scores(data=analysis.new_rows(shuffled))
    assert_close(scores[:, :20], analysis.scores(data=analysis.excluded_rows())[:, :20])
    assert_close(scores[:, 20:], analysis.scores()[:, 20:30])


def test_a_new_row_with_a_gap_gets_no_score_unless_the_fit_fills_with_one_value():
    values = correlated(0)
    new = values[:, :3].copy()
    new[0, 1] = np.nan
    for method, used in [(Missing.DROP, False), (Missing.ITERATIVE, False), (Missing.MEAN, True)]:
        assert analysed(values, missing=method).new_rows(table_of(new)).used.tolist() == [True, used, True]


@pytest.mark.parametrize("method", [Missing.DROP, Missing.MEAN])
def test_new_rows_under_snv_span_the_same_features(method):
    values = correlated(0, 10, 20)
    values[3] = np.nan
    analysis = analysed(values, transforms=SNV, missing=method)
    assert_close(analysis.scores(data=analysis.new_rows(table_of(values))), analysis.scores())


def test_absent_columns_of_new_rows_are_named():
    with pytest.raises(UserError, match="no numeric column for x4, x5"):
        analysed(correlated(0)).new_rows(table_of(correlated(1, features=4)))


@pytest.mark.parametrize("missing", Missing)
@pytest.mark.parametrize("transform", CHAINS)
def test_unticking_gives_what_a_fresh_analysis_gives(missing, transform):
    for seed, share in enumerate([0, 0.05] if transform is SNV else [0, 0.05, 0.3]):
        values, chance = correlated(seed, rows=40, features=5), np.random.default_rng(seed)
        values[chance.random(values.shape) < share] = -9
        codes = (MissingCode(-9),)
        last = analysed(
            values, missing=missing, transforms=transform, missing_codes=codes, excluded=row_set(3)
        )
        for _ in range(2):
            recipe = replace(last.recipe, features=last.features[1:])
            last, fresh = analyse(last.table, recipe, last), analyse(last.table, recipe)
            assert last.prepared.incomplete_count == fresh.prepared.incomplete_count
            assert_close(last.scores(), fresh.scores())
