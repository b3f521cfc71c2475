"""Which column names the rows, which must never do so, and which colours them."""

import re

from pca_desktop.table import vocabulary as terms
from pca_desktop.table.roles import reasons
from pca_desktop.table.roles.draft import Draft
from pca_desktop.table.roles.evidence import spread_rows
from pca_desktop.table.roles.reasons import MEASURED, Verdict
from pca_desktop.table.roles.surveys import is_survey_export, is_survey_record
from pca_desktop.table.table import Column, ColumnKind, Role, Table

CELLS_SAMPLED = 64
MOST_COLOURS = 20
LONGEST_NAME = 40
_CLOCK = re.compile(r"\d.*\D\d\d?:[0-5]\d(?!\d)")
_OCTET = r"(?:25[0-5]|2[0-4]\d|1?\d?\d|\*+|x+)"
_CONTACT = re.compile(
    r".*[\w.+-]@[\w-]+\.\w.*"  # e-mail
    rf"|(?:::ffff:)?(?:{_OCTET}\.){{3}}{_OCTET}(?![\d.]).*"  # IPv4, perhaps with its port or its town
    r"|(?=.*::|(?:.*:){5})[0-9a-f]{0,4}(?::[0-9a-f]{0,4}){2,7}"  # IPv6
    r"|(?:\+?86[- ]?)?1[3-9]\d[- ]?[\d*]{4}[- ]?\d{4}"  # a Chinese mobile
    r"|\+\d[\d ().-]{7,18}\d|(?:1[- ])?(?:\(\d{3}\) ?|\d{3}[-. ])\d{3}[-. ]\d{4}"
    r"|\(?0[1-9](?:[ ()./-]{0,2}\d){8,10}"  # a national number, after its trunk prefix
    r"|[1-8]\d{5}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dx]",  # a Chinese identity card
    re.IGNORECASE,
)


def contact_details(draft: Draft) -> None:
    """An address, e-mail or phone number would be printed on every figure that names a row or a group."""
    for column, verdict in draft.verdicts.items():
        if verdict.role is Role.FEATURE:
            it = draft.evidence[column]
            is_private = terms.CONTACTS.occur(it.words) and it.is_whole and it.low > 1e6
        elif verdict.reason not in (reasons.TEXT, reasons.AN_ID, reasons.PARTLY_TEXT, reasons.RUNNING):
            is_private = False
        else:
            # A few recurring values under such a name are kinds: urban or rural, a make of phone.
            is_few = verdict.role is Role.GROUP and len(column.categories.levels) <= MOST_COLOURS
            is_named = terms.CONTACTS.occur(terms.words_of(column.name)) and not is_few
            is_private = is_named or _holds_contacts(column, draft.table.row_count)
        if is_private:
            draft.verdicts[column] = Verdict(Role.IGNORED, reasons.CONTACT)


def _holds_contacts(column: Column, row_count: int) -> bool:
    cells = [column.text(row)[:200] for row in range(row_count)[spread_rows(row_count, CELLS_SAMPLED)]]
    filled = list(filter(None, cells))
    return sum(bool(_CONTACT.fullmatch(cell)) for cell in filled) > len(filled) / 4


def x_beside_y(draft: Draft) -> None:
    """In a table of just x and y, x is a feature even if it runs 1, 2, 3."""
    for column in draft.evidence if len(draft.evidence) == 2 else ():
        if draft.verdicts[column].reason == reasons.RUNNING:
            draft.verdicts[column] = MEASURED


def one_label(draft: Draft) -> None:
    """Of the columns that could name the rows, prefer short text, then numbers, then dates and times."""
    row_count = draft.table.row_count

    def demerit(column: Column) -> tuple[bool, ...]:
        is_text = column.kind is ColumnKind.TEXT
        names = column.categories.levels[:CELLS_SAMPLED].tolist() if is_text else []
        is_prose = sum(map(len, names)) > LONGEST_NAME * len(names)
        is_patchy = column.missing_count > row_count / 5  # as the answers to an open question are
        is_time = draft.verdicts[column].reason == reasons.A_DATE or any(map(_CLOCK.search, names[:1]))
        is_code = terms.words_of(column.name)[-1:] == ["code"]  # of a place that is also named
        return is_prose or is_patchy, is_time, not is_text, is_code

    for column in sorted(draft.having(Role.LABEL), key=demerit)[1:]:
        draft.verdicts[column] = draft.verdicts[column]._replace(role=Role.IGNORED)


def likeliest_group(table: Table) -> str | None:
    """The column to colour by on opening: few groups, few gaps, a telling name, and words before codes."""

    def demerit(column: Column) -> tuple[bool, ...]:
        name = terms.words_of(column.name)
        is_design = bool(re.search(r"sex|gender|rep|block|性别|性別|重复", " ".join(name)))
        is_design = is_design or column.reason == reasons.DESIGN_CODES or terms.SESSIONS.end(name)
        is_patchy = column.missing_count > table.row_count / 5
        return is_patchy, not terms.GROUPS.end(name) or is_design, column.numbers is not None

    groups = (column for column in table.columns if column.default_role is Role.GROUP)
    if is_survey_export(table):
        groups = (column for column in groups if not is_survey_record(column))
    telling = (column for column in groups if column.reason not in (reasons.A_DATE, reasons.AN_ID))
    few = (column for column in sorted(telling, key=demerit) if len(column.categories.levels) <= MOST_COLOURS)
    return next((column.name for column in few), None)
