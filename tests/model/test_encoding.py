"""Categorical features, row weights, and a correlation matrix in place of rows."""

import runpy
from dataclasses import replace

import numpy as np
import pytest

from pca_desktop.core.messages import UserError
from pca_desktop.diagnostics.correlations import links
from pca_desktop.exports import export
from pca_desktop.model.choices import Convention, Rotation, Scaling
from pca_desktop.model.noise import parallel_count
from pca_desktop.model.segments.settings import Segmentation
from pca_desktop.table.table import MatrixInput
from tests.model.tables import analysed, assert_close, correlated, table_of, with_group
from tests.writing.jobs import job_for

VALUES = correlated(0, 40, 3)
COLOURS = np.array(["red", "blue", "green"])[np.digitize(VALUES[0], np.quantile(VALUES[0], [0.2, 0.6]))]
SIZES = np.random.default_rng(1).choice(["S", "L"], 40)
WEIGHTS = np.random.default_rng(2).integers(1, 5, 40)
NUMBERS, CATEGORIES = ("x0", "x1", "x2"), ("colour", "size")


def mixed(rows=slice(None), colours=COLOURS):
    numbers = table_of(np.vstack([VALUES, WEIGHTS])[:, rows])
    return with_group(with_group(numbers, "colour", colours[rows]), "size", SIZES[rows])


@pytest.mark.parametrize("numbers", [NUMBERS, ()], ids=["FAMD", "MCA"])
def test_categories_follow_the_definition_of_famd(numbers):
    indicators = np.vstack([np.unique(labels)[:, None] == labels for labels in (COLOURS, SIZES)])
    shares = indicators.mean(axis=1, keepdims=True)
    standardised = (VALUES - VALUES.mean(axis=1, keepdims=True)) / VALUES.std(axis=1, keepdims=True)
    z = np.vstack([standardised[: len(numbers)], (indicators - shares) / np.sqrt(shares)])
    _, sizes, scores = np.linalg.svd(z, full_matrices=False)

    analysis = analysed(
        mixed(), features=numbers + CATEGORIES, convention=Convention.FACTOMINER, components=2
    )
    assert analysis.features[len(numbers) :] == (
        "colour=blue",
        "colour=green",
        "colour=red",
        "size=L",
        "size=S",
    )
    assert_close(analysis.components.eigenvalues(), sizes[: len(numbers) + 3] ** 2 / 40)
    assert_close(np.abs(analysis.scores()), np.abs(sizes[:2, None] * scores[:2]))
    assert_close(links(analysis).sum(axis=1), analysis.components.variances)


def test_a_new_row_of_an_unseen_level_takes_that_features_average():
    analysis = analysed(mixed(), features=NUMBERS + CATEGORIES)
    new = analysis.new_rows(mixed(slice(2), np.array(["mauve", COLOURS[1]])))
    assert_close(new.take()[3:6, 0], analysis.fit.mean[3:6])
    assert_close(analysis.scores(data=new)[:, 1], analysis.scores()[:, 1])


def test_a_column_that_names_the_rows_is_refused_with_its_count():
    with pytest.raises(UserError, match="“colour” has 40 different values"):
        analysed(mixed(colours=np.arange(40).astype(str)), features=NUMBERS + CATEGORIES)


@pytest.mark.parametrize("rows", [slice(None), slice(6)], ids=["tall", "wide"])
def test_whole_weights_equal_repeated_rows(rows):
    settings = {"features": NUMBERS + CATEGORIES, "convention": Convention.FACTOMINER, "components": 2}
    copies = np.repeat(np.arange(40)[rows], WEIGHTS[rows])
    weighted, repeated = analysed(mixed(rows), weight="x3", **settings), analysed(mixed(copies), **settings)
    assert_close(weighted.components.eigenvalues(), repeated.components.eigenvalues())
    assert_close(weighted.scores()[:, copies], repeated.scores())


@pytest.mark.parametrize(
    "settings",
    [
        {"features": NUMBERS + CATEGORIES},
        {"features": CATEGORIES, "convention": Convention.FACTOMINER},
        {"features": NUMBERS, "weight": "x3", "scaling": Scaling.PARETO},
        {"features": NUMBERS + CATEGORIES, "weight": "x3", "rotation": Rotation.OBLIMIN},
    ],
)
def test_the_script_repeats_them(settings, tmp_path):
    job = job_for(mixed(), **settings)
    export(job, tmp_path / "pca.py")
    assert_close(runpy.run_path(str(tmp_path / "pca.py"))["scores"].T, job.analysis.scores(), 1e-7)


@pytest.mark.parametrize("scaling", [Scaling.STANDARD, Scaling.NONE])
def test_a_covariance_matrix_gives_the_loadings_of_its_rows_and_no_scores(scaling):
    values = correlated(3)
    matrix = replace(table_of(np.cov(values)), matrix=MatrixInput(60))
    analysis = analysed(matrix, scaling=scaling)
    assert_close(analysis.components.loadings, analysed(values, scaling=scaling).components.loadings)
    assert analysis.used_count == 60
    assert np.isnan(analysis.scores()).all()


def test_impossible_correlations_are_refused():
    impossible = table_of([[1, 0.9, 0.9], [0.9, 1, -0.9], [0.9, -0.9, 1]])
    with pytest.raises(UserError, match="typing error"):
        analysed(replace(impossible, matrix=MatrixInput()))


def test_unrelated_categories_do_not_beat_noise_and_related_ones_do():
    labels = np.random.default_rng(0).choice(list("abcd"), (6, 200))
    table = table_of(correlated(0, 200, 2))
    for name, line in zip("uvwxyzt", [*labels, labels[0]], strict=True):
        table = with_group(table, name, line)
    assert parallel_count(analysed(table, features=tuple("uvwxyz")).fit) == 0
    assert 3 <= parallel_count(analysed(table, features=tuple("uvwxyzt")).fit) <= 4


def test_the_gaps_between_categories_are_no_real_clusters():
    table = with_group(table_of(correlated(0, 300, 3)), "colour", np.resize(["red", "blue", "green"], 300))
    segments = analysed(table, features=(*NUMBERS, "colour"), segments=Segmentation()).segments
    assert not segments.clustering.advice.has_clusters
