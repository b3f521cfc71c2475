import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from pca_desktop.plotting.cage import Cage
from pca_desktop.plotting.charts.ellipsoids import Ellipsoid
from pca_desktop.plotting.figures import panel
from pca_desktop.plotting.marks import Notice
from pca_desktop.plotting.panes import Panes
from pca_desktop.ui.widgets import Choice
from tests.ui.driver import LEFT, SHIFT, at, at_row, marks, sample


def chooser(user):
    choices = user.explore.scores.findChildren(Choice)
    return next(each for each in choices if each.accessibleName() == "View of the scores")


def show(user, view):
    user.choose(chooser(user), view)
    return user.explore.scores


def camera(chart):
    return next(mark.camera for mark in chart.under if isinstance(mark, Cage))


def test_a_drag_turns_the_cube_in_one_step_that_is_exported_and_saved(wine, tmp_path):
    plot = show(wine, "3-D").plot
    first = camera(plot.chart)
    wine.drag(plot, [QPoint(200 + 20 * step, 200 + 5 * step) for step in range(6)])
    turned = camera(plot.chart)
    assert (turned.azimuth, turned.elevation) == ((first.azimuth - 40) % 360, first.elevation + 10)
    assert wine.session.history.count() == 1 and not wine.selected
    assert camera(panel("scores-3d", wine.analysis, wine.session.document)) == turned
    wine.keys("Ctrl+Z")
    assert camera(plot.chart) == first
    wine.session.history.redo()
    wine.files.save(tmp_path / "turned.pcaproj")
    wine.wait()
    wine.open(sample("wine"))
    assert camera(plot.chart) == first
    wine.open(tmp_path / "turned.pcaproj")
    assert camera(plot.chart) == turned


def test_the_cube_shares_the_selection_and_the_style(wine):
    card = show(wine, "3-D")
    plot, cloud = card.plot, card.plot.chart.clouds[0]
    top = int(cloud.y.argmax())
    wine.move(plot.viewport(), at_row(plot, top))
    assert wine.explore.original.plot.pointer.row == top
    wine.lasso(plot, 0, 1.3, -1.3, 1.3, modifiers=SHIFT)
    assert set(np.flatnonzero(cloud.x > 0.02)) <= wine.selected <= set(np.flatnonzero(cloud.x > -0.02))
    wine.toggle(card, "ellipses")
    assert len(marks(plot, Ellipsoid)) == 3
    wine.choose(card.axes[2], "PC1")
    assert [choice.currentText() for choice in card.axes] == ["PC3", "PC2", "PC1"]


def test_a_lasso_in_one_pair_selects_in_all_and_a_double_click_opens_it(wine):
    card = show(wine, "Pairs")
    plot = card.plot
    assert len(plot.chart.clouds) == 6
    wine.choose(card.count, "PC1–PC3")
    (panes,) = marks(plot, Panes)
    zero = float(panes.across(1, np.zeros(1))[0])
    bottom, top = panes.up(2, panes.ranges[2])
    wine.lasso(plot, zero, panes.box().right - 0.01, bottom + 0.01, top - 0.01)
    second = wine.analysis.scores([1])[0]
    assert set(np.flatnonzero(second > 0.1)) <= wine.selected <= set(np.flatnonzero(second > -0.1))
    wine.move(plot.viewport(), at_row(plot, 0))
    assert len(plot.pointer.ringed(plot.drawing)) == 3
    QTest.mouseDClick(plot.viewport(), LEFT, pos=at(plot, zero, bottom + 0.1))
    wine.wait()
    axes = wine.explore.projected.axes
    assert axes.isVisible() and (axes.x_axis.currentText(), axes.y_axis.currentText()) == ("PC2", "PC3")


@pytest.mark.parametrize("view", ["3-D", "Pairs"])
def test_they_are_offered_only_with_three_components(wine, view):
    card = show(wine, view)
    wine.session.keep_components(2)
    wine.wait()
    assert "three components" in marks(card.plot, Notice)[0].text and chooser(wine).isVisible()
    wine.click(card.keep_three)
    assert wine.analysis.components.count == 3 and card.plot.chart.clouds and not card.keep_three.isVisible()
    wine.session.history.setClean()
    wine.open(sample("iris"))
    assert wine.explore.scores is wine.explore.projected and not chooser(wine).isVisible()
