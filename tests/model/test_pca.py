"""What holds for any table, and the traps that other implementations fall into."""

import numpy as np
import pytest

from pca_desktop.core import blocks
from pca_desktop.core.messages import UserError
from pca_desktop.core.progress import CancelledError, Progress, checkpoint
from pca_desktop.model.choices import Convention, CountRule, Rotation, Scaling
from pca_desktop.model.rotation import oblimin, varimax
from tests.model.tables import (
    analysed,
    assert_close,
    assert_printed,
    by_position,
    correlated,
    row_set,
    sample,
)

SHAPES = {
    "tall": correlated(1, 80, 7),
    "wide": correlated(2, 9, 40),
    "square": correlated(3, 8, 8),
    "rank-deficient": correlated(4, 50, 9, factors=3, noise=0),
    "wide rank-deficient": correlated(5, 12, 30, factors=4, noise=0),
    "many blocks": correlated(6, 3 * blocks.BLOCK_CELLS // 12 + 5, 12),
}
DIVISORS = {
    Scaling.NONE: lambda values: np.ones(len(values)),
    Scaling.STANDARD: lambda values: values.std(axis=1, ddof=1),
    Scaling.PARETO: lambda values: values.std(axis=1, ddof=1) ** 0.5,
    Scaling.RANGE: lambda values: np.ptp(values, axis=1),
}


@pytest.mark.parametrize("scaling", Scaling)
@pytest.mark.parametrize("shape", SHAPES)
def test_agrees_with_the_singular_value_decomposition(shape, scaling):
    values = SHAPES[shape]
    scaled = (values - values.mean(axis=1, keepdims=True)) / DIVISORS[scaling](values)[:, None]
    left, sizes, _ = np.linalg.svd(scaled, full_matrices=False)
    rank = np.count_nonzero(sizes > 1e-9 * sizes[0])
    vectors = left.T[:rank]
    vectors *= np.sign(vectors[np.arange(rank), np.abs(vectors).argmax(axis=1)])[:, None]

    analysis = analysed(values, scaling=scaling, components=99)
    assert_close(analysis.components.eigenvalues(), sizes[:rank] ** 2 / (values.shape[1] - 1))
    assert_close(analysis.components.eigenvectors, vectors, 1e-8)
    assert_close(analysis.scores(), vectors @ scaled)
    assert_close(analysis.reconstruction(slice(None)), values)


@pytest.mark.parametrize("convention", Convention)
@pytest.mark.parametrize("rotation", Rotation)
@pytest.mark.parametrize(("shape", "scaling"), [("tall", Scaling.STANDARD), ("wide", Scaling.PARETO)])
def test_the_tables_describe_the_scores_as_shown(shape, scaling, rotation, convention):
    values, settings = SHAPES[shape], {"scaling": scaling, "components": 3}
    analysis = analysed(
        values, rotation=rotation, convention=convention, identities=by_position({1}), **settings
    )
    shown, scores = analysis.components, analysis.scores()
    together = np.corrcoef(scores, values)
    assert_close(shown.score_correlations, together[:3, :3])
    assert_close(shown.correlations, together[:3, 3:])
    assert_close(shown.score_deviations, scores.std(axis=1, ddof=1))
    rebuilt = (
        shown.source_loadings.T @ (scores / shown.score_deviations[:, None]) + analysis.fit.mean[:, None]
    )
    assert_close(rebuilt, analysed(values, **settings).reconstruction(slice(None)))
    assert_close(shown.communalities, rebuilt.var(axis=1) / values.var(axis=1))
    assert_close(shown.explained, analysis.spectrum.shares(3).sum())
    if convention is Convention.SPSS and rotation.is_oblique:
        structure = shown.score_correlations @ shown.loadings
        assert_close(shown.variances, (structure**2).sum(axis=1))
    else:
        assert_close(shown.shares.sum(), shown.explained)
        assert (np.diff(shown.variances) <= 0).all()


@pytest.mark.parametrize("rows", [150, 3], ids=["tall", "wide"])
def test_a_large_offset_changes_nothing(rows):
    values = sample("iris").numbers[:, :rows]
    plain, shifted = (analysed(values + offset, scaling=Scaling.NONE) for offset in (0, 1e8))
    assert_close(shifted.components.eigenvalues(), plain.components.eigenvalues(), 1e-6)
    assert_close(shifted.scores(), plain.scores(), 1e-6)


@pytest.mark.parametrize("shape", ["tall", "wide"])
@pytest.mark.parametrize("unit", [1e-150, 1e150])
def test_extreme_units_only_scale_the_result(shape, unit):
    values = SHAPES[shape]
    assert_close(analysed(values * unit).scores(), analysed(values).scores())
    unscaled = analysed(values * unit, scaling=Scaling.NONE)
    assert_close(unscaled.scores() / unit, analysed(values, scaling=Scaling.NONE).scores())


def test_variances_beyond_a_float_are_refused_unless_standardised():
    values = SHAPES["tall"]
    assert_close(analysed(values * 1e200).scores(), analysed(values).scores())
    with pytest.raises(UserError, match="Standardise"):
        analysed(values * 1e200, scaling=Scaling.NONE)


def test_row_order_cannot_flip_a_tied_sign():
    random, values = np.random.default_rng(0), SHAPES["tall"][:2]
    first = analysed(values).components.eigenvectors
    assert (first[:, 0] > 0).all()
    for _ in range(30):
        assert_close(analysed(random.permutation(values, axis=1)).components.eigenvectors, first)


def test_a_tiny_true_eigenvalue_is_kept():
    values = np.random.default_rng(0).normal(size=(3, 20_000)) * [[1], [0.5], [1.6e-12**0.5]]
    assert analysed(values, scaling=Scaling.NONE).components.eigenvalues()[2] == pytest.approx(
        1.6e-12, rel=0.05
    )


@pytest.mark.parametrize("rows", [20, 4], ids=["tall", "wide"])
def test_constant_features_are_left_out_and_named(rows):
    values = correlated(0, rows, 4)
    almost = np.resize([0.1 + 0.2, 0.3], rows)
    analysis = analysed(np.vstack([values, np.full(rows, 0.1), almost, np.zeros(rows)]))
    assert analysis.constant == ("x4", "x5", "x6")
    assert_close(analysis.scores(), analysed(values).scores())


@pytest.mark.parametrize(
    ("settings", "count"),
    [({}, 6), ({"variance_target": 0.3}, 1), ({"variance_target": 1.0}, 13), ({"components": 50}, 13)],
)
def test_number_of_components(settings, count):
    assert analysed("wine", **settings).components.count == count


def test_two_components_are_kept_by_default_even_if_one_would_do():
    assert analysed("wine", scaling=Scaling.NONE).components.count == 2


@pytest.mark.parametrize("seed", range(5))
def test_varimax_runs_until_no_pair_of_components_wants_to_turn(seed):
    loadings = np.random.default_rng(seed).normal(size=(150, 8))  # no simple structure: slow to converge
    rotated = loadings @ varimax(loadings) / np.linalg.norm(loadings, axis=1, keepdims=True)
    torque = rotated.T @ (rotated * (rotated**2 - np.mean(rotated**2, axis=0)))
    assert_close(torque, torque.T, 1e-8)


def test_varimax_leaves_a_symmetric_start():
    shown = analysed(SHAPES["tall"][:2], rotation=Rotation.VARIMAX).components
    assert_close(shown.variances, [1.0, 1.0], 1e-8)


@pytest.mark.parametrize(
    ("values", "settings", "cause"),
    [
        (SHAPES["tall"], {"features": ("x0",)}, "two features"),
        (SHAPES["tall"], {"features": ("x0", "absent")}, "no column named “absent”"),
        (SHAPES["tall"], {"excluded": row_set(*range(80))}, "0 are left: 80 excluded"),
        (SHAPES["tall"][:, :1], {}, "two rows"),
        (np.ones((3, 5)), {}, "same value in x0, x1, x2"),
        ([[1, 2, 3], [np.nan] * 3], {}, "no values in x1"),
    ],
)
def test_refusals_name_their_cause(values, settings, cause):
    with pytest.raises(UserError, match=cause):
        analysed(values, **settings)


def test_cancelling_stops_between_blocks():
    progress = Progress()

    def work():
        for _ in blocks.map_blocks(lambda rows: checkpoint(), 10 * blocks.BLOCK_CELLS, 1):
            progress.cancelled = True

    with pytest.raises(CancelledError):
        progress.run(work)
    assert progress.fraction == 0.1


@pytest.mark.parametrize(("rows", "features"), [(50, 5), (60, 40), (8, 12)])
def test_centring_alone_keeps_small_components_beside_a_huge_one(rows, features):
    """The huge column is unrelated to the rest, so their eigenvalues are known without it."""
    small = correlated(0, rows, features)
    small -= small.mean(axis=1, keepdims=True)
    huge = np.random.default_rng(1).normal(size=rows)
    huge = (huge - huge.mean()) / np.linalg.norm(huge - huge.mean())
    small -= np.outer(small @ huge, huge)
    alone = analysed(small, scaling=Scaling.NONE, components=3)
    mixed = analysed(np.vstack([small[:2], 1e12 * huge, small[2:]]), scaling=Scaling.NONE, components=4)
    np.testing.assert_allclose(mixed.spectrum.eigenvalues()[1:], alone.spectrum.eigenvalues(), 1e-7)
    assert_close(mixed.scores()[1:], alone.scores(), 1e-7)


def test_a_few_eigenvalues_keep_their_share_of_the_whole():
    spectrum = analysed("wine").spectrum
    assert_printed(spectrum.shares(4)[0], 0.361988)
    assert spectrum.residual(4).variance == pytest.approx(13 - spectrum.eigenvalues(4).sum())


def test_past_eight_components_parallel_analysis_decides():
    values = correlated(0, 200, 60, factors=3, noise=2.5)
    shown = analysed(values).components
    assert (shown.count, shown.count_rule) == (3, CountRule.PARALLEL)
    assert analysed(values, variance_target=0.85).components.count > 8
    assert analysed("wine").components.count_rule is CountRule.TARGET


def test_promax_as_in_spss_aims_at_the_normalised_loadings_and_keeps_their_order():
    settings = {"components": 4, "convention": Convention.SPSS}
    varimax = analysed("wine", rotation=Rotation.VARIMAX, **settings).components.loadings.T
    normalised = varimax / np.linalg.norm(varimax, axis=1, keepdims=True)
    shear = np.linalg.lstsq(varimax, np.sign(normalised) * normalised**4)[0]
    pattern = (varimax @ shear * np.sqrt(np.linalg.inv(shear.T @ shear).diagonal())).T
    shown = analysed("wine", rotation=Rotation.PROMAX, **settings).components
    assert_close(shown.loadings, pattern * np.sign(pattern.sum(axis=1, keepdims=True)))


@pytest.mark.parametrize("seed", range(3))
def test_no_small_move_improves_oblimin(seed):
    random = np.random.default_rng(seed)
    loadings = random.normal(size=(12, 3))
    normalised = loadings / np.linalg.norm(loadings, axis=1, keepdims=True)
    axes = np.linalg.inv(oblimin(loadings)).T

    def criterion(axes):
        squares = (normalised @ np.linalg.inv(axes / np.linalg.norm(axes, axis=0)).T) ** 2
        return np.sum(squares.sum(axis=1) ** 2) - np.sum(squares**2)

    assert_close(np.linalg.norm(axes, axis=0), np.ones(3))
    assert all(criterion(axes + 1e-4 * random.normal(size=(3, 3))) > criterion(axes) for _ in range(30))
