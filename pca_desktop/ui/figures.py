"""Charts as SVG, PDF, PNG or TIFF, painted just as they are on screen."""

import math
import sys
from collections.abc import Callable, Sequence

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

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
from pca_desktop.ui.plots.cloud import Surface, images_of
from pca_desktop.ui.plots.drawing import Drawing
from pca_desktop.ui.plots.style import fitted, font, restoring
from pca_desktop.ui.theme import PAPER
from pca_desktop.writing.figure_spec import MM_PER_INCH, FigureSpec

PIXELS_PER_INCH = 112  # makes the plots' 11-pixel text 7 points, as journals ask
TITLE_HEIGHT, GAP = 24, 10
TIFF_LZW = 1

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


def render_figure(analysis: Analysis, document: Document, spec: FigureSpec, suffix: str) -> bytes:
    if QGuiApplication.instance() is None:
        # Only Linux may have no display, and elsewhere the offscreen platform finds no fonts.
        QGuiApplication(["pca-batch", *(["-platform", "offscreen"] if sys.platform == "linux" else [])])
    names = OVERVIEW if spec.plot == "overview" else [spec.plot]
    page, buffer = Page([CHARTS[name](analysis, document) for name in names], spec), QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if suffix in (".svg", ".pdf"):
        page.paint_vectors(buffer, suffix)
    else:
        writer = QImageWriter(buffer, b"png" if suffix == ".png" else b"tiff")
        writer.setCompression(30 if suffix == ".png" else TIFF_LZW)
        if not writer.write(page.paint_image()):
            raise OSError(writer.errorString())
    return bytes(buffer.data().data())


class Page:
    """Charts in a grid under a title, measured in the plots' pixels. Any thread may paint it."""

    def __init__(self, charts: Sequence[Chart], spec: FigureSpec) -> None:
        self.charts, self.spec = charts, spec
        self.size = QSizeF(spec.width_mm, spec.height_mm) / MM_PER_INCH * PIXELS_PER_INCH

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
        columns = math.ceil(math.sqrt(len(self.charts)))
        rows, top = math.ceil(len(self.charts) / columns), TITLE_HEIGHT if self.spec.title else 3
        width, height = self.size.width() / columns, (self.size.height() - top + GAP) / rows - GAP
        for index, chart in enumerate(self.charts):
            corner = QPointF(index % columns * width, top + index // columns * (height + GAP))
            self._paint_chart(painter, chart, QRectF(corner, QSizeF(width, height)))

    def _paint_chart(self, painter: QPainter, chart: Chart, cell: QRectF) -> None:
        # In a small cell everything shrinks together, rather than the text squeezing out the points.
        shrink = min(cell.width() / 300, cell.height() / 180, 1)
        drawing = Drawing(chart, PAPER, cell.size() / shrink)
        surface = Surface(drawing.frame, PAPER, self.spec.dpi / PIXELS_PER_INCH * shrink)
        with restoring(painter):
            painter.translate(cell.topLeft())
            painter.scale(shrink, shrink)
            drawing.paint(painter, images_of(chart.clouds, surface))
