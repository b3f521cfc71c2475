"""Each thing that was decided about the table, in words and with the way to overrule it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache, partial
from typing import NamedTuple

from pca_desktop.core.messages import Message, tr
from pca_desktop.model.choices import Missing
from pca_desktop.reading.hidden import has_hidden
from pca_desktop.results.descriptions import unasked_filling
from pca_desktop.results.treatment import treatment_phrase
from pca_desktop.session.roles import categories_to_offer
from pca_desktop.table.edit import Question
from pca_desktop.table.meaning import BlanksAsZero, LabelRows, LeaveOutRows, ScoreWords, TrimStems
from pca_desktop.table.roles import likely_weight, reasons
from pca_desktop.table.shape.groups import NameGroup, RenameGroups
from pca_desktop.table.shape.rename import RenameColumns
from pca_desktop.table.shape.row_filter import FilterRows
from pca_desktop.table.table import Origin, Role, Table
from pca_desktop.table.understanding import Decision, decisions
from pca_desktop.ui.editing.editor import Editor
from pca_desktop.ui.recipe_choices import CHANGE

Action = Callable[[], object]
ONLY_NAMING = (LabelRows, NameGroup, RenameColumns, RenameGroups, TrimStems)


class Tone(StrEnum):
    """The style sheet knows these by name."""

    FACT = "fact"  # how the file was read
    DECISION = "decision"
    OFFER = "offer"  # something that the user may want, done by one click
    CAUTION = "caution"  # a question, or a decision that must not be missed


@dataclass(frozen=True)
class Offer:
    text: str
    run: Action


@dataclass(frozen=True)
class Part:
    text: str
    tone: Tone = Tone.DECISION
    notes: tuple[Message, ...] = ()
    overrule: Offer | None = None
    adjust: Offer | None = None  # what a click on the text does, in place of opening the panel
    answers: tuple[Offer, ...] = ()
    importance: int = 0  # where the line is short of room, the least important parts give way
    leaves_out: bool = False  # so the panel opens on its list of names


class _Survey(NamedTuple):
    doubted: dict[Message, list[str]]  # the columns that are no features by default, by the reason
    texts: list[str]
    weight: str | None


@lru_cache(maxsize=1)
def _survey(table: Table) -> _Survey:
    """Once for a table, as it may have 60,000 columns and the line follows every change."""
    others = tuple(column for column in table.columns if column.default_role is not Role.FEATURE)
    doubted = defaultdict(list)
    for column in others:
        doubted[column.reason or reasons.TEXT].append(column.name)
    texts = [column.name for column in others if column.numbers is None]
    return _Survey(doubted, texts, likely_weight(table) if reasons.WEIGHT in doubted else None)


def parts(editor: Editor) -> list[Part]:
    """In the order of the line, beginning with the table's size."""
    table = editor.session.document.table
    decided = decisions(table)
    return [
        Part(_size(table), Tone.FACT),
        *(_question(editor, each.edit) for each in decided if isinstance(each.edit, Question)),
        *_hidden(editor, table),
        *(_edit(editor, each) for each in decided if each.phrases and not each.is_question),
        *_sample_size(editor, table),
        *_treatment(editor),
        *_filling(editor),
        *_columns_left_out(editor, table),
        *_categories(editor, table),
        *_weights(editor, table),
        *_lock(editor),
        *_reading(editor, table),
    ]


def _size(table: Table) -> str:
    if table.matrix:
        return tr("{n} features", n=table.row_count)
    return tr("{rows} rows, {columns} columns", rows=table.row_count, columns=len(table.columns))


def _question(editor: Editor, question: Question) -> Part:
    yes = Offer(tr("Yes"), partial(editor.answer, question, True))
    no = Offer(tr("No"), partial(editor.answer, question, False))
    return Part(str(question.text), Tone.CAUTION, answers=(yes, no))


def _is_about_hidden(note: Message) -> bool:
    return has_hidden(Origin(notes=(note,)))


def _hidden(editor: Editor, table: Table) -> Iterator[Part]:
    if notes := tuple(filter(_is_about_hidden, table.source.origin.notes)):
        are_in = table.origin.asked.include_hidden
        other_way = Offer(tr("Leave them out") if are_in else tr("Bring them back"), editor.toggle_hidden)
        yield Part(tr(", ").join(map(str, notes)), overrule=other_way, importance=2)


def _edit(editor: Editor, decision: Decision) -> Part:
    edit = decision.edit
    adjust = None
    if isinstance(edit, ScoreWords):
        adjust = Offer(tr("Change the scores…"), partial(editor.show_form, "score"))
    text = tr(", ").join(map(str, decision.phrases))
    undo = Offer(tr("Take this back"), partial(editor.remove, edit))
    importance = -2 if isinstance(edit, ONLY_NAMING) else int(edit.reshapes)
    if isinstance(edit, BlanksAsZero):  # it fills cells, which must not go unseen
        importance = 2
    leaves_out = isinstance(edit, FilterRows | LeaveOutRows)
    return Part(
        text, Tone.DECISION, decision.notes, undo, adjust, importance=importance, leaves_out=leaves_out
    )


