"""A seeded random walk of user actions, checking after each that the views are true.

For a long one: WALK_STEPS=1000 WALK_SEEDS=20 ./run test tests/ui/test_walk.py
"""

import os
import random

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu, QMessageBox

from pca_desktop.core.messages import UserError
from pca_desktop.diagnostics.outliers import distances
from pca_desktop.diagnostics.ranking import obstacle, ranking
from pca_desktop.model.analysis import analyse
from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.charts.original import shown_features
from pca_desktop.plotting.charts.plane import Plane
from pca_desktop.plotting.charts.profiles import shows_loading_lines
from pca_desktop.plotting.marks import Bars
from pca_desktop.ui.editing.form import Form
from pca_desktop.ui.panels.plot_card import PlotCard
from pca_desktop.ui.plots import renderer
from pca_desktop.ui.tables.cell_view import CellView
from pca_desktop.ui.tabs.pages import TABS
from pca_desktop.ui.widgets import Choice
from tests.ui.driver import ALT, CONTROL, LEFT, PLAIN, SHIFT, marks, pixels, sample


def tables(folder):
    numbers = np.random.default_rng(0)
    gappy = numbers.lognormal(size=(40, 5))
    gappy[numbers.random(gappy.shape) < 0.2] = np.nan
    made = {"gappy": gappy, "wide": numbers.normal(size=(9, 60)), "crowd": numbers.normal(size=(6000, 3))}
    for name, values in made.items():
        frame = pd.DataFrame(values).add_prefix("m").assign(name=lambda frame: frame.index.map("s{}".format))
        frame.to_csv(folder / f"{name}.csv", index=False)
    (folder / "empty.csv").touch()
    return [
        *map(sample, ("iris", "wine", "penguins")),
        *sorted(folder.glob("*.csv")),
        folder / "work.pcaproj",
    ]


