"""Turn a table whose samples are in columns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import repeat

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import Message, UserError, tr
from pca_desktop.table.edit import TableEdit
from pca_desktop.table.editing import free_name, noting, put_columns, with_columns
from pca_desktop.table.roles import with_roles
from pca_desktop.table.row_set import RowIds
from pca_desktop.table.shape.descriptions import description_column
from pca_desktop.table.shape.feature_names import feature_names
from pca_desktop.table.shape.header_rows import cells_over, title_before, unmerged
from pca_desktop.table.shape.sample_names import trimmed_names
from pca_desktop.table.shape.words import COUNTER_ROW
from pca_desktop.table.spelling import means_no_value
from pca_desktop.table.table import Annotations, Categories, Column, ColumnKind, Hint, Role, Table
from pca_desktop.table.vocabulary import GROUPS, words_of
from pca_desktop.table.written_numbers import parse_number

MOST_FEATURES = 200_000
LEADING_ROWS = 30  # where rows that describe the samples may stand
FEW_FEATURES = 100
MEASURED = frozenset({Hint.MEASURED})
COUNTER = Message("a counter's summary")


@dataclass(frozen=True)
class Turn(TableEdit):
    """Each numeric column becomes a row, except the annotations. Text columns are annotations too."""

    tag = "turn"
    reshapes = True
    named_by: tuple[str, ...] = ()  # the columns that name the features: see `feature_names`
    annotations: tuple[str, ...] = ()
    marker: str = ""  # a text that every sample's name holds, such as "LFQ intensity "
    label_name: str = "Sample"

    def samples(self, table: Table) -> list[str]:
        others = {*self.named_by, *self.annotations}
        return [name for name in table.slot_by_name if name not in others and self.marker in name]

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
        matrix, slots = table.lines(samples)
        numbers = np.ascontiguousarray(matrix[slots].T)
        texts = _turned_texts([table.by_name[name] for name in samples], len(names))
        features = _feature_columns(names, numbers, texts, table.origin.decided.decimal)
        others = _other_columns(table, samples)
        turned = Table(
            tuple(features),
            numbers,
            replace(table.origin, decided=replace(table.origin.decided, transpose=True)),
            row_ids=RowIds((self.tag,), np.flatnonzero([c not in others for c in table.columns])),
            annotations=(Annotations(names, tuple(c for c in others if c.name not in self.named_by[:1])),),
        )
        described = _header_columns(table, samples) + _described_rows(turned)
        label = Column.of_texts(
            self.label_name, Categories.of(trimmed_names(samples, self.marker)), Role.LABEL
        )
        turned = _led_by(turned, [label, *described])
        return _without_counter_rows(noting(turned, *self._notes(table, samples, described)))

    def _notes(self, table: Table, samples: list[str], described: list[Column]) -> list[Message]:
        notes = [Message("transposed: {n} {n:sample|samples} in columns", n=len(samples))]
        if names := [c.name for c in _other_columns(table, samples) if c.name not in self.named_by[:1]]:
            notes.append(Message("annotations of the features, not samples: {names}", names=names))
        if names := [column.name for column in described]:
            notes.append(Message("rows that describe the samples: {names}", names=names))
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


def _feature_columns(
    names: list[str], numbers: Floats, texts: list[Categories | None], decimal: str | None
) -> list[Column]:
    units = [""] * len(names)
    for row in np.flatnonzero(np.isnan(numbers).all(axis=1)).tolist():
        if cells := texts[row]:
            units[row], texts[row] = _read_with_unit(cells, decimal, numbers[row])
    numbers.flags.writeable = False
    gaps = np.isnan(numbers).sum(axis=1).tolist()
    kinds, roles, reasons, hints = map(repeat, (ColumnKind.NUMBER, Role.FEATURE, None, MEASURED))
    return list(map(Column, names, kinds, numbers, texts, gaps, roles, reasons, units, hints))


def _read_with_unit(cells: Categories, decimal: str | None, line: Floats) -> tuple[str, Categories | None]:
    """A row such as 12%, 15% was text to its columns. Fill its line; give its unit and other texts."""
    written = list(map(parse_number, cells.levels))
    units = {number.unit for number in written if number}
    if len(units) != 1 or not all(
        n or means_no_value(text) for n, text in zip(written, cells.levels, strict=True)
    ):
        return "", cells
    values = [(number.comma if decimal == "," else number.point) if number else np.nan for number in written]
    line[:] = np.append(values, np.nan)[cells.codes]
    left = Categories(np.where(np.isnan(line), cells.codes, -1), cells.levels).take(np.arange(len(line)))
    return units.pop(), left if len(left.levels) else None


def _turned_texts(samples: list[Column], feature_count: int) -> list[Categories | None]:
    """Cells such as `<LOD` keep their text."""
    turned: list[Categories | None] = [None] * feature_count
    worded = [(at, c.texts) for at, c in enumerate(samples) if c.texts and Hint.DIGITS not in c.hints]
    if not worded:
        return turned
    shared = Categories.of(level for _, texts in worded for level in texts.levels)
    codes = np.full((feature_count, len(samples)), -1, np.int32)
    start = 0
    for at, texts in worded:
        stop = start + len(texts.levels)
        codes[:, at] = np.append(shared.codes[start:stop], -1)[texts.codes]
        start = stop
    for row in np.flatnonzero((codes >= 0).any(axis=1)).tolist():
        cells = Categories(codes[row], shared.levels)
        turned[row] = cells if len(shared.levels) == 1 else cells.take(np.arange(len(samples)))
    return turned


def _header_columns(table: Table, samples: list[str]) -> list[Column]:
    rows = ((row, cells_over(table, row, samples)) for row in table.origin.header_rows)
    return [
        description_column(title_before(table, row, samples[0]) or tr("Group"), unmerged(cells))
        for row, cells in rows
        if any(cells)
    ]


def _described_rows(turned: Table) -> list[Column]:
    """Former rows of words or of group codes. In a long list of features, so are the rows above them."""

    def is_words(column: Column) -> bool:
        has_only_texts = column.texts is not None and column.missing_count > turned.row_count / 2
        return has_only_texts and not all(map(means_no_value, column.texts.levels))  # type: ignore[union-attr]

    def is_codes(column: Column) -> bool:
        is_named = GROUPS.equal(words_of(column.name)[-1:]) and len(words_of(column.name)) <= 2
        return is_named and len(column.categories.levels) <= turned.row_count / 2

    is_long = len(turned.columns) > FEW_FEATURES
    candidates = turned.columns[:LEADING_ROWS] if is_long else turned.columns
    found = [at for at, column in enumerate(candidates) if is_words(column) or is_codes(column)]
    chosen = candidates[: found[-1] + 1] if is_long and found else [candidates[at] for at in found]
    rows = range(turned.row_count)
    return [replace(description_column(c.name, [c.text(row) for row in rows]), hints=c.hints) for c in chosen]


def _led_by(turned: Table, leading: list[Column]) -> Table:
    """With these columns first, in place of any former rows that they were made from."""
    replaced = {column.name for column in leading if Hint.MEASURED in column.hints}
    if replaced:
        turned = with_columns(turned, (column for column in turned.columns if column.name not in replaced))
    turned = with_roles(turned)
    taken = set(turned.by_name)
    for at, column in enumerate(leading):
        leading[at] = replace(column, name=free_name(column.name, taken), hints=frozenset())
        taken.add(leading[at].name)
    return put_columns(turned, leading, at=0)


def _without_counter_rows(turned: Table) -> Table:
    """Such a row counts the reads that fell on no gene, and would outweigh them all."""
    ends = dict.fromkeys((*turned.columns[:LEADING_ROWS], *turned.columns[-LEADING_ROWS:]))
    found = [column for column in ends if COUNTER_ROW.fullmatch(column.name)]
    if not found:
        return turned
    turned = put_columns(turned, (replace(c, default_role=Role.IGNORED, reason=COUNTER) for c in found))
    return noting(
        turned, Message("a counter's summary rows left out: {names}", names=[c.name for c in found])
    )
