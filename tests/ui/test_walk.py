"""A seeded random walk of user actions, checking after each that the views are true.

For a long one: WALK_STEPS=200 WALK_SEEDS=100:200 ./run test tests/ui/test_walk.py
"""

import os
import random

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QColorDialog,
    QDialog,
    QFileDialog,
    QHeaderView,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPushButton,
    QSlider,
    QTabBar,
    QToolButton,
)
from shiboken6 import isValid

from pca_desktop.core.messages import UserError, tr
from pca_desktop.diagnostics.outliers import distances
from pca_desktop.diagnostics.ranking import obstacle, ranking
from pca_desktop.exports import Export, export
from pca_desktop.model.analysis import analyse
from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.charts.original import shown_features
from pca_desktop.plotting.charts.plane import Plane
from pca_desktop.plotting.charts.profiles import shows_loading_lines
from pca_desktop.plotting.marks import Bars
from pca_desktop.project.archive import load_project
from pca_desktop.results.plots import shows_spectra
from pca_desktop.ui.editing.form import Form
from pca_desktop.ui.editing.naming import NEW_NAME, RenameGroupsForm
from pca_desktop.ui.panels.plot_card import PlotCard
from pca_desktop.ui.plots import renderer
from pca_desktop.ui.tables.cell_view import CellView
from pca_desktop.ui.tables.features import NOTE
from pca_desktop.ui.tabs.pages import TABS
from pca_desktop.ui.widgets import Choice
from tests.model.kinds import counts
from tests.plotting.spectra import spectra
from tests.table.cells import AGREEMENT, in_words, items, measurements
from tests.table.layouts import PLACES, SAMPLES
from tests.ui.driver import ALT, CONTROL, PLAIN, SHIFT, marks, pixels, sample

FIRST_SEED, END_SEED = map(int, os.environ.get("WALK_SEEDS", "0:3").split(":"))
STEPS = int(os.environ.get("WALK_STEPS", 35))
TEXTS = ["", "one", "m1", "大小", "<b>&", "0", "2", "-1", "7", "0.5", "1e300"]
FORMS = ["Filter rows…", "Name as a group…", "Rename a column…", "Rename or merge groups…", "Score words…"]
FORMS += ["Spread a long table…", "How the table was read…"]
DIALOGS = ["Prepare the data…", "Plot style…", "Report…", "Figure…", "Import settings…"]
CONTROLS = (QAbstractButton, Choice, QLineEdit, QSlider, QTabBar, QAbstractItemView)


def tables(folder):
    """A small one of each kind. The last is a sample sheet for the counts."""
    numbers = np.random.default_rng(0)

    def named(values):
        return pd.DataFrame(values).add_prefix("m").assign(name=lambda frame: frame.index.map("s{}".format))

    gappy = numbers.lognormal(size=(40, 5))
    gappy[numbers.random(gappy.shape) < 0.2] = np.nan
    genes = pd.DataFrame(counts(genes=600, rows=6).astype(int), columns=SAMPLES)
    people = {"sex": numbers.choice(["f", "m"], 60), "survey weight": numbers.uniform(0.5, 2, 60).round(2)}
    panel = pd.MultiIndex.from_product([PLACES, range(2018, 2022)], names=["country", "year"]).to_frame()
    panel = panel.assign(**measurements(len(panel)))
    made = {
        "gappy": named(gappy),
        "wide": named(numbers.normal(size=(9, 60))),
        "crowd": named(numbers.normal(size=(6000, 3))),
        "counts": genes.rename("ENSG{:011}".format).reset_index(names="gene"),
        "ratings": pd.DataFrame(in_words(items(), AGREEMENT) | people),
        "spectra": pd.DataFrame(spectra()),
        "panel": panel,
        "long": panel.melt(["country", "year"]),
        "matrix": pd.DataFrame(items()).corr().round(3).reset_index(names="item"),
        "empty": pd.DataFrame(),
        "sheet": pd.DataFrame({"sample": SAMPLES[::-1], "batch": list("ababab")}),
    }
    for name, frame in made.items():
        frame.to_csv(folder / f"{name}.csv", index=False)
    return [*map(sample, ("iris", "wine", "penguins")), *(folder / f"{name}.csv" for name in made)]


