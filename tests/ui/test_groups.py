"""The Groups tab."""

import numpy as np

from pca_desktop.plotting.boxes import Boxes
from tests.ui.driver import at, column_texts, marks


def names_of(axis):
    return [text for _, text in axis.ticks]


def test_the_groups_are_compared_unasked(iris):
    tab = iris.tab("groups")
    assert "“species” differ" in tab.bar.verdict.text() and "PERMANOVA of 150 rows" in tab.bar.method.text()
    assert names_of(tab.boxes.plot.chart.x) == ["setosa (n=50)", "versicolor (n=50)", "virginica (n=50)"]
    median = np.median(iris.analysis.scores()[0, :50])
    assert np.isclose(marks(tab.boxes.plot, Boxes)[0].numbers[0, 2], median)
    assert column_texts(tab.tables.table, "setosa")[0] == "5.006"
    iris.choose(tab.tables.kind, "Tests")
    assert column_texts(tab.tables.table, "p (Holm)")[1:4] == ["0.003"] * 3
    iris.click(tab.grid.plot.viewport(), at(tab.grid.plot, 1, 0))
    assert tab.boxes.plot.chart.y.title.startswith("PC2")


def test_a_click_on_a_box_describes_its_group(iris):
    tab = iris.tab("groups")
    iris.click(tab.boxes.plot.viewport(), at(tab.boxes.plot, 2.28, 3.2))
    assert tab.profile.group.currentText() == "virginica"


def test_the_profile_follows_the_selection(iris):
    tab = iris.tab("groups")
    iris.choose(tab.profile.group, "virginica")
    assert names_of(tab.profile.plot.chart.right)[0].split() == ["2.03", "vs", "0.79"]
    box = tab.boxes.plot.chart.box
    iris.lasso(tab.boxes.plot, -0.5, 0.5, box.bottom * 0.99, 0)
    assert iris.selected == set(range(50)) and tab.profile.group.currentText() == "Selected rows"
    assert names_of(tab.profile.plot.chart.y)[0] == "species=setosa"


def test_segments_are_found_named_and_kept_through_a_refit(wine):
    tab = wine.tab("groups")
    wine.press("Find segments")
    assert tab.bar.count.value() == 3 and "3 real clusters" in tab.bar.verdict.text()
    assert "no p-value" in tab.bar.method.text() and wine.session.document.look.colour_by == "Cluster"
    wine.choose(tab.profile.group, "3")
    wine.type(tab.profile.name, "<b>Dark")
    steps, before = wine.session.history.count(), wine.analysis.segments.codes

    wine.type(tab.bar.count, "4")
    assert wine.analysis.segments.titles == ("1", "2", "<b>Dark", "4")
    wine.press("Suggested: 3")
    assert np.array_equal(wine.analysis.segments.codes, before)
    wine.session.selection.select(np.arange(178) < 3)
    wine.session.exclude_selected()
    wine.wait()
    assert wine.analysis.segments.column.text(177) == "<b>Dark"
    assert wine.session.history.count() == steps + 3

    wine.press("Remove segments")
    assert wine.analysis.segments is None and tab.bar.groups.currentText() == "cultivar"
    wine.keys("Ctrl+Z")
    assert "<b>Dark" in wine.analysis.segments.titles


def test_a_table_without_groups_or_clusters(user, write):
    values = np.random.default_rng(0).normal(size=(3, 400)).round(3)
    tab = user.open(write(dict(zip("abc", values, strict=True)))).tab("groups")
    assert "no group column" in tab.bar.verdict.text() and not tab.bar.groups.isVisible()
    user.press("Find segments")
    assert "no real clusters" in tab.bar.verdict.text()


def test_the_score_plot_can_print_the_test(iris):
    iris.toggle(iris.explore.projected, "group_test")
    assert iris.explore.projected.plot.chart.note.replace("\xa0", " ") == "PERMANOVA: R² = 0.869, p = 0.001"
