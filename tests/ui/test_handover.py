"""The Ranking tab, the equations, and choosing the report's sections."""

import docx
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from pca_desktop.model.choices import Rotation
from pca_desktop.plotting.marks import Notice
from pca_desktop.project.archive import load_project
from pca_desktop.ui.report.dialog import ReportDialog
from tests.ui.driver import at_row, column_texts, marks
from tests.writing.jobs import panel


def click_box(user, box):
    user.click(box, QPoint(8, box.height() // 2))


def test_a_panel_opens_on_its_ranks_by_year_and_its_chart_selects_rows(user, write):
    tab = user.open(write(panel())).tab("ranking")
    assert column_texts(tab.periods, "Town")[0] == "Oak" and column_texts(tab.periods, "2021") == list(
        "123456"
    )
    user.click(tab.over_time.plot.viewport(), at_row(tab.over_time.plot, 8))
    assert user.selected == {8}
    user.choose(tab.view, "Each row")
    assert column_texts(tab.table, "Rank")[-1] == "18"
    user.choose(tab.within, "Year")
    assert column_texts(tab.table, "Rank") == list("123456") * 3 and tab.in_report.isChecked()
    latest = max(user.analysis.table.by_name["Year"].categories.levels)
    assert [text.split()[-1] for _, text in tab.leaders.plot.chart.y.ticks] == [latest] * 6


def test_the_factor_composite_brings_its_rotation_and_its_own_weights(wine):
    tab = wine.tab("ranking")
    assert not tab.view.isVisible() and not tab.rotation.isVisible()
    wine.choose(tab.composite, "Factor scores (SPSS)")
    variances = wine.analysis.components.variances
    assert wine.recipe.rotation is Rotation.VARIMAX
    assert tab.formula.text().startswith(f"F = {variances[0] / variances.sum():.3f}·F1 + ")
    wine.keys("Ctrl+Z")
    assert wine.recipe.rotation is Rotation.NONE and "PC1" in tab.formula.text()


def test_the_tab_says_why_categories_cannot_be_ranked(wine):
    wine.tick(wine.window.features.list, 13)
    tab = wine.tab("ranking")
    assert "categorical" in marks(tab.leaders.plot, Notice)[0].text and not tab.formula.text()


def test_every_loading_column_fits_and_the_equations_are_copied_whole(wine):
    tab = wine.tab("components")
    table = tab.matrix.table
    assert wine.analysis.components.count == 6 and table.needed_width <= table.viewport().width()
    wine.click(tab.equations.copy)
    assert QApplication.clipboard().text().count("·z(") == 6 * 13


def test_ticked_sections_reach_the_report_and_the_project(wine, tmp_path):
    wine.menu("File", "Export", "Report…")
    dialog = wine.shown(ReportDialog)
    assert not dialog.boxes["ranking"].isChecked() and not dialog.boxes["scales"].isVisible()
    for name in ("ranking", "variance", "groups"):
        click_box(wine, dialog.boxes[name])
    wine.click(dialog.save)
    wine.pick_file(tmp_path / "report.docx")
    headings = " ".join(
        p.text for p in docx.Document(tmp_path / "report.docx").paragraphs if "Head" in p.style.name
    )
    assert "ranking" in headings and "Number of components" not in headings
    wine.keys("Ctrl+S")
    wine.pick_file(tmp_path / "work.pcaproj")
    assert load_project(tmp_path / "work.pcaproj")[0].recipe.handover.ticked == {"ranking"}
