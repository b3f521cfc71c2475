"""The Word report: the ticked sections, one after another."""

from collections.abc import Callable
from dataclasses import replace
from typing import BinaryIO

from pca_desktop.core.messages import tr
from pca_desktop.look import Look
from pca_desktop.results.fields import Sheet
from pca_desktop.results.figure_spec import FigureSpec
from pca_desktop.results.registry import chapters
from pca_desktop.results.section import Bullets, Figure, Formula, Medium, Results
from pca_desktop.writing.paper import Paper

FIGURE_MM = 150
FIGURE_FONT_SIZE = 8.0  # points


def write_report(results: Results, draw: Callable[[FigureSpec, Look], bytes], file: BinaryIO) -> None:
    """`draw` gives a figure as PNG."""
    source = results.analysis.table.origin.name
    paper = Paper(tr("Principal component analysis"), source and tr("Data: {name}", name=source))
    for section, blocks in chapters(results.in_medium(Medium.REPORT)):
        paper.heading(str(section.title))
        for block in blocks:
            match block:
                case Sheet():
                    paper.table(block)
                case Figure():
                    png = draw(
                        FigureSpec(block.plot, FIGURE_MM, block.height_mm),
                        _legible(block.look or results.look),
                    )
                    paper.figure(png, FIGURE_MM, block.caption)
                case Formula():
                    paper.formula(block.text)
                case Bullets():
                    paper.bullets(block.items)
                case _:
                    paper.text(block)
    paper.save(file)


def _legible(look: Look) -> Look:
    """Unless the user chose a size of type, all figures get the same, whatever their height."""
    size = look.appearance.font_size or FIGURE_FONT_SIZE
    return replace(look, appearance=replace(look.appearance, font_size=size))
