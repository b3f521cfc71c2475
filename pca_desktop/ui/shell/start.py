"""The page shown while no file is open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from pca_desktop.core.messages import tr
from pca_desktop.core.text import one_line
from pca_desktop.project.samples import SAMPLES, Sample
from pca_desktop.ui import preferences
from pca_desktop.ui.icons import application_icon
from pca_desktop.ui.text import tooltip
from pca_desktop.ui.widgets import STRETCH, button, column, holder, label, row


class StartPage(QWidget):
    def __init__(
        self,
        choose_file: Callable[[], object],
        paste: Callable[[], object],
        open_path: Callable[[Path], object],
        open_sample: Callable[[Sample], object],
        learn: Callable[[], object],
    ) -> None:
        super().__init__()
        logo = QLabel()
        logo.setPixmap(application_icon().pixmap(60, 60))
        tagline = label(tr("Open a spreadsheet and see its principal components."), "muted")
        heading = row(
            logo,
            column(STRETCH, label("PCA Desktop", "headline"), tagline, STRETCH, spacing=2),
            STRETCH,
            spacing=14,
        )

        hints = [
            label(tr("Drop a file here"), "title"),
            label(tr("Excel, CSV, ODS, SPSS, Stata or Parquet"), "muted"),
        ]
        for hint in hints:
            hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = row(
            STRETCH, button(tr("Open…"), choose_file, "primary"), button(tr("Paste cells"), paste), STRETCH
        )
        target = QFrame()
        target.setObjectName("drop_target")
        target.setLayout(column(*hints, buttons, margin=34, spacing=12))

        samples = [
            button(f"{sample.title} · {sample.summary}", partial(open_sample, sample), "flush")
            for sample in SAMPLES
        ]
        samples.append(button(tr("New to PCA? Learn it in six short lessons"), learn, "flush"))
        recent: list[QWidget] = []
        for path in preferences.recent_files()[:5]:
            recent.append(button(one_line(path.name, 36), partial(open_path, path), "flush"))
            recent[-1].setToolTip(tooltip(str(path)))
        lists = row(
            column(label(tr("Samples"), "title"), *samples, STRETCH, spacing=3),
            column(
                label(tr("Recent files"), "title"),
                *recent or [label(tr("None yet"), "muted")],
                STRETCH,
                spacing=3,
            ),
            spacing=24,
        )
        lists.setStretch(1, 1)
        content = holder(column(heading, target, lists, spacing=22))
        content.setFixedWidth(640)
        self.setLayout(column(STRETCH, row(STRETCH, content, STRETCH), STRETCH))