def _sample_size(editor: Editor, table: Table) -> Iterator[Part]:
    if table.matrix:
        ask = Offer(tr("Give the sample size…"), partial(editor.show_form, "sample-size"))
        if table.matrix.observations:
            yield Part(tr("sample size {n}", n=table.matrix.observations), adjust=ask)
        else:
            why = Message("The tests and parallel analysis need the number of rows behind the matrix.")
            yield Part(ask.text, Tone.CAUTION, (why,), adjust=ask)


def _treatment(editor: Editor) -> Iterator[Part]:
    if phrase := treatment_phrase(editor.session.document.recipe):
        plain = Offer(tr("Treat as plain"), editor.treat_as_plain)
        yield Part(
            str(phrase),
            overrule=plain,
            importance=1,
            adjust=Offer(tr("Prepare the data…"), editor.show_preparation),
        )


def _filling(editor: Editor) -> Iterator[Part]:
    session = editor.session
    is_automatic = session.document.recipe.missing is Missing.AUTOMATIC
    if is_automatic and session.analysis and (note := unasked_filling(session.analysis)):
        drop = partial(session.change_recipe, CHANGE, missing=Missing.DROP)
        text = tr("gaps in {n} {n:row|rows} filled in", n=session.analysis.prepared.filled_row_count)
        complete_count = session.analysis.used_count - session.analysis.prepared.filled_row_count
        is_routine = not session.document.recipe.automatic_missing.most_rows_lost  # for this kind of data
        yield Part(
            text,
            Tone.DECISION if is_routine else Tone.CAUTION,
            (note,),
            Offer(tr("Leave those rows out"), drop) if complete_count > 2 else None,
        )


def _columns_left_out(editor: Editor, table: Table) -> Iterator[Part]:
    """Text that groups or labels the rows is in use, and what the user unticked is no decision of ours."""
    recipe = editor.session.document.recipe
    in_use = {
        recipe.weight,
        *(name for name in (*recipe.groups, recipe.label) if name not in table.slot_by_name),
    }
    notes = []
    left_out: list[str] = []
    for reason, doubted in _survey(table).doubted.items():
        if names := [name for name in doubted if name not in recipe.feature_set and name not in in_use]:
            notes.append(Message("not analysed ({reason}): {names}", reason=reason, names=names))
            left_out += names
    if left_out:
        usable = [name for name in left_out if name in table.slot_by_name]
        usable = [name for name in usable if table.by_name[name].reason != reasons.CONSTANT]
        tick = Offer(tr("Tick those that hold numbers"), partial(editor.tick, usable))
        text = tr("{n} {n:column|columns} left out", n=len(left_out))
        yield Part(text, notes=tuple(notes), overrule=tick if usable else None, leaves_out=True)


def _categories(editor: Editor, table: Table) -> Iterator[Part]:
    document = editor.session.document
    if ticked := [name for name in _survey(table).texts if name in document.recipe.feature_set]:
        yield Part(
            tr("{n} categorical {n:feature|features}", n=len(ticked)),
            notes=(Message("Analysed as categories: {columns}.", columns=ticked),),
            overrule=Offer(tr("Untick them"), partial(editor.tick, ticked, False)),
        )
    elif names := categories_to_offer(document):
        note = Message(
            "PCA uses only numbers. These columns can join it as categories: {columns}.", columns=names
        )
        offer = Offer(tr("Analyse the categories"), partial(editor.tick, names))
        yield Part(offer.text, Tone.OFFER, (note,), adjust=offer, importance=1)


def _weights(editor: Editor, table: Table) -> Iterator[Part]:
    if weight := editor.session.document.recipe.weight:
        alike = Offer(tr("Count all rows alike"), partial(editor.weigh, None))
        yield Part(tr("rows weighted by {name}", name=weight), overrule=alike)
    elif not table.matrix and (name := _survey(table).weight):
        note = Message("“{name}” looks like a survey weight. So far, all rows count alike.", name=name)
        offer = Offer(tr("Weight the rows by {name}", name=name), partial(editor.weigh, name))
        yield Part(offer.text, Tone.OFFER, (note,), adjust=offer, importance=1)


def _lock(editor: Editor) -> Iterator[Part]:
    if editor.session.document.recipe.checking.locked:
        yield Part(tr("model locked"), overrule=Offer(tr("Unlock it"), partial(editor.session.lock, False)))


def _reading(editor: Editor, table: Table) -> Iterator[Part]:
    if notes := tuple(note for note in table.source.origin.notes if not _is_about_hidden(note)):
        settings = (
            Offer(tr("Import settings…"), editor.import_requested.emit) if editor.files.source else None
        )
        yield Part(tr("; ").join(map(str, notes)), Tone.FACT, adjust=settings, importance=-1)
