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
from pca_desktop.table.table import Table
from pca_desktop.writing.paper import Paper

SHORT_TEXT = 120  # letters. So short an opening stays on the page of its table or figure
FIGURE_MM = 150
FIGURE_FONT_SIZE = 8.0  # points


def write_report(
    results: Results, draw: Callable[[FigureSpec, Look, Table | None], bytes], file: BinaryIO
) -> None:
    """`draw` gives a figure as PNG, in this look and with these new rows."""
    source = results.analysis.table.origin.name
    paper = Paper(tr("Principal component analysis"), source and tr("Data: {name}", name=source))
    for section, blocks in chapters(results.in_medium(Medium.REPORT)):
        paper.heading(str(section.title))
        for block in blocks:
            match block:
                case Sheet():
                    paper.table(block)
                case Figure():
                    spec = FigureSpec(block.plot, FIGURE_MM, block.height_mm)
                    new_rows = results.new_rows if block.shows_new_rows else None
                    png = draw(spec, _legible(block.look or results.look), new_rows)
                    paper.figure(png, FIGURE_MM, block.caption)
                case Formula():
                    paper.formula(block.text)
                case Bullets():
                    paper.bullets(block.items)
                case _:
                    is_opening = block is blocks[0] and len(blocks) > 1 and not isinstance(blocks[1], str)
                    paper.text(block).paragraph_format.keep_with_next = is_opening and len(block) < SHORT_TEXT
    paper.save(file)


def _legible(look: Look) -> Look:
    """Unless the user chose a size of type, all figures get the same, whatever their height."""
    size = look.appearance.font_size or FIGURE_FONT_SIZE
    return replace(look, appearance=replace(look.appearance, font_size=size))
