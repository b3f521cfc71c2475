"""Groups side by side: their scores as box plots, what sets one apart, and which columns matter."""

from dataclasses import replace

import numpy as np

from pca_desktop.core.messages import UserError, tr
from pca_desktop.core.text import number
from pca_desktop.diagnostics.groups.association import associations, score_means
from pca_desktop.diagnostics.groups.comparison import comparison, obstacle
from pca_desktop.diagnostics.groups.partition import shown_column
from pca_desktop.diagnostics.groups.profile import NOTABLE, Profile
from pca_desktop.document import Document
from pca_desktop.look import NO_SHAPES
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.boxes import HALF_WIDTH, Boxes, five_numbers
from pca_desktop.plotting.cells import Cells
from pca_desktop.plotting.chart import Axis, Chart
from pca_desktop.plotting.charts.grouping import Grouping
from pca_desktop.plotting.charts.points import points
from pca_desktop.plotting.cloud import MOST_MARKERS
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.mark import Hit
from pca_desktop.plotting.marks import Bars, Level
from pca_desktop.results.fields import paragraph
from pca_desktop.results.groups.tables import mean_text

MOST_BOXES = 60
MOST_BARS = 8
LEAST_REACH = 0.5  # standard deviations, so that a small difference looks small
MOST_COUNTED_BOXES = 6
MOST_GRID_COMPONENTS, MOST_GRID_ROWS = 10, 7


def box_chart(analysis: Analysis, document: Document) -> Chart:
    look = document.look
    name = shown_column(analysis, look.colour_by)
    if name is None:
        raise UserError("There are no groups to plot: choose a group column, or find segments.")
    if reason := obstacle(analysis, name):
        raise UserError("{reason}", reason=reason)
    component = look.groups_component if look.groups_component < analysis.components.count else 0
    groups = Grouping.of(analysis.columns[name], analysis.used, look)
    largest = set(sorted(groups.order, key=lambda code: -groups.counts[code])[:MOST_BOXES])
    order = [code for code in groups.order if code in largest]

    place_of_code = np.full(len(groups.counts), np.nan)
    place_of_code[order] = np.arange(len(order))
    places = place_of_code[groups.categories.codes]
    scores = analysis.scores([component])
    eta2 = score_means(analysis, comparison(analysis, name).partition, scores).eta2[0]
    y = scores[0] + 0 * places
    x = places + np.random.default_rng(0).uniform(-0.8 * HALF_WIDTH, 0.8 * HALF_WIDTH, len(y)) + 0 * y
    numbers = np.array([five_numbers(y[groups.rows(code) & analysis.used]) for code in order])

    def hit_of(index: int) -> Hit:
        code = order[index]
        values = {
            "name": groups.name(code),
            "n": int(groups.counts[code]),
            "median": number(numbers[index, 2], 2),
        }
        return Hit((name, code), tr("{name}: {n} {n:row|rows}, median {median}", **values))

    inks, codes = groups.ink_channel()
    plain = replace(look, colour_by=None, shape_by=NO_SHAPES, size_by=None, excluded_rows=False)
    rows = points(analysis, replace(document, look=plain, new_rows=None), lambda _: (x, y))
    boxes = Boxes(numbers, [groups.ink(code) for code in order], hit_of)
    _, _, bottom, top = rows.box().padded()
    names = [groups.name(code) for code in order]
    if len(order) <= MOST_COUNTED_BOXES:
        names = [f"{name} (n={groups.counts[code]:,})" for name, code in zip(names, order, strict=True)]
    note = tr("The {n} largest of {all} groups", n=len(order), all=len(groups.order))
    return Chart(
        Box(-0.6, len(order) - 0.4, bottom, top),
        Axis.of_names(names, title=analysis.table.short_name(name)),
        Axis(analysis.components.axis_title(component)),
        under=[boxes],
        clouds=[replace(rows.clouds[0], inks=inks, ink_codes=codes)],
        over=[replace(boxes, is_outline=True, has_halo=analysis.used_count > MOST_MARKERS)],
        caption=tr("The groups explain {share:.0%} of this component (η²).", share=np.nan_to_num(eta2)),
        note=note if len(order) < len(groups.order) else "",
    )


def profile_chart(analysis: Analysis, profile: Profile, group: int, row_count: int) -> Chart:
    """Bars of the group's differences from the other rows, with both means beside them."""
    lines = profile.distinctive(group, MOST_BARS)
    values = profile.differences[lines, group]
    names = [analysis.table.short_name(name) for name in profile.names[lines]]
    means = []
    for line, other in zip(lines.tolist(), profile.other_means(group, lines).tolist(), strict=True):
        pair = profile.means[line, group], other
        size = float(np.fmax.reduce(np.abs(pair)))
        own, others = (mean_text(mean, profile.is_share[line], size) for mean in pair)
        means.append(tr("{own} vs {others}", own=own, others=others).replace(" ", "\xa0"))
    left, right, *_ = Box.around(np.append(values, [0, *np.sign(values) * LEAST_REACH]), [0]).padded(0.04)
    is_slight = np.abs(profile.v_tests[lines, group]) < NOTABLE
    inks = [Tone.NEGATIVE if value < 0 else Tone.ACCENT for value in values]
    inks = [Tone.FAINT if slight else ink for ink, slight in zip(inks, is_slight.tolist(), strict=True)]
    notes = [tr("The means of {n} {n:row|rows}, against those of the others.", n=row_count)]
    notes += [tr("Grey is within chance.")] * bool(is_slight.any())

    def hit_of(index: int) -> Hit:
        name = profile.names[lines[index]]
        return Hit(name, tr("{name}: {what}", name=name, what=means[index]))

    return Chart(
        Box(left, right, 0.3 - max(len(names), 1), 0.7),
        Axis(tr("Standard deviations from the other rows")),
        Axis.of_names(names, step=-1),
        Axis.of_names(means, step=-1),
        under=[Bars(values, inks, hit_of, horizontal=True)],
        over=[Level(0, vertical=True, dashed=False)],
        note=paragraph(notes),
        zoomable=False,
    )


def association_chart(analysis: Analysis) -> Chart | None:
    """A click gives the column and the component. None if there is no other column."""
    found = associations(analysis)
    if not found.names:
        return None
    shares = found.shares[:MOST_GRID_COMPONENTS].T
    shown = np.sort(np.argsort(-np.nan_to_num(shares).max(axis=1), kind="stable")[:MOST_GRID_ROWS]).tolist()
    shares = shares[shown]
    names = [analysis.table.short_name(found.names[line]) for line in shown]
    components = analysis.components

    def hit_of(row: int, component: int) -> Hit:
        measure = "η²" if shown[row] < len(found.groups) else "r²"
        tip = f"{components.names[component]} × {names[row]}: {measure} = {shares[row, component]:.3f}"
        return Hit((found.names[shown[row]], component), tip)

    rows, columns = shares.shape
    notes = [tr("The share of each component's variance that goes with the column.")]
    if rows < len(found.names):
        notes = [tr("The {n} most closely linked of {total} columns.", n=rows, total=len(found.names))]
    if columns < components.count:
        notes.append(tr("The first {n} components, of {total}.", n=columns, total=components.count))
    return Chart(
        Box(-0.5, columns - 0.5, 0.5 - rows, 0.5),
        Axis.of_names(components.names[:columns]),
        Axis.of_names(names, step=-1),
        under=[Cells(shares, hit_of)],
        note=paragraph(notes),
        zoomable=False,
    )
