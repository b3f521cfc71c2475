"""What the four plots show, and the controls that change it."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QGraphicsView, QLabel, QMenu, QSpinBox, QTableView

from pca_desktop.model.analysis import analyse
from pca_desktop.model.identity import Identities
from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.charts.profiles import Profiles
from pca_desktop.plotting.marks import Bars, Curve, Spot
from tests.ui.driver import LEFT, at, at_row, column_texts, marks, pixels, sample


def test_the_widgets_have_their_documented_names(wine):
    kinds = dict.fromkeys(("original_plot", "projected_plot", "scree_plot", "arrows_plot"), QGraphicsView)
    kinds |= {"feature_list": QTableView, "data_table": QTableView}
    kinds |= {"component_count": QSpinBox, "selection_status": QLabel}
    assert wine.table.isVisible()
    assert all(wine.window.findChild(kind, name).isVisible() for name, kind in kinds.items())


def test_the_iris_sample_shows_the_tutorials_numbers(iris):
    chart = iris.explore.projected.plot.chart
    assert (chart.x.title, chart.caption) == ("PC1 (92.46%)", "150 rows, 4 features, centred")
    assert [entry.text for entry in chart.legend.scales[0].entries] == ["setosa", "versicolor", "virginica"]
    assert marks(iris.explore.scree.plot, Bars)[0].values == pytest.approx(
        [4.228242, 0.242671, 0.07821, 0.023835], abs=1e-6
    )
    assert (column_texts(iris.table, "PC1")[0], column_texts(iris.table, "PC2")[0]) == ("−2.684", "0.319")


def on_screen_angle(plot):
    arrows, frame = marks(plot, Arrows)[0], plot.frame
    one, other = frame.pixels(*arrows.ends.T) - frame.pixels(*arrows.start)
    return np.degrees(np.arccos(one @ other / np.hypot(*one) / np.hypot(*other)))


def test_two_feature_arrows_are_perpendicular_until_the_axes_are_freed(iris):
    for row in (0, 1):
        iris.tick(iris.window.features.list, row)
    plot = iris.explore.original.plot
    arrows = marks(plot, Arrows)[0]
    assert arrows.start == pytest.approx((3.758, 1.199333), abs=1e-6)
    assert (arrows.ends - arrows.start).ravel() == pytest.approx(
        [1.763763, 0.741875, -0.073612, 0.175007], abs=1e-6
    )
    assert on_screen_angle(plot) == pytest.approx(90)
    iris.choose(iris.window.settings.scaling, "Standardise")
    assert on_screen_angle(plot) == pytest.approx(90)
    iris.explore.enlarge(iris.explore.original)
    iris.toggle(iris.explore.original, "free_axes")
    assert abs(on_screen_angle(plot) - 90) > 10


def count_everywhere(user):
    cut = user.explore.scree.plot.chart.handles[0]
    return {user.window.settings.count.value(), int(cut.x), user.analysis.components.count}


def test_the_spin_box_the_target_and_the_cut_agree(wine):
    settings, scree = wine.window.settings, wine.explore.scree.plot
    assert count_everywhere(wine) == {6} and settings.target.value() == 85
    wine.type(settings.target, "60")
    assert count_everywhere(wine) == {3}
    wine.type(settings.count, "5")
    assert count_everywhere(wine) == {5} and settings.target.value() == 80.16

    steps = wine.session.history.count()
    wine.drag(scree, [at(scree, x, 2) for x in (5.5, 6.6, 7.4, 9.5)])
    assert count_everywhere(wine) == {9} and wine.session.history.count() == steps + 1
    wine.keys("Ctrl+Z")
    assert count_everywhere(wine) == {5}
    wine.keys("Ctrl+Shift+Z")
    assert count_everywhere(wine) == {9}


def test_one_click_adopts_each_rules_advice(iris):
    iris.choose(iris.window.settings.scaling, "Standardise")
    iris.wait(fully=True)
    scree = iris.explore.scree
    assert [chip.text() for chip in (scree.by_target, scree.by_mean, scree.by_noise)] == [
        "85%: 2",
        "Above 1: 1",
        "Parallel: 1",
    ]
    for chip, count in ((scree.by_noise, 1), (scree.by_target, 2), (scree.by_mean, 1)):
        iris.click(chip)
        assert count_everywhere(iris) == {count}
    assert iris.explore.projected.plot.chart.clouds[0].y.tolist() == list(range(1, 151))
    assert len(marks(iris.explore.eigenvectors.plot, Bars)[0].values) == 4


def test_the_projected_and_eigenvector_plots_share_their_plane(wine):
    wine.choose(wine.explore.projected.axes.y_axis, "PC3")
    projected, arrows = wine.explore.projected.plot, wine.explore.eigenvectors.plot
    assert projected.chart.y.title == arrows.chart.y.title == "PC3 (11.12%)"
    assert arrows.frame.x_scale == pytest.approx(-arrows.frame.y_scale)
    assert marks(arrows, Arrows)[0].ends == pytest.approx(wine.analysis.components.loadings[[0, 2]].T)
    assert marks(arrows, Curve)
    wine.toggle(wine.explore.eigenvectors, "unit_eigenvectors")
    assert np.linalg.norm(marks(arrows, Arrows)[0].ends, axis=0) == pytest.approx([1, 1])
    assert not marks(arrows, Curve)


def assert_apart(labels):
    assert labels
    assert not any(
        one.adjusted(0.1, 0.1, -0.1, -0.1).intersects(other)
        for (_, one), (_, other) in combinations(labels, 2)
    )


def test_every_wine_feature_is_named_and_no_label_overlaps(wine):
    labels = wine.explore.eigenvectors.plot.drawing.labels
    assert {text for text, _ in labels} == set(wine.analysis.features)
    assert_apart(labels)
    wine.toggle(wine.explore.projected, "row_labels")
    assert len(wine.explore.projected.plot.drawing.labels) > 20
    assert_apart(wine.explore.projected.plot.drawing.labels)


def test_with_many_features_the_strongest_are_named(user, write):
    values = np.random.default_rng(0).normal(size=(900, 30)).cumsum(axis=0)
    user.open(write({f"{1000 + 2 * index} nm": line for index, line in enumerate(values)}))
    user.toggle(user.explore.eigenvectors, "loading_arrows")
    plot = user.explore.eigenvectors.plot
    strongest = np.hypot(*marks(plot, Arrows)[0].ends.T).argmax()
    assert user.analysis.features[strongest] in dict(plot.drawing.labels) and len(plot.drawing.labels) <= 12
    assert_apart(plot.drawing.labels)
    assert marks(user.tab("components").single.plot, Profiles)[0].x[[0, -1]].tolist() == [1000, 2798]


def test_ellipses_hold_95_percent_and_centroids_are_group_means(user, crowd):
    card = user.open(crowd).explore.projected
    user.toggle(card, "ellipses")
    user.toggle(card, "centroids")
    cloud, ellipse = card.plot.chart.clouds[0], marks(card.plot, Curve)[0]
    points, outline = np.array([cloud.x, cloud.y])[:, :15_000], np.array([ellipse.x, ellipse.y])[:, :-1]
    offsets = points - outline.mean(axis=1, keepdims=True)
    inside = np.sum(offsets * np.linalg.solve(2 * np.cov(outline, bias=True), offsets), axis=0) < 1
    assert inside.mean() == pytest.approx(0.95, abs=0.01)
    assert "95% data ellipse" in card.plot.chart.legend.keys[0].text
    spot = marks(card.plot, Spot)[0]
    assert (spot.x, spot.y) == pytest.approx(points.mean(axis=1))


def test_a_crowd_blends_its_groups_and_a_lone_outlier_is_seen(user, crowd):
    plot = user.open(crowd).explore.projected.plot
    picture, lone, middle = pixels(plot), at_row(plot, 29_999), at(plot, -0.4, -0.4)
    assert np.ptp(picture[lone.y() - 1 : lone.y() + 2, lone.x() - 1 : lone.x() + 2], axis=2).max() > 100
    blue, _, red = picture[middle.y() - 3 : middle.y() + 3, middle.x() - 3 : middle.x() + 3].mean(axis=(0, 1))
    assert abs(blue - red) < 50  # blue alone would give 178, and orange alone 230
    user.click(plot.viewport(), lone)
    assert user.selected == {29_999}


def test_in_a_crowd_hovering_finds_the_nearest_row_and_a_selected_row_is_named(user, crowd):
    card = user.open(crowd).explore.projected
    plot, (x, y, *_) = card.plot, user.analysis.scores()
    user.move(plot.viewport(), middle := at(plot, -0.4, -0.4))
    mouse = middle.toPointF() - plot.drawing.inside.topLeft()
    assert user.session.selection.row == np.hypot(*(plot.frame.pixels(x, y) - mouse.toTuple()).T).argmin()
    user.toggle(card, "row_labels")
    assert "30000" in dict(plot.drawing.labels)
    user.click_cell(user.table, 2)
    assert "3" in dict(plot.drawing.labels) and "30000" not in dict(plot.drawing.labels)


def test_zooming_stops_short_of_the_limit_of_precision(user, write):
    a, b = np.random.default_rng(0).normal(size=(2, 20))
    plot = user.open(write({"a": a + 1e12, "b": b})).explore.original.plot
    for _ in range(12):
        user.wheel(plot, at_row(plot, 3), 6)
    assert 0 < plot.frame.box.right - plot.frame.box.left < 0.1


@pytest.mark.parametrize("size", [1e-150, 1e150])
def test_a_plot_of_any_magnitude_zooms_and_pans(user, write, size):
    a, b = np.random.default_rng(0).normal(size=(2, 20)) * size
    plot = user.open(write({"a": a, "b": b})).explore.original.plot
    for _ in range(3):
        user.wheel(plot, at_row(plot, 3), 6)
    assert plot.frame.box.right - plot.frame.box.left < size / 10
    before = at_row(plot, 3)
    plot.setFocus()
    user.keys("Up")
    assert (at_row(plot, 3) - before).toTuple() == pytest.approx((0, 30), abs=1)


def test_colouring_by_a_number_gives_a_colour_bar(wine):
    wine.choose(wine.window.colour, "proline")
    chart, proline = wine.explore.projected.plot.chart, wine.analysis.table.by_name["proline"].numbers
    assert chart.legend.scales[0].ramp == (278, 1680)
    assert np.all(np.diff(chart.clouds[0].ink_codes[np.argsort(proline)].astype(int)) >= 0)


def test_zoom_keeps_the_point_under_the_mouse_and_a_double_click_resets_it(wine):
    plot = wine.explore.projected.plot
    home, point = plot.frame.box, at_row(plot, 3)
    wine.wheel(plot, point, 3)
    assert (at_row(plot, 3) - point).manhattanLength() <= 2
    assert plot.frame.x_scale > 1.8 * plot.frame.width / (home.right - home.left)
    start, before = at(plot, 2, 1), at_row(plot, 3)
    wine.drag(plot, [start, start + type(start)(-30, 10)], button=Qt.MouseButton.MiddleButton)
    assert abs((at_row(plot, 3) - before).x() + 30) <= 1 and not wine.selected
    QTest.mouseDClick(plot.viewport(), LEFT)
    assert plot.frame.box == pytest.approx(home)


def test_double_clicking_a_title_enlarges_its_plot(wine):
    card = wine.explore.scree
    for others_shown in (False, True):
        QTest.mouseDClick(card.title, LEFT)
        wine.wait()
        assert wine.explore.projected.isVisible() == others_shown
        assert (card.width() == wine.explore.width()) != others_shown


def test_a_refit_never_mirrors_the_picture_but_a_flip_does(wine):
    def picture():
        cloud = wine.explore.projected.plot.chart.clouds[0]
        return np.array([cloud.x, cloud.y])

    for row in (9, 0, 12, 6, 5, 2):
        before = picture()
        wine.tick(wine.window.features.list, row)
        assert np.all(np.vecdot(before, picture()) > 0)
    shown = wine.session.analysis
    usual = analyse(shown.table, replace(shown.recipe, identities=Identities()))
    assert np.vecdot(shown.components.loadings, usual.components.loadings).min() < 0, "one was turned back"
    before = picture()
    wine.menu("Analysis", "Flip a component", "PC2")
    assert picture() == pytest.approx(before * [[1], [-1]])


def test_search_all_and_none_work_on_the_listed_features(wine):
    panel = wine.window.features
    wine.type(panel.search, "PHENOL")
    assert column_texts(panel.list, "Column") == ["total_phenols", "nonflavanoid_phenols"]
    wine.click(panel.none)
    assert len(wine.analysis.features) == 11
    wine.type(panel.search, "")
    wine.click(panel.none)
    state = wine.window.notices.state
    assert state.isVisible() and "at least two features" in state.text.text()
    assert len(wine.analysis.features) == 11 and not wine.session.is_settled
    wine.click(panel.all)
    assert len(wine.analysis.features) == 13 and not state.isVisible()


def test_the_list_gives_kinds_gaps_and_reasons_and_one_click_overrules(user):
    view = user.open(sample("penguins")).window.features.list
    assert column_texts(view, "Missing")[2] == "2" and "date" in column_texts(view, "Kind")[7]
    assert user.window.status.used.text() == "342 of 344 rows used"
    user.tick(view, 7)
    assert "year" in user.analysis.features
    user.click_cell(view, 1, 1)
    user.menu("Row label", start=user.shown(QMenu))
    assert user.analysis.row_name(0) == "Torgersen"


def test_filled_cells_are_marked_and_filling_by_default_is_announced(user, write):
    random = np.random.default_rng(2)
    values = random.normal(size=(6, 1)) * random.normal(size=80) + random.normal(size=(6, 80)) * 0.2
    values[np.arange(60) % 6, np.arange(60)] = np.nan
    user.open(write(dict(zip("abcdef", values, strict=True))))
    assert "gaps in 60 rows filled in" in user.decided
    assert column_texts(user.table, "a")[0].startswith("→ ")
    assert "12% filled" in user.explore.projected.plot.chart.caption
    user.choose(user.window.settings.missing, "Leave out rows")
    assert user.analysis.used_count == 20 and column_texts(user.table, "PC1")[0] == "left out"


def test_a_small_plot_names_only_a_few_whole_questions_and_one_in_each_direction(user, write):
    random = np.random.default_rng(0)
    liking = random.normal(size=200)
    question = "Question {} asks how far the course met what I had hoped for"
    answers = {question.format(n): liking + random.normal(size=200) for n in range(15)}
    reversed_one = "All in all, I would rather have taken some other course"
    user.open(write(answers | {reversed_one: random.normal(size=200) - liking / 2}))
    card = user.explore.eigenvectors
    few = [text for text, _ in card.plot.drawing.labels]
    assert reversed_one in few and len(few) <= 5
    user.explore.enlarge(card)
    user.wait()
    assert len(card.plot.drawing.labels) > len(few)
