"""The spectra, 3-D and pairs figures."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF
from scipy import stats

from pca_desktop import cli
from pca_desktop.core.assets import RESOURCES
from pca_desktop.core.messages import UserError
from pca_desktop.look import Appearance, Outline
from pca_desktop.model.analysis import analyse
from pca_desktop.plotting.camera import CORNERS, STEADY_BOX, Camera
from pca_desktop.plotting.charts.ellipsoids import Ellipsoid, Group
from pca_desktop.plotting.cloud import Surface, images_of
from pca_desktop.plotting.figures import panel
from pca_desktop.plotting.frame import Box, Frame
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.style import Style
from pca_desktop.plotting.ticks import few_ticks
from pca_desktop.plotting.trace_raster import Stretch, polylines
from pca_desktop.plotting.traces import Traces
from pca_desktop.table.row_set import RowSet
from tests.plotting.figures import sample, svg, text_elements, texts, written
from tests.plotting.spectra import WAVELENGTHS, spectra

pytestmark = pytest.mark.usefixtures("qapp")


def has_picture(root):
    return bool(root.findall(".//{*}image"))


@pytest.mark.parametrize("plot", ["spectra", "original", "eigenvectors", "loadings"])
@pytest.mark.parametrize(
    ("unit", "order", "falls"), [("nm", -1, False), ("cm-1", 1, True), ("ppm", 1, True), ("", -1, True)]
)
def test_an_axis_runs_the_conventional_way(tmp_path, plot, unit, order, falls):
    names = [f"{each} {unit}".strip() for each in WAVELENGTHS][::order]
    root = svg(*written(spectra(names=names), tmp_path / "table.csv", feature_label_count=0), plot)
    x = {each.text: float(each.get("x")) for each in text_elements(root)}
    assert (x["1200"] > x["1400"]) == falls and not has_picture(root)


def test_many_spectra_become_a_picture(tmp_path):
    assert has_picture(svg(*written(spectra(500), tmp_path / "table.csv"), "spectra"))


@pytest.mark.parametrize("point_count", [7, 3000])
def test_a_box_selects_just_the_lines_that_pass_through_it(point_count):
    random = np.random.default_rng(point_count)
    x = np.linspace(0, 1, point_count)
    matrix = random.normal(size=(point_count, 600)).cumsum(axis=0) / point_count**0.5
    matrix[:, 0] = np.nan
    nowhere = np.full(600, np.nan)
    stretches = [Stretch(x, np.arange(point_count))]
    traces = Traces(nowhere, nowhere, matrix=matrix, stretches=stretches, rows=np.arange(600))
    frame = Frame(Box(0, 1, -2, 2), 400, 400)
    (image,) = images_of([traces], Surface(frame, Style.on_paper(Appearance()), 1))
    selected = image.rows_in(QPolygonF(QRectF(QPointF(200, 100), QPointF(240, 150))))

    def passing(slack):
        along = np.linspace(0.5 - slack / 4, 0.6 + slack / 4, 2000)
        lines = np.array([np.interp(along, x, line) for line in matrix.T])
        return (lines.max(axis=1) > 0.5 - slack) & (lines.min(axis=1) < 1 + slack)

    assert (
        passing(-0.02).sum() > 50 and (passing(-0.02) <= selected).all() and (selected <= passing(0.02)).all()
    )


def test_thinning_keeps_spikes_and_gaps():
    values = np.zeros((10_000, 1))
    values[[1234, 7777, 5000], 0] = 9, -9, np.nan
    stretch = Stretch(np.arange(10_000.0), np.arange(10_000))
    before, after = next(polylines(values, stretch, np.array([0]), Box(0, 10_000, 0, 1), 500))
    assert before[1].max() == 9 and after[1].min() == -9 and before.shape[1] + after.shape[1] <= 500


def test_the_cube_fits_its_box_from_every_side_and_keeps_its_shape():
    for azimuth, elevation in np.random.default_rng(0).uniform([0, -90], [360, 90], (200, 2)):
        camera = Camera(azimuth, elevation)
        assert np.abs(camera.flat(CORNERS)).max() <= STEADY_BOX.right
        products = camera.matrix @ camera.matrix.T
        assert products == pytest.approx(np.diag(products.diagonal()[[0, 0, 2]]))


def test_an_ellipsoid_is_the_textbooks_and_its_outline_holds_its_shadow():
    random = np.random.default_rng(0)
    rows = random.normal(size=(12, 3)) @ random.normal(size=(3, 3))
    group = Group(0, Tone.TEXT, 12, rows.mean(axis=0), np.cov(rows.T))
    squares = {Outline.DATA: stats.chi2.ppf(0.95, 3), Outline.MEAN: 33 / 108 * stats.f.ppf(0.95, 3, 9)}
    camera = Camera(70, 30)
    for kind, square in squares.items():
        radii = group.radii(kind)
        assert radii @ radii.T == pytest.approx(square * group.covariance)
        surface = group.mean + stats.uniform_direction(3, seed=0).rvs(20_000) @ radii.T
        outline = Ellipsoid(camera, group.mean, radii, Tone.TEXT).outline()
        assert Box.around(*outline) == pytest.approx(Box.around(*camera.flat(surface).T), abs=0.02)


def test_a_short_scale_has_a_few_numbers():
    for low, length in np.random.default_rng(0).lognormal(0, 4, (300, 2)):
        assert 2 <= len(few_ticks(-low, length - low, 4)) <= 4


@pytest.mark.parametrize("outline", Outline)
@pytest.mark.parametrize("plot", ["scores-3d", "pairs"])
def test_categories_weights_and_every_option_are_drawn_as_vectors(plot, outline):
    analysis, document = sample(
        "penguins", ellipses=True, outline=outline, centroids=True, excluded_rows=True
    )
    features = (*(name for name in document.recipe.features if name != "body_mass_g"), "sex")
    excluded = RowSet.of(np.arange(document.table.row_count) < 5)
    recipe = replace(
        document.recipe, features=features, weight="body_mass_g", components=3, excluded=excluded
    )
    analysis = analyse(document.table, recipe)
    root = svg(analysis, replace(document, recipe=recipe), plot, (180, 140))
    assert {*map(analysis.components.axis_title, range(3)), "Adelie", "Excluded rows"} <= set(texts(root))
    assert not has_picture(root)


def test_a_figure_that_does_not_apply_says_what_to_do(tmp_path, capsys):
    with pytest.raises(UserError, match="not spectra"):
        panel("spectra", *sample("iris"))
    command = [
        str(RESOURCES / "samples" / "iris.csv"),
        "--plot",
        "pairs",
        "--out",
        str(tmp_path / "a.svg"),
    ]
    assert cli.main(command) == 1 and "Keep more components" in capsys.readouterr().err
    assert cli.main([*command, "--components", "3"]) == 0


def test_a_correlation_matrix_has_no_points_to_turn(tmp_path):
    names = list("abcde")
    matrix = np.corrcoef(np.random.default_rng(0).normal(size=(5, 30)))
    columns = {"": names, **dict(zip(names, matrix, strict=True))}
    opened = written(columns, tmp_path / "matrix.csv", {"components": 3})
    assert [panel(plot, *opened).clouds for plot in ("scores-3d", "pairs")] == [(), ()]


def test_spectra_and_their_scores_share_one_legend(tmp_path):
    columns = spectra() | {"lot": ["early", "late"] * 12}
    root = svg(*written(columns, tmp_path / "table.csv", colour_by="lot"), "overview", (180, 140))
    assert texts(root).count("early") == 1
