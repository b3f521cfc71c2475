"""Choose a figure's plot, size and title, with a preview."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QDialog, QDoubleSpinBox, QFormLayout, QLabel, QLineEdit, QSpinBox, QWidget

from pca_desktop.core.messages import UserError, tr
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.figures import render_figure
from pca_desktop.results import figure_spec as limits
from pca_desktop.results.figure_spec import MM_PER_INCH, PLOT_TITLES, PRESETS, FigureSpec
from pca_desktop.session.session import Session
from pca_desktop.ui.live import Live
from pca_desktop.ui.widgets import STRETCH, Choice, button, column, label, row

PREVIEW_WIDTH, PREVIEW_HEIGHT = 640, 500


class FigureDialog(QDialog):
    def __init__(
        self, parent: QWidget, session: Session, plot: str, export: Callable[[FigureSpec], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export figure"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._export, self.spec = export, FigureSpec(plot)
        self.plot = Choice(tr("Plot"), PLOT_TITLES, width=22)
        self.plot.show_value(plot)
        self.preset = Choice(
            tr("Size"), {**{preset: preset.title for preset in PRESETS.values()}, None: tr("Custom")}
        )
        self.across, self.down = (
            QDoubleSpinBox(minimum=limits.SMALLEST_MM, maximum=limits.LARGEST_MM, decimals=1, suffix=" mm")
            for _ in "xy"
        )
        self.dpi = QSpinBox(minimum=limits.LOWEST_DPI, maximum=limits.HIGHEST_DPI, singleStep=100, value=300)
        self.title, self.problem = QLineEdit(), label(wrap=True)
        self.preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.preview.setFixedSize(PREVIEW_WIDTH, PREVIEW_HEIGHT)
        self.preview.setAccessibleName(tr("Preview"))
        form = QFormLayout()
        for name, control in (
            *((tr("Plot"), self.plot), (tr("Size"), self.preset), (tr("Width"), self.across)),
            *((tr("Height"), self.down), (tr("DPI"), self.dpi), (tr("Title"), self.title)),
        ):
            form.addRow(name, control)
            control.setAccessibleName(name)
        self.save = button(tr("Export…"), self._accept, "primary")
        buttons = row(STRETCH, button(tr("Cancel"), self.reject), self.save)
        self.setLayout(row(column(form, self.problem, STRETCH, buttons), self.preview, margin=12, spacing=14))

        draw = partial(_preview, self.devicePixelRatioF())
        self._live = Live(self, session, draw, self._show, lambda: (session.document, self.spec), delay_ms=60)
        for signal in (
            self.plot.chosen,
            self.across.valueChanged,
            self.down.valueChanged,
            self.dpi.valueChanged,
        ):
            signal.connect(self._read_controls)
        self.title.textChanged.connect(self._read_controls)
        self.preset.chosen.connect(self._use_preset)
        self._use_preset(PRESETS["double" if plot == "overview" else "single"])

    def _use_preset(self, preset: limits.Preset | None) -> None:
        if preset:
            self.across.setValue(preset.width_mm)
            self.down.setValue(preset.height_mm)

    def _read_controls(self) -> None:
        size = self.across.value(), self.down.value()
        self.preset.setCurrentIndex(len(PRESETS))
        for preset in PRESETS.values():
            if (preset.width_mm, preset.height_mm) == size:
                self.preset.show_value(preset)
        try:
            self.spec = FigureSpec(self.plot.value, *size, self.dpi.value(), self.title.text())
            self.problem.clear()
        except UserError as error:
            self.problem.setText(str(error))
        self.save.setEnabled(not self.problem.text())
        self._live.refresh()

    def _show(self, png: bytes | None) -> None:
        picture, ratio = QPixmap(), self.devicePixelRatioF()
        if png and picture.loadFromData(png):
            smooth = Qt.TransformationMode.SmoothTransformation
            picture = picture.scaled(self.preview.size() * ratio, Qt.AspectRatioMode.KeepAspectRatio, smooth)
            picture.setDevicePixelRatio(ratio)
        self.preview.setPixmap(picture)

    def _accept(self) -> None:
        self.accept()
        self._export(self.spec)


def _preview(ratio: float, analysis: Analysis, document: Document, spec: FigureSpec) -> bytes:
    dpi = round(ratio * MM_PER_INCH * min(PREVIEW_WIDTH / spec.width_mm, PREVIEW_HEIGHT / spec.height_mm))
    dpi = min(max(dpi, limits.LOWEST_DPI), limits.HIGHEST_DPI)
    return render_figure(analysis, document, replace(spec, dpi=dpi), ".png")
