"""Choose a figure's plots, size and title, with a preview. The choices are remembered."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDoubleSpinBox,
    QFormLayout,
    QLabel,
    QLineEdit,
    QMenu,
    QSpinBox,
    QWidget,
)

from pca_desktop.core.arrays import Mask
from pca_desktop.core.messages import UserError, tr
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.figures import figure_page
from pca_desktop.plotting.formats import as_image
from pca_desktop.results import figure_spec as limits
from pca_desktop.results.figure_spec import OVERVIEW, PLOT_TITLES, PRESETS, FigureSpec, usual_size
from pca_desktop.results.plots import PLOT_KINDS
from pca_desktop.session.session import Session
from pca_desktop.table.row_set import RowSet
from pca_desktop.ui.live import Live
from pca_desktop.ui.plots.clipboard import copy_figure
from pca_desktop.ui.style.remembered import recalled, remember
from pca_desktop.ui.widgets import STRETCH, Choice, button, column, label, row

PREVIEW = QSize(640, 500)
MOST_PREVIEW_PIXELS = 4e6  # a finer figure is previewed at a lower resolution, with the same layout
FORMATS = {".pdf": "PDF", ".svg": "SVG", ".png": "PNG", ".tif": "TIFF"}


@dataclass(frozen=True)
class LastExport:
    spec: FigureSpec
    suffix: str = ".pdf"
    source: str = ""  # the name of the table, which is the only one that the title suits


class FigureDialog(QDialog):
    def __init__(
        self, parent: QWidget, session: Session, plot: str, export: Callable[[FigureSpec], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export figure"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session = session
        self._export = export
        self._more_plots: tuple[str, ...] = ()
        self.spec = FigureSpec(plot)
        analysis = session.analysis
        self._offered = [
            name for name, kind in PLOT_KINDS.items() if name == plot or (analysis and kind.applies(analysis))
        ]
        self._make_controls()
        self._lay_out()

        def inputs() -> tuple[Document, FigureSpec, Mask]:
            return session.document, self.spec, session.selection.mask

        draw = partial(_preview, PREVIEW * self.devicePixelRatioF())
        self._live = Live(self, session, draw, self._show_preview, inputs, delay_ms=60)
        for signal in (
            self.across.valueChanged,
            self.down.valueChanged,
            self.dpi.valueChanged,
            self.title.textChanged,
            self.letters.toggled,
        ):
            signal.connect(self._read_controls)
        self.plot.chosen.connect(self._start_from)
        self.preset.chosen.connect(self._use_preset)
        last = recalled("export", LastExport(self.spec))
        self.dpi.setValue(last.spec.dpi)
        self.format.show_value(last.suffix)
        self._start_from(plot)

    @property
    def suffixes(self) -> list[str]:
        """Those of every format, the chosen one first."""
        return sorted(FORMATS, key=lambda suffix: suffix != self.format.value)

    def _make_controls(self) -> None:
        self.plot = Choice(
            tr("Plot"), {name: PLOT_TITLES[name] for name in (OVERVIEW, *self._offered)}, width=22
        )
        self.panel_menu = QMenu(self)
        for name in self._offered:
            action = self.panel_menu.addAction(str(PLOT_TITLES[name]))
            action.setData(name)
            action.setCheckable(True)
            action.triggered.connect(partial(self._toggle_panel, name))
        self.combine = button(tr("Combine with"), lambda: None)
        self.combine.setMenu(self.panel_menu)
        self.letters = QCheckBox(tr("Panel letters"))
        self.preset = Choice(
            tr("Size"), {**{each: each.title for each in PRESETS.values()}, None: tr("Custom")}
        )
        self.across, self.down = (
            QDoubleSpinBox(minimum=limits.SMALLEST_MM, maximum=limits.LARGEST_MM, decimals=1, suffix=" mm")
            for _ in "xy"
        )
        self.dpi = QSpinBox(minimum=limits.LOWEST_DPI, maximum=limits.HIGHEST_DPI, singleStep=100)
        self.format = Choice(tr("Format"), FORMATS)
        self.title = QLineEdit()
        self.problem = label(wrap=True)
        self.preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.preview.setFixedSize(PREVIEW)
        self.preview.setAccessibleName(tr("Preview"))
        self.copy = button(tr("Copy"), self._copy)
        self.copy.setToolTip(tr("For pasting into Word or PowerPoint."))
        self.save = button(tr("Export…"), self._accept, "primary")

    def _lay_out(self) -> None:
        form = QFormLayout()
        for name, control in (
            (tr("Plot"), self.plot),
            (tr("Size"), self.preset),
            (tr("Width"), self.across),
            (tr("Height"), self.down),
            (tr("DPI"), self.dpi),
            (tr("Format"), self.format),
            (tr("Title"), self.title),
        ):
            form.addRow(name, control)
            control.setAccessibleName(name)
        form.insertRow(1, "", row(self.combine, self.letters, STRETCH))
        buttons = row(self.copy, STRETCH, button(tr("Cancel"), self.reject), self.save)
        controls = column(form, self.problem, STRETCH, buttons)
        self.setLayout(row(controls, self.preview, margin=12, spacing=14))

    def _start_from(self, plot: str) -> None:
        """As this plot was last exported."""
        usual = FigureSpec(plot, *usual_size(len(FigureSpec(plot).panels)))
        last = recalled(f"export_{plot}", LastExport(usual))
        self._more_plots = tuple(name for name in last.spec.more_plots if name in self._offered)
        self.plot.show_value(plot)
        self.letters.setChecked(last.spec.letters)
        if last.source == self._session.document.table.origin.name and last.spec.title:
            self.title.setText(last.spec.title)
        self._resize(last.spec.width_mm, last.spec.height_mm)

    def _toggle_panel(self, name: str) -> None:
        """The sheet grows or shrinks with the panels, unless the user has given it a size of their own."""
        is_usual = (self.across.value(), self.down.value()) == usual_size(len(self.spec.panels))
        others = tuple(each for each in self._more_plots if each != name)
        self._more_plots = others if name in self._more_plots else (*others, name)
        self._read_controls()
        if is_usual:
            self._resize(*usual_size(len(self.spec.panels)))

    def _use_preset(self, preset: limits.Preset | None) -> None:
        if preset:
            self._resize(preset.width_mm, preset.height_mm)

    def _resize(self, width: float, height: float) -> None:
        with QSignalBlocker(self.across), QSignalBlocker(self.down):
            self.across.setValue(width)
            self.down.setValue(height)
        self._read_controls()

    def _read_controls(self) -> None:
        size = self.across.value(), self.down.value()
        self.preset.show_value(
            next((each for each in PRESETS.values() if (each.width_mm, each.height_mm) == size), None)
        )
        try:
            self.spec = FigureSpec(
                self.plot.value,
                *size,
                self.dpi.value(),
                self.title.text(),
                self._more_plots,
                self.letters.isChecked(),
            )
            self.problem.clear()
        except UserError as error:
            self.problem.setText(str(error))
        panels = self.spec.panels
        for action in self.panel_menu.actions():
            action.setChecked(action.data() in panels)
            action.setEnabled(action.data() in self._more_plots or action.data() not in panels)
        self.letters.setVisible(len(panels) > 1)
        for each in (self.save, self.copy):
            each.setEnabled(not self.problem.text())
        self._live.refresh()

    def _show_preview(self, image: QImage | None) -> None:
        picture = QPixmap.fromImage(image) if image else QPixmap()
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        self.preview.setPixmap(picture)

    def _remember(self) -> None:
        last = LastExport(self.spec, self.format.value, self._session.document.table.origin.name)
        remember("export", last)
        remember(f"export_{self.spec.plot}", last)

    def _copy(self) -> None:
        session = self._session
        if session.analysis:
            self._remember()
            selection = RowSet.of(session.selection.mask)
            copy_figure(
                session.jobs,
                session,
                partial(figure_page, session.analysis, session.document, self.spec, selection),
            )
            self.accept()

    def _accept(self) -> None:
        self._remember()
        self.accept()
        self._export(self.spec)


def _preview(
    size: QSize, analysis: Analysis, document: Document, spec: FigureSpec, selection: Mask
) -> QImage:
    width, height = spec.pixels
    coarser = min((MOST_PREVIEW_PIXELS / (width * height)) ** 0.5, 1)
    spec = replace(spec, dpi=max(int(spec.dpi * coarser), limits.LOWEST_DPI))
    image = as_image(figure_page(analysis, document, spec, RowSet.of(selection)))
    return image.scaled(size, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
