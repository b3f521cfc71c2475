"""Small widgets that the panels and tabs share."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QListView,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QSplitter,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from pca_desktop.core.text import one_line
from pca_desktop.ui.icons import icon
from pca_desktop.ui.text import literal, tooltip

STRETCH = None
ARROW_AND_PADDING = 27  # of a combo box, in the style sheet


def label(text: str = "", look: str = "", wrap: bool = False) -> QLabel:
    """Always plain text. `look` is one of the style sheet's: muted, title or headline."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("look", look)
    made.setWordWrap(wrap)
    if wrap:  # one long word must not widen the window
        made.setMinimumWidth(60)
    return made


def button(text: str, action: Callable[[], object], look: str = "") -> QPushButton:
    made = QPushButton(literal(text))
    made.setAutoDefault(False)
    if look:
        made.setProperty(look, True)
    made.clicked.connect(lambda: action())
    return made


def tool_button(
    text: str, action: Callable[[], object] | None = None, icon_name: str = "", look: str = ""
) -> QToolButton:
    """With an icon, the text becomes its tooltip."""
    made = QToolButton()
    made.setText(literal(text))
    made.setAccessibleName(text)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if icon_name:
        made.setIcon(icon(icon_name, "muted"))
        made.setIconSize(QSize(16, 16))
        made.setToolTip(text)
    if look:
        made.setProperty(look, True)
    if action:
        made.clicked.connect(lambda: action())
    return made


def row(*items: QWidget | QLayout | None, margin: int = 0, spacing: int = 6) -> QHBoxLayout:
    layout = QHBoxLayout()
    _fill(layout, items, margin, spacing)
    return layout


def column(*items: QWidget | QLayout | None, margin: int = 0, spacing: int = 6) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, items, margin, spacing)
    return layout


def _fill(layout: QBoxLayout, items: Sequence[QWidget | QLayout | None], margin: int, spacing: int) -> None:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)


def holder(layout: QLayout) -> QWidget:
    made = QWidget()
    made.setLayout(layout)
    return made


def side_by_side(*parts: tuple[QWidget, int]) -> QSplitter:
    """Each part is a widget and its share of the width."""
    splitter = QSplitter()
    splitter.setChildrenCollapsible(False)
    splitter.setHandleWidth(6)
    for widget, _ in parts:
        splitter.addWidget(widget)
    splitter.setSizes([share * 1000 for _, share in parts])
    return splitter


def spin_box(low: int, high: int) -> QSpinBox:
    """It signals a typed number once it is finished, not at each digit."""
    made = QSpinBox(minimum=low, maximum=high)
    made.setKeyboardTracking(False)
    return made


def text_field(name: str, text: str = "", hint: str = "") -> QLineEdit:
    """What it holds is highlighted, so that typing replaces it."""
    made = QLineEdit(text, placeholderText=hint)
    made.setAccessibleName(name)
    made.selectAll()
    return made


class Choice(QComboBox):
    """A combo box of values that stays quick with 20,000 of them, and signals only the user's choices."""

    chosen = Signal(object)

    def __init__(
        self, name: str, options: Mapping[Any, object] | None = None, tip: str = "", width: int = 10
    ) -> None:
        super().__init__()
        self._values: Sequence[Any] = ()
        self._offered: Sequence[str] = ()
        self._texts = QStringListModel(self)
        view = QListView()
        view.setUniformItemSizes(True)
        self.setView(view)
        self.setModel(self._texts)
        self.setMaxVisibleItems(16)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(width)
        self.setMinimumWidth(44)
        self.setIconSize(QSize(0, 0))
        self.setAccessibleName(name)
        self.setToolTip(tip or name)
        self.activated.connect(self._on_activated)
        if options:
            self.offer(list(options), [str(text) for text in options.values()])

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()] if self._values else None

    def offer(self, values: Sequence[Any], texts: Sequence[str]) -> None:
        if (values, texts) != (self._values, self._offered):
            self._values, self._offered = values, texts
            self._texts.setStringList(texts)
            self.setCurrentIndex(0)

    def show_value(self, value: Any) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would cut a long name off in the middle of a letter."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        room = self.width() - ARROW_AND_PADDING
        option.currentText = self.fontMetrics().elidedText(
            option.currentText, Qt.TextElideMode.ElideRight, room
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def showPopup(self) -> None:
        """The list is as wide as its long names need, however narrow the box."""
        longest = max(self._offered[:2000], key=lambda text: len(text.encode(errors="replace")), default="")
        self.view().setMinimumWidth(min(max(self.fontMetrics().horizontalAdvance(longest) + 36, 150), 560))
        super().showPopup()

    def _on_activated(self) -> None:
        self.chosen.emit(self.value)


class Link(QToolButton):
    """One line of clickable text, shortened to the room that it is given."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.full_text = ""
        self._room = 400
        self.setProperty("link", True)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(40)

    def say(self, text: str, hint: str) -> None:
        self.full_text = one_line(text, 2000)
        self.setToolTip(tooltip(f"{self.full_text}\n{hint}"))
        self.fit(self._room)

    def fit(self, room: int) -> None:
        self._room = room
        shown = self.fontMetrics().elidedText(self.full_text, Qt.TextElideMode.ElideRight, room - 50)
        self.setText(shown.replace("&", "&&"))


class Card(QFrame):
    """A titled panel, with its controls in the title's row."""

    title_double_clicked = Signal()

    def __init__(
        self, title: str, *body: QWidget | QLayout | None, controls: Sequence[QWidget | None] = ()
    ) -> None:
        super().__init__()
        self.title = label(title, "title")
        self._controls = holder(row(*controls, spacing=5))
        self._has_controls = bool(controls)
        self._stretch = int(STRETCH in controls)
        self.header = row(self.title, STRETCH, spacing=5)
        self.header.insertWidget(1, self._controls, self._stretch)
        self.header.setContentsMargins(8, 2, 2, 0)
        self._second_line = row(STRETCH, spacing=0)
        self._second_line.setContentsMargins(6, 0, 4, 0)
        self._lines = holder(self.header), holder(self._second_line)
        for line, least in zip(self._lines, (27, 24), strict=True):
            line.setFixedHeight(max(least, self.fontMetrics().height() + least - 15))
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._lines[1].hide()
        self.setLayout(column(*self._lines, *body, margin=2, spacing=0))
        self.setAccessibleName(title)

    def stack_header(self, stacked: bool) -> None:
        """Put the controls on a line of their own, or back beside the title."""
        if not self._has_controls or stacked != self._lines[1].isHidden():
            return
        if stacked:
            self._second_line.insertWidget(0, self._controls)
        else:
            self.header.insertWidget(1, self._controls, self._stretch)
        self._controls.show()
        self._lines[1].setVisible(stacked)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.title_double_clicked.emit()


def padded(*items: QWidget | QLayout | None) -> QVBoxLayout:
    """For text and controls inside a card."""
    return column(*items, margin=8)
