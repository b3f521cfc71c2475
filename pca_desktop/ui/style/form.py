"""What the Style panel's pages share: labelled controls that are tied to the Look."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, SignalInstance
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLayout, QLineEdit, QSlider, QWidget

from pca_desktop.core.messages import Message
from pca_desktop.look import Look
from pca_desktop.plotting.chart import Chart
from pca_desktop.session.session import Session
from pca_desktop.ui.plots.plot import Plot
from pca_desktop.ui.widgets import Choice, label


@dataclass
class StyledPlot:
    """The plot that the panel is open for."""

    session: Session
    name: str
    plot: Plot
    chart: Callable[[], Chart]  # as it would be without the user's settings
    for_all_plots: bool = True  # where a change of appearance goes

    @property
    def look(self) -> Look:
        return self.session.document.look

    def change(self, look: Look, gesture: object = None) -> None:
        self.session.change(Message("change the style"), gesture, look=look)


@dataclass(frozen=True)
class Setting:
    """One value of the Look: how to read it, and the Look that has another."""

    read: Callable[[Look], Any]
    write: Callable[[Look, Any], Look]


def field(name: str) -> Setting:
    return Setting(lambda look: getattr(look, name), lambda look, value: replace(look, **{name: value}))


class Form(QWidget):
    """A page of controls. A row is shown only while it applies to the plot."""

    def __init__(self, styled: StyledPlot) -> None:
        super().__init__()
        self.styled = styled
        self.rows = QFormLayout(self)
        self.rows.setContentsMargins(4, 6, 4, 2)
        self.rows.setVerticalSpacing(5)
        self.rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._updates: list[Callable[[], object]] = []

    def applies(self) -> bool:
        """Whether the page has anything to offer for this plot."""
        return True

    def refresh(self) -> None:
        for update in self._updates:
            update()

    def appearance(self, name: str) -> Setting:
        styled = self.styled

        def write(look: Look, value: Any) -> Look:
            if styled.for_all_plots:
                return look.with_appearance(**{name: value})
            return look.with_plot(
                styled.name, appearance=replace(look.appearance_of(styled.name), **{name: value})
            )

        return Setting(lambda look: getattr(look.appearance_of(styled.name), name), write)

    def add(self, title: str, part: QWidget | QLayout, when: Callable[[], object] | None = None) -> None:
        if title:
            self.rows.addRow(label(title), part)
        else:
            self.rows.addRow(part)
        if title and isinstance(part, QWidget):
            part.setAccessibleName(title)
        if when:
            self._updates.append(lambda: self.rows.setRowVisible(part, bool(when())))

    def tie(
        self,
        control: QWidget,
        setting: Setting,
        edited: SignalInstance,
        value: Callable[[], Any],
        show: Callable[[Any], object],
        merged: bool = False,
    ) -> None:
        """With `merged`, one change after another by this control is one undo step."""
        gesture = object()

        def update() -> None:
            with QSignalBlocker(control):
                show(setting.read(self.styled.look))

        def write(*_: object) -> None:
            self.styled.change(setting.write(self.styled.look, value()), gesture if merged else None)

        self._updates.append(update)
        edited.connect(write)

    def choice(
        self, title: str, setting: Setting, options: Callable[[], Mapping[Any, object]], tip: str = ""
    ) -> Choice:
        made = Choice(title, tip=tip, width=14)

        def show(value: Any) -> None:
            offered = options()
            made.offer(list(offered), list(map(str, offered.values())))
            made.show_value(value)

        self.tie(made, setting, made.chosen, lambda: made.value, show)
        return made

    def switch(self, title: str, setting: Setting) -> QCheckBox:
        made = QCheckBox(title)
        self.tie(made, setting, made.toggled, made.isChecked, made.setChecked)
        return made

    def slider(self, setting: Setting, low: float, high: float) -> QSlider:
        made = QSlider(Qt.Orientation.Horizontal)
        made.setSingleStep(5)
        made.setRange(round(low * 100), round(high * 100))

        def show(value: float) -> None:
            made.setValue(round(min(max(value, low), high) * 100))

        self.tie(made, setting, made.valueChanged, lambda: made.value() / 100, show, merged=True)
        return made

    def line(self, setting: Setting, placeholder: Callable[[], str]) -> QLineEdit:
        """The plot follows each letter that is typed."""
        made = QLineEdit()

        def show(text: str) -> None:
            made.setPlaceholderText(placeholder())
            if text != made.text():
                made.setText(text)

        self.tie(made, setting, made.textEdited, made.text, show, merged=True)
        return made
