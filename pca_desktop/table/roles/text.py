"""The role of a column of text or dates."""

from pca_desktop.table.roles import reasons
from pca_desktop.table.roles.evidence import spread_rows
from pca_desktop.table.roles.reasons import Verdict
from pca_desktop.table.spelling import is_date
from pca_desktop.table.table import Categories, Column, ColumnKind, Role

LEVELS_SAMPLED = 64


def kind_of_text(texts: Categories) -> ColumnKind:
    sample = texts.levels[spread_rows(len(texts.levels), LEVELS_SAMPLED)]
    return ColumnKind.DATE if sum(map(is_date, sample)) > 0.8 * len(sample) else ColumnKind.TEXT


def text_role(column: Column) -> Verdict:
    """Repeated text groups the rows, and distinct text can label them."""
    texts = column.categories
    present = len(texts.codes) - column.missing_count
    level_count = len(texts.levels)
    reason = reasons.A_DATE if column.kind is ColumnKind.DATE else reasons.TEXT
    if not level_count:
        return Verdict(Role.IGNORED, reasons.EMPTY)
    if level_count == 1 and not column.missing_count:
        return Verdict(Role.IGNORED, reasons.CONSTANT)
    if level_count > 1 and reasons.can_group(level_count, present):
        return Verdict(Role.GROUP, reason)
    is_distinct = present > column.missing_count and level_count > present / 2
    return Verdict(Role.LABEL if is_distinct else Role.IGNORED, reason)
