"""The line above the plots that says what was decided about the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QToolButton, QWidget

from pca_desktop.core.messages import tr
from pca_desktop.core.text import one_line
from pca_desktop.ui.editing.editor import Editor
from pca_desktop.ui.editing.parts import Part, Tone, parts
from pca_desktop.ui.text import tooltip
from pca_desktop.ui.widgets import row, tool_button

GAP = 5
# A part is shortened this far before any is dropped.
LEAST_WIDTHS = {Tone.FACT: 130, Tone.DECISION: 190, Tone.OFFER: 190, Tone.CAUTION: 620}


class Chip(QFrame):
    """One part: its text, then its answers or the cross that overrules it."""

    def __init__(self, line: QWidget, part: Part, show_panel: Callable[[bool], object]) -> None:
        super().__init__(line)
        self.part = part
        self._full_text = one_line(part.text, 400)
        self.setProperty("tone", part.tone.value)
        self._show_panel = show_panel
        self.text = tool_button(self._full_text, self._open)
        self.text.setCursor(Qt.CursorShape.PointingHandCursor)
        hint = part.adjust.text if part.adjust else tr("Click to see or change how the file was read.")
        self.text.setToolTip(tooltip("\n".join(dict.fromkeys([part.text, *map(str, part.notes), hint]))))
        self.answers = [
            tool_button(answer.text, partial(self._answer, at), look="answer")
            for at, answer in enumerate(part.answers)
        ]
        self.cross: QToolButton | None = None
        if part.overrule:
            self.cross = tool_button(part.overrule.text, self._overrule, "close")
            self.cross.setIconSize(QSize(11, 11))
        self.setLayout(row(self.text, *self.answers, *filter(None, [self.cross]), spacing=0))
        self.text_width = self.fontMetrics().horizontalAdvance(self._full_text) + 2
        self.least_width = min(self.text_width, LEAST_WIDTHS[part.tone])
        self.text.setText("")
        self.ensurePolished()
        self.frame_width = 20 + sum(
            each.sizeHint().width() for each in filter(None, [*self.answers, self.cross])
        )

    def place(self, left: int, text_width: int) -> int:
        """Returns where the next may start."""
        shown = self.fontMetrics().elidedText(self._full_text, Qt.TextElideMode.ElideRight, text_width)
        self.text.setText(shown.replace("&", "&&"))
        self.text.setFixedWidth(text_width + 18)
        self.setGeometry(left, 1, text_width + self.frame_width, self.parentWidget().height() - 2)  # type: ignore[union-attr]
        return left + self.width() + GAP

    def _open(self) -> None:
        if self.part.adjust:
            self.part.adjust.run()
        else:
            self._show_panel(self.part.leaves_out)

    def _answer(self, at: int) -> None:
        self.part.answers[at].run()

    def _overrule(self) -> None:
        if self.part.overrule:
            self.part.overrule.run()


class DecisionLine(QWidget):
    """Always one line high, so that nothing moves when it changes."""

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._show_panel = partial(editor.show_form, "decisions")
        self.chips: list[Chip] = []
        self.more = tool_button("", self._show_panel, look="link")
        self.more.setParent(self)
        self.more.hide()
        self.setFixedHeight(self.fontMetrics().height() + 10)
        self.setAccessibleName(tr("How the table was read"))
        # One change sends several signals, and the plots' work should start first.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._show)
        editor.session.document_changed.connect(self._soon.start)
        editor.session.analysis_changed.connect(self._soon.start)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _show(self) -> None:
        new = parts(self._editor)
        if list(map(_wording, new)) == [_wording(chip.part) for chip in self.chips]:
            for chip, part in zip(self.chips, new, strict=True):
                chip.part = part
            return
        for chip in self.chips:
            chip.hide()
            chip.deleteLater()
        self.chips = [Chip(self, part, self._show_panel) for part in new]
        self._arrange()

    def _arrange(self) -> None:
        shown = self._those_that_fit()
        hidden_count = sum(chip not in shown for chip in self.chips[1:])
        self.more.setVisible(hidden_count > 0)
        self.more.setText(tr("{n} more", n=hidden_count))
        self.more.setAccessibleName(self.more.text())
        widths = {chip: chip.least_width for chip in shown}
        spare = self.width() - _length(shown) - (self.more.sizeHint().width() if hidden_count else 0)
        for chip in sorted(shown, key=lambda chip: (chip.part.tone is Tone.FACT, chip.text_width)):
            grown = max(min(chip.text_width - widths[chip], spare), 0)
            widths[chip] += grown
            spare -= grown
        left = 0
        for chip in self.chips:
            chip.setVisible(chip in widths)
            if chip in widths:
                left = chip.place(left, widths[chip])
        self.more.setGeometry(left, 1, self.more.sizeHint().width(), self.height() - 2)

    def _those_that_fit(self) -> list[Chip]:
        """The table's size gives way first. Then the least important do, but never a caution."""
        cut_off = sum(
            chip.text_width - chip.least_width for chip in self.chips if chip.part.tone is not Tone.FACT
        )
        is_crowded = len(self.chips) > 1 and _length(self.chips) + cut_off > self.width()
        shown = self.chips[1:] if is_crowded else self.chips
        room = self.width()
        for chip in sorted(shown, key=lambda chip: (chip.part.importance, -self.chips.index(chip))):
            if _length(shown) > room and chip.part.tone is not Tone.CAUTION:
                shown = [each for each in shown if each is not chip]
                room = self.width() - self.fontMetrics().horizontalAdvance(tr("{n} more", n=10)) - 20
        return shown


def _length(chips: list[Chip]) -> int:
    return sum(chip.least_width + chip.frame_width + GAP for chip in chips)


def _wording(part: Part) -> tuple[object, ...]:
    return part.text, part.tone, part.notes, part.overrule is None
