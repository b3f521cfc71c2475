"""The tabs beyond Explore, and the findings."""

import numpy as np
import pandas as pd
import pytest
from PySide6.QtWidgets import QApplication

from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.cells import Cells
from tests.model.tables import correlated
from tests.ui.driver import at, column_texts, marks, sample


@pytest.fixture
def standardised(user):
    return user.open(sample("iris"))


def test_the_components_tab_has_spss_s_tables(standardised):
    user, tab = standardised, standardised.tab("components")
    assert column_texts(tab.variance.table, "Eigenvalue")[:2] == ["2.918", "0.914"]
    assert "KMO 0.540" in tab.variance.adequacy.text() and "χ² 707.0, df 6" in tab.variance.adequacy.text()
    table = tab.matrix.table
    assert column_texts(table, "PC1") == ["0.890", "−0.460", "0.992", "0.965"]
    user.choose(tab.matrix.kind, "Communalities")
    assert column_texts(table, "Communality") == ["0.923", "0.991", "0.984", "0.935"]
    user.choose(tab.matrix.kind, "Score coefficients")
    assert column_texts(table, "PC2") == ["0.395", "0.966", "0.026", "0.070"]

    user.choose(tab.matrix.kind, "Loadings")
    user.choose(tab.variance.rotation, "Varimax")
    assert column_texts(tab.variance.table, "Rotated")[:3] == ["2.700", "1.133", ""]
    user.click_heading(table, 2)
    user.type(tab.matrix.threshold, "0.3")
    assert column_texts(table, "PC2") == ["0.985", "−0.306", "", ""]
    table.setFocus()
    user.keys("Ctrl+C")
    name, *numbers = QApplication.clipboard().text().splitlines()[1].split("\t")
    assert name == "sepal_width" and list(map(float, numbers)) == pytest.approx([-0.1425, 0.9852], abs=1e-4)


def test_a_components_name_and_flip_reach_the_other_views(standardised):
    user, card = standardised, standardised.tab("components").single
    user.type(card.name, "Size")
    user.click(card.flip)
    assert user.tab("components").equations.text.toPlainText().startswith("PC1 = −0.521·z(sepal_length)")
    assert user.tab("explore").projected.plot.chart.x.title == "PC1 Size (72.96%)"
    assert column_texts(user.table, "PC1 Size")[0] == "2.257"


def test_a_name_stays_with_its_component_when_a_refit_reorders_them(user, write):
    random = np.random.default_rng(0)
    factors = {"a": np.tile([1, -1, 1, -1], 75), "b": np.tile([1, 1, -1, -1], 75)}
    names = [
        *(f"a{index}" for index in range(5)),
        "a spare",
        "a spare too",
        *(f"b{index}" for index in range(6)),
    ]
    user.open(write({name: factors[name[0]] + random.normal(size=300) / 4 for name in names}))
    user.type(user.tab("components").single.name, "A")
    assert user.analysis.components.names == ("PC1 A", "PC2")
    user.type(user.window.features.search, "spare")
    user.click(user.window.features.none)
    assert user.analysis.components.names == ("PC1", "PC2 A")


def test_matching_another_tool_changes_the_numbers_shown(standardised):
    user, settings = standardised, standardised.window.settings
    user.click(settings.more)
    user.choose(settings.convention, "SPSS")
    assert column_texts(user.table, "FAC1_1")[0] == "−1.321" and "SPSS" in settings.caveat.text()


def test_clicking_a_correlation_plots_that_pair(wine):
    tab = wine.tab("correlations")
    assert marks(tab.after.plot, Cells)[0].values == pytest.approx(np.eye(6))
    assert marks(tab.before.plot, Cells)[0].values[6, 5] == pytest.approx(0.864564, abs=1e-6)
    wine.click(tab.before.plot.viewport(), at(tab.before.plot, 5, -6))
    chart = wine.explore.original.plot.chart
    assert wine.explore.isVisible() and (chart.x.title, chart.y.title) == ("total_phenols", "flavanoids")


def test_the_ranking_follows_the_marks_and_ignores_flips(user, write):
    level, noise = np.linspace(0, 1, 12), np.random.default_rng(3).normal(size=(3, 12)) / 99
    user.open(
        write(
            {
                "town": list("abcdefghijkl"),
                "pay": level + noise[0],
                "jobless": noise[1] - level,
                "crime": noise[2] - level,
            }
        )
    )
    tab = user.tab("ranking")
    assert column_texts(tab.table, "Row")[0] == "a" and "pay" in tab.remarks.text()
    for row in (1, 2):
        user.tick(tab.directions, row, 1)
    ranked = column_texts(tab.table, "Score")
    assert column_texts(tab.table, "Row")[:2] == ["l", "k"] and tab.formula.text().startswith("F = ")
    user.menu("Analysis", "Flip a component", "PC1")
    assert column_texts(tab.table, "Score") == ranked
    user.click_cell(tab.table, 1)
    assert user.selected == {10}


def test_a_finding_is_announced_and_its_fix_can_be_undone(user, write):
    values = 50 + correlated(4, rows=200, features=5).round(2)
    values[2, 50] *= 100
    user.open(write({f"x{index}": line for index, line in enumerate(values)})).wait(fully=True)
    below = user.window.below
    assert below.warning.isVisible() and "x2" in below.warning.full_text
    user.click(below.warning)
    user.press("Select the rows")
    assert user.selected == {50}
    user.press(str(below.findings.findings[0].fix.label))
    user.wait(fully=True)
    assert user.analysis.used_count == 199 and not below.warning.isVisible()
    user.keys("Ctrl+Z")
    assert user.analysis.used_count == 200


def test_a_missing_code_is_typed_as_a_number(iris):
    iris.click(iris.window.settings.more)
    iris.type(iris.window.settings.codes, "n/a")
    assert "must be a number" in iris.news
    iris.type(iris.window.settings.codes, "7.9, -1")
    assert iris.analysis.used_count == 149


def test_new_rows_are_projected_without_moving_the_old(wine, write):
    frame, before = pd.read_csv(sample("wine")), wine.analysis.scores()
    wine.menu("Analysis", "Project new rows…")
    wine.pick_file(write(frame.drop(columns="hue")))
    assert "hue" in wine.news and wine.session.document.new_rows is None
    wine.menu("Analysis", "Project new rows…")
    wine.pick_file(write(frame.iloc[[7, 90, 170], ::-1]))
    fitted, new = wine.tab("explore").projected.plot.chart.clouds
    assert new.x == pytest.approx(before[0, [7, 90, 170]]) and fitted.x == pytest.approx(before[0])


def test_unticked_columns_and_the_reconstruction_can_be_overlaid(iris):
    iris.tick(iris.window.features.list, 3)
    iris.toggle(iris.explore.eigenvectors, "supplementary")
    assert marks(iris.explore.eigenvectors.plot, Arrows)[1].keys == ("petal_width",)
    iris.toggle(iris.explore.original, "reconstruction")
    assert iris.explore.original.plot.chart.clouds[1].y == pytest.approx(
        iris.analysis.reconstruction(slice(None))[1]
    )