class Walk:
    def __init__(self, user, folder, seed):
        self.user, self.folder, self.random = user, folder, random.Random(seed)
        self.files, self.trail = tables(folder), []
        user.open(self.files[1])

    def run(self, steps):
        actions = {
            **{self.open: 2, self.tick: 8, self.drag: 8, self.hover: 3, self.table: 5, self.choose: 10},
            **{self.toggle: 4, self.press: 6, self.keys: 14, self.count: 4, self.tab: 7, self.cancel: 1},
            **{self.theme: 0.4, self.language: 0.4, self.save: 1, self.resize: 0.5, self.reload: 1},
            **{self.copy: 1, self.name: 0.5, self.new_rows: 0.5},
            **{self.edit: 5, self.overrule: 3, self.find: 1, self.lock: 0.4},
        }
        wait = self.user.wait
        for _ in range(steps):
            # Some actions come in a burst, while the jobs of the last are still running.
            burst = self.random.choices(list(actions), actions.values(), k=self.random.choice([1, 1, 1, 3]))
            self.user.wait = lambda **_: QApplication.processEvents()
            for action in burst:
                self.trail.append(action.__name__)
                action()
            self.user.wait = wait
            wait(fully=self.random.random() < 0.1)
            self.check()

    def any_shown(self, kind):
        shown = [
            each for each in self.user.window.findChildren(kind) if each.isVisible() and each.isEnabled()
        ]
        return self.random.choice(shown) if shown else None

    def point_in(self, widget):
        return QPoint(self.random.randrange(widget.width()), self.random.randrange(widget.height()))

    def open(self):
        self.user.window.commands.open(self.random.choice(self.files))
        if self.user.shown(QMessageBox):
            self.user.answer(self.random.choice(["Discard", "Discard", "Cancel"]))

    def reload(self):
        self.user.files.reload()

    def edit(self):
        """Fill in a form at random. It may be refused."""
        window = self.user.window
        name = self.random.choice(["filter", "filter", "name-group", "rename-column", "score", "turn"])
        if name == "turn" and self.user.session.document.table.row_count < 200:
            window.editor.turn()
        elif name != "turn" and (name != "score" or self.user.recipe.groups):
            window.editor.show_form(name)
            form = self.user.shown(Form)
            self.user.wait()
            if name == "filter" and form.model.listed:
                self.user.tick(form.list, 0)
            if hasattr(form, "name"):
                form.name.setText(self.random.choice(["one", "two", "m1", "<i>"]))
            QTest.mouseClick(form.apply, LEFT)
            form.close()

    def overrule(self):
        if crosses := [chip.cross for chip in self.user.window.line.chips if chip.cross]:
            self.user.click(self.random.choice(crosses))

    def find(self):
        self.user.window.find_row()
        self.user.window.find_bar.field.setText(self.random.choice(["", "s1", "7", "a"]))

    def lock(self):
        self.user.session.lock(not self.user.recipe.checking.locked)

    def tick(self):
        view = self.user.window.features.list
        self.user.tick(view, self.random.randrange(view.model().rowCount()))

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
        if (choice := self.any_shown(Choice)) and choice.count():
            self.user.choose(choice, choice.itemText(self.random.randrange(choice.count())))

    def copy(self):
        if widget := self.any_shown(self.random.choice([PlotCard, CellView])):
            widget.copy()

    def name(self):
        self.user.type(self.user.tab("components").single.name, self.random.choice(["", "大小", "<b>&"]))

    def new_rows(self):
        if self.user.session.is_settled:
            self.user.files.project_new_rows(self.random.choice(self.files))

    def toggle(self):
        card = self.any_shown(PlotCard)
        if card and (fields := [field for field, action in card.toggles.items() if action.isVisible()]):
            self.user.toggle(card, self.random.choice(fields))

    def press(self):
        window = self.user.window
        area = self.random.choice([window.pages, window.settings, window.below.findings, window.features])
        buttons = [each for each in area.findChildren(QAbstractButton) if each.isVisible()]
        buttons = [
            each for each in buttons if not each.findChild(QMenu) and not getattr(each, "menu", bool)()
        ]
        if buttons:
            self.user.click(self.random.choice(buttons))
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
        self.user.files.save(self.folder / "work.pcaproj")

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
        if gaps.min() > 1e-7:  # with equal eigenvalues, more than one answer is right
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
        line = fresh.prepared.data.line(shown_features(fresh, look)[0])
        arrows = fresh.components.directions if look.unit_eigenvectors else fresh.components.loadings
        agree(explore.projected.plot, first_x, fresh.scores()[axis])
        agree(explore.original.plot, first_x, np.where(fresh.used, line, np.nan))
        numeric = len(fresh.encoding.numeric)
        if numeric and not Plane.of(fresh, look).is_line and not shows_loading_lines(fresh, look):
            ends = arrows[axis][:numeric]
            agree(explore.eigenvectors.plot, lambda plot: marks(plot, Arrows)[0].ends[:, 0], ends)
        if not look.scree_line:
            largest = fresh.components.eigenvalues()[0]
            agree(explore.scree.plot, lambda plot: marks(plot, Bars)[0].values[0], largest)
        if pages.current_name == "outliers":
            agree(pages.page("outliers").fitted.distances.plot, first_x, distances(fresh).t2)
        if pages.current_name == "ranking" and not obstacle(fresh):
            leaders, best = pages.page("ranking").leaders.plot, np.nanmax(ranking(fresh).scores)
            agree(leaders, lambda plot: marks(plot, Bars)[0].values[0], best)


@pytest.mark.parametrize("seed", range(int(os.environ.get("WALK_SEEDS", 2))))
def test_the_views_stay_true_whatever_the_user_does(user, tmp_path, monkeypatch, seed):
    if seed % 2:  # as with a large table, whose pictures arrive later
        monkeypatch.setattr(renderer, "MOST_POINTS_AT_ONCE", 0)
    walk = Walk(user, tmp_path, seed)
    walk.run(int(os.environ.get("WALK_STEPS", 80)))
    walk.open()  # and the app closes with that still running
