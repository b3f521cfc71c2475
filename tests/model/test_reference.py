"""Against numbers from R, from scikit-learn, and from the classic iris tutorial."""

import numpy as np
import pytest

from pca_desktop.model.choices import Convention, Missing, Rotation, Scaling
from tests.model.tables import SAMPLES, analysed, assert_close, assert_printed, reference, sample

INDEPENDENT = reference("independent")


@pytest.mark.parametrize("scaling", [Scaling.NONE, Scaling.STANDARD])
@pytest.mark.parametrize("name", SAMPLES)
def test_agrees_with_prcomp(name, scaling):
    expected = reference(name)[scaling]
    analysis = analysed(name, scaling=scaling, components=5)
    assert analysis.used_count == reference(name)["rows_used"]
    assert analysis.components.eigenvalues() == pytest.approx(expected["eigenvalues"], rel=1e-9)
    assert analysis.spectrum.shares() == pytest.approx(expected["explained_ratio"], rel=1e-9)
    for quantity in ("eigenvectors", "correlations", "contributions"):
        assert_close(getattr(analysis.components, quantity), expected[quantity])
    assert_close(analysis.scores()[:, analysis.used][:, :5].T, expected["scores_head"])


@pytest.mark.parametrize("name", SAMPLES)
def test_varimax_agrees_with_r(name):
    expected = reference(name)["standard"]["varimax"]
    analysis = analysed(name, components=expected["k"], rotation=Rotation.VARIMAX)
    assert_close(analysis.components.loadings, expected["loadings"], 1e-6)


@pytest.mark.parametrize("case", INDEPENDENT["promax"], ids=lambda case: f"{case['sample']}-{case['k']}")
def test_promax_agrees_with_r(case):
    shown = analysed(case["sample"], components=case["k"], rotation=Rotation.PROMAX).components
    matching = np.rint(shown.loadings @ np.linalg.pinv(case["pattern"]))  # R neither sorts nor signs
    assert_close(matching @ matching.T, np.eye(case["k"]))
    assert_close(shown.loadings, matching @ case["pattern"], 1e-6)
    assert_close(shown.score_correlations, matching @ case["phi"] @ matching.T, 1e-6)


@pytest.mark.parametrize("case", INDEPENDENT["filling"], ids=lambda case: f"{case['sample']}-{case['k']}")
def test_iterative_filling_agrees_with_missmda(case):
    values = sample(case["sample"]).numbers[:, : case["rows"]].copy()
    feature, row = np.indices(values.shape)
    gaps = (3 * row + 5 * feature) % 17 == 0
    values[gaps] = np.nan
    scaling = Scaling.STANDARD if case["scale"] else Scaling.NONE
    analysis = analysed(values, missing=Missing.ITERATIVE, fill_components=case["k"], scaling=scaling)
    errors = (analysis.prepared.data.take()[gaps] - case["values"]) / analysis.fit.moments.deviation[
        feature[gaps]
    ]
    assert analysis.prepared.filling.settled
    assert np.abs(errors).max() < 5e-4


def test_iris_tutorial():
    analysis = analysed("iris", scaling=Scaling.NONE)
    assert_printed(analysis.components.eigenvalues(), [4.228242, 0.242671, 0.078210, 0.023835])
    assert_printed(np.cumsum(analysis.spectrum.shares()), [0.924619, 0.977685, 0.994788, 1])
    assert_printed(analysis.components.eigenvectors[0], [0.361387, -0.084523, 0.856671, 0.358289])
    assert_printed(analysis.scores()[:, 0], [-2.684126, 0.319397])


def test_iris_tutorial_arrows():
    analysis = analysed("iris", scaling=Scaling.NONE, features=("petal_length", "petal_width"))
    assert_printed(analysis.components.eigenvalues(), [3.661238, 0.036046])
    assert_printed(analysis.fit.mean, [3.758, 1.199333])
    assert_printed(analysis.components.source_loadings, [[1.763763, 0.741875], [-0.073612, 0.175007]])


def test_units_decide_the_first_component_of_wine():
    assert_printed(analysed("wine", scaling=Scaling.NONE).components.shares[0], 0.998, 3)
    assert analysed("wine").components.axis_title(0) == "PC1 (36.20%)"


@pytest.mark.parametrize(
    ("convention", "symbol", "standardised", "unscaled", "printed", "weight", "score"),
    [
        (Convention.R, "PC1", 2.918498, 4.228242, "eigenvectors", 0.521066, -2.257141),
        (Convention.FACTOMINER, "Dim.1", 2.918498, 4.200053, "loadings", 0.890169, -2.264703),
        (Convention.SPSS, "FAC1_1", 2.918498, 4.228242, "loadings", 0.890169, -1.321232),
        (Convention.SCIKIT_LEARN, "pca0", 2.938085, 4.228242, "eigenvectors", 0.521066, -2.264703),
    ],
)
def test_conventions_on_iris(convention, symbol, standardised, unscaled, printed, weight, score):
    analysis = analysed("iris", convention=convention)
    shown, plain = analysis.components, analysed("iris", convention=convention, scaling=Scaling.NONE)
    assert shown.symbols[0] == symbol
    assert_printed([shown.eigenvalues()[0], plain.components.eigenvalues()[0]], [standardised, unscaled])
    assert_printed([getattr(shown, printed)[0, 0], analysis.scores()[0, 0]], [weight, score])


@pytest.mark.parametrize("convention", [Convention.SPSS, Convention.FACTOMINER])
def test_entries_sum_positive(convention):
    assert (analysed("wine", components=13).components.eigenvectors.sum(axis=1) < 0).any()
    assert (analysed("wine", components=13, convention=convention).components.loadings.sum(axis=1) > 0).all()


def test_spss_tables_for_iris():
    shown = analysed("iris", convention=Convention.SPSS).components
    assert_printed(shown.communalities, [0.9226, 0.9909, 0.9837, 0.9353], 4)
    assert_printed([shown.variances, 100 * shown.shares], [[2.918, 0.914], [72.962, 22.851]], 3)
    assert_printed(shown.loadings, [[0.8902, -0.4601, 0.9916, 0.9650], [0.3608, 0.8827, 0.0234, 0.0640]], 4)
    coefficients = [[0.3050, -0.1577, 0.3397, 0.3306], [0.3948, 0.9657, 0.0256, 0.0700]]
    assert_printed(shown.score_coefficients, coefficients, 4)
    rotated = analysed("iris", convention=Convention.SPSS, rotation=Rotation.VARIMAX).components
    assert_printed(rotated.variances, [2.700, 1.133], 3)
    loadings = [[0.9594, -0.1425, 0.9436, 0.9319], [0.0463, 0.9852, -0.3056, -0.2585]]
    assert_printed(rotated.loadings, loadings, 4)


def test_scikit_learn_convention_gives_its_numbers_and_signs():
    from sklearn.decomposition import PCA
    from sklearn.preprocessing import StandardScaler

    analysis = analysed("wine", convention=Convention.SCIKIT_LEARN, components=13)
    theirs = PCA()
    assert_close(
        analysis.scores().T, theirs.fit_transform(StandardScaler().fit_transform(sample("wine").numbers.T))
    )
    assert_close(analysis.components.eigenvalues(), theirs.explained_variance_)
    assert_close(analysis.components.eigenvectors, theirs.components_)
