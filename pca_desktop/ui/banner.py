"""A message in the window itself, with what to do about it."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLabel, QPushButton

from pca_desktop.core.messages import tr
from pca_desktop.ui.icons import icon
from pca_desktop.ui.widgets import button, label, row, tool_button

LONGEST = 700


class Banner(QFrame):
    changed = Signal()  # it was shown, reworded or hidden

    def __init__(self, closable: bool = True) -> None:
        super().__init__()
        self.text, self._badge = label(wrap=True), QLabel()
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.buttons: list[QPushButton] = []
        self._line = row(self._badge, self.text, spacing=8)
        self._line.setContentsMargins(10, 6, 6, 6)
        self._line.setStretch(1, 1)
        if closable:
            self._line.addWidget(tool_button(tr("Dismiss"), self.hide, "close"))
        self.setLayout(self._line)
        self.hide()

    def say(
        self, text: str, warning: bool = True, offers: Mapping[str, Callable[[], object]] | None = None
    ) -> None:
        self.text.setText(text if len(text) <= LONGEST else f"{text[: LONGEST // 2]}…{text[-LONGEST // 2 :]}")
        self._badge.setPixmap(
            (icon("warning", "negative") if warning else icon("info", "accent")).pixmap(18, 18)
        )
        self.setProperty("warning", warning)
        self.style().polish(self)
        for old in self.buttons:
            old.hide()
            old.deleteLater()
        self.buttons = [button(title, action) for title, action in (offers or {}).items()]
        for place, new in enumerate(self.buttons, 2):
            self._line.insertWidget(place, new)
            new.show()
        self.setVisible(True)

    def setVisible(self, visible: bool) -> None:
        is_news = visible or not self.isHidden()
        super().setVisible(visible)
        if is_news:
            self.changed.emit()

    def unwrapped_width(self) -> int:
        text = self.text.fontMetrics().horizontalAdvance(self.text.text())
        return self.sizeHint().width() - self.text.sizeHint().width() + text + 12
