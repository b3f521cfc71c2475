"""One selection and one pointer, shared by every view."""

from threading import Event

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.cloud import images_of
from pca_desktop.ui import theme
from pca_desktop.ui.plots import renderer
from tests.ui.driver import ALT, CONTROL, SHIFT, at, at_row, column_texts, marks, pixels, sample

SETOSA = set(range(50))


def row_colour(view, place):
    return view.viewport().grab().toImage().pixelColor(2, view.rowViewportPosition(place) + 2)


def test_every_view_follows_a_lasso_while_it_is_drawn(iris):
    before = pixels(iris.explore.original.plot)
    iris.lasso(iris.explore.projected.plot, -3.5, -1.6, -1.3, 1.4, release=False)
    assert iris.selected == SETOSA
    assert iris.window.status.selected.text() == "50 selected"
    assert (pixels(iris.explore.original.plot) != before).any()
    assert row_colour(iris.table, 0) == QColor(theme.current().tint)


def test_shift_adds_alt_subtracts_and_escape_clears(iris):
    plot, x = iris.explore.projected.plot, iris.analysis.scores()[0]
    fit = iris.analysis.fit
    iris.lasso(plot, -3.5, -1.6, -1.3, 1.4)
    iris.lasso(plot, 3.13, 4.1, -1.3, 1.5, modifiers=SHIFT)
    assert iris.selected >= SETOSA | set(np.flatnonzero(x > 3.2))
    iris.lasso(plot, -3.5, 0, -1.3, 1.4, modifiers=ALT)
    assert iris.selected and not iris.selected & SETOSA
    iris.keys("Esc")
    assert not iris.selected and iris.analysis.fit is fit


def test_a_box_in_the_original_plot_selects_by_feature_values(iris):
    iris.choose(iris.explore.original.axes.x_axis, "petal_length")
    iris.menu("View", "Box")
    plot = iris.explore.original.plot
    iris.drag(plot, [at(plot, 0.8, 4.5), at(plot, 2.5, 1.9)])
    assert iris.selected == SETOSA
    iris.menu("View", "Pan")
    iris.drag(plot, [at(plot, 3, 4), at(plot, 7, 2)])
    assert iris.selected == SETOSA


@pytest.mark.parametrize("at_once", [10**9, 100], ids=["drawn at once", "drawn on a worker"])
def test_a_lasso_in_a_crowd_takes_the_rows_inside_it(user, crowd, monkeypatch, at_once):
    monkeypatch.setattr(renderer, "MOST_POINTS_AT_ONCE", at_once)
    plot = user.open(crowd).explore.projected.plot
    before = pixels(user.explore.original.plot)
    user.lasso(plot, 0, 3, -2, 2)
    (x, y, *_), mask, pixel = (
        user.analysis.scores(),
        user.session.selection.mask,
        1.6 / plot.frame.x_scale,
    )
    depth = np.min([x, 3 - x, y + 2, 2 - y], axis=0)
    assert mask[depth > pixel].all() and not mask[depth < -pixel].any()
    assert (pixels(user.explore.original.plot) != before).any()


def test_a_crowd_follows_a_zoom_before_its_next_picture_is_ready(user, crowd, monkeypatch, qtbot):
    monkeypatch.setattr(renderer, "MOST_POINTS_AT_ONCE", 100)
    plot, go_on = user.open(crowd).explore.projected.plot, Event()
    before, old_pictures = pixels(plot), plot.renderer.images
    monkeypatch.setattr(renderer, "images_of", lambda *order: go_on.wait(10) and images_of(*order))
    QTest.keyClick(plot, Qt.Key.Key_Plus)
    qtbot.waitUntil(lambda: bool((pixels(plot) != before).any()))
    pictures_meanwhile = plot.renderer.images
    go_on.set()
    user.wait()
    assert pictures_meanwhile is old_pictures
    assert plot.images[0].surface.frame == plot.frame


def test_clicking_a_legend_entry_selects_its_group(iris):
    plot = iris.explore.projected.plot
    for place, modifiers in ((0, Qt.KeyboardModifier.NoModifier), (2, SHIFT)):
        iris.click(plot.viewport(), plot.drawing.legend.drawn[place][1].center().toPoint(), modifiers)
    assert iris.selected == SETOSA | set(range(100, 150))


