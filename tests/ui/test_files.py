"""Opening, saving, exporting and recovering, through the window."""

import shutil
import subprocess
import sys
import threading
import zipfile
from base64 import b64decode
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QLibraryInfo, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QMessageBox

from pca_desktop.core.progress import checkpoint
from pca_desktop.session import files, recovery, session
from pca_desktop.ui.panels.importing import ImportPanel
from pca_desktop.ui.shell.figure_dialog import FigureDialog
from tests.ui.driver import LEFT, PLAIN, at_row, column_texts, sample


def test_a_file_opens_by_dialog_drop_paste_and_the_recent_list(user):
    user.press("Open…")
    user.pick_file(sample("wine"))
    assert user.analysis.used_count == 178 and user.window.windowTitle().startswith("wine.csv")

    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(sample("penguins"))])
    how = Qt.DropAction.CopyAction, data, LEFT, PLAIN
    point = QPointF if QLibraryInfo.version().minorVersion() >= 12 else QPoint
    QApplication.sendEvent(user.window, QDragEnterEvent(point(600, 300), *how))
    QApplication.sendEvent(user.window, QDropEvent(QPointF(600, 300), *how))
    user.wait()
    assert user.analysis.used_count == 342

    user.menu("File", "Recent files", "wine.csv")
    assert user.analysis.used_count == 178
    QApplication.clipboard().setText("a\tb\n1,5\t2\n2,5\t1\n4,25\t7\n")
    user.keys("Ctrl+V")
    assert column_texts(user.table, "a") == ["1.50", "2.50", "4.25"] and user.window.isWindowModified()


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such file"), ("", "empty"), ("a,b\nx,y\nz,w\n", "num"), ("a,b\n1,2\n", "row")],
)
def test_bad_input_names_its_cause_and_what_was_open_stays(wine, tmp_path, content, cause):
    analysis, path = wine.analysis, tmp_path / "bad.csv"
    if content is not None:
        path.write_text(content)
    assert cause in wine.open(path).news
    assert wine.analysis is analysis and wine.window.features.isEnabled()


def test_an_unexpected_exception_is_logged_and_shown(wine, monkeypatch):
    monkeypatch.setattr(wine.session, "change", lambda *_, **__: 1 / 0)
    wine.choose(wine.window.colour, "hue")
    assert "ZeroDivisionError" in wine.news and "ZeroDivisionError" in wine.unexpected.pop()
    assert wine.window.isVisible()


@pytest.fixture
def stuck():
    """Work that goes on until it is cancelled."""

    def work(*_):
        while not threading.Event().wait(0.005):
            checkpoint(0.5)

    return work


def test_long_work_shows_progress_and_cancel_leaves_things_as_they_were(wine, qtbot, monkeypatch, stuck):
    document, status = wine.session.document, wine.window.status
    monkeypatch.setattr(files, "open_document", stuck)
    wine.files.open(sample("iris"))
    qtbot.waitUntil(status.cancel.isVisible)
    assert status.progress.value() == 500
    wine.click(status.cancel)
    assert wine.session.document is document and wine.window.settings.isEnabled()

    analyse = session.analyse
    monkeypatch.setattr(
        session,
        "analyse",
        lambda table, recipe, last: (analyse if recipe == document.recipe else stuck)(table, recipe, last),
    )
    wine.session.keep_components(3)
    qtbot.waitUntil(lambda: status.doing.text() == "Analysing…")
    wine.click(status.cancel)
    assert wine.session.is_settled and wine.window.settings.count.value() == 6


def test_a_cancelled_view_is_emptied_and_can_be_resumed(wine, qtbot, monkeypatch, stuck):
    plot = wine.explore.projected.plot
    with monkeypatch.context() as patch:
        patch.setattr(type(wine.analysis), "scores", stuck)
        wine.session.flip(0)
        qtbot.waitUntil(lambda: wine.session.is_settled and wine.window.status.cancel.isVisible())
        wine.click(wine.window.status.cancel)
    assert not plot.chart.clouds
    wine.press("Resume")
    assert plot.chart.clouds[0].x[0] < 0


def test_the_latest_request_wins(wine, monkeypatch, stuck):
    analyse = session.analyse
    monkeypatch.setattr(
        session,
        "analyse",
        lambda table, recipe, last: (stuck if recipe.components == 3 else analyse)(table, recipe, last),
    )
    for count in (3, 4):
        wine.session.keep_components(count)
    wine.wait()
    assert wine.analysis.components.count == 4


