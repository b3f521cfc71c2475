"""Give every column its default role: first each alone, then beside the others."""

from collections.abc import Callable
from dataclasses import replace
from itertools import compress

import numpy as np

from pca_desktop.core.progress import checkpoint
from pca_desktop.table.roles import (
    batteries,
    bookkeeping,
    classes,
    derived,
    design,
    labels,
    reasons,
    spectra,
    surveys,
)
from pca_desktop.table.roles.draft import Draft
from pca_desktop.table.roles.evidence import ColumnEvidence, TableEvidence
from pca_desktop.table.roles.numeric import numeric_role
from pca_desktop.table.roles.reasons import MEASURED, Verdict
from pca_desktop.table.roles.text import kind_of_text, text_role
from pca_desktop.table.table import Column, ColumnKind, Hint, Role, Table

# Beyond so many, numeric columns are genes or channels, and any bookkeeping stands at either end.
WIDE = derived.MOST_COLUMNS
VERY_WIDE = 1000
ROWS_GLANCED_AT = 32
COLUMNS_AT_AN_END = 40
PLAIN_HINTS = frozenset([Hint.UNNAMED, Hint.MEASURED, Hint.SET_APART])

TABLE_RULES: tuple[Callable[[Draft], None], ...] = (
    design.beside_the_measures,
    surveys.survey_metadata,
    surveys.page_timers,
    surveys.survey_weight,
    bookkeeping.month_after_year,
    bookkeeping.coordinates,
    bookkeeping.position_along_a_profile,
    design.unnamed_id,
    design.design_codes,
    design.codes_of_named_groups,
    design.leading_factor,
    classes.unnamed_class,
    classes.closing_class,
    classes.opening_class,
    classes.lone_pair_of_codes,
    classes.between_codes,
    classes.among_the_descriptions,
    bookkeeping.ranks,
    bookkeeping.never_repeated,
    bookkeeping.uncertainties,
    derived.wholes_among_places,
    spectra.named_response,
    spectra.unnamed_response,
    derived.workings_beside,
    derived.saved_scores,
    derived.standardised_copies,
    derived.rescaled_block,
    derived.sums_and_means,
    derived.named_total,
    derived.named_composite,
    surveys.item_named_like_a_group,
    surveys.beside_the_ratings,
    surveys.beside_known_items,
    batteries.between_the_batteries,
    labels.contact_details,
    labels.x_beside_y,
    labels.one_label,
)


def with_roles(table: Table) -> Table:
    """The table with each column's `default_role` and `reason` judged afresh, and dates told from text."""
    return _judged(replace(table, columns=tuple(map(_with_kind, table.columns))), {})


def with_roles_revised(table: Table) -> Table:
    """After cells or rows have changed. Text groups stay groups, and roles that an edit gave stay too."""
    settled = {
        column: Verdict(column.default_role, column.reason)
        for column in table.columns
        if column.reason is not None and (column.reason not in reasons.GUESSED or _is_text_group(column))
    }
    return _judged(table, settled)


def _is_text_group(column: Column) -> bool:
    return column.numbers is None and column.default_role is Role.GROUP and len(column.categories.levels) > 1


def _judged(table: Table, settled: dict[Column, Verdict]) -> Table:
    with np.errstate(all="ignore"):  # a figure that overflows or is undefined simply matches nothing
        draft = _judge_alone(table, settled)
        for rule in TABLE_RULES:
            checkpoint()
            rule(draft)
    columns = (_with_verdict(column, draft.verdicts.get(column, MEASURED)) for column in table.columns)
    return replace(table, columns=tuple(columns))


def _with_kind(column: Column) -> Column:
    return replace(column, kind=kind_of_text(column.categories)) if column.kind is ColumnKind.TEXT else column


def _with_verdict(column: Column, verdict: Verdict) -> Column:
    if column.default_role is verdict.role and column.reason is verdict.reason:
        return column
    return replace(column, default_role=verdict.role, reason=verdict.reason)


def _judge_alone(table: Table, settled: dict[Column, Verdict]) -> Draft:
    draft = Draft(table, {}, {})
    whole_table = TableEvidence(table)
    plain = _plain_middle(whole_table) | settled
    for column in table.columns:
        if column in plain:
            if verdict := plain[column]:
                draft.verdicts[column] = verdict
            continue
        checkpoint()
        if column.numbers is None:
            draft.verdicts[column] = text_role(column)
        else:
            draft.evidence[column] = ColumnEvidence(column, column.numbers, whole_table)
            draft.verdicts[column] = numeric_role(draft.evidence[column])
    return draft


def _plain_middle(whole_table: TableEvidence) -> dict[Column, Verdict | None]:
    """The middle of a wide table, judged all at once: a measurement unless sparse or constant."""
    table = whole_table.table
    numeric = [column for column in table.columns if column.numbers is not None]
    if len(numeric) <= WIDE or surveys.is_survey_export(table):
        return {}
    middle = numeric[COLUMNS_AT_AN_END:-COLUMNS_AT_AN_END]
    plain = [column for column in middle if column.texts is None and column.hints <= PLAIN_HINTS]
    matrix, slots = table.lines([column.name for column in plain])
    head = matrix[:, :ROWS_GLANCED_AT]
    if len(numeric) <= VERY_WIDE:  # a long questionnaire has codes among its whole numbers
        has_decimals = np.count_nonzero(head % 1 > 0, axis=1)[slots] > 0
        plain = list(compress(plain, has_decimals))
        slots = slots[has_decimals]
    is_constant = ~(np.fmin.reduce(head, axis=1) < np.fmax.reduce(head, axis=1))
    lines = matrix[is_constant]
    is_constant[is_constant.copy()] = np.fmin.reduce(lines, axis=1) == np.fmax.reduce(lines, axis=1)
    present = table.row_count - np.array([column.missing_count for column in plain], int)
    is_sparse = 2 * present < whole_table.rows_with_numbers
    verdicts = (None, Verdict(Role.IGNORED, reasons.CONSTANT), Verdict(Role.IGNORED, reasons.MOSTLY_EMPTY))
    choices = np.where(is_sparse, 2, is_constant[slots]).tolist()
    return {column: verdicts[choice] for column, choice in zip(plain, choices, strict=True)}
