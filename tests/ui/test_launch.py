"""The app as its command starts it, in a process of its own."""

import os
import subprocess
import sys

from tests.ui.driver import sample

WATCHED_LAUNCH = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from pca_desktop.__main__ import main

def watch():
    window = next(each for each in QApplication.topLevelWidgets() if each.isVisible())
    projected, scree = window.pages.explore.projected.plot, window.pages.explore.scree.plot
    if projected.images:
        cut = scree.chart.handles[0]
        spot = scree.frame.point(cut.x, 1) + scree.drawing.inside.topLeft()
        print("pyqtgraph" in sys.modules, has_cut := scree.handle_at(spot) == cut)
        if has_cut:
            return QApplication.exit()
    QTimer.singleShot(5, watch)

run = QApplication.exec
QApplication.exec = lambda _: QTimer.singleShot(0, watch) or run()
main()
"""


def test_the_first_picture_comes_before_pyqtgraph_and_the_handles_follow_unasked(tmp_path):
    profile = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path))
    command = [sys.executable, "-c", WATCHED_LAUNCH, sample("iris")]
    seen = subprocess.check_output(command, env=os.environ | profile, text=True, timeout=60).splitlines()
    assert (seen[0], seen[-1]) == ("False False", "True True")