def test_the_import_panel_overrules_the_reader(user, tmp_path):
    path = tmp_path / "lab.csv"
    path.write_text("Run of March\n\nsite;a;b\nw;1,5;2\nx;2,5;1\ny;4,1;7\nz;9,5;3\nTotal;17,6;13\n")
    assert "otal" in user.open(path).decided
    user.click(user.chip("row 3").text)
    panel = user.shown(ImportPanel)
    assert (panel.lists["separator"].currentText(), panel.header_row.value(), panel.last_row.value()) == (
        "semicolon",
        3,
        8,
    )
    assert [panel.model.cell(row, 1).fill is not None for row in range(8)] == [False] * 2 + [True] * 6
    user.type(panel.last_row, "6")
    user.click(panel.apply)
    assert user.analysis.used_count == 3
    user.keys("Ctrl+Z")
    assert user.analysis.used_count == 4


def test_a_project_reopens_to_the_same_picture_without_its_source(user, new_user, tmp_path):
    source = shutil.copy(sample("wine"), tmp_path)
    plot = user.open(source).explore.projected.plot
    user.click(plot.viewport(), at_row(plot, 115))
    user.keys("Del")
    user.choose(user.explore.projected.axes.y_axis, "PC3")
    user.click_cell(user.table, 4)
    assert user.window.isWindowModified()
    user.keys("Ctrl+S")
    user.pick_file(tmp_path / "work")
    assert not user.window.isWindowModified() and user.window.windowTitle().startswith("work.pcaproj")

    (tmp_path / "wine.csv").unlink()
    later = new_user().open(tmp_path / "work.pcaproj")
    np.testing.assert_array_equal(later.explore.projected.plot.chart.clouds[0].y, plot.chart.clouds[0].y)
    assert later.selected == {4} and later.recipe == user.recipe


def test_reloading_keeps_an_exclusion_on_its_row(user, write):
    frame = pd.read_csv(sample("wine"))
    user.open(write(frame)).click_cell(user.table, 10)
    user.keys("Del")
    write(frame.iloc[:2:-1])
    user.menu("File", "Reload from source")
    assert np.flatnonzero(~user.analysis.used).tolist() == [167] and "3 earlier rows" in user.news


def test_closing_asks_and_a_failed_save_keeps_the_work_open(wine, tmp_path):
    wine.tick(wine.window.features.list, 0)
    wine.menu("File", "Quit")
    wine.answer("Cancel")
    assert wine.window.isVisible()
    wine.files.project_path = tmp_path / "gone" / "work.pcaproj"
    wine.menu("File", "Quit")
    wine.answer("Save")
    assert wine.window.isVisible() and wine.window.isWindowModified() and "no folder" in wine.news
    (tmp_path / "gone").mkdir()
    wine.menu("File", "Quit")
    wine.answer("Save")
    assert not wine.window.isVisible() and (tmp_path / "gone" / "work.pcaproj").exists()


def test_opening_another_file_asks_before_losing_changes(wine):
    wine.tick(wine.window.features.list, 0)
    wine.menu("File", "Samples", "Iris")
    assert wine.shown(QMessageBox) and wine.analysis.used_count == 178
    wine.answer("Discard")
    assert wine.analysis.used_count == 150


CRASH = """
import os, sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication, QTimer
from pca_desktop.project.samples import IRIS
from pca_desktop.session.recovery import Recovery
from pca_desktop.session.session import Session

app, session, folder = QCoreApplication(), Session(), Path(sys.argv[1])
recovery = Recovery(session, folder)
session.start(*IRIS.open())
session.keep_components(3)
watch = QTimer(interval=20, timeout=lambda: any(folder.glob("[!.]*.pcaproj")) and os._exit(0))
watch.start()
app.exec()
"""


def test_work_is_offered_back_after_a_crash(new_user, tmp_path):
    folder = tmp_path / "profile" / "recovery"
    subprocess.run([sys.executable, "-c", CRASH, folder], check=True, timeout=60)
    user = new_user()
    assert user.window.notices.recovered.isVisible() and not user.shown(QMessageBox)
    user.press("Restore it")
    assert user.analysis.components.count == 3 and user.window.isWindowModified()
    assert not new_user().window.notices.recovered.isVisible(), "a running window's work is not abandoned"
    user.keys("Ctrl+S")
    user.pick_file(tmp_path / "kept")
    assert not list(folder.glob("*.pcaproj"))


def test_the_window_does_not_wait_for_the_recovery_lock(iris, monkeypatch, qtbot):
    threads = []

    class WatchedLock(recovery.QLockFile):
        def tryLock(self, timeout):
            threads.append(threading.current_thread())
            return super().tryLock(timeout)

    monkeypatch.setattr(recovery, "QLockFile", WatchedLock)
    monkeypatch.setattr(recovery, "SHORTEST_WAIT_MS", 0)
    iris.menu("Analysis", "Flip a component", "PC1")
    qtbot.waitUntil(lambda: bool(threads))
    iris.wait()
    assert threading.main_thread() not in threads


