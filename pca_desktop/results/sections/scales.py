"""The scales that a rotation finds among a survey's items."""

from collections.abc import Iterator
from typing import Any

from pca_desktop.core.messages import Message
from pca_desktop.diagnostics.scales import has_scales, scales
from pca_desktop.results.groups import scales as tables
from pca_desktop.results.section import Block, Results, ResultTable, Section
from pca_desktop.table.kind import Kind


def _are_ratings(results: Results) -> bool:
    """Of measurements in different units, alpha says little, so the report leaves it out unless asked."""
    return results.analysis.recipe.kind is Kind.RATINGS


def _blocks(results: Results) -> Iterator[Block]:
    yield tables.reliability_sentence(results)
    yield tables.sorted_loadings(results)
    yield tables.reliability(results)
    yield tables.items(results)


def _json(results: Results) -> list[dict[str, Any]]:
    return [
        {
            "items": scale.items,
            "reversed": scale.reversed,
            "alpha": scale.alpha,
            "alpha_if_dropped": scale.alpha_if_dropped,
        }
        for scale in results.of(scales)
    ]


SECTION = Section(
    "scales",
    Message("Scales"),
    _blocks,
    tables=(
        ResultTable(Message("Sorted loadings"), tables.sorted_loadings, on_components_tab=True),
        ResultTable(Message("Scale reliability"), tables.reliability, on_components_tab=True),
        ResultTable(Message("Scale items"), tables.items, on_components_tab=True),
    ),
    applies=lambda results: has_scales(results.analysis),
    by_default=_are_ratings,
    row_fields=tables.mean_fields,
    json={"scales": _json},
)
