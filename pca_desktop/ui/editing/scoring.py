"""Give the answers of a text column their scores, or change those that they were given."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox

from pca_desktop.core.messages import Message, UserError, tr
from pca_desktop.core.text import one_line
from pca_desktop.document import Document
from pca_desktop.project.editing import Changed, with_edit, with_replaced_edit
from pca_desktop.session.roles import with_ticks
from pca_desktop.session.session import Edit
from pca_desktop.table.edit import steps
from pca_desktop.table.meaning import Scale, ScoreWords, suggested_scale
from pca_desktop.table.meaning.scoring import answers_in
from pca_desktop.table.table import Hint, Table
from pca_desktop.ui.editing.editor import Editor
from pca_desktop.ui.editing.form import Form, LevelTable, labelled, typed_number
from pca_desktop.ui.text import tooltip
from pca_desktop.ui.widgets import STRETCH, button, label, row

ANSWER, SCORE = range(2)
MOST_ANSWERS = 100


class ScoreForm(Form):
    """The scores stay in their places, and the answers move between them."""

    def __init__(self, editor: Editor, name: str | None = None) -> None:
        super().__init__(editor, tr("Score words"))
        worded = [column for column in self.table.columns if column.texts]
        scored = (column.name for column in worded if Hint.SCORED in column.hints)
        short = (
            column.name for column in worded if column.texts and len(column.texts.levels) <= MOST_ANSWERS
        )
        current = name or next(scored, None) or next(short, None)
        self._alike: tuple[str, ...] = ()
        self.column = self.choice(tr("Column"), [column.name for column in worded], current)
        self.levels = LevelTable(tr("Answer"), tr("Score"))
        self.levels.setSelectionMode(LevelTable.SelectionMode.SingleSelection)
        self.all_alike = QCheckBox()
        self.all_alike.setChecked(True)
        moves = row(
            button(tr("Move up"), partial(self._move, -1)),
            button(tr("Move down"), partial(self._move, 1)),
            button(tr("Reverse"), self._reverse),
            STRETCH,
        )
        hint = label(tr("An answer with no score counts as missing."), "muted")
        self.lay_out(labelled(self.column), self.levels, moves, hint, self.all_alike)
        self.column.chosen.connect(self._load)
        self._load()

    def edit(self) -> tuple[Message, Edit]:
        typed = zip(self.levels.texts(ANSWER), map(typed_number, self.levels.texts(SCORE)), strict=True)
        scores = {answer: score for answer, score in typed if score is not None}
        if len(set(scores.values())) < 2:
            raise UserError("Give at least two different scores.")
        columns = self._alike if self.all_alike.isChecked() else (self.column.value,)
        scale = Scale(columns, tuple(scores), tuple(scores.values()))
        return Message("score words"), partial(_with_scale, scale=scale)

    def _load(self) -> None:
        self.levels.fill([])
        self.all_alike.hide()
        self.load(partial(_scale_of, self.table, self.column.value), self._show)

    def _show(self, found: tuple[Scale, list[str]]) -> None:
        scale, unscored = found
        self._alike = scale.columns
        scored = [(level, f"{score:g}") for level, score in zip(scale.levels, scale.scores, strict=True)]
        self.levels.fill([*scored, *((answer, "") for answer in unscored)])
        self.all_alike.setText(tr("In all {n} columns that have these answers", n=len(scale.columns)))
        self.all_alike.setToolTip(tooltip(str(Message("{names}", names=scale.columns))))
        self.all_alike.setVisible(len(scale.columns) > 1)

    def _move(self, step: int) -> None:
        at = self.levels.currentRow()
        answers = self.levels.texts(ANSWER)
        if at >= 0 and 0 <= at + step < len(answers):
            self.levels.put(at, ANSWER, answers[at + step])
            self.levels.put(at + step, ANSWER, answers[at])
            self.levels.setCurrentCell(at + step, ANSWER)

    def _reverse(self) -> None:
        answers = self.levels.texts(ANSWER)
        places = [at for at, score in enumerate(self.levels.texts(SCORE)) if score.strip()]
        for at, other in zip(places, reversed(places), strict=True):
            self.levels.put(at, ANSWER, answers[other])


def _scale_of(table: Table, name: str) -> tuple[Scale, list[str]]:
    """The column's scale, or a first guess at one, and the answers that it leaves out."""
    count = len(answers_in(table.by_name[name]).levels)
    if count > MOST_ANSWERS:
        raise UserError("“{name}” has {n} different values, too many to list.", name=name, n=count)
    scales = (
        scale for edit in reversed(table.edits) if isinstance(edit, ScoreWords) for scale in edit.scales
    )
    scale = next((scale for scale in scales if name in scale.columns), None) or suggested_scale(table, name)
    known = set(map(_spelling, scale.levels))
    columns = filter(None, map(table.by_name.get, scale.columns))
    answers = dict.fromkeys(answer for column in columns for answer in answers_in(column).levels)
    return scale, [answer for answer in answers if _spelling(answer) not in known]


def _spelling(answer: str) -> str:
    return one_line(answer).casefold()


def _with_scale(document: Document, scale: Scale) -> Changed:
    """The edit that scored these columns is changed, unless they were added or renamed after it."""
    table = document.table
    earlier = [
        edit
        for before, edit, _ in steps(table)
        if isinstance(edit, ScoreWords) and before.by_name.keys() >= set(scale.columns)
    ]
    if earlier:
        changed, report = with_replaced_edit(document, earlier[-1], earlier[-1].with_scale(scale))
    else:
        changed, report = with_edit(document, ScoreWords((scale,)))
    newly_scored = [
        name for name in scale.columns if name in table.by_name and table.by_name[name].numbers is None
    ]
    return replace(changed, recipe=with_ticks(changed, newly_scored, True)), report
