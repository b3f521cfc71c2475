"""Charts as SVG, PDF, PNG or TIFF, through the same plots that draw them on screen."""

import math
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from pca_desktop.diagnostics.ranking import ranking
from pca_desktop.diagnostics.retention import parallel_analysis
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.document import Document
from pca_desktop.ui.charts.bars import loading_chart, ranking_chart
from pca_desktop.ui.charts.correlations import feature_heat_map
from pca_desktop.ui.charts.eigenvectors import eigenvector_chart
from pca_desktop.ui.charts.original import original_chart
from pca_desktop.ui.charts.outliers import outlier_chart
from pca_desktop.ui.charts.plane import Plane
from pca_desktop.ui.charts.projected import projected_chart
from pca_desktop.ui.charts.scree import scree_chart
from pca_desktop.ui.plots.chart import Chart
from pca_desktop.ui.plots.plot import Plot
from pca_desktop.ui.plots.style import fitted, font
from pca_desktop.writing.figure_spec import MM_PER_INCH, FigureSpec

PIXELS_PER_INCH = 112  # makes the plots' 11-pixel text 7 points, as journals ask
TITLE_HEIGHT, GAP = 24, 10
OnGuiThread = Callable[[Callable[[], Any]], Any]

CHARTS: dict[str, Callable[[Analysis, Document], Chart]] = {
    "original": original_chart,
    "projected": projected_chart,
    "scree": lambda analysis, _: scree_chart(analysis, parallel_analysis(analysis)),
    "eigenvectors": eigenvector_chart,
    "outliers": outlier_chart,
    "correlations": lambda analysis, _: feature_heat_map(analysis),
    "loadings": lambda analysis, document: loading_chart(
        analysis, Plane.of(analysis, document.look).components[0]
    ),
    "ranking": lambda analysis, _: ranking_chart(analysis, ranking(analysis)),
}
OVERVIEW = ("original", "projected", "scree", "eigenvectors")


def _here(work: Callable[[], Any]) -> Any:
    return work()


def render_figure(
    analysis: Analysis, document: Document, spec: FigureSpec, suffix: str, on_gui_thread: OnGuiThread = _here
) -> bytes:
    """A worker thread must pass `on_gui_thread`, for the two short steps that need widgets."""
    if QApplication.instance() is None:
        # Only Linux may have no display, and elsewhere the offscreen platform finds no fonts.
        QApplication(["pca-batch", *(["-platform", "offscreen"] if sys.platform == "linux" else [])])
    charts = [
        CHARTS[name](analysis, document) for name in (OVERVIEW if spec.plot == "overview" else [spec.plot])
    ]
    return render_charts(charts, spec, suffix, on_gui_thread)


def render_charts(
    charts: Sequence[Chart], spec: FigureSpec, suffix: str, on_gui_thread: OnGuiThread
) -> bytes:
    page = on_gui_thread(partial(_Page, charts, spec))
    try:
        for plot, render in zip(page.plots, page.render_jobs, strict=True):
            plot.canvas.images = render()
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        if suffix in (".svg", ".pdf"):
            on_gui_thread(partial(page.paint_vectors, buffer, suffix))
        else:
            writer = QImageWriter(buffer, b"png" if suffix == ".png" else b"tiff")
            writer.setCompression(1 if suffix != ".png" else 30)  # for TIFF, 1 is LZW
            if not writer.write(on_gui_thread(page.paint_image)):
                raise OSError(writer.errorString())
        return bytes(buffer.data().data())
    finally:
        for plot in page.plots:
            plot.deleteLater()


class _Page:
    """Plots in a grid under a title, measured in the plots' pixels."""

    def __init__(self, charts: Sequence[Chart], spec: FigureSpec) -> None:
        self.spec = spec
        self.size = QSizeF(spec.width_mm, spec.height_mm) / MM_PER_INCH * PIXELS_PER_INCH
        columns = math.ceil(math.sqrt(len(charts)))
        top = TITLE_HEIGHT if spec.title else 3
        rows = math.ceil(len(charts) / columns)
        width, height = self.size.width() / columns, (self.size.height() - top + GAP) / rows - GAP
        # In a small cell everything shrinks together, rather than the text squeezing out the points.
        shrink = min(width / 300, height / 180, 1)
        self.plots, self.cells = [], []
        for index, chart in enumerate(charts):
            plot = Plot(on_paper=True)
            plot.show_chart(chart)
            plot.lay_out(round(width / shrink), round(height / shrink), spec.dpi / PIXELS_PER_INCH * shrink)
            self.plots.append(plot)
            self.cells.append(
                QRectF(index % columns * width, top + index // columns * (height + GAP), width, height)
            )
        self.render_jobs = [plot.canvas.render_job() for plot in self.plots]

    def paint_image(self) -> QImage:
        image = QImage(*self.spec.pixels, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            self._paint(painter, image.width())
        image.setDotsPerMeterX(round(self.spec.dpi / MM_PER_INCH * 1000))
        image.setDotsPerMeterY(image.dotsPerMeterX())
        return image

    def paint_vectors(self, buffer: QBuffer, suffix: str) -> None:
        millimetres = QSizeF(self.spec.width_mm, self.spec.height_mm)
        device: QPdfWriter | QSvgGenerator
        if suffix == ".pdf":
            device = QPdfWriter(buffer)
            device.setPageSize(
                QPageSize(millimetres, QPageSize.Unit.Millimeter, "", QPageSize.SizeMatchPolicy.ExactMatch)
            )
            device.setPageMargins(QMarginsF())
            device.setCreator("PCA Desktop")
        else:
            device = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
            device.setOutputDevice(buffer)
            device.setResolution(254)  # ten to the millimetre, so that the size is exact
            device.setSize((millimetres * 10).toSize())
            device.setViewBox(QRectF(0, 0, device.width(), device.height()))
        device.setTitle(self.spec.title)
        with QPainter(device) as painter:
            self._paint(painter, device.width())

    def _paint(self, painter: QPainter, device_width: int) -> None:
        painter.fillRect(painter.viewport(), Qt.GlobalColor.white)
        painter.scale(device_width / self.size.width(), device_width / self.size.width())
        painter.setFont(font(13, bold=True))
        heading = QRectF(0, 0, self.size.width(), TITLE_HEIGHT)
        painter.drawText(
            heading, Qt.AlignmentFlag.AlignCenter, fitted(self.spec.title, heading.width(), painter.font())
        )
        for plot, cell in zip(self.plots, self.cells, strict=True):
            plot.print_on(painter, cell)