class Walk:
    def __init__(self, user, folder, seed):
        self.user, self.folder, self.random = user, folder, random.Random(seed)
        self.files, self.trail = tables(folder), []
        self.step_count = 0
        self.settle = user.wait
        user.open(self.files[(6 + seed) % 12])

    def run(self, steps):
        actions = {
            **{self.open: 1.5, self.tick: 6, self.drag: 8, self.hover: 3, self.table: 4, self.choose: 10},
            **{self.toggle: 4, self.press: 10, self.keys: 12, self.count: 3, self.tab: 8, self.cancel: 1},
            **{self.theme: 0.3, self.language: 0.3, self.save: 1, self.resize: 0.5, self.reload: 1},
            **{self.copy: 1, self.name: 0.5, self.new_rows: 1.5, self.lock: 0.4, self.find: 1},
            **{self.form: 7, self.dialog: 7, self.decision: 4, self.turn: 0.7, self.drop: 0.7, self.role: 4},
            **{self.segments: 1.5, self.label: 2, self.region: 2, self.score_view: 2, self.export: 1},
        }
        for _ in range(steps):
            # Some actions come in a burst, while the jobs of the last are still running.
            burst = self.random.choices(list(actions), actions.values(), k=self.random.choice([1, 1, 1, 3]))
            self.user.wait = lambda **_: QApplication.processEvents()
            for action in burst:
                self.trail.append(action.__name__)
                action()
            self.user.wait = self.settle
            self.settle(fully=self.random.random() < 0.1)
            self.close_dialogs()
            self.check()
            self.step_count += 1

    def close_dialogs(self):
        for kind in (QMenu, QDialog):
            for each in self.user.window.findChildren(kind):
                if isValid(each) and each.isVisible():
                    each.close()
        self.user.wait()

    def poke(self, area):
        """Use any one control in it."""
        controls = [
            each
            for kind in CONTROLS
            for each in area.findChildren(kind)
            if each.isVisible() and each.isEnabled() and not isinstance(each, QHeaderView)
        ]
        if not controls:
            return
        user, control = self.user, self.random.choice(controls)
        self.trail.append(f"{type(control).__name__} {control.accessibleName()}")
        if isinstance(control, Choice):
            self.choose_in(control)
        elif isinstance(control, QLineEdit):
            user.type(control, self.random.choice(TEXTS))
        elif isinstance(control, QAbstractItemView):
            if rows := control.model().rowCount():
                user.tick(control, self.random.randrange(rows))
        elif isinstance(control, QPushButton | QToolButton) and control.menu():
            self.pick(control.menu())
        elif isinstance(control, QAbstractButton):
            if control.text() not in map(tr, ["Show the folder", "Export…"]):
                self.trail.append(control.text())
                user.click(control, QPoint(8, control.height() // 2))
        else:
            user.click(control, self.point_in(control))

    def pick(self, menu):
        menu.popup(self.user.window.pos())
        if items := [
            each for each in menu.actions() if each.isEnabled() and each.isVisible() and each.text()
        ]:
            item = self.random.choice(items)
            self.trail.append(item.text())
            self.user.click(menu, menu.actionGeometry(item).center())
        if isValid(menu):
            menu.hide()

    def command(self, text):
        for action in self.user.window.findChildren(QAction):
            if action.text() == tr(text) and action.isEnabled():
                self.trail.append(text)
                action.trigger()
                return

    def fill_in(self, count):
        """Whatever dialog is open. A form is then applied, and may be refused."""
        for _ in range(count):
            self.settle()
            if colours := self.user.shown(QColorDialog):
                colours.setCurrentColor(QColor(self.random.randrange(2**24)))
                colours.accept()
            elif self.user.shown(QFileDialog) or self.user.shown(QMessageBox):
                break
            elif dialog := self.user.shown(QDialog):
                self.poke(dialog)
        if form := self.user.shown(Form):
            self.settle()
            if isValid(form):
                self.user.click(form.apply)
        self.close_dialogs()

    def any_shown(self, kind):
        shown = [
            each for each in self.user.window.findChildren(kind) if each.isVisible() and each.isEnabled()
        ]
        return self.random.choice(shown) if shown else None

    def point_in(self, widget):
        return QPoint(self.random.randrange(widget.width()), self.random.randrange(widget.height()))

    def open(self):
        self.user.window.commands.open(self.random.choice([*self.files, self.folder / "work.pcaproj"]))
        if self.user.shown(QMessageBox):
            self.user.answer(self.random.choice(["Discard", "Discard", "Cancel"]))

    def reload(self):
        self.command("Reload from source")

    def form(self):
        text = self.random.choice(FORMS)
        if text == "Name as a group…":
            self.drag()
        self.command(text)
        self.settle()
        if (form := self.user.shown(Form)) and hasattr(form, "name"):
            form.name.setText(self.random.choice(TEXTS))
        if isinstance(form, RenameGroupsForm) and (rows := form.levels.rowCount()):
            for _ in range(2):
                form.levels.put(self.random.randrange(rows), NEW_NAME, self.random.choice(TEXTS[1:3]))
        self.fill_in(self.random.randint(0, 3))

    def dialog(self):
        text = self.random.choices(DIALOGS, [5, 5, 1, 1, 0.5])[0]
        if text == "Plot style…" and (card := self.any_shown(PlotCard)) and card.figure:
            card.show_style()
        else:
            self.command(text)
        self.fill_in(self.random.randint(2, 5))

    def decision(self):
        self.poke(
            self.random.choice([self.user.window.line, self.user.window.line, self.user.window.notices])
        )
        self.fill_in(2)

    def turn(self):
        if self.user.session.document.table.source.row_count < 1000:
            self.command("Samples are in columns")

    def drop(self):
        self.user.window.editor.add_sample_sheet(self.files[-1])

    def role(self):
        """Also categories as features, and row weights."""
        view = self.user.window.features.list
        if rows := view.model().rowCount():
            self.user.click_cell(view, self.random.choice([rows - 1, self.random.randrange(rows)]), NOTE)
        if menu := self.user.shown(QMenu):
            self.pick(menu)
        self.fill_in(1)

    def segments(self):
        if self.user.window.can_show("groups"):
            self.poke(self.user.tab("groups").bar)

    def label(self):
        if (card := self.any_shown(PlotCard)) and (labels := card.plot.drawing.labels):
            start = self.random.choice(labels)[1].center() + card.plot.drawing.inside.topLeft()
            self.user.drag(card.plot, [start.toPoint(), self.point_in(card.plot), self.point_in(card.plot)])

    def region(self):
        card = self.user.explore.original
        if card.spectra.isVisible():
            self.user.click(card.spectra.leave_out)
            self.user.drag(card.plot, [self.point_in(card.plot) for _ in range(3)])

    def score_view(self):
        self.poke(self.user.tab("explore").scores)
        self.close_dialogs()

    def export(self):
        def write(document, analysis, selection):
            return export(Export(document, analysis, selection), path)

        path = self.folder / f"out.{self.random.choice(['xlsx', 'docx', 'csv', 'py', 'svg'])}"
        if self.user.session.is_settled:
            self.user.files.export(path, write)

    def find(self):
        self.user.window.find_row()
        self.user.window.find_bar.field.setText(self.random.choice(["", "s1", "7", "a"]))

    def lock(self):
        self.user.session.lock(not self.user.recipe.checking.locked)

    def tick(self):
        view = self.user.window.features.list
        if rows := view.model().rowCount():
            self.user.tick(view, self.random.randrange(rows))

    def drag(self):
        if card := self.any_shown(PlotCard):
            route = [self.point_in(card.plot) for _ in range(self.random.randint(1, 4))]
            self.user.drag(card.plot, route, self.random.choice([PLAIN, PLAIN, SHIFT, ALT]))

    def hover(self):
        if card := self.any_shown(PlotCard):
            self.user.move(card.plot.viewport(), point := self.point_in(card.plot))
            self.user.wheel(card.plot, point, self.random.randint(-9, 9))

    def table(self):
        view, kind = self.user.table, self.random.random()
        rows, columns = view.cells.shape
        if kind < 0.15:
            self.user.click(self.user.window.below.selected_only)
        elif kind < 0.5:
            self.user.click_heading(view, self.random.randrange(columns))
        elif rows:
            self.user.click_cell(
                view, self.random.randrange(rows), 0, self.random.choice([PLAIN, SHIFT, CONTROL])
            )

    def choose(self):
        self.choose_in(self.any_shown(Choice))

    def choose_in(self, choice):
        if choice and choice.count():
            self.user.choose(choice, choice.itemText(self.random.randrange(choice.count())))

    def copy(self):
        if widget := self.any_shown(self.random.choice([PlotCard, CellView])):
            widget.copy()

    def name(self):
        self.user.type(self.user.tab("components").single.name, self.random.choice(["", "大小", "<b>&"]))

    def new_rows(self):
        if self.user.session.is_settled:
            own = self.user.session.document.table.origin.path
            self.user.files.project_new_rows(self.random.choice([own, own, self.random.choice(self.files)]))

    def toggle(self):
        card = self.any_shown(PlotCard)
        if card and (fields := [field for field, action in card.toggles.items() if action.isVisible()]):
            self.user.toggle(card, self.random.choice(fields))

    def press(self):
        window = self.user.window
        area = self.random.choice(
            [window.pages, window.pages, window.settings, window.below.findings, window.features]
        )
        self.poke(area)
        self.fill_in(0)
        if self.random.random() < 0.3:
            self.user.click(self.random.choice(window.below.switches))

    def keys(self):
        keys = ["Ctrl+Z"] * 5 + [
            "Ctrl+Shift+Z",
            "Del",
            "Del",
            "Ctrl+K",
            "Ctrl+Shift+K",
            "Esc",
            "Ctrl+Shift+I",
        ]
        self.user.window.pages.tabBar().setFocus()
        self.user.keys(self.random.choice([*keys, "Ctrl+L", "Ctrl+B", "Ctrl+C"]))

    def count(self):
        settings = self.user.window.settings
        box, most = self.random.choice([(settings.count, 9), (settings.target, 100)])
        self.user.type(box, str(self.random.randint(1, most)))

    def tab(self):
        page = self.user.tab(self.random.choice([*TABS, "explore", "explore"]))
        if hasattr(page, "lesson"):
            self.user.click(page.titles, page.titles.tabRect(self.random.randrange(5)).center())

    def cancel(self):
        self.tick()
        self.user.session.jobs.cancel()
        self.user.session.resume()

    def theme(self):
        self.user.window.preference_chosen.emit("theme", self.random.choice(["light", "dark"]))

    def language(self):
        self.user.window.preference_chosen.emit("language", self.random.choice(["en", "zh_CN"]))

    def save(self):
        """The project must give the window's numbers."""
        self.settle()
        document, analysis = self.user.session.document, self.user.analysis
        self.user.files.save(self.folder / "work.pcaproj", overwrite=True)
        self.settle()
        saved, _ = load_project(self.folder / "work.pcaproj")
        assert (saved.recipe, saved.look) == (document.recipe, document.look)
        assert saved.table.edits == document.table.edits
        if self.user.session.is_settled:
            first = analyse(saved.table, saved.recipe).spectrum.eigenvalues(1)
            assert first == pytest.approx(analysis.spectrum.eigenvalues(1))

    def resize(self):
        self.user.window.resize(self.random.randint(1100, 1600), self.random.randint(660, 1000))

    def check(self):
        user = self.user
        session, document = user.session, user.session.document
        assert not user.unexpected, f"after {self.trail[-8:]}: {user.unexpected[0]}"
        assert len(session.selection.mask) == document.table.row_count
        self.check_pictures()
        try:
            fresh = analyse(document.table, document.recipe)
        except UserError:
            assert user.window.notices.state.isVisible()
            return
        if session.analysis is None:
            assert user.window.notices.state.isVisible()
            return
        assert session.is_settled and not session.problem
        assert user.window.settings.count.value() == fresh.components.count
        assert user.analysis.spectrum.eigenvalues() == pytest.approx(
            fresh.fit.spectrum.eigenvalues(), abs=1e-9 * fresh.fit.spectrum.eigenvalues(1)[0]
        )
        gaps = (
            -np.diff(fresh.fit.spectrum.eigenvalues(fresh.components.count + 1), append=0)
            / fresh.fit.spectrum.eigenvalues(1)[0]
        )
        if gaps.min() > 1e-7 and not document.table.matrix:  # ties allow more than one answer
            self.check_table(fresh)
            self.check_plots(fresh, document.look)

    def check_pictures(self):
        """No plot is left showing an earlier chart, zoom or selection."""
        if card := self.any_shown(PlotCard):
            plot, shown, drawing = card.plot, pixels(card.plot), card.plot.drawing
            plot.renderer.clear()
            plot.redraw()
            self.user.wait()
            if plot.drawing is drawing:  # delayed work may have changed the chart or its size meanwhile
                assert np.array_equal(pixels(plot), shown), f"{card.accessibleName()}, {self.trail[-8:]}"

    def check_table(self, fresh):
        model, scores = self.user.window.below.table.cells, fresh.scores()[0]
        column = int(fresh.recipe.label is not None)
        for place in range(0, model.shape[0], model.shape[0] // 4 + 1):
            row = int(model.headerData(place, Qt.Orientation.Vertical)) - 1
            if fresh.used[row]:
                shown = float(model.index(place, column).data().replace("−", "-"))
                assert shown == pytest.approx(scores[row], abs=0.006 * fresh.components.score_deviations[0])

    def check_plots(self, fresh, look):
        def agree(plot, shown, expected):
            if plot.isVisible():
                np.testing.assert_allclose(shown(plot), expected, atol=1e-5 * np.nanmax(np.abs(expected)))

        def first_x(plot):
            assert np.array_equal(plot.selection is not None, bool(self.user.selected))
            return plot.chart.clouds[0].x

        pages, explore, axis = self.user.window.pages, self.user.explore, Plane.of(fresh, look).components[0]
        arrows = fresh.components.directions if look.unit_eigenvectors else fresh.components.loadings
        agree(explore.projected.plot, first_x, fresh.scores()[axis])
        numeric = len(fresh.encoding.numeric)
        if numeric == len(fresh.features) and not shows_spectra(fresh, look):
            line = fresh.prepared.data.line(shown_features(fresh, look)[0])
            agree(explore.original.plot, first_x, np.where(fresh.used, line, np.nan))
        if numeric and not Plane.of(fresh, look).is_line and not shows_loading_lines(fresh, look):
            ends = arrows[axis][:numeric]
            agree(explore.eigenvectors.plot, lambda plot: marks(plot, Arrows)[0].ends[:, 0], ends)
        if not look.scree_line:
            largest = fresh.components.eigenvalues()[0]
            agree(explore.scree.plot, lambda plot: marks(plot, Bars)[0].values[0], largest)
        if pages.current_name == "outliers":
            agree(pages.page("outliers").fitted.distances.plot, first_x, distances(fresh).t2)
        if pages.current_name == "ranking" and not obstacle(fresh):
            ranked, leaders = ranking(fresh), pages.page("ranking").leaders.plot
            winners = np.flatnonzero(ranked.ranks == 1).tolist()
            best = ranked.scores[max(winners, key=ranked.within.text if ranked.within else None)]
            agree(leaders, lambda plot: marks(plot, Bars)[0].values[0], best)


@pytest.mark.parametrize("seed", range(FIRST_SEED, END_SEED))
def test_the_views_stay_true_whatever_the_user_does(user, tmp_path, monkeypatch, seed):
    if seed % 2:  # as with a large table, whose pictures arrive later
        monkeypatch.setattr(renderer, "MOST_POINTS_AT_ONCE", 0)
    walk = Walk(user, tmp_path, seed)
    try:
        walk.run(STEPS)
    finally:
        print(f"{walk.step_count} steps, ending in {walk.trail[-30:]}")
    walk.open()  # and the app closes with that still running
