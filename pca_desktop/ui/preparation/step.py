"""One transform of the chain, with its settings."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from pca_desktop.core.messages import tr
from pca_desktop.model.transforms import Transform
from pca_desktop.ui.preparation.catalogue import OFFERS, Control, Setting
from pca_desktop.ui.text import tooltip
from pca_desktop.ui.widgets import Card, Choice, holder, label, row, spin_box, tool_button


class StepCard(Card):
    changed = Signal(object)  # the transform with its new settings
    refused = Signal(object)  # the Message that says what its settings must obey
    moved = Signal(int)  # -1 for earlier, 1 for later
    removed = Signal()

    def __init__(self, transform: Transform, place: int, count: int) -> None:
        self.transform = transform
        self.offer = OFFERS[type(transform)]
        super().__init__(f"{place + 1}  {self.offer.name}")
        self.earlier = tool_button(tr("Move earlier"), partial(self.moved.emit, -1), "up")
        self.later = tool_button(tr("Move later"), partial(self.moved.emit, 1), "down")
        self.remove = tool_button(tr("Remove this step"), self.removed.emit, "close")
        self.earlier.setEnabled(place > 0)
        self.later.setEnabled(place < count - 1)
        for each in (self.earlier, self.later, self.remove):
            self.header.addWidget(each)
        self.controls = {setting.field: self._control(setting) for setting in self.offer.settings}
        if self.controls:
            settings = row(spacing=5)
            settings.setContentsMargins(8, 0, 4, 5)
            for setting in self.offer.settings:
                settings.addWidget(label(str(setting.title), "muted"))
                settings.addWidget(self.controls[setting.field])
            settings.addStretch(1)
            self.layout().addWidget(holder(settings))  # type: ignore[union-attr]
        self.scope = label(look="muted", wrap=True)
        self.scope.setContentsMargins(8, 0, 4, 5)
        self.layout().addWidget(self.scope)  # type: ignore[union-attr]

    def show_transform(self, transform: Transform, groups: Sequence[str]) -> None:
        """`transform` is of the same class as the card's."""
        self.transform = transform
        self.setToolTip(tooltip(f"{self.offer.purpose}\n{transform.sentence()}"))
        only = getattr(transform, "only", ())  # a finding's fix limits a log to some features
        self.scope.setText(tr("Only {names}", names=only))
        self.scope.setVisible(bool(only))
        names = list(dict.fromkeys([*groups, *transform.columns]))
        for setting in self.offer.settings:
            control, value = self.controls[setting.field], getattr(transform, setting.field)
            with QSignalBlocker(control):
                if isinstance(control, QLineEdit):
                    control.setText(f"{value:.15g}")
                elif isinstance(control, QSpinBox):
                    control.setValue(value)
                elif isinstance(control, Choice):
                    if setting.control is Control.GROUP:
                        control.offer(names, names)
                    elif setting.control is Control.OPTIONAL_GROUP:
                        control.offer([None, *names], [tr("None"), *names])
                    control.show_value(value)

    def _control(self, setting: Setting) -> QWidget:
        apply = partial(self._apply, setting.field)
        made: QWidget
        if setting.control is Control.NUMBER:
            made = box = QLineEdit()
            box.setMaximumWidth(90)
            box.editingFinished.connect(lambda: apply(_number(box.text())) if box.isModified() else None)
        elif setting.control is Control.WHOLE:
            made = spin_box(setting.values[0], setting.values[-1])
            made.setFixedWidth(self.fontMetrics().horizontalAdvance(str(setting.values[-1])) + 42)
            made.setSingleStep(setting.values.step)
            made.valueChanged.connect(apply)
        else:
            options = {value: value for value in setting.values}
            made = Choice(str(setting.title), options, width=2 if options else 7)
            made.chosen.connect(apply)
        made.setAccessibleName(str(setting.title))
        return made

    def _apply(self, field: str, value: object) -> None:
        transform: Any = self.transform
        try:
            changed = replace(transform, **{field: value})
        except ValueError:
            self.refused.emit(self.offer.rule)
        else:
            self.changed.emit(changed)


def _number(text: str) -> float:
    """NaN, which every transform refuses, for anything else."""
    try:
        return float(text)
    except ValueError:
        return float("nan")
