"""What a rule can conclude about a column, and why."""

from typing import NamedTuple

from pca_desktop.core.messages import Message
from pca_desktop.table.table import Role

MOST_GROUPS = 2000


class Verdict(NamedTuple):
    role: Role
    reason: Message | None = None  # why it is not a feature


MEASURED = Verdict(Role.FEATURE)

A_DATE = Message("a date")
AN_ID = Message("an ID")
CONSTANT = Message("constant")
CONTACT = Message("contact details")
EMPTY = Message("empty")
GROUP_CODES = Message("group codes")
MOSTLY_EMPTY = Message("mostly empty")
PARTLY_TEXT = Message("partly text")
RUNNING = Message("a running number")
SURVEY_METADATA = Message("survey metadata")
TEXT = Message("text")
TIMER = Message("a timer")
WEIGHT = Message("a survey weight")
DESIGN_CODES = Message("design codes")
BACKGROUND = Message("about the respondent, not an answer")
BESIDE_MEASURES = Message("not among the listed measures")
COORDINATE = Message("a coordinate")
RANK = Message("a rank")
RESPONSE = Message("a response beside spectra")
TOTAL = Message("a total or mean of other columns")
UNCERTAINTY = Message("the error of another column")
WORKINGS = Message("worked out from other columns")

# Real quantities all the same, which can be drawn beside the features.
SUPPLEMENTARY = frozenset([BACKGROUND, BESIDE_MEASURES, COORDINATE, RANK, RESPONSE, TOTAL, WORKINGS])
# Any other reason was given by an edit that knows more than these rules do.
GUESSED = SUPPLEMENTARY | {
    *(A_DATE, AN_ID, CONSTANT, CONTACT, DESIGN_CODES, EMPTY, GROUP_CODES, MOSTLY_EMPTY, PARTLY_TEXT),
    *(RUNNING, SURVEY_METADATA, TEXT, TIMER, UNCERTAINTY, WEIGHT),
}


def can_group(level_count: int, row_count: int) -> bool:
    """Whether values repeat enough to stand for groups."""
    return level_count <= min(MOST_GROUPS, 2 * row_count / 3)
