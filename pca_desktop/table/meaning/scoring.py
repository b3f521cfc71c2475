"""The edit that turns answers in words into numbers."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np

from pca_desktop.core.messages import Message, UserError
from pca_desktop.table.edit import TableEdit
from pca_desktop.table.editing import noting, put_columns
from pca_desktop.table.roles import with_roles_revised
from pca_desktop.table.table import Categories, Column, Hint, Role, Table


@dataclass(frozen=True)
class Scale:
    """The score of each answer in some columns. Case and spacing do not count; other answers are missing."""

    columns: tuple[str, ...]
    levels: tuple[str, ...]
    scores: tuple[float, ...]

    @classmethod
    def in_order(cls, columns: Sequence[str], levels: Sequence[str]) -> Scale:
        """Scored 1, 2, 3..."""
        return cls(tuple(columns), tuple(levels), tuple(float(at + 1) for at in range(len(levels))))


@dataclass(frozen=True)
class ScoreWords(TableEdit):
    """Scored columns keep their words as `texts`, so that a table can show either."""

    tag = "score-words"
    scales: tuple[Scale, ...]

    def apply(self, table: Table) -> Table:
        if not any(name in table.by_name for scale in self.scales for name in scale.columns):
            raise UserError("The columns whose words were scored are gone.")
        scored: list[Column] = []
        notes = []
        for scale in self.scales:
            present = (table.by_name[name] for name in scale.columns if name in table.by_name)
            if columns := [column for column in present if not _is_scored_already(column, scale)]:
                scored += [_scored(column, scale) for column in columns]
                notes += _notes(columns, scale)
        return noting(with_roles_revised(put_columns(table, scored)), *notes)

    def label(self) -> Message:
        count = sum(len(scale.columns) for scale in self.scales)
        return Message("words scored in {n} {n:column|columns}", n=count)

    def without(self, columns: Collection[str]) -> ScoreWords:
        """Leaving these columns as words. If no `scales` remain, remove the edit."""
        kept = (
            replace(scale, columns=tuple(name for name in scale.columns if name not in columns))
            for scale in self.scales
        )
        return ScoreWords(tuple(scale for scale in kept if scale.columns))

    def with_scale(self, scale: Scale) -> ScoreWords:
        """With this scale for its columns, whether or not they had another."""
        return ScoreWords((*self.without(scale.columns).scales, scale))


def answers_in(column: Column) -> Categories:
    """Every cell as text, also in a column that holds both numbers and words."""
    if column.numbers is None or column.texts is None:
        return column.categories
    numbered, texts = column.categories, column.texts
    codes = np.where(numbered.codes >= 0, numbered.codes + len(texts.levels), texts.codes)
    return Categories(codes, np.concatenate([texts.levels, numbered.levels])).take(np.arange(len(codes)))


def _key(answer: str) -> str:
    return " ".join(answer.casefold().split())


def _is_scored_already(column: Column, scale: Scale) -> bool:
    """The same survey may be exported again, with numbers in place of the words."""
    if column.numbers is None or column.texts is not None:
        return False
    return set(map(_key, scale.levels)).isdisjoint(column.categories.levels)


def _scored(column: Column, scale: Scale) -> Column:
    answers = answers_in(column)
    score_of = dict(zip(map(_key, scale.levels), scale.scores, strict=True))
    scores = np.array([*(score_of.get(_key(answer), np.nan) for answer in answers.levels), np.nan])
    hints = column.hints - {Hint.LABELLED} | {Hint.SCORED}
    worded = replace(column, texts=answers, hints=hints, default_role=Role.FEATURE, reason=None)
    return worded.with_numbers(scores[answers.codes])


def _notes(columns: list[Column], scale: Scale) -> list[Message]:
    steps = ", ".join(f"{score:g} = {level}" for level, score in zip(scale.levels, scale.scores, strict=True))
    facts = {"steps": steps, "n": len(columns), "first": columns[0].name}
    notes = [Message("scored {steps} in {n} {n:column|columns}, starting at “{first}”", **facts)]
    known = set(map(_key, scale.levels))
    answers = dict.fromkeys(answer for column in columns for answer in answers_in(column).levels)
    if unscored := [answer for answer in answers if _key(answer) not in known]:
        notes.append(Message("answers read as missing: {answers}", answers=unscored))
    return notes
