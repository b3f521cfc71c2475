"""The app's icon in each system's format, drawn from its SVG."""

from pathlib import Path

from PIL import Image
from product import ROOT
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SVG = ROOT / "resources" / "icons" / "app.svg"


def drawn(side: int) -> Image.Image:
    image = QImage(side, side, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    return Image.frombytes("RGBA", (side, side), bytes(image.constBits()))


def write_icons(folder: Path) -> None:
    icons = [drawn(side) for side in (256, 64, 48, 32, 24, 20, 16)]
    icons[0].save(folder / "app.ico", sizes=[icon.size for icon in icons], append_images=icons[1:])
    icons[0].save(folder / "app.png")
    drawn(1024).save(folder / "app.icns")
    # The side of the Windows installer's first and last pages, at twice its size for dense screens.
    panel = Image.new("RGBA", (328, 628), "#dcecf7")
    panel.alpha_composite(drawn(200), (64, 72))
    panel.convert("RGB").save(folder / "welcome.bmp")