def test_exported_scores_match_the_screen(user, tmp_path):
    source = shutil.copy(sample("penguins"), tmp_path)
    user.open(source).menu("Analysis", "Flip a component", "PC1")
    user.menu("File", "Export", "Scores…")
    user.pick_file(tmp_path / "scores")
    np.testing.assert_allclose(
        pd.read_csv(tmp_path / "scores.csv").PC1, user.explore.projected.plot.chart.clouds[0].x
    )
    assert "scores.csv" in user.news


@pytest.mark.parametrize(
    ("item", "name"),
    [
        ("Workbook…", "a.xlsx"),
        ("Report…", "a.docx"),
        ("Python script…", "a.py"),
        ("Reconstructed data…", "a.csv"),
    ],
)
def test_each_export_is_in_the_menu(iris, tmp_path, item, name):
    iris.menu("File", "Export", item)
    if item == "Report…":  # it first lets the sections be chosen
        iris.press("Export…", iris.shown(QDialog))
    iris.pick_file(tmp_path / "a")
    assert name in iris.news
    if name.endswith(".docx"):
        assert any(part.endswith(".png") for part in zipfile.ZipFile(tmp_path / name).namelist())
    else:
        assert (tmp_path / name).stat().st_size > 500


def export_figure(user, path, plot="Score plot"):
    user.keys("Ctrl+E")
    dialog = user.shown(FigureDialog)
    user.choose(dialog.plot, plot)
    user.choose(dialog.preset, "Single column (85 mm)")
    dialog.title.setText("葡萄酒 <b> & co")
    user.wait(fully=True)
    assert not dialog.preview.pixmap().isNull()
    user.click(dialog.save)
    user.pick_file(path)


def test_a_vector_figure_has_its_size_real_text_and_marker_shapes(wine, tmp_path):
    export_figure(wine, tmp_path / "figure.svg")
    root = ElementTree.parse(tmp_path / "figure.svg").getroot()
    assert (root.get("width"), root.get("height")) == ("85mm", "70mm")
    written = "".join(node.text for node in root.findall(".//{*}text"))
    assert all(text in written for text in ("葡萄酒 <b> & co", "PC1 (36.20%)", "cultivar_3"))
    assert len(root.findall(".//{*}path")) > 178 and not root.findall(".//{*}image")


def test_a_crowd_is_one_image_inside_a_vector_figure(user, crowd, tmp_path):
    export_figure(user.open(crowd), tmp_path / "figure.svg")
    (image,) = ElementTree.parse(tmp_path / "figure.svg").findall(".//{*}image")
    address = image.get("{http://www.w3.org/1999/xlink}href")
    assert QImage.fromData(b64decode(address.partition(",")[2])).width() > 700

    export_figure(user, tmp_path / "figure.pdf")
    written = (tmp_path / "figure.pdf").read_bytes()
    assert b"/Subtype /Image" in written and b"/DCTDecode" not in written  # that would be a JPEG


def test_a_long_spectrum_is_not_a_hairline_on_paper(user, write, tmp_path):
    values = np.random.default_rng(0).normal(size=(1200, 8)).cumsum(axis=0)
    user.open(write({f"{1000 + 2 * index} nm": line for index, line in enumerate(values)}))
    export_figure(user, tmp_path / "figure.svg", "Loading plot")
    groups = ElementTree.parse(tmp_path / "figure.svg").findall(".//{*}g[@stroke='#0072b2']")
    assert min(float(group.get("stroke-width")) for group in groups if len(group)) >= 1


@pytest.mark.parametrize("suffix", ["png", "tif"])
def test_a_raster_figure_is_white_even_in_the_dark_theme(iris, tmp_path, suffix):
    iris.menu("View", "Theme", "Dark")
    export_figure(iris, tmp_path / f"figure.{suffix}", "Scree plot")
    image = QImage(str(tmp_path / f"figure.{suffix}"))
    assert image.size().toTuple() == (1004, 827) and round(image.dotsPerMeterX() * 0.0254) == 300
    assert image.pixelColor(2, 2).name() == image.pixelColor(600, 400).name() == "#ffffff"


def test_right_click_copies_a_plot(iris):
    plot = iris.explore.projected.plot
    QApplication.clipboard().clear()
    QApplication.sendEvent(
        plot.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(90, 90), QPoint())
    )
    iris.menu("Copy plot", start=iris.shown(QMenu))
    assert QApplication.clipboard().image().width() > 2 * plot.width()
