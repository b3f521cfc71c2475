"""Whether the groups of one column differ."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics.groups.association import associations, score_means
from pca_desktop.diagnostics.groups.comparison import comparison, obstacle
from pca_desktop.diagnostics.groups.partition import compared_column
from pca_desktop.diagnostics.groups.permanova import Permanova
from pca_desktop.results.fields import Sheet, paragraph
from pca_desktop.results.groups import sentences, tables
from pca_desktop.results.section import Block, Figure, Medium, Results, ResultTable, Section
from pca_desktop.table.kind import Kind
from pca_desktop.table.roles import find_panel

NAME = "groups"
MOST_UNASKED_GROUPS = 8
MOST_PRINTED_GROUPS = 12


def _column(results: Results) -> str:
    return results.of(compared_column, results.look.colour_by) or ""


def _applies(results: Results) -> bool:
    return bool(_column(results)) and not results.of(obstacle, _column(results))


def _by_default(results: Results) -> bool:
    """Unasked, only a few groups are reported, and not those of a panel, whose rows are not independent."""
    analysis = results.analysis
    if analysis.recipe.compared or results.medium is Medium.SUMMARY:
        return bool(analysis.recipe.compared)
    levels = analysis.columns[_column(results)].categories.levels
    return len(levels) <= MOST_UNASKED_GROUPS and find_panel(analysis.table) is None


def _blocks(results: Results) -> Iterator[Block]:
    analysis, name = results.analysis, _column(results)
    found = comparison(analysis, name)
    yield paragraph([*sentences.verdict(analysis, name), *sentences.comparison_method(analysis, name)])
    yield tables.tests(results, name)
    if analysis.recipe.compared or not found.overall.p > sentences.SIGNIFICANCE:
        yield tables.summary(results, name)
        # Unless the user has turned to another component, the one on which the groups differ most.
        telling = int(np.nan_to_num(score_means(analysis, found.partition).eta2).argmax())
        look = replace(
            results.look, colour_by=name, groups_component=results.look.groups_component or telling
        )
        yield Figure("groups", tr("Scores by “{name}”", name=name), 75, look)
        # Of spectra, that table would list only neighbouring points.
        if found.partition.count <= MOST_PRINTED_GROUPS and analysis.recipe.kind is not Kind.SPECTRA:
            yield tables.distinctive(results, name)
    if len(results.of(associations).names) > 1:
        yield tables.association_grid(results)


def _tests(results: Results) -> Sheet:
    analysis, name = results.analysis, _column(results)
    sheet = tables.tests(results, name)
    said = [*sentences.verdict(analysis, name), *sentences.comparison_method(analysis, name), sheet.note]
    return replace(sheet, note=paragraph(said))


def _table(title: Message, build: Callable[[Results, str], Sheet]) -> ResultTable:
    return ResultTable(title, lambda results: build(results, _column(results)), _has_sheets)


def _has_sheets(results: Results) -> bool:
    """A panel's places are compared only on request."""
    recipe = results.analysis.recipe
    return bool(recipe.compared) or NAME in recipe.handover.ticked or not find_panel(results.analysis.table)


def _json(results: Results) -> dict[str, Any] | None:
    analysis, name = results.analysis, _column(results)
    if name != analysis.recipe.compared:  # only on request, as it takes time
        return None

    def outcome(test: Permanova) -> dict[str, float]:
        return {"r2": test.r2, "f": test.f, "p": test.p}

    found = comparison(analysis, name)
    return {
        "column": name,
        "groups": found.partition.names,
        "sizes": found.partition.sizes,
        **outcome(found.overall),
        "dispersion_f": found.spread.f,
        "dispersion_p": found.spread.p,
        "eta2": score_means(analysis, found.partition).eta2,
        "pairs": [
            {"groups": pair.groups, **outcome(pair.test), "p_adjusted": pair.p_adjusted}
            for pair in found.pairs
        ],
    }


SECTION = Section(
    NAME,
    Message("Groups"),
    _blocks,
    tables=(
        ResultTable(Message("Group tests"), _tests, _has_sheets),
        _table(Message("Mean scores by group"), tables.summary),
        _table(Message("Means by group"), tables.means),
        _table(Message("What sets each group apart"), tables.distinctive),
        ResultTable(Message("Components and other columns"), tables.association_grid, _has_sheets),
    ),
    applies=_applies,
    by_default=_by_default,
    json={"comparison": _json},
)
