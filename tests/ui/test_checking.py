import pandas as pd
import pytest

from pca_desktop.diagnostics.outliers import distances
from pca_desktop.plotting.marks import Bars
from pca_desktop.ui.tabs import outliers
from tests.ui.driver import at, at_row, column_texts, marks, sample


@pytest.fixture
def checked(wine, write):
    """Four of the model's own rows as new ones: the second is spoilt, and the third has a gap."""
    frame = pd.read_csv(sample("wine")).iloc[[7, 20, 90, 170]].assign(name=["a", "b", "c", "d"])
    frame.loc[20, "hue"] = 4
    frame.loc[90, "ash"] = None
    wine.click(wine.tab("outliers").check)
    wine.pick_file(write(frame))
    return wine


def test_the_tab_opens_on_the_worst_row_and_explains_a_selected_one(wine):
    page = wine.tab("outliers").fitted
    worst = column_texts(page.table, "Row")[0]
    assert page.reasons.plot.chart.x.title.endswith(f"row {worst}") and not wine.selected
    assert page.summary.text().startswith(f"{page.table.model().rowCount()} of 178 rows")
    assert worst in [text for text, _ in page.distances.plot.drawing.labels]
    wine.click_cell(page.table, 1)
    assert wine.selected == {page.found.worst[1]}
    wine.click(page.distances.plot.viewport(), at_row(page.distances.plot, 95))
    wine.choose(page.measure, "Q")
    assert marks(page.reasons.plot, Bars)[0].values.sum() == pytest.approx(distances(wine.analysis).q[95])


def test_a_higher_confidence_lists_fewer_rows(wine):
    tab = wine.tab("outliers")
    listed = tab.fitted.table.model().rowCount()
    wine.choose(tab.confidence, "99.9%")
    assert tab.fitted.table.model().rowCount() < listed and wine.recipe.checking.confidence == 0.999


def test_new_rows_are_listed_selected_and_explained(checked):
    page = checked.tab("outliers").new
    assert page.isVisible() and column_texts(page.table, "Row")[::3] == ["b", "c"]
    assert column_texts(page.table, "Verdict") == ["Outside: T², Q", "Inside", "Inside", "Not judged"]
    assert column_texts(page.table, "hue")[0] == "4" and page.reasons.plot.chart.y.ticks[0][1] == "hue"
    new = page.distances.plot.chart.clouds[1]
    checked.click(page.distances.plot.viewport(), at(page.distances.plot, new.x[1], new.y[1]))
    assert page.selection.mask.tolist() == [False, True, False, False] and not checked.selected
    checked.click_cell(page.table, 1)
    assert page.reasons.plot.chart.x.title.endswith("row " + column_texts(page.table, "Row")[1])
    checked.keys("Ctrl+Z")
    assert checked.tab("outliers").fitted.isVisible()


def test_new_rows_are_named_and_selected_in_the_score_plot_and_in_their_table(checked):
    plot = checked.tab("explore").projected.plot
    new = plot.chart.clouds[-1]
    assert {"a", "b", "d"} <= {text for text, _ in plot.drawing.labels}
    checked.click(plot.viewport(), at(plot, new.x[3], new.y[3]))
    assert checked.session.new_selection.mask.tolist() == [False, False, False, True] and not checked.selected
    assert checked.tab("outliers").new.reasons.plot.chart.x.title.endswith("row d")

    below = checked.window.below
    checked.click(below.switches[0])
    checked.click(below.tabs, below.tabs.tabRect(2).center())
    assert column_texts(below.new_rows, "Row")[0] == "b"
    checked.click_cell(below.new_rows, 0)
    assert plot.new_selection.tolist() == [False, True, False, False]
    checked.keys("Esc")
    assert plot.new_selection is None
    checked.keys("Ctrl+Z")
    assert not below.tabs.isTabVisible(2)


def test_a_locked_model_is_not_refitted_but_takes_another_confidence(checked):
    tab, fit = checked.tab("outliers"), checked.analysis.fit
    checked.click(tab.lock, tab.lock.rect().adjusted(0, 0, 20 - tab.lock.width(), 0).center())
    checked.choose(checked.window.settings.scaling, "Pareto")
    checked.choose(tab.confidence, "99%")
    assert checked.analysis.fit is fit and "99% limits" in tab.new.summary.text()
    assert checked.window.settings.scaling.currentText() == "Standardise"


def test_a_hidden_tab_computes_nothing_and_catches_up_when_shown(wine, monkeypatch):
    calls, judge = [], outliers.verdicts
    monkeypatch.setattr(outliers, "verdicts", lambda *given: calls.append(1) or judge(*given))
    wine.tab("outliers")
    wine.tab("explore")
    for row in (0, 1):
        wine.tick(wine.window.features.list, row)
    assert len(calls) == 1
    cloud = wine.tab("outliers").fitted.distances.plot.chart.clouds[0]
    assert cloud.x == pytest.approx(distances(wine.analysis).t2) and len(calls) == 2
