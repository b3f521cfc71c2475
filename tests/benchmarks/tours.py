"""The gestures that are timed in the real window."""

import tempfile
from pathlib import Path

import numpy as np
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from pca_desktop.model.choices import Missing
from pca_desktop.results import descriptions
from pca_desktop.ui.tabs.pages import TABS
from pca_desktop.ui.widgets import Choice
from tests.ui.driver import LEFT, PLAIN
lazy from pca_desktop.ui.editing.form import Form
lazy from pca_desktop.ui.editing.panel import DecisionPanel
lazy from pca_desktop.ui.preparation.dialog import PreparationDialog
lazy from pca_desktop.ui.shell.figure_dialog import FigureDialog

OVERLAYS = "biplot", "ellipses", "row_labels"
STEPS = (
    "Log",
    "Median of ratios",
    "Probabilistic quotient (PQN)",
    "Scatter correction (MSC)",
    "Remove a batch",
)
COPIED_CELLS = 1_000_000
EXPORTS = {"Scores…": (".csv", ".parquet"), "Workbook…": (".xlsx",), "Report…": (".docx",)}
EXPORTS |= {"Python script…": (".py",), "Figure…": (".png", ".pdf", ".svg", ".tif")}
EXPORTS |= {"Reconstructed data…": (".csv",)}


def launch(_user):
    """Opening the file is all."""


def explore(user):
    plot = user.explore.projected.plot
    user.untick()
    user.time("zoom", user.wheel, plot, user.spot(0.5, 0.5))
    user.drag(plot, [user.spot(0.2, 0.1), user.spot(0.2, 0.85), user.spot(0.4, 0.85)], release=False)
    with user.timing("brush"):
        user.move(plot.viewport(), user.spot(0.75, 0.85), LEFT)
        QTest.mouseRelease(plot.viewport(), LEFT, PLAIN, user.spot(0.75, 0.85))
        user.wait()
    assert user.session.selection.count


def everything(user):
    explore(user)
    settings = user.window.settings
    user.time("exclude", user.menu, "Analysis", "Exclude selected")
    user.time("undo", user.keys, "Ctrl+Z")
    user.time("hover", user.move, user.explore.projected.plot.viewport(), user.spot(0.5, 0.5))
    user.time("sort", user.click_heading, user.table, 0)
    user.time("select all", user.menu, "Edit", "Select all")
    user.session.selection.select(
        np.arange(len(user.analysis.used)) < COPIED_CELLS // user.table.cells.shape[1]
    )
    user.table.setFocus()
    user.time("copy a million cells", user.menu, "Edit", "Copy")
    user.keys("Esc")
    user.time("colour by a number", user.choose, user.window.colour, "v1")
    user.time(
        "colour by the last column", user.choose, user.window.colour, user.analysis.table.columns[-1].name
    )
    user.choose(user.window.colour, "site")
    _adjust(user)
    _view(user)
    _edit(user)
    _prepare(user)
    _segment(user)
    for name in [name for name in TABS if name not in ("explore", "groups")]:
        user.time(f"tab: {name}", user.tab, name)
    learn = user.window.pages.page("learn")
    for number in range(1, learn.titles.count()):
        user.time(f"lesson {number + 1}", user.click, learn.titles, learn.titles.tabRect(number).center())
    user.tab("explore")
    with tempfile.TemporaryDirectory() as folder:
        _export(user, Path(folder))
        _save_and_reopen(user, Path(folder, "work.pcaproj"))
    user.time("reload", user.menu, "File", "Reload from source")
    for name, *gesture in (
        ("missing code", user.type, settings.codes, "-999"),
        ("filling", user.choose, settings.missing, str(descriptions.MISSING_METHODS[Missing.MEAN])),
    ):
        user.time(name, *gesture)
        user.untick(f"untick after {name}")
        user.take_back()
    user.time("language", user.menu, "View", "Language", "简体中文")


