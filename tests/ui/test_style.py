"""The Style panel, dragged labels, and the export dialog."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QColorDialog, QLineEdit

from pca_desktop.look import LegendPlace
from pca_desktop.plotting.ink import Fixed
from pca_desktop.ui.shell.figure_dialog import FigureDialog
from pca_desktop.ui.style.panel import StylePanel
from tests.ui.driver import at_row, pixels, sample


def options(user, card, item):
    user.menu(item, start=next(iter(card.toggles.values())).parent())


def style_page(user, name, card=None):
    if card or not user.shown(StylePanel):
        options(user, card or user.explore.projected, "Style…")
    panel = user.shown(StylePanel)
    page, bar = getattr(panel, name), panel.tabs.tabBar()
    user.click(bar, bar.tabRect(panel.tabs.indexOf(page)).center())
    assert page.isVisible()
    return page


def tick(user, box):
    user.click(box, QPoint(8, box.height() // 2))


def tick_item(user, view, item):
    view.scrollToItem(item)
    user.click(view.viewport(), QPoint(10, view.visualItemRect(item).center().y()))


def listed(plot):
    return [entry.text for entry, _ in plot.drawing.legend.drawn]


def test_one_legend_is_shown_by_the_largest_plot(iris):
    explore = iris.explore
    assert listed(explore.projected.plot) == ["setosa", "versicolor", "virginica"]
    assert listed(explore.original.plot) == []
    explore.enlarge(explore.original)
    iris.wait()
    assert len(listed(explore.original.plot)) == 3


def test_colour_shape_and_size_are_separate_and_undoable(user):
    plot = user.open(sample("penguins")).explore.projected.plot
    page = style_page(user, "points")
    user.choose(page.shape_by, "sex")
    user.choose(page.size_by, "body_mass_g")
    cloud, columns = plot.chart.clouds[0], user.analysis.table.by_name
    assert [scale.title for scale in plot.chart.legend.scales] == ["species", "sex", "body_mass_g"]
    assert len(set(zip(cloud.shape_codes, columns["sex"].categories.codes, strict=True))) == 3
    assert cloud.sizes.argmax() == np.nanargmax(columns["body_mass_g"].numbers)
    user.keys("Ctrl+Z")
    assert plot.chart.clouds[0].sizes is None and page.size_by.currentText() == "Nothing"


def test_a_slider_restyles_every_plot_in_one_step_or_just_this_one(iris):
    projected, original = iris.explore.projected.plot, iris.explore.original.plot
    page, before, steps = style_page(iris, "points"), pixels(original), iris.session.history.count()
    for _ in range(3):
        QTest.keyClick(page.point_size, Qt.Key.Key_PageUp)
    iris.wait()
    assert (pixels(original) != before).any() and iris.session.history.count() == steps + 1
    tick(iris, iris.shown(StylePanel).for_all)
    iris.choose(style_page(iris, "legend").place, "Hidden")
    assert listed(projected) == [] and original.chart.appearance.legend is LegendPlace.AUTOMATIC
    assert projected.chart.appearance.point_size == original.chart.appearance.point_size == 1.3


def test_groups_are_reordered_renamed_coloured_and_unlisted(iris, tmp_path):
    plot, page = iris.explore.projected.plot, style_page(iris, "legend")
    iris.click(page.down)
    assert listed(plot) == ["versicolor", "setosa", "virginica"]
    iris.press("Rename", page)
    iris.type(page.groups.findChild(QLineEdit), "I. setosa")
    iris.click(page.pick_colour)
    iris.shown(QColorDialog).setCurrentColor(QColor("#123456"))
    iris.press("OK", iris.shown(QColorDialog))
    tick_item(iris, page.groups, page.groups.item(2))
    iris.files.save(tmp_path / "work.pcaproj")
    iris.wait()
    iris.open(tmp_path / "work.pcaproj")
    cloud = plot.chart.clouds[0]
    assert listed(plot) == ["versicolor", "I. setosa"] and cloud.inks[cloud.ink_codes[0]] == Fixed("#123456")
    iris.click(plot.viewport(), plot.drawing.legend.drawn[1][1].center().toPoint())
    assert iris.selected == set(range(50))


def test_chosen_rows_and_features_are_the_ones_named(wine):
    plot, page = wine.explore.projected.plot, style_page(wine, "labels")
    wine.click(plot.viewport(), at_row(plot, 115))
    wine.click(page.label_selected)
    assert {text for text, _ in plot.drawing.labels} == {"PC1", "PC2", "116"} and not wine.selected
    wine.choose(page.row_naming, "The outermost")
    assert len(plot.drawing.labels) == 12

    plot, page = wine.explore.eigenvectors.plot, style_page(wine, "labels", wine.explore.eigenvectors)
    wine.choose(page.feature_naming, "The strongest")
    wine.type(page.feature_count, "1")
    wine.choose(page.feature_naming, "Those I chose")
    wine.type(page.search, "hue")
    tick_item(wine, page.features, page.features.item(0))
    assert {text for text, _ in plot.drawing.labels} == {"flavanoids", "hue"}


def test_a_dragged_label_stays_until_it_is_put_back(wine):
    card = wine.explore.eigenvectors
    plot = card.plot

    def place():
        return (dict(plot.drawing.labels)["hue"].center() + plot.drawing.inside.topLeft()).toPoint()

    start, steps = place(), wine.session.history.count()
    goal = start + QPoint(-70, 12)
    wine.drag(plot, [start, start + QPoint(-20, 0), goal])
    assert (place() - goal).manhattanLength() <= 1 and wine.session.history.count() == steps + 1
    wine.type(wine.window.settings.count, "4")
    assert (place() - goal).manhattanLength() <= 1
    wine.click(style_page(wine, "labels", card).put_back)
    assert place() == start


def test_titles_ranges_and_lines_follow_the_panel(wine):
    plot, page = wine.explore.projected.plot, style_page(wine, "axes")
    wine.type(page.x_title, "Phenolics")
    wine.type(page.x_range.low, "−8")
    wine.type(page.x_range.high, "9,5")
    wine.type(page.x_range.high, "-20")
    assert plot.chart.x.title == "Phenolics" and plot.frame.box[:2] == (-8, 9.5)
    assert page.x_range.high.text() == "9.5"
    wine.choose(page.scales, "Equal scales")
    assert plot.frame.x_scale == pytest.approx(-plot.frame.y_scale)
    tick(wine, page.grid)
    wine.choose(page.arrows, "Hidden")
    assert not plot.chart.x.grid and not plot.drawing.labels
    wine.press("Reset", wine.shown(StylePanel))
    assert plot.chart.x.title == "PC1 (36.20%)" and plot.chart.x.grid


def test_a_style_kept_as_the_default_suits_the_next_table(iris, new_user):
    iris.type(style_page(iris, "text").points, "9")
    iris.press("Keep as default", iris.shown(StylePanel))
    later = new_user().open(sample("wine"))
    assert later.explore.projected.plot.drawing.style.text.size == 14 and later.session.history.isClean()


def test_the_preview_is_what_is_written_and_the_settings_are_remembered(iris, tmp_path):
    options(iris, iris.explore.projected, "Export figure…")
    dialog = iris.shown(FigureDialog)
    iris.menu("Scree plot", start=dialog.panel_menu)
    iris.type(dialog.dpi, "150")
    iris.choose(dialog.format, "PNG")
    iris.wait(fully=True)
    preview, spec = dialog.preview.pixmap().toImage(), dialog.spec
    iris.press("Export…", dialog)
    iris.pick_file(tmp_path / "figure.png")
    figure = QImage(str(tmp_path / "figure.png"))
    smooth = Qt.TransformationMode.SmoothTransformation
    assert figure.size().toTuple() == (1063, 413)
    assert figure.scaled(preview.size(), mode=smooth) == preview

    options(iris, iris.explore.projected, "Export figure…")
    assert (iris.shown(FigureDialog).spec, iris.shown(FigureDialog).suffixes[0]) == (spec, ".png")


def test_a_copied_plot_has_vectors_a_fine_picture_and_its_legend(iris):
    options(iris, iris.explore.original, "Copy plot")
    data = QApplication.clipboard().mimeData()
    assert b">setosa<" in data.data("image/svg+xml").data()
    assert round(QApplication.clipboard().image().dotsPerMeterX() * 0.0254) == 600
