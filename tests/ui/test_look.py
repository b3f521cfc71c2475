"""Themes, languages, access, and users' text staying text."""

import re

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QDialog,
    QGraphicsView,
    QHeaderView,
    QLabel,
    QSlider,
    QTextBrowser,
    QWidget,
)

from pca_desktop.plotting.ticks import tick_text
from pca_desktop.ui.tabs.pages import TABS
from tests.ui.driver import pixels


def test_the_dark_theme_reaches_open_plots_and_is_remembered(wine, new_user):
    assert pixels(wine.explore.scree.plot).mean() > 200
    wine.menu("View", "Theme", "Dark")
    assert pixels(wine.explore.scree.plot).mean() < 70
    assert new_user().window.palette().window().color().lightness() < 50


def test_changing_language_rewords_every_tab_and_keeps_the_work(iris):
    iris.tick(iris.window.features.list, 0)
    iris.click_cell(iris.table, 7)
    iris.menu("View", "Language", "简体中文")
    assert iris.explore.projected.plot.chart.caption == "150 个样本，3 个变量，已中心化"
    assert iris.selected == {7} and iris.window.isWindowModified()
    for name in TABS:
        iris.tab(name)
    texts = [each.text() for kind in (QLabel, QAbstractButton) for each in iris.window.findChildren(kind)]
    assert [text for text in texts if re.search(r"[a-z]{3,} [a-z]{3,}", text)] == []
    assert iris.window.size().toTuple() == (1280, 720)
    iris.keys("Ctrl+Z")
    assert len(iris.analysis.features) == 4


def test_every_tab_fits_a_small_screen_and_its_controls_are_named_and_reachable(wine):
    wine.click(wine.window.settings.more)
    for name in TABS:
        page = wine.tab(name)
    for number in range(page.titles.count()):
        wine.click(page.titles, page.titles.tabRect(number).center())
    assert wine.window.minimumSizeHint().width() <= 1100 and wine.window.minimumSizeHint().height() <= 660
    kinds = QComboBox | QAbstractSpinBox | QSlider | QGraphicsView | QAbstractItemView
    controls = [each for each in wine.window.findChildren(QWidget) if isinstance(each, kinds)]
    controls = [
        each for each in controls if each.window() is wine.window and not isinstance(each, QHeaderView)
    ]
    assert len(controls) > 40
    assert [each for each in controls if not each.accessibleName()] == []
    assert all(each.focusPolicy() & Qt.FocusPolicy.TabFocus for each in controls)


def test_a_plot_zooms_from_the_keyboard(wine):
    plot = wine.explore.projected.plot
    plot.setFocus()
    scale = plot.frame.x_scale
    wine.keys("=")
    assert plot.frame.x_scale == pytest.approx(scale / 0.8, rel=0.02)
    wine.keys("Home")
    assert plot.frame.x_scale == pytest.approx(scale)


def test_the_layout_is_remembered(wine, new_user):
    wine.menu("View", "Analysis")
    wine.menu("File", "Quit")
    later = new_user()
    later.menu("File", "Samples", "Wine")
    assert [dock.isVisible() for dock in later.window.docks.all] == [True, False, False]


def test_help_opens_the_guide_and_the_credits(user):
    for item, expected in (("Guide", "Read the four plots"), ("About PCA Desktop", "Aeberhard")):
        user.menu("Help", item)
        dialog = user.shown(QDialog)
        assert any(expected in page.toPlainText() for page in dialog.findChildren(QTextBrowser))
        user.press("Close", dialog)


def test_markup_in_names_stays_text(user, write):
    names = ["x<5 & y>2", "<img src='x.png'>", "<b>bold</b>"]
    user.open(write(dict(zip(names, np.random.default_rng(0).normal(size=(3, 20)), strict=True))))
    assert {text for text, _ in user.explore.eigenvectors.plot.drawing.labels} == set(names)
    tips = [user.window.features.model.index(row, 0).data(Qt.ItemDataRole.ToolTipRole) for row in range(3)]
    assert [QTextDocumentFragment.fromHtml(tip).toPlainText() for tip in tips] == names
    user.tab("components")
    showing = [each for each in user.window.findChildren(QLabel) if "<" in each.text()]
    assert showing and all(each.textFormat() == Qt.TextFormat.PlainText for each in showing)


@pytest.mark.parametrize(
    ("value", "spacing", "text"),
    [
        (0.30000000000000004, 0.1, "0.3"),
        (10_000_000.02, 0.02, "10000000.02"),
        (-4e-150, 2e-150, "−4e−150"),
        (2e7, 1e7, "2e7"),
        (1e-17, 0.5, "0"),
    ],
)
def test_ticks_tell_their_values_apart(value, spacing, text):
    assert tick_text(value, spacing) == text
