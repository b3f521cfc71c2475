"""Name the selected rows as a group, rename a column, and rename or merge groups."""

from functools import partial

import numpy as np

from pca_desktop.core.messages import Message, UserError, tr
from pca_desktop.session.roles import grouping_columns
from pca_desktop.session.session import Edit
from pca_desktop.table.editing import free_name
from pca_desktop.table.roles.reasons import MOST_GROUPS
from pca_desktop.table.shape.groups import NameGroup, RenameGroups
from pca_desktop.table.shape.rename import RenameColumns
from pca_desktop.table.table import Column
from pca_desktop.ui.editing.editor import Editor
from pca_desktop.ui.editing.form import Form, LevelTable, adding, labelled
from pca_desktop.ui.widgets import STRETCH, Choice, button, label, row, text_field

NEW_NAME = 2  # the column of the table of groups


class NameGroupForm(Form):
    """It names the rows that are selected when it is applied, so the lasso can still be mended."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, tr("Name as a group"))
        groups = [
            name for name in self.session.document.recipe.groups if self.table.by_name[name].numbers is None
        ]
        own = [
            edit.column for edit in self.table.edits if isinstance(edit, NameGroup) and edit.column in groups
        ]
        fresh = free_name(tr("My groups"), self.table.by_name)
        self.name = text_field(tr("Group's name"))
        self.column = Choice(tr("In the column"), width=24)
        self.column.offer([fresh, *groups], [tr("{name} (new)", name=fresh), *groups])
        self.column.show_value(own[-1] if own else fresh)
        self.count = label(look="muted")
        self.lay_out(labelled(self.name, self.column), self.count)
        self.session.selection.changed.connect(self._show_count)
        self._show_count()

    def edit(self) -> tuple[Message, Edit]:
        selection = self.session.selection
        if not selection.count:
            raise UserError("Select some rows first, in a plot or in the data table.")
        edit = NameGroup(self.column.value, self.name.text().strip(), self.table.ids_of(selection.mask))
        return Message("name a group"), adding(edit)

    def _show_count(self) -> None:
        self.count.setText(tr("{n} selected", n=self.session.selection.count))


class RenameColumnForm(Form):
    def __init__(self, editor: Editor, name: str | None = None) -> None:
        super().__init__(editor, tr("Rename a column"))
        self.column = self.choice(tr("Column"), list(self.table.by_name), name)
        self.name = text_field(tr("New name"), self.column.value)
        self.column.chosen.connect(self.name.setText)
        self.lay_out(labelled(self.column, self.name))
        self.name.setFocus()

    def edit(self) -> tuple[Message, Edit]:
        if self.name.text().strip() == self.column.value:
            raise UserError("Type a new name first.")
        return Message("rename a column"), adding(
            RenameColumns(((self.column.value, self.name.text().strip()),))
        )


class RenameGroupsForm(Form):
    def __init__(self, editor: Editor, name: str | None = None) -> None:
        super().__init__(editor, tr("Rename or merge groups"))
        document = self.session.document
        columns = list(dict.fromkeys([*grouping_columns(document), *filter(None, [name])]))
        self.column = self.choice(tr("Column"), columns, name or document.look.colour_by)
        self.levels = LevelTable(tr("Group"), tr("Count"), tr("New name"))
        self.levels.setColumnWidth(1, 70)
        self.levels.setColumnWidth(NEW_NAME, 190)
        self.merge = button(tr("Merge the highlighted"), self._merge)
        hint = label(tr("Groups that are given the same name become one."), "muted")
        self.lay_out(labelled(self.column), self.levels, row(hint, STRETCH, self.merge))
        self.column.chosen.connect(self._load)
        self.levels.itemSelectionChanged.connect(self._enable_merge)
        self._enable_merge()
        self._load()

    def edit(self) -> tuple[Message, Edit]:
        names = [
            (old, new.strip())
            for old, new in zip(self.levels.texts(0), self.levels.texts(NEW_NAME), strict=True)
        ]
        if not all(new for _, new in names):
            raise UserError("A name cannot be empty.")
        given = {new for old, new in names if new != old}
        if not given:
            raise UserError("Type a new name first.")
        edit = RenameGroups(self.column.value, tuple(pair for pair in names if pair[1] in given))
        return Message("rename groups"), adding(edit)

    def _load(self) -> None:
        self.levels.fill([])
        self.load(partial(_groups_of, self.table.by_name[self.column.value]), self.levels.fill)

    def _enable_merge(self) -> None:
        self.merge.setEnabled(len(self.levels.highlighted()) > 1)

    def _merge(self) -> None:
        chosen = self.levels.highlighted()
        names = self.levels.texts(NEW_NAME)
        merged = " + ".join(dict.fromkeys(names[at] for at in chosen))
        for at in chosen:
            self.levels.put(at, NEW_NAME, merged)


def _groups_of(column: Column) -> list[tuple[str, str, str]]:
    groups = column.categories
    if len(groups.levels) > MOST_GROUPS:
        raise UserError(
            "“{name}” has {n} different values, too many to list.", name=column.name, n=len(groups.levels)
        )
    counts = np.bincount(groups.codes + 1, minlength=len(groups.levels) + 1)[1:]
    return [(level, f"{count:,}", level) for level, count in zip(groups.levels, counts, strict=True)]
