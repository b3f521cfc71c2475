"""Every section and result table. The window, the workbook, the report and pca-batch all read this list."""

from collections.abc import Iterator

from pca_desktop.core.progress import checkpoint
from pca_desktop.model.handover import Handover
from pca_desktop.results.fields import Sheet
from pca_desktop.results.section import MOST_NEEDED_ROWS, Block, Medium, Results, ResultTable, Section
from pca_desktop.results.sections import (
    adequacy,
    categories,
    clusters,
    equations,
    findings,
    groups,
    loadings,
    methods,
    new_rows,
    outliers,
    ranking,
    record,
    scales,
    scores,
    variance,
)
from pca_desktop.table.kind import Kind

# In the order of the report, and of the workbook's sheets.
SECTIONS = (
    methods.SECTION,
    adequacy.CORRELATIONS,
    adequacy.SECTION,
    variance.SECTION,
    loadings.SECTION,
    categories.SECTION,
    equations.SECTION,
    scales.SECTION,
    scores.SECTION,
    scores.OF_EACH_ROW,
    groups.SECTION,
    clusters.SECTION,
    outliers.SECTION,
    new_rows.SECTION,
    ranking.SECTION,
    findings.SECTION,
    record.SECTION,
)


def applying(results: Results) -> list[Section]:
    return [section for section in SECTIONS if section.applies(results)]


def result_tables(results: Results) -> list[ResultTable]:
    return [table for section in applying(results) for table in section.tables if table.applies(results)]


def components_tab_tables(results: Results) -> list[ResultTable]:
    """The loadings come first, since the tab opens on them; for a survey's scales, sorted."""
    tables = [table for table in result_tables(results) if table.on_components_tab]
    sorted_loadings = scales.SECTION.tables[:1] if results.analysis.recipe.kind is Kind.RATINGS else ()
    return sorted(
        tables, key=lambda table: (table not in sorted_loadings, table not in loadings.SECTION.tables)
    )


def is_ticked(section: Section, results: Results, handover: Handover) -> bool:
    if section.name in handover.unticked:
        return False
    return section.name in handover.ticked or section.by_default(results)


def chapters(results: Results) -> Iterator[tuple[Section, list[Block]]]:
    """Each ticked section that has something to say, with its tables cut to the medium's length."""
    for section in applying(results):
        checkpoint()
        if not is_ticked(section, results, results.analysis.recipe.handover):
            continue
        blocks = [_cut(block, results) for block in section.blocks(results) if _says_something(block)]
        if blocks:
            yield section, blocks


def _says_something(block: Block) -> bool:
    return bool(block.row_count if isinstance(block, Sheet) else block)


def _cut(block: Block, results: Results) -> Block:
    if not isinstance(block, Sheet):
        return block
    is_spared = block.needed_whole and results.medium is Medium.REPORT
    return block.first_rows(MOST_NEEDED_ROWS if is_spared else results.most_rows)
