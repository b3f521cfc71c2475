"""Awkward tables through every tab, lesson and figure. The fixture fails on any unexpected exception."""

import numpy as np
import pytest

from pca_desktop.plotting.figures import render_figure
from pca_desktop.results.figure_spec import FigureSpec
from pca_desktop.results.plots import PLOT_KINDS
from pca_desktop.ui.panels.plot_card import PlotCard
from pca_desktop.ui.tabs.pages import TABS

A, B, C = np.random.default_rng(0).normal(size=(3, 12))
GROUPS = ["one"] + ["many"] * 11
TABLES = {
    "two rows": {"a": [1.5, 2.5], "b": [4.5, 1.25], "c": [0.5, 7.5]},
    "two features in a line": {"a": A, "b": 2 * A},
    "nearly all rows identical": {"a": [1.5] * 11 + [2.5], "b": [0.5] * 10 + [3.5] * 2, "g": GROUPS},
    "equal eigenvalues": {"a": [1.5, 1.5, -1.5, -1.5], "b": [1.5, -1.5, 1.5, -1.5]},
    "tiny": {"a": A * 1e-150, "b": B * 1e-150, "c": C * 1e-150, "g": GROUPS},
    "huge": {"a": A * 1e150, "b": B * 1e150, "c": C * 1e150, "g": GROUPS},
    "mixed sizes": {"a": A * 1e150, "b": B * 1e-150, "c": C + 1e12},
    "long names": {
        "a" * 500: A,
        "<h1>" + "b " * 250: B,
        "c\nd": C,
        "g" * 500: [name * 100 for name in GROUPS],
    },
}


def visit_everything(user):
    for name in TABS:
        page = user.tab(name)
        for card in page.findChildren(PlotCard):
            for field in card.toggles:
                user.session.change_look(**{field: True})
        user.wait(fully=True)
    for number in range(page.titles.count()):
        user.click(page.titles, page.titles.tabRect(number).center())
        for step in page.lesson.buttons.buttons() if number == 2 else ():
            user.click(step)


@pytest.mark.parametrize("name", TABLES)
def test_every_view_and_figure_copes(user, write, name):
    user.open(write(TABLES[name])).click_cell(user.table, 0)
    for scaling in ("Standardise", "Centre only"):
        user.choose(user.window.settings.scaling, scaling)
        visit_everything(user)
        assert user.session.is_settled and not user.news
        assert user.window.size().toTuple() == (1280, 720)
    others = [name for name, kind in list(PLOT_KINDS.items())[4:] if kind.applies(user.analysis)]
    for plot in ("overview", *others):
        assert b"</text>" in render_figure(user.analysis, user.session.document, FigureSpec(plot), ".svg")


def test_identical_rows_open_with_the_cause_named(user, write):
    user.open(write({"a": [1.5] * 4, "b": [2.5] * 4}))
    visit_everything(user)
    assert user.analysis is None and "two features" in user.window.notices.state.text.text()
    assert not user.tab("explore").scree.by_noise.isVisible()  # there is no advice to adopt


def test_excluding_every_row_is_explained_and_can_be_undone(iris):
    iris.menu("Edit", "Select all")
    iris.keys("Del")
    assert "150 excluded" in iris.window.notices.state.text.text()
    for name in TABS:
        iris.tab(name)
    iris.press("Undo")
    assert iris.session.is_settled and iris.analysis.used_count == 150
