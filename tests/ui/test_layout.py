"""The room that the plots get."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from pca_desktop.ui import preferences


def sizes(user):
    return [card.geometry() for card in user.explore.cards]


def test_the_score_plot_leads_on_a_small_laptop(wine):
    wine.window.resize(1366, 700)
    wine.wait()
    scores, arrows = wine.explore.projected.plot, wine.explore.eigenvectors.plot
    assert scores.width() >= 520 and scores.height() >= 440
    assert arrows.width() >= 340 and arrows.height() >= 280
    assert all(card.plot.isVisible() and card.plot.height() > 160 for card in wine.explore.cards)
    assert wine.window.size().toTuple() == (1366, 700)


def test_any_plot_can_take_the_large_place_and_then_the_tab(wine):
    card, large = wine.explore.scree, wine.explore.projected.geometry()
    button = card.header.itemAt(card.header.count() - 1).widget()
    wine.click(button)
    assert card.geometry() == large and wine.explore.projected.isVisible()
    wine.click(button)
    assert card.size() == wine.explore.size() and not wine.explore.projected.isVisible()


def test_a_message_moves_no_plot(wine):
    before = sizes(wine)
    wine.click(wine.window.features.none)
    assert wine.window.notices.state.isVisible() and sizes(wine) == before


def test_the_data_and_the_findings_open_and_close_from_the_status_bar(wine):
    below = wine.window.below
    data, findings = below.switches
    assert not below.isVisible()
    wine.click(findings)
    assert below.findings.isVisible() and findings.isChecked()
    wine.click(data)
    assert below.table.isVisible() and not findings.isChecked()
    wine.click(data)
    assert not below.isVisible() and not data.isChecked()


def test_a_layout_of_an_earlier_release_is_ignored(wine, new_user):
    assert wine.table.isVisible()
    wine.window.resizeDocks(wine.window.docks.all[:1], [500], Qt.Orientation.Horizontal)
    wine.wait()
    preferences.remember("docks", wine.window.saveState())
    later = new_user()
    later.menu("File", "Samples", "Wine")
    assert not later.window.below.isVisible() and later.window.features.width() < 300


def test_rows_that_a_fix_excludes_leave_nothing_faded(user, write):
    values = [[1, 2, 3, 2, 1, 2, 3, 1, 2, 3, 2, 900], [2, 1, 3, 3, 1, 2, 2, 1, 3, 1, 2, 700]]
    user.open(write({"a": values[0], "b": values[1], "c": [5, 3, 4, 1, 2, 6, 3, 4, 2, 5, 1, 800]}))
    user.click(user.window.below.switches[1])
    user.press("Select the rows")
    finding = next(each for each in user.window.below.findings.findings if each.rows and each.fix)
    user.press(str(finding.fix.label))
    assert user.analysis.used_count == 11 and user.explore.projected.plot.selection is None


def test_the_plots_stay_on_screen_while_an_edit_is_drawn(iris, qtbot):
    seen = []
    iris.session.table_changed.connect(lambda: seen.append(iris.explore.still.isVisible()))
    iris.menu("Table", "Rename a column…")
    iris.type(iris.window.findChild(QDialog).name, "SL")
    assert seen == [True]
    qtbot.waitUntil(iris.explore.still.isHidden)


def test_long_names_widen_the_list_only_where_the_plots_can_spare_the_room(user, write):
    user.window.resize(1920, 1000)
    user.open(
        write({f"The concentration of metal {at} in the topsoil": [1.5, at, 4.5, at / 3] for at in range(4)})
    )
    assert user.window.features.list.columnWidth(0) > 260
    user.window.resize(1366, 700)
    user.wait()
    assert user.explore.projected.plot.width() >= 520 and user.window.features.width() <= 280


def test_setting_the_count_by_hand_moves_no_plot_even_in_large_type(iris):
    settings = iris.window.settings
    settings.explained.setStyleSheet("font-size: 18px")
    iris.wait()
    before = sizes(iris)
    iris.session.keep_components(4)
    iris.wait()
    assert settings.automatic.isVisible() and sizes(iris) == before
