"""Charts on paper, as SVG, PDF, PNG or TIFF. Any thread may paint them."""

import math
import re
from base64 import b64encode
from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.cloud import Surface, images_of
from pca_desktop.plotting.drawing import Drawing
from pca_desktop.plotting.style import fitted, font, restoring
from pca_desktop.plotting.theme import PAPER
from pca_desktop.results.figure_spec import MM_PER_INCH, FigureSpec

PIXELS_PER_INCH = 112  # makes the plots' 11-pixel text 7 points, as journals ask
TITLE_HEIGHT, GAP = 24, 10
COMPRESSION = {"png": 30, "tiff": 1}  # for PNG a level out of 100; for TIFF, 1 is LZW
EMBEDDED_PICTURE = re.compile(rb'(?<=href="data:image/png;base64,)[^"]+')


class Page:
    """Charts in a grid under a title, measured in the plots' pixels."""

    def __init__(self, charts: Sequence[Chart], spec: FigureSpec) -> None:
        self._charts, self._spec = charts, spec
        self._millimetres = QSizeF(spec.width_mm, spec.height_mm)

    def as_file(self, suffix: str) -> bytes:
        if suffix == ".svg":
            return self._as_svg()
        if suffix == ".pdf":
            return self._as_pdf()
        return _encoded(self.as_image(), "png" if suffix == ".png" else "tiff")

    def as_image(self) -> QImage:
        image = QImage(*self._spec.pixels, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            self._paint(painter)
        image.setDotsPerMeterX(round(self._spec.dpi / MM_PER_INCH * 1000))
        image.setDotsPerMeterY(image.dotsPerMeterX())
        return image

    def _as_pdf(self) -> bytes:
        device = QPdfWriter(buffer := _open_buffer())
        exactly = QPageSize.SizeMatchPolicy.ExactMatch
        device.setPageSize(QPageSize(self._millimetres, QPageSize.Unit.Millimeter, "", exactly))
        device.setPageMargins(QMarginsF())
        device.setCreator("PCA Desktop")
        device.setTitle(self._spec.title)
        with QPainter(device) as painter:
            painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)  # or a cloud becomes a JPEG
            self._paint(painter)
        return bytes(buffer.data().data())

    def _as_svg(self) -> bytes:
        device = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        device.setOutputDevice(buffer := _open_buffer())
        device.setResolution(254)  # ten to the millimetre, so that the size is exact
        device.setSize((self._millimetres * 10).toSize())
        device.setViewBox(QRectF(0, 0, device.width(), device.height()))
        device.setTitle(self._spec.title)
        with (painter := _SvgPainter(device)):
            self._paint(painter)
        return EMBEDDED_PICTURE.sub(lambda _: b64encode(painter.pictures.pop(0)), buffer.data().data())

    def _paint(self, painter: QPainter) -> None:
        size, title = self._millimetres / MM_PER_INCH * PIXELS_PER_INCH, self._spec.title
        painter.fillRect(painter.viewport(), Qt.GlobalColor.white)
        painter.scale(*[painter.viewport().width() / size.width()] * 2)
        painter.setFont(font(13, bold=True))
        heading = QRectF(0, 0, size.width(), TITLE_HEIGHT)
        painter.drawText(heading, Qt.AlignmentFlag.AlignCenter, fitted(title, size.width(), painter.font()))
        columns = math.ceil(math.sqrt(len(self._charts)))
        rows, top = math.ceil(len(self._charts) / columns), TITLE_HEIGHT if title else 3
        cell = QSizeF(size.width() / columns, (size.height() - top + GAP) / rows - GAP)
        for index, chart in enumerate(self._charts):
            row, column = divmod(index, columns)
            with restoring(painter):
                painter.translate(QPointF(column * cell.width(), top + row * (cell.height() + GAP)))
                self._paint_chart(painter, chart, cell)

    def _paint_chart(self, painter: QPainter, chart: Chart, cell: QSizeF) -> None:
        # In a small cell everything shrinks together, rather than the text squeezing out the points.
        shrink = min(cell.width() / 300, cell.height() / 180, 1)
        drawing = Drawing(chart, PAPER, cell / shrink)
        surface = Surface(drawing.frame, PAPER, self._spec.dpi / PIXELS_PER_INCH * shrink)
        painter.scale(shrink, shrink)
        drawing.paint(painter, images_of(chart.clouds, surface))


class _SvgPainter(QPainter):
    """Qt holds the interpreter while it compresses a picture, so it gets a dot, to be replaced later."""

    def __init__(self, device: QSvgGenerator) -> None:
        super().__init__(device)
        self.pictures: list[bytes] = []

    def drawImage(self, target: QRectF, image: QImage) -> None:  # type: ignore[override]
        self.pictures.append(_encoded(image, "png"))
        super().drawImage(target, image.copy(0, 0, 1, 1))


def _open_buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    return buffer


def _encoded(image: QImage, kind: str) -> bytes:
    writer = QImageWriter(buffer := _open_buffer(), kind.encode())
    writer.setCompression(COMPRESSION[kind])
    if not writer.write(image):
        raise OSError(writer.errorString())
    return bytes(buffer.data().data())
