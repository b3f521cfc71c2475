"""Bring another file's rows into the shape of a model's table, so that they can be projected."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from pca_desktop.core.messages import UserError
from pca_desktop.table.edit import TableEdit, edited, steps
from pca_desktop.table.shape.rename import RenameColumns
from pca_desktop.table.shape.sample_columns import outline_of_turn
from pca_desktop.table.shape.sample_names import some_of
from pca_desktop.table.shape.spread import Spread
from pca_desktop.table.shape.turn import Turn
from pca_desktop.table.table import Table

NAME_COLUMNS_TRIED = 10


def shaped_like(model: Table, source: Table) -> Table:
    """Whichever way round it was saved, and with those of the model's edits that apply to other rows."""
    history = steps(model)
    start = max((at + 1 for at, (_, edit, _) in enumerate(history) if edit.reshapes), default=0)
    laid_out = history[start - 1][2] if start else model.source
    table = _in_layout_of(laid_out, _with_those_that_apply(source, model.edits[: max(start - 1, 0)]))
    table = edited(table, _respelling(laid_out, table))
    return _with_those_that_apply(table, model.edits[start:])


def _with_those_that_apply(table: Table, edits: Iterable[TableEdit]) -> Table:
    for edit in edits:
        if applicable := edit.for_new_rows():
            with suppress(UserError):  # it concerns a column that the new rows need not have
                table = edited(table, [applicable])
    return table


def shared_count(model: Table, table: Table) -> int:
    """How many of the model's numeric columns the table has."""
    return sum(name in table.slot_by_name for name in model.slot_by_name)


def _in_layout_of(model: Table, source: Table) -> Table:
    wanted = set(map(_spelling, model.slot_by_name))

    def found(names: Iterable[str]) -> int:
        return len(wanted.intersection(map(_spelling, names)))

    best, best_count = source, found(source.by_name)
    if best_count == len(wanted):
        return source
    for edit in _layouts(model, source, wanted):
        with suppress(UserError):
            table = edited(source, [edit])
            if (count := found(table.slot_by_name)) > best_count:
                best, best_count = table, count
    return best


def _layouts(model: Table, source: Table, wanted: set[str]) -> list[TableEdit]:
    """The model's own spread, and a turn by each column that lists the features."""
    layouts: list[TableEdit] = []
    namings = []
    for edit in model.edits:
        if isinstance(edit, Spread):
            values = tuple(name for name in edit.values_from if name in source.slot_by_name)
            periods = tuple(outline_of_turn(source).samples(source)) if len(edit.values_from) > 1 else ()
            layouts.append(replace(edit, values_from=periods or values or edit.values_from))
        elif isinstance(edit, Turn) and source.by_name.keys() >= set(edit.named_by):
            namings.append(edit.named_by)
    for column in source.columns[:NAME_COLUMNS_TRIED]:
        cells = [column.text(row) for row in some_of(range(source.row_count))]
        if sum(_spelling(cell) in wanted for cell in cells) > min(len(cells), len(wanted)) / 4:
            namings.append((column.name,))
    if namings:
        turn = outline_of_turn(source, fewest_samples=1)
        known = (name for edit in model.edits if isinstance(edit, Turn) for name in edit.annotations)
        annotations = tuple(dict.fromkeys((*turn.annotations, *turn.named_by, *known)))
        for named_by in dict.fromkeys(namings):
            is_lone = len(source.slot_by_name.keys() - {*annotations, *named_by}) == 0
            named = replace(turn, named_by=named_by, annotations=() if is_lone else annotations)
            layouts.append(named.with_descriptions_of(source))
    return layouts


def _respelling(model: Table, table: Table) -> list[TableEdit]:
    absent = {_spelling(name): name for name in model.by_name if name not in table.by_name}
    spare = [name for name in table.by_name if name not in model.by_name] if absent else []
    pairs = [(name, absent.pop(_spelling(name))) for name in spare if _spelling(name) in absent]
    return [RenameColumns(tuple(pairs))] if pairs else []


def _spelling(name: str) -> str:
    """The same for `1100`, `1100.0` and `1100,00`. Other names must be equal: Co is not CO."""
    if name[:1].isdigit():
        with suppress(ValueError):
            return repr(float(name.replace(",", ".")))
    return name
