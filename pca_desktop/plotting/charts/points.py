"""What every scatter of the table's rows shares: colours, legend, and the rows that were not fitted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.document import Document
from pca_desktop.look import Look
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.data import Data
from pca_desktop.model.new_rows import can_take, label_of_new_rows, name_of_row
from pca_desktop.plotting.chart import Cloud, Entry, Legend, RowLabels
from pca_desktop.plotting.charts.channels import Channels, channels
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.ink import Tone
from pca_desktop.table.table import Column

FEW_NEW_ROWS = 10  # so many are always named; of more, the selected ones


@dataclass(frozen=True, eq=False)
class Points:
    clouds: list[Cloud]  # the fitted rows first
    channels: Channels
    keys: list[Entry]

    def box(self) -> Box:
        return Box.joined(*(Box.around(cloud.x, cloud.y) for cloud in self.clouds))

    def legend(self, *keys: Entry) -> Legend:
        return Legend(self.channels.scales, (*self.keys, *keys))


def points(
    analysis: Analysis,
    document: Document,
    place: Callable[[Data | None], Sequence[Floats]],
    labelled: bool = True,
) -> Points:
    """`place(data)` gives the x and y of those rows, or of the fitted rows for None."""
    look = document.look
    found = channels(analysis, look)
    x, y = place(None)
    name_of = partial(_describe, analysis, analysis.columns.get(look.colour_by or ""))
    clouds = [replace(found.cloud(x, y, name_of), labels=row_labels(analysis, look) if labelled else None)]
    keys = []
    if look.excluded_rows and analysis.recipe.excluded:
        x, y = place(analysis.excluded_rows())
        clouds.append(Cloud(x, y, (Tone.MUTED,), shapes=["x"], name_of=name_of))
        keys.append(Entry(tr("Excluded rows"), Tone.MUTED, "x"))
    if (new := document.new_rows) and can_take(new, analysis.prepared):
        x, y = place(analysis.new_rows(new))
        name = partial(name_of_row, label_of_new_rows(new, analysis.recipe))
        cloud = Cloud(x, y, (Tone.TEXT,), shapes=["d"], hollow=True, linked=False, is_new=True)
        is_few = new.row_count <= FEW_NEW_ROWS
        count = look.row_label_count if look.row_labels else new.row_count * is_few
        labels = RowLabels(name, None, count) if labelled else None
        clouds.append(replace(cloud, name_of=partial(_describe_new, name), labels=labels))
        keys.append(Entry(tr("New rows"), Tone.TEXT, "d", hollow=True))
    return Points(clouds, found, keys)


def row_labels(analysis: Analysis, look: Look) -> RowLabels | None:
    if not look.row_labels:
        return None
    chosen = look.labelled_rows.mask(analysis.table.row_count) if look.labelled_rows else None
    return RowLabels(analysis.row_name, chosen, look.row_label_count)


def _describe(analysis: Analysis, colour: Column | None, row: int) -> str:
    name = analysis.row_name(row) if analysis.recipe.label else tr("Row {n:d}", n=row + 1)
    detail = colour.text(row) if colour and colour.name != analysis.recipe.label else ""
    return f"{name} · {detail}" if detail else name


def _describe_new(name: Callable[[int], str], row: int) -> str:
    return tr("New row {name}", name=name(row))
