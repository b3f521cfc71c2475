"""Turn a table whose samples are in columns."""

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from pca_desktop.core.messages import Message, UserError
from pca_desktop.table.edit import TableEdit
from pca_desktop.table.editing import free_name, noting, put_columns, take_rows, with_columns
from pca_desktop.table.roles import with_roles_revised
from pca_desktop.table.row_set import RowIds
from pca_desktop.table.shape.descriptions import (
    FEW_FEATURES,
    LEADING_ROWS,
    describing_rows,
    description_column,
    header_columns,
)
from pca_desktop.table.shape.feature_names import cell_texts, feature_names
from pca_desktop.table.shape.sample_names import trimmed_names
from pca_desktop.table.shape.turned_rows import turned_rows
from pca_desktop.table.shape.words import COUNTER_ROW
from pca_desktop.table.table import Annotations, Categories, Column, Role, Table

MOST_FEATURES = 200_000
COUNTER = Message("a counter's summary")


@dataclass(frozen=True)
class Turn(TableEdit):
    """Each numeric column becomes a row, except the annotations. Text columns are annotations too."""

    tag = "turn"
    reshapes = True
    named_by: tuple[str, ...] = ()  # the columns that name the features: see `feature_names`
    annotations: tuple[str, ...] = ()
    descriptions: tuple[str, ...] = ()  # the rows that describe the samples, by their names as features
    marker: str = ""  # a text that every sample's name holds, such as "LFQ intensity "
    label_name: str = "Sample"
    trims_names: bool = True  # of paths, file endings and the marker

    def samples(self, table: Table) -> list[str]:
        others = {*self.named_by, *self.annotations}
        return [name for name in table.slot_by_name if name not in others and self.marker in name]

    def with_descriptions_of(self, table: Table) -> Turn:
        """With `descriptions` decided from the table's first rows."""
        samples = self.samples(table)
        if not samples:
            return self
        top = take_rows(table, np.arange(min(table.row_count, FEW_FEATURES + 1)))
        rows, _ = turned_rows(top, samples, feature_names(top, self.named_by))
        annotations = [
            column for column in _other_columns(top, samples) if column.name not in self.named_by[:1]
        ]
        return replace(self, descriptions=describing_rows(rows, annotations))

    def apply(self, table: Table) -> Table:
        samples = self.samples(table)
        if not samples:
            raise UserError("No numeric column is left to be a sample, so the table cannot be turned.")
        if table.row_count > MOST_FEATURES:
            raise UserError(
                "The table is too long to turn: the limit is {limit} rows. Save fewer rows.",
                limit=MOST_FEATURES,
            )
        names = feature_names(table, self.named_by)
        features, numbers = turned_rows(table, samples, names)
        counters = _leave_out_counter_rows(features)
        others = _other_columns(table, samples)
        turned = Table(
            tuple(features),
            numbers,
            replace(table.origin, decided=replace(table.origin.decided, transpose=True)),
            row_ids=RowIds((self.tag,), np.flatnonzero([c not in others for c in table.columns])),
            annotations=(Annotations(names, tuple(c for c in others if c.name not in self.named_by[:1])),),
        )
        rows = (turned.by_name[name] for name in self.descriptions if name in turned.by_name)
        from_rows = {row.name: description_column(row.name, cell_texts(row)) for row in rows}
        if from_rows:
            turned = with_columns(turned, (column for column in features if column.name not in from_rows))
        if len(features) <= FEW_FEATURES:  # among indicators there may be totals
            turned = with_roles_revised(turned)
        described = [*header_columns(table, samples), *from_rows.values()]
        labels = Categories.of(trimmed_names(samples, self.marker) if self.trims_names else samples)
        turned = _led_by(turned, [Column.of_texts(self.label_name, labels, Role.LABEL), *described])
        return noting(turned, *self._notes(table, samples, described, counters))

    def _notes(
        self, table: Table, samples: list[str], described: list[Column], counters: list[str]
    ) -> list[Message]:
        notes = [Message("transposed: {n} {n:sample|samples} in columns", n=len(samples))]
        if names := [c.name for c in _other_columns(table, samples) if c.name not in self.named_by[:1]]:
            notes.append(Message("annotations of the features, not samples: {names}", names=names))
        if names := [column.name for column in described]:
            notes.append(Message("rows that describe the samples: {names}", names=names))
        if counters:
            notes.append(Message("a counter's summary rows left out: {names}", names=counters))
        return notes

    def label(self) -> Message:
        return Message("samples in columns")

    def phrases(self, edited: Table) -> tuple[Message, ...]:
        samples = Message("{n} {n:sample|samples} in columns", n=edited.row_count)
        count = len(edited.annotations[0].columns)
        return (samples, Message("{n} annotation {n:column|columns}", n=count)) if count else (samples,)


def _other_columns(table: Table, samples: Sequence[str]) -> dict[Column, None]:
    taken = set(samples)
    return dict.fromkeys(column for column in table.columns if column.name not in taken)


def _led_by(turned: Table, leading: list[Column]) -> Table:
    named: dict[str, Column] = {}
    for column in leading:
        name = free_name(column.name, ChainMap(named, turned.by_name))  # type: ignore[arg-type]
        named[name] = replace(column, name=name)
    return put_columns(turned, named.values(), at=0)


def _leave_out_counter_rows(features: list[Column]) -> list[str]:
    """Such a row counts the reads that fell on no gene, and would outweigh them all. Gives their names."""
    places = range(len(features))
    ends = sorted({*places[:LEADING_ROWS], *places[-LEADING_ROWS:]})
    found = [at for at in ends if COUNTER_ROW.fullmatch(features[at].name)]
    for at in found:
        features[at] = replace(features[at], default_role=Role.IGNORED, reason=COUNTER)
    return [features[at].name for at in found]
