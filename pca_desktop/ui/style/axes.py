"""The Style panel's pages for the axes, and for the text."""

import math

from PySide6.QtCore import Signal
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QDoubleSpinBox, QLineEdit, QWidget

from pca_desktop.core.messages import tr
from pca_desktop.look import LARGEST_FONT, SMALLEST_FONT, Look
from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.chart import Axis
from pca_desktop.plotting.style import USUAL_POINTS
from pca_desktop.plotting.styling import subjects
from pca_desktop.ui.style.form import Form, Setting, StyledPlot, field
from pca_desktop.ui.widgets import STRETCH, button, label, row

X, Y = 0, 1
Ends = tuple[float, float]


class RangeBoxes(QWidget):
    """The two ends of an axis. An empty box stands for the end that is shown now."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.low = QLineEdit()
        self.low.setAccessibleName(tr("Lower end"))
        self.high = QLineEdit()
        self.high.setAccessibleName(tr("Upper end"))
        self._shown: Ends = (0, 1)
        self._ends: Ends | None = None
        self.setLayout(row(self.low, label("–"), self.high, spacing=4))
        for box in (self.low, self.high):
            box.editingFinished.connect(self._read)

    def ends(self) -> Ends | None:
        return self._ends

    def show_ends(self, ends: Ends | None, shown: Ends) -> None:
        self._ends = ends
        self._shown = shown
        for side, box in enumerate((self.low, self.high)):
            box.setPlaceholderText(f"{shown[side]:.4g}")
            if not box.isModified():
                box.setText(f"{ends[side]:.12g}" if ends else "")

    def _read(self) -> None:
        """What is no range gives way to the last one."""
        boxes = self.low, self.high
        if not any(box.isModified() for box in boxes):
            return
        texts = [box.text().strip().replace("−", "-").replace(",", ".") for box in boxes]
        try:
            low, high = (
                float(text) if text else end for text, end in zip(texts, rounded(self._shown), strict=True)
            )
        except ValueError:
            low = high = math.nan
        if not any(texts):
            self._ends = None
        elif math.isfinite(high - low) and low < high:
            self._ends = low, high
        for box in boxes:
            box.setModified(False)
        self.show_ends(self._ends, self._shown)
        self.edited.emit()


class AxesPage(Form):
    def __init__(self, styled: StyledPlot) -> None:
        super().__init__(styled)
        self.x_title = self.line(self._axis_setting(X, "title"), lambda: self._axis(X).title)
        self.y_title = self.line(self._axis_setting(Y, "title"), lambda: self._axis(Y).title)
        self.x_range = self._range(X)
        self.y_range = self._range(Y)
        self.keep_zoom = button(tr("Use the present zoom"), self._keep_zoom)
        self.scales = self.choice(
            tr("Aspect"),
            Setting(
                lambda look: look.plot(styled.name).equal_axes,
                lambda look, equal: look.with_plot(styled.name, equal_axes=equal),
            ),
            lambda: {None: tr("Automatic"), True: tr("Equal scales"), False: tr("Free scales")},
            tr("Equal scales keep distances and angles true. Free ones fill the plot."),
        )
        self.grid = self.switch(tr("Grid"), self.appearance("grid"))
        self.zero_lines = self.switch(tr("Zero lines"), self.appearance("zero_lines"))
        self.arrows = self.choice(
            tr("PC arrows"),
            field("component_arrows"),
            lambda: {None: tr("Automatic"), True: tr("Shown"), False: tr("Hidden")},
            tr("Automatic shows them in the window, but not in an exported score plot."),
        )
        self.add(tr("x title"), self.x_title, self._has_plain_axes)
        self.add(tr("x range"), self.x_range, lambda: self._axis(X).ticks is None)
        self.add(tr("y title"), self.y_title, self._has_plain_axes)
        self.add(tr("y range"), self.y_range, lambda: self._axis(Y).ticks is None)
        self.add("", row(self.keep_zoom, STRETCH), lambda: styled.plot.zoomed_box and self._has_plain_axes())
        self.add(tr("Aspect"), self.scales, lambda: styled.chart().aspect and self._has_plain_axes())
        self.add(tr("PC arrows"), self.arrows, self._has_component_arrows)
        self.add("", row(self.grid, self.zero_lines, STRETCH, spacing=14))

    def _has_plain_axes(self) -> bool:
        """A cube or a matrix of plots paints its own, of which only the lines can be switched."""
        return self.styled.chart().fringe is None

    def refresh(self) -> None:
        super().refresh()
        self.zero_lines.setVisible(self._axis(X).zero_line or self.styled.name == "pairs")

    def _axis(self, side: int) -> Axis:
        return self.styled.chart().y if side == Y else self.styled.chart().x

    def _has_component_arrows(self) -> bool:
        is_drawn = any(isinstance(mark, Arrows) and mark.over_points for mark in self.styled.chart().over)
        return is_drawn or (self.styled.look.component_arrows is False and bool(self.styled.chart().clouds))

    def _axis_setting(self, side: int, name: str) -> Setting:
        styled = self.styled

        def read(look: Look) -> object:
            return getattr(look.plot(styled.name).axis(subjects(styled.chart())[side]), name)

        def write(look: Look, value: object) -> Look:
            return look.with_axis(styled.name, subjects(styled.chart())[side], **{name: value})

        return Setting(read, write)

    def _range(self, side: int) -> RangeBoxes:
        made = RangeBoxes()

        def show(ends: Ends | None) -> None:
            made.show_ends(ends, self._shown(side))

        self.tie(made, self._axis_setting(side, "ends"), made.edited, made.ends, show)
        return made

    def _shown(self, side: int) -> Ends:
        box = self.styled.plot.frame.box
        low, high = sorted(end * self._axis(side).factor for end in (box[2:] if side == Y else box[:2]))
        return low, high

    def _keep_zoom(self) -> None:
        look = self.styled.look
        for side in (X, Y):
            look = self._axis_setting(side, "ends").write(look, rounded(self._shown(side)))
        self.styled.change(look)


class TextPage(Form):
    def __init__(self, styled: StyledPlot) -> None:
        super().__init__(styled)
        families = [each for each in QFontDatabase.families() if not QFontDatabase.isPrivateFamily(each)]
        fonts = {"": tr("Automatic")} | dict(zip(families, families, strict=True))
        tip = tr("Automatic is Arial, or its nearest match, in an exported figure.")
        self.family = self.choice(tr("Font"), self.appearance("font"), lambda: fonts, tip)
        self.points = _FontSize()
        self.tie(
            self.points,
            self.appearance("font_size"),
            self.points.valueChanged,
            self.points.chosen,
            self.points.show_size,
            True,
        )
        self.caption = self.switch(tr("Caption"), self.appearance("caption"))
        self.add(tr("Font"), self.family)
        self.add(tr("Font size"), self.points)
        self.add("", self.caption)


class _FontSize(QDoubleSpinBox):
    """Its lowest value stands for the automatic size."""

    def __init__(self) -> None:
        super().__init__(decimals=1, singleStep=0.5, suffix=" pt")
        self.setKeyboardTracking(False)
        self.setRange(SMALLEST_FONT - self.singleStep(), LARGEST_FONT)
        self.setSpecialValueText(tr("Automatic"))
        self.setToolTip(tr("The size in an exported figure. Automatic is 7 pt, or 9 pt in a wide figure."))

    def chosen(self) -> float | None:
        return self.value() if self.value() >= SMALLEST_FONT else None

    def show_size(self, points: float | None) -> None:
        self.setValue(points or self.minimum())

    def stepBy(self, steps: int) -> None:
        if self.chosen() is None:
            self.setValue(USUAL_POINTS + steps * self.singleStep())
        else:
            super().stepBy(steps)


def rounded(ends: Ends) -> Ends:
    """To about a hundredth of the distance between them."""
    decimals = 2 - math.floor(math.log10(ends[1] - ends[0]))
    return round(float(ends[0]), decimals), round(float(ends[1]), decimals)