def _adjust(user):
    """Each change is undone, so that the later gestures are timed on the plain view."""
    window, projected = user.window, user.explore.projected
    settings = window.settings
    user.click(settings.more)
    for name, *gesture in (
        ("one more component", user.type, settings.count, str(settings.count.value() + 1)),
        ("rotate", user.choose, settings.rotation, "Varimax"),
        ("scale", user.choose, settings.scaling, "Pareto"),
        *((field.replace("_", " "), user.toggle, projected, field) for field in OVERLAYS),
    ):
        user.time(name, *gesture)
        user.take_back()
    user.time("findings", user.click, window.below.switches[1])
    user.click(window.below.switches[1])
    user.time("dark theme", user.menu, "View", "Theme", "Dark")
    user.time("import settings", user.menu, "File", "Import settings…")
    user.press("Cancel", user.shown(QDialog))


def _view(user):
    scores = user.explore.scores
    views = next(
        each for each in scores.findChildren(Choice) if each.accessibleName() == "View of the scores"
    )
    plane = views.currentText()
    user.time("3-D", user.choose, views, "3-D")
    user.time("turn the cube", user.drag, user.explore.scores.plot, [QPoint(200, 200), QPoint(240, 210)])
    user.time("pairs", user.choose, views, "Pairs")
    user.choose(views, plane)


def _edit(user):
    user.session.selection.select(np.arange(len(user.analysis.used)) % 3 == 0)
    user.menu("Table", "Name as a group…")
    user.time("name a group", user.type, user.shown(Form).name, "Chosen")
    user.take_back()
    user.keys("Esc")
    user.menu("Table", "Rename a column…")
    user.time("rename a column", user.type, user.shown(Form).name, "Renamed")
    user.take_back()
    user.time("filter form", user.menu, "Table", "Filter rows…")
    form = user.shown(Form)
    user.choose(form.column, "site")
    user.tick(form.list, 0)
    user.time("filter rows", user.click, form.apply)
    user.take_back()
    user.time("how the table was read", user.menu, "Table", "How the table was read…")
    user.shown(DecisionPanel).close()
    if user.analysis.table.by_name["site"].categories.levels.size < 10:
        user.time("tick a category", user.tick, user.window.features.list, user.place_of("site"))
        user.take_back()


def _prepare(user):
    user.time("preparation", user.menu, "Analysis", "Prepare the data…")
    dialog = user.shown(PreparationDialog)
    for step in STEPS:
        user.time(step, lambda step=step: user.menu(step, start=dialog.chain.menu))
        user.take_back()
    dialog.close()


def _segment(user):
    user.time("tab: groups", user.tab, "groups")
    user.time("find segments", user.press, "Find segments")
    count = user.window.pages.page("groups").bar.count
    user.time("one more segment", user.type, count, str(count.value() + 1))
    user.press("Remove segments")


def _export(user, folder):
    for item, suffixes in EXPORTS.items():
        for suffix in suffixes:
            user.menu("File", "Export", item)
            if item in ("Figure…", "Report…"):
                user.press("Export…", user.shown(QDialog))
            name = f"{item.rstrip('…').lower()} {suffix}"
            user.save_to(f"export {name}", folder / name.replace(" ", ""))
    user.menu("File", "Export", "Figure…")
    user.choose(user.shown(FigureDialog).plot, "Score plot")
    user.press("Export…", user.shown(QDialog))
    user.save_to("export one large plot .pdf", folder / "large.pdf")


def _save_and_reopen(user, path):
    user.menu("File", "Save as…")
    user.save_to("save project", path)
    user.time("reopen project", user.open, path)


def reopen(user):
    """Open the file 50 times. Reading the memory in use needs Linux."""
    source = user.files.source
    for count in range(1, 51):
        user.time("open", user.open, source)
        status = Path("/proc/self/status").read_text()
        user.figures[f"MB after {count}"] = int(status.split("VmRSS:")[1].split()[0]) / 1e3