def test_rows_picked_in_a_sorted_table_are_the_right_source_rows(wine):
    table, scores = wine.table, wine.analysis.scores()[0]
    wine.click_heading(table, 0)
    wine.click_heading(table, 0)
    wine.click_cell(table, 0)
    wine.click_cell(table, 2, modifiers=SHIFT)
    top = np.argsort(-scores)[:3]
    assert wine.selected == set(top)
    assert np.flatnonzero(wine.explore.original.plot.selection).tolist() == sorted(top)
    wine.keys("Ctrl+C")
    header, *lines = [line.split("\t") for line in QApplication.clipboard().text().splitlines()]
    assert [float(line[header.index("PC1")]) for line in lines] == pytest.approx(scores[top])


def test_text_columns_sort_too(user):
    table = user.open(sample("penguins")).table
    user.click_heading(table, 3)
    islands = column_texts(table, "island")
    assert islands == sorted(islands) and len(set(islands)) == 3


def test_control_click_in_the_table_adds_to_a_lasso(iris):
    iris.lasso(iris.explore.projected.plot, -3.5, -1.6, -1.3, 1.4)
    iris.click_cell(iris.table, 60, modifiers=CONTROL)
    iris.click_cell(iris.table, 3, modifiers=CONTROL)
    assert iris.selected == SETOSA - {3} | {60}
    iris.click_cell(iris.table, 70)
    assert iris.selected == {70}
    iris.keys("Ctrl+A")
    assert len(iris.selected) == 150


def test_the_selection_outlives_a_change_in_the_tables_columns(wine):
    wine.click_cell(wine.table, 4)
    for count in ("2", "9"):
        wine.type(wine.window.settings.count, count)
        assert wine.selected == {4}
    wine.click_cell(wine.table, 6, modifiers=CONTROL)
    assert wine.selected == {4, 6}


def test_selected_only_filters_the_table(wine):
    plot, only = wine.explore.projected.plot, wine.window.below.selected_only
    wine.click(only)
    wine.click(plot.viewport(), at_row(plot, 115))
    assert column_texts(wine.table, "alcohol") == ["11.03"]
    assert wine.table.model().headerData(0, Qt.Orientation.Vertical) == "116"
    wine.click(only)
    assert wine.table.model().rowCount() == 178


def test_hovering_names_a_row_and_marks_it_everywhere(wine):
    projected, original = wine.explore.projected.plot, wine.explore.original.plot
    wine.move(projected.viewport(), at_row(projected, 115))
    assert projected.pointer.tip[0] == "Row 116 · cultivar_2"
    assert (
        original.pointer.ringed(original.drawing)[0] + original.drawing.inside.topLeft()
    ).toPoint() == at_row(original, 115)
    plain = row_colour(wine.table, 1)
    wine.move(wine.table.viewport(), wine.table.visualRect(wine.table.model().index(1, 1)).center())
    assert projected.pointer.row == 1 and row_colour(wine.table, 1) != plain


def test_an_arrow_and_its_line_in_the_list_mark_each_other(wine):
    plot, view = wine.explore.eigenvectors.plot, wine.window.features.list
    wine.move(plot.viewport(), at(plot, *marks(plot, Arrows)[0].ends[1]))
    assert view.model().index(1, 0).data(Qt.ItemDataRole.BackgroundRole) == QColor(theme.current().tint)
    before = pixels(plot)
    wine.move(view.viewport(), view.visualRect(view.model().index(9, 0)).center())
    assert plot.pointed == "color_intensity" and (pixels(plot) != before).any()


def test_excluding_keeping_and_bringing_back_rows(iris):
    plot = iris.explore.projected.plot
    iris.lasso(plot, -3.5, -1.6, -1.3, 1.4)
    iris.menu("Analysis", "Keep only selected")
    assert set(np.flatnonzero(iris.analysis.used)) == SETOSA
    iris.keys("Ctrl+Z")
    iris.lasso(plot, -3.5, -1.6, -1.3, 1.4)
    iris.keys("Del")
    assert iris.window.status.used.text() == "100 of 150 rows used"
    assert column_texts(iris.table, "PC1")[49] == "excluded"
    assert np.isnan(plot.chart.clouds[0].x[:50]).all()

    iris.toggle(iris.explore.projected, "excluded_rows")
    assert set(np.flatnonzero(np.isfinite(plot.chart.clouds[1].x))) == SETOSA
    iris.click_cell(iris.table, 0)
    iris.menu("Analysis", "Bring back selected")
    assert iris.analysis.used_count == 101
    iris.menu("Analysis", "Bring back all rows")
    assert iris.analysis.used_count == 150
