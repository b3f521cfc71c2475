"""A Page as the content of an SVG, PDF, PNG or TIFF file."""

import re
from base64 import b64encode
from functools import cache
from html import escape, unescape

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QFontDatabase, QImage, QImageWriter, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from pca_desktop.plotting.page import Page
from pca_desktop.plotting.text import ARIAL_AND_ALIKE, CHINESE_FAMILIES, paper_families, plain
from pca_desktop.results.figure_spec import MM_PER_INCH

COMPRESSION = {"png": 30, "tiff": 1}  # for PNG a level out of 100; for TIFF, 1 is LZW
EMBEDDED_PICTURE = re.compile(rb'(?<=href="data:image/png;base64,)[^"]+')
FONT_FAMILY = re.compile(rb'(?<=font-family=")[^"]*')
SERIF_NAME = re.compile(r"(?i)times|georgia|cambria|garamond|simsun|song|宋|(?<!sans )serif")


def as_file(page: Page, suffix: str) -> bytes:
    if suffix == ".svg":
        return _as_svg(page)
    if suffix == ".pdf":
        return _as_pdf(page)
    return encoded(as_image(page), "png" if suffix == ".png" else "tiff")


def as_image(page: Page) -> QImage:
    image = QImage(*page.spec.pixels, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        page.paint(painter)
    image.setDotsPerMeterX(round(page.spec.dpi / MM_PER_INCH * 1000))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    return image


def _as_pdf(page: Page) -> bytes:
    device = QPdfWriter(buffer := _open_buffer())
    size = QSizeF(page.spec.width_mm, page.spec.height_mm)
    device.setPageSize(QPageSize(size, QPageSize.Unit.Millimeter, "", QPageSize.SizeMatchPolicy.ExactMatch))
    device.setPageMargins(QMarginsF())
    device.setCreator("PCA Desktop")
    device.setTitle(plain(page.spec.title))
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)  # or a cloud becomes a JPEG
        page.paint(painter)
    return bytes(buffer.data().data())


def _as_svg(page: Page) -> bytes:
    device = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    device.setOutputDevice(buffer := _open_buffer())
    device.setResolution(254)  # ten to the millimetre, so that the size is exact
    device.setSize(QSizeF(page.spec.width_mm * 10, page.spec.height_mm * 10).toSize())
    device.setViewBox(QRectF(0, 0, device.width(), device.height()))
    device.setTitle(plain(page.spec.title))
    with (painter := _SvgPainter(device)):
        page.paint(painter)
    svg = FONT_FAMILY.sub(lambda family: _family_list(family[0].decode()).encode(), buffer.data().data())
    return EMBEDDED_PICTURE.sub(lambda _: b64encode(painter.pictures.pop(0)), svg)


@cache
def _family_list(written: str) -> str:
    """Qt names one family, which the reader's computer may lack, and browsers then draw in serif."""
    family = unescape(written)
    is_chosen = family not in paper_families() and family in QFontDatabase.families()
    names: tuple[str, ...]
    if is_chosen and SERIF_NAME.search(family):
        names, generic = (family, "Times New Roman", "SimSun"), "serif"
    else:
        names, generic = (*[family] * is_chosen, *ARIAL_AND_ALIKE[:3], *CHINESE_FAMILIES[:3]), "sans-serif"
    return ", ".join([*(f"'{escape(name)}'" for name in dict.fromkeys(names)), generic])


class _SvgPainter(QPainter):
    """Qt holds the interpreter while it compresses a picture, so it gets a dot, to be replaced later."""

    def __init__(self, device: QSvgGenerator) -> None:
        super().__init__(device)
        self.pictures: list[bytes] = []

    def drawImage(self, target: QRectF, image: QImage) -> None:  # type: ignore[override]
        self.pictures.append(encoded(image, "png"))
        super().drawImage(target, image.copy(0, 0, 1, 1))


def _open_buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    return buffer


def encoded(image: QImage, kind: str) -> bytes:
    writer = QImageWriter(buffer := _open_buffer(), kind.encode())
    writer.setCompression(COMPRESSION[kind])
    if not writer.write(image):
        raise OSError(writer.errorString())
    return bytes(buffer.data().data())
