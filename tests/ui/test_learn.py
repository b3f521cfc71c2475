"""The lessons, on the iris numbers that tutorials print."""

import re

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from pca_desktop.model.choices import Rotation
from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.cells import Cells
from pca_desktop.plotting.marks import Curve
from tests.model.tables import analysed
from tests.ui.driver import at, at_row, column_texts, marks


def lesson(user, number):
    tab = user.tab("learn")
    user.click(tab.titles, tab.titles.tabRect(number - 1).center())
    return tab.lesson


def drag_handle(user, plot, x, y):
    spot = plot.chart.handles[0]
    user.drag(plot, [at(plot, spot.x, spot.y), at(plot, x, y)])


def test_the_best_axis_is_the_first_eigenvector(user):
    shown = lesson(user, 1)
    for button, kept in ((shown.only_x, "3.116278"), (shown.only_y, "0.581006"), (shown.best, "3.661238")):
        user.click(button)
        assert f"kept: {kept}" in shown.readout.text()
    assert "lost: 0.036046" in shown.readout.text()
    drag_handle(user, shown.points.plot, -2, 2)
    spot = shown.curve.plot.chart.handles[0]
    assert (spot.x, spot.y) == pytest.approx((135, (3.116278 + 0.581006) / 2 - 1.295609), rel=0.05)
    drag_handle(user, shown.curve.plot, 23, 3)
    assert "(99.0%)" in shown.readout.text()


def test_an_eigenvector_is_only_stretched(user):
    shown = lesson(user, 2)
    drag_handle(user, shown.plane.plot, 1, -1)
    assert shown.readout.text().startswith("Turned by")
    drag_handle(user, shown.plane.plot, 2, 0.88)
    assert shown.readout.text().endswith("3.661238")
    user.click(shown.second)
    assert shown.readout.text().endswith("0.036046")
    for cell, text in (((0, 0), "2"), ((1, 1), "2"), ((0, 1), "1")):
        user.type(shown.boxes[cell], text)
    ellipse = marks(shown.plane.plot, Curve)[1]
    assert shown.boxes[1, 0].value() == 1 and shown.eigenvalues.text().endswith("3.000000, 1.000000")
    assert np.hypot(ellipse.x, ellipse.y).max() == pytest.approx(3)


def test_each_step_shows_the_real_numbers(user):
    shown = lesson(user, 3)
    plot = shown.points.plot

    def step(number):
        user.click(shown.buttons.button(number))
        shown.animation.setCurrentTime(shown.animation.duration())
        user.wait()
        return plot.chart.clouds[0]

    assert plot.chart.clouds[0].x.mean() == pytest.approx(3.758)
    assert step(1).x.mean() == pytest.approx(0) and column_texts(shown.numbers, "Mean") == [
        "3.758000",
        "1.199333",
    ]
    step(2)
    assert column_texts(shown.numbers, "petal_width") == ["1.295609", "0.581006"]
    step(3)
    assert marks(plot, Arrows)[0].ends.ravel() == pytest.approx(
        [1.763763, 0.741875, -0.073612, 0.175007], abs=1e-6
    )
    user.click(shown.all_features)
    step(4)
    assert column_texts(shown.numbers, "Cumulative") == ["0.924619", "0.977685", "0.994788", "1.000000"]
    cloud = step(5)
    assert (cloud.x[0], cloud.y[0]) == pytest.approx((-2.684126, 0.319397), abs=1e-6)
    assert [line.split(" = ")[-1] for line in shown.readout.text().splitlines()] == ["−2.684126", "0.319397"]
    user.click(plot.viewport(), at_row(plot, 118))
    assert shown.row.value() == 119 and f"{cloud.x[118]:.6f}" in shown.readout.text()


def test_scaling_changes_the_eigenvectors_and_centring_does_not(wine):
    shown = lesson(wine, 4)
    assert "99.8%" in shown.readout.text() and "36.2%" in shown.readout.text()
    centred = marks(shown.own_units.plot, Arrows)[0]
    wine.click(shown.centre)
    moved = marks(shown.own_units.plot, Arrows)[0]
    assert min(moved.start) > 1 and moved.ends - moved.start == pytest.approx(centred.ends)
    assert column_texts(shown.entries, "Own units")[-1] == "1.000"


def test_more_components_rebuild_the_data_and_the_users_analysis_is_untouched(wine):
    document, shown, errors = wine.session.document, lesson(wine, 5), []
    QTest.keyClick(shown.slider, Qt.Key.Key_Home)
    wine.wait()
    for _ in range(13):
        data, rebuilt = shown.rebuilt.plot.chart.clouds
        errors.append(np.sum((data.x - rebuilt.x) ** 2))
        assert marks(shown.scores.plot, Cells)[0].values == pytest.approx(np.eye(len(errors)), abs=1e-9)
        assert len(errors) != 6 or "85.10%" in shown.readout.text()
        QTest.keyClick(shown.slider, Qt.Key.Key_Right)
        wine.wait()
    assert errors == sorted(errors, reverse=True) and errors[-1] == pytest.approx(0)
    assert wine.session.document is document and not wine.selected


def test_the_steps_end_at_the_scores_of_the_analysis_on_screen(wine):
    wine.menu("Analysis", "Flip a component", "PC1")
    shown = lesson(wine, 3)
    wine.click(shown.buttons.button(1))
    assert "standard deviation" in shown.text.text()
    assert column_texts(shown.numbers, "Divided by")[-1] == "314.9"
    wine.click(shown.buttons.button(5))
    assert [line.split(" = ")[-1] for line in shown.readout.text().splitlines()] == [
        f"{score:.3f}".replace("-", "−") for score in wine.session.analysis.scores()[:2, 0]
    ]
    wine.click(shown.all_features)
    assert "two features alone" in shown.readout.text()


def test_a_rotation_turns_the_axes_and_keeps_the_variance(wine):
    shown = lesson(wine, 6)
    assert "A keeps 36.2% of the variance and B 19.2%: together 55.4%" in shown.readout.text()
    points = shown.plane.plot.chart.clouds[0]
    wine.click(shown.varimax)
    rotated = analysed("wine", components=2, rotation=Rotation.VARIMAX).components.shares
    assert shown.angle.value() != 0 and shown.plane.plot.chart.clouds[0].x is points.x
    first, _, both = map(float, re.findall(r"([\d.]+)%", shown.readout.text()))
    assert (first, both) == (pytest.approx(100 * rotated[0], abs=0.2), 55.4)
