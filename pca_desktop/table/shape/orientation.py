"""Are the samples in the columns? The clues' points are added up, and no weak clue decides alone."""

from pca_desktop.core.messages import Message
from pca_desktop.table.edit import Question, TableEdit
from pca_desktop.table.roles.surveys import is_survey_export
from pca_desktop.table.shape.clues import CLUES
from pca_desktop.table.shape.clues.evidence import Turned
from pca_desktop.table.shape.sample_columns import outline_of_turn
from pca_desktop.table.shape.turn import MOST_FEATURES
from pca_desktop.table.table import Table

ASK, TURN, SURE = 3, 4, 5  # points


def decide_turn(table: Table) -> list[TableEdit]:
    """A turn, a question, both or neither."""
    if table.row_count > MOST_FEATURES or len(table.slot_by_name) < 2 or is_survey_export(table):
        return []
    seen = Turned(table, outline_of_turn(table))
    if len(seen.samples) < 3:
        return []
    points = sum(clue(seen) for clue in CLUES)
    if points < ASK:
        return []
    turn = seen.turn.with_descriptions_of(table)
    if points >= SURE:
        return [turn]
    if points >= TURN:
        return [turn, Question(Message("Are the samples in the rows instead?"), removes=(turn,))]
    return [Question(Message("Are the samples in the columns instead?"), adds=(turn,))]
