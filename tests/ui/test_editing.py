"""What was decided about a table, overruling it, and the user's own edits."""

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QMessageBox

from pca_desktop.ui.editing.form import Form
from pca_desktop.ui.editing.panel import DecisionPanel
from tests.ui.driver import CONTROL, LEFT, PLAIN, SHIFT, column_texts

SAMPLES = [f"{group}_{number}" for group in ("Ctrl", "KO") for number in (1, 2, 3)]
AGREEMENT = ["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"]


@pytest.fixture
def counts(user, write):
    random = np.random.default_rng(0)
    levels = random.lognormal(4, 1.5, 600)
    genes = {
        "gene_id": [f"ENSG{number:011d}" for number in range(600)],
        "Length": random.integers(300, 9000, 600),
    }
    return user.open(write(genes | {name: random.poisson(levels) for name in SAMPLES}, "counts.csv"))


def drop(user, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    how = Qt.DropAction.CopyAction, data, LEFT, PLAIN
    QApplication.sendEvent(user.window, QDragEnterEvent(user.window.rect().center(), *how))
    QApplication.sendEvent(user.window, QDropEvent(QPointF(user.window.rect().center()), *how))
    user.wait()


def type_in_cell(user, table, row, text):
    user.click_cell(table, row, table.columnCount() - 1)
    QTest.keyClick(table, Qt.Key.Key_F2)
    field = next(each for each in table.findChildren(QLineEdit) if each.isVisible())
    user.type(field, text)


def cells(user, name):
    return user.session.document.table.by_name[name].categories.cells().tolist()


def test_iris_has_nothing_to_overrule(iris):
    assert iris.decided == "150 rows, 5 columns"


def test_each_decision_is_stated_and_one_click_takes_it_back(counts):
    assert "6 samples in columns" in counts.decided and "Treated as counts" in counts.decided
    counts.click(counts.chip("groups from their names").cross)
    assert counts.recipe.groups == ()
    counts.click(counts.chip("Treated as").cross)
    assert counts.recipe.transforms == () and "Treated" not in counts.decided
    counts.click(counts.chip("in columns").cross)
    assert counts.analysis.used_count == 600
    counts.menu("Table", "Samples are in columns")
    assert counts.analysis.used_count == 6
    for _ in range(4):
        counts.keys("Ctrl+Z")
    assert cells(counts, "Group") == ["Ctrl"] * 3 + ["KO"] * 3 and counts.session.history.isClean()


def test_the_panel_names_what_is_left_out_and_a_tick_brings_it_back(counts):
    counts.click(counts.chip("in columns").text)
    panel = counts.shown(DecisionPanel)
    assert column_texts(panel.analysed, "Sample") == SAMPLES
    counts.click(panel.tabs.tabBar(), panel.tabs.tabBar().tabRect(2).center())
    names = column_texts(panel.left_out, "Column or row")
    counts.tick(panel.left_out, names.index("Length"))
    assert "Length" in cells(counts, "Sample")
    counts.press("Turn it back", panel)
    assert panel.isVisible() and "Ctrl_1" in counts.analysis.features


def test_a_question_is_asked_in_the_line_and_answered_there(user, write):
    random = np.random.default_rng(0)
    sites, measures = np.divmod(np.arange(120) % 60, 4)
    names = np.array(["lead", "zinc", "iron", "tin"])
    user.open(
        write({"site": [f"S{n}" for n in sites], "analyte": names[measures], "value": random.random(120)})
    )
    before = user.analysis.used_count
    user.click(user.chip("instead?").answers[0])
    assert {before, user.analysis.used_count} == {15, 30} and "instead?" not in user.decided


def test_hidden_rows_and_columns_come_back_in_one_click(user, tmp_path):
    path = tmp_path / "lab.xlsx"
    with pd.ExcelWriter(path, engine="xlsxwriter") as book:
        pd.DataFrame(np.random.default_rng(0).random((9, 4)), columns=list("abcd")).to_excel(
            book, index=False
        )
        book.sheets["Sheet1"].set_column(1, 1, options={"hidden": True})
        book.sheets["Sheet1"].set_row(3, options={"hidden": True})
    user.open(path)
    assert (user.analysis.features, user.analysis.used_count) == (tuple("acd"), 8)
    user.click(user.chip("hidden").cross)
    assert (user.analysis.features, user.analysis.used_count) == (tuple("abcd"), 9)


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # PySide 6.10 has only this form of it
def test_a_dropped_sample_sheet_is_joined_and_another_table_is_opened(counts, write):
    drop(counts, write({"id": [name.lower() for name in SAMPLES[:0:-1]], "batch": list("ABABA")}, "meta.csv"))
    assert cells(counts, "batch") == ["", *"ABABA"] and "Ctrl_1" in counts.news
    assert counts.session.document.look.colour_by == "batch"
    counts.keys("Ctrl+Z")
    values = np.random.default_rng(1).random((4, 6))
    drop(counts, write({"id": SAMPLES, **dict(zip("abcd", values, strict=True))}, "other.csv"))
    assert counts.analysis.features == tuple("abcd") and not counts.shown(QMessageBox)


def test_another_sheet_is_joined_on_request(user, tmp_path):
    path = tmp_path / "study.xlsx"
    frame = pd.DataFrame(np.random.default_rng(0).random((6, 3)), columns=list("abc"))
    with pd.ExcelWriter(path, engine="xlsxwriter") as book:
        frame.assign(name=SAMPLES, day=["Mon", "Tue"] * 3).to_excel(book, sheet_name="values", index=False)
        pd.DataFrame({"id": SAMPLES[::-1], "cage": list("XXYYZZ")}).to_excel(
            book, sheet_name="more", index=False
        )
    user.open(path).menu("Table", "Add a sample sheet from this workbook…")
    user.press("Apply", user.shown(Form))
    assert cells(user, "cage") == list("ZZYYXX")


def test_a_long_table_that_was_taken_back_is_spread_again(user, write):
    sites, measures = np.divmod(np.arange(60), 4)
    names = np.array(["lead", "zinc", "iron", "tin"])
    values = np.random.default_rng(0).random(60)
    user.open(write({"site": [f"S{n}" for n in sites], "analyte": names[measures], "value": values}))
    user.click(user.chip("a column for each").cross)
    assert user.analysis is None
    user.menu("Table", "Spread a long table…")
    user.choose(user.shown(Form).names, "analyte")
    user.press("Apply", user.shown(Form))
    assert user.analysis.features == tuple(names)


def test_a_named_group_keeps_the_selection_and_survives_saving_and_reloading(user, new_user, write, tmp_path):
    frame = pd.DataFrame(np.random.default_rng(0).random((12, 3)), columns=list("abc"))
    frame.insert(0, "name", list("ABCDEFGHIJKL"))
    user.open(write(frame)).click_cell(user.table, 2)
    user.click_cell(user.table, 4, modifiers=SHIFT)
    user.menu("Table", "Name as a group…")
    form = user.shown(Form)
    user.type(form.name, "")
    assert "empty" in form.problem.text.text() and form.isVisible()
    user.type(form.name, "<b>高</b>")
    named = ["", "", *["<b>高</b>"] * 3, *[""] * 7]
    assert cells(user, "My groups") == named and user.selected == {2, 3, 4} and not user.shown(Form)
    assert user.session.document.look.colour_by == "My groups"
    user.menu("File", "Save as…")
    user.pick_file(tmp_path / "work.pcaproj")
    write(frame[::-1])
    later = new_user().open(tmp_path / "work.pcaproj")
    later.menu("File", "Reload from source")
    assert cells(later, "My groups") == named[::-1]


def test_groups_are_renamed_and_merged_and_a_column_is_renamed(iris):
    iris.menu("Table", "Rename or merge groups…")
    form = iris.shown(Form)
    type_in_cell(iris, form.levels, 0, "small")
    iris.click_cell(form.levels, 1)
    iris.click_cell(form.levels, 2, modifiers=CONTROL)
    iris.click(form.merge)
    iris.click(form.apply)
    assert set(cells(iris, "species")) == {"small", "versicolor + virginica"}
    scores = iris.analysis.scores()
    iris.click_cell(iris.window.features.list, 0, 1)
    iris.menu("Rename…", start=iris.shown(QMenu))
    iris.type(iris.shown(Form).name, "species")
    assert "already" in iris.shown(Form).problem.text.text()
    iris.type(iris.shown(Form).name, "SL")
    assert iris.analysis.features[0] == "SL" and iris.analysis.scores() == pytest.approx(scores)


def test_rating_levels_are_reordered_and_any_words_are_scored(user, write):
    random = np.random.default_rng(0)
    answers = {f"Q{number}": random.choice(AGREEMENT, 60) for number in range(1, 5)}
    user.open(write(answers | {"size": random.choice(["cup", "jug", "vat"], 60)}))
    scores = user.session.document.table.by_name["Q2"].numbers
    user.click(user.chip("words scored").text)
    user.press("Reverse", user.shown(Form))
    user.press("Apply", user.shown(Form))
    assert user.session.document.table.by_name["Q2"].numbers == pytest.approx(6 - scores)
    user.menu("Table", "Score words…")
    form = user.shown(Form)
    user.choose(form.column, "size")
    user.click_cell(form.levels, 1)
    user.press("Move up", form)
    type_in_cell(user, form.levels, 2, "10")
    user.click(form.apply)
    size = user.session.document.table.by_name["size"]
    assert set(zip(size.texts.cells(), size.numbers, strict=True)) == {("jug", 1), ("cup", 2), ("vat", 10)}
    assert "size" in user.analysis.encoding.numeric


def test_rows_are_filtered_by_values_and_by_a_range(iris):
    iris.click_cell(iris.table, 149)
    iris.keys("Ctrl+Shift+L")
    iris.tick(iris.shown(Form).list, 0)
    assert iris.shown(Form).count.text() == "100 of 150 rows are kept."
    iris.press("Apply", iris.shown(Form))
    assert iris.analysis.used_count == 100 and iris.selected == {99}
    iris.keys("Ctrl+Shift+L")
    form = iris.shown(Form)
    iris.choose(form.column, "petal_length")
    iris.type(form.low, "5")
    assert iris.analysis.used_count == 46
    iris.click(iris.chip("without species = setosa").text)
    assert iris.shown(DecisionPanel).left_out.cells.shape[0] == 1 + 104


def test_a_found_row_is_ringed_in_every_plot_until_the_search_ends(counts):
    counts.keys("Ctrl+F")
    bar = counts.window.find_bar
    QTest.keyClicks(bar.field, "ko")
    counts.wait()
    QTest.keyClick(bar.field, Qt.Key.Key_Return)
    counts.move(counts.explore.projected.plot.viewport(), counts.explore.projected.plot.rect().topLeft())
    assert bar.result.text() == "2 of 3 · KO_2"
    for plot in (counts.explore.projected.plot, counts.explore.original.plot):
        assert plot.pointer.row == 4 and len(plot.pointer.ringed(plot.drawing)) == 1
    counts.click(bar.select)
    QTest.keyClick(bar.field, Qt.Key.Key_Escape)
    assert counts.selected == {3, 4, 5} and counts.session.selection.row is None and not bar.isVisible()


def test_one_box_ticks_a_highlighted_range(wine):
    view = wine.window.features.list
    wine.click_cell(view, 2)
    wine.click_cell(view, 6, modifiers=SHIFT)
    wine.tick(view, 4)
    assert len(wine.analysis.features) == 8
    wine.keys("Ctrl+Z")
    assert len(wine.analysis.features) == 13


def test_a_matrix_asks_for_its_sample_size_and_shows_nothing_of_rows(user, write):
    matrix = np.corrcoef(np.random.default_rng(0).random((5, 40))).round(3)
    user.open(write({"": list("abcde"), **dict(zip("abcde", matrix, strict=True))}))
    user.click(user.chip("sample size").text)
    user.type(user.shown(Form).count, "40")
    user.wait(fully=True)
    assert user.analysis.used_count == 40 and "sample size 40" in user.decided
    assert not user.window.can_show("outliers") and "rows" not in user.window.status.used.text()
    assert user.explore.cards[0] is user.explore.eigenvectors
    assert column_texts(user.table, "a")[0] == "1.000"
    for name in ("components", "correlations"):
        user.tab(name)


def test_categories_are_offered_where_there_are_no_numbers(user, write):
    random = np.random.default_rng(0)
    user.open(write({name: random.choice(["red", "blue", "green"], 60) for name in ("hat", "coat", "car")}))
    user.press("Analyse the categories")
    assert len(user.analysis.encoding.categorical) == 3 and "3 categorical features" in user.decided


def test_a_ticked_category_is_a_group_again_when_unticked_and_a_refusal_offers_its_remedy(iris):
    iris.choose(iris.window.settings.scaling, "Pareto")
    iris.tick(iris.window.features.list, 4)
    iris.press("Standardise", iris.window.notices.state)
    assert iris.session.is_settled and "species=setosa" in iris.analysis.features
    iris.tick(iris.window.features.list, 4)
    assert iris.recipe.groups == ("species",)


def test_a_likely_weight_is_offered(user, write):
    random = np.random.default_rng(0)
    items = {f"q{number}": random.integers(1, 6, 200) for number in range(6)}
    weights = random.lognormal(0, 0.3, 200)
    user.open(write(items | {"weight": weights / weights.mean()}))
    user.click(user.chip("Weight the rows").text)
    assert user.analysis.prepared.data.weights is not None
    user.click(user.chip("weighted by weight").cross)
    assert user.analysis.prepared.data.weights is None


def test_a_locked_model_refuses_refits_until_it_is_unlocked(iris):
    iris.menu("Analysis", "Lock the model")
    iris.choose(iris.window.settings.scaling, "Pareto")
    assert iris.window.settings.scaling.currentText() == "Centre only" and "locked" in iris.news
    iris.menu("Analysis", "Flip a component", "PC1")
    assert iris.analysis.components.flipped_names
    iris.tick(iris.window.features.list, 0)
    assert len(iris.analysis.features) == 4
    iris.keys("Ctrl+Shift+L")
    iris.tick(iris.shown(Form).list, 0)
    iris.press("Apply", iris.shown(Form))
    assert iris.analysis.used_count == 150 and not iris.shown(Form)
    iris.press("Unlock and change it")
    assert iris.analysis.used_count == 100 and "locked" not in iris.decided


def test_edits_made_in_a_hurry_are_all_kept(counts):
    QTest.mouseClick(counts.chip("groups from their names").cross, LEFT)
    QTest.mouseClick(counts.chip("Treated as").cross, LEFT)
    counts.session.change_look(biplot=True)
    counts.wait()
    assert counts.recipe.groups == counts.recipe.transforms == () and counts.session.document.look.biplot


def test_the_data_table_stays_sorted_through_an_edit(wine):
    wine.click_heading(wine.table, 0)
    before = column_texts(wine.table, "hue")
    wine.menu("Table", "Rename a column…")
    wine.type(wine.shown(Form).name, "strength")
    assert "strength" in wine.session.document.table.by_name
    assert column_texts(wine.table, "hue") == before


def test_a_locked_model_is_not_turned(wine):
    table = wine.session.document.table
    wine.menu("Analysis", "Lock the model")
    wine.menu("Table", "Samples are in columns")
    assert wine.session.document.table is table and "locked" in wine.news
