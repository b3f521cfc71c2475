"""The Style panel's page for the points: their colours, shapes, sizes and outlines."""

from collections.abc import Callable
from dataclasses import replace

from pca_desktop.core.messages import tr
from pca_desktop.look import NO_SHAPES, Look, Outline
from pca_desktop.plotting.charts.outlines import OUTLINE_NAMES
from pca_desktop.table.table import Column
from pca_desktop.ui.style.form import Form, Setting, StyledPlot, field


class PointsPage(Form):
    def __init__(self, styled: StyledPlot) -> None:
        super().__init__(styled)
        self.colour_by = self.choice(
            tr("Colour by"),
            field("colour_by"),
            lambda: {None: tr("Nothing"), **self._columns(lambda _: True)},
        )
        self.shape_by = self.choice(
            tr("Shape by"),
            field("shape_by"),
            lambda: {
                None: tr("As the colours"),
                NO_SHAPES: tr("Nothing"),
                **self._columns(self._is_grouping),
            },
        )
        self.size_by = self.choice(
            tr("Size by"),
            field("size_by"),
            lambda: {None: tr("Nothing"), **self._columns(lambda column: not self._is_grouping(column))},
        )
        self.point_size = self.slider(self.appearance("point_size"), 0.4, 2.5)
        self.opacity = self.slider(self.appearance("opacity"), 0.1, 1)
        self.outline = self.choice(
            tr("Outlines"),
            Setting(lambda look: look.outline if look.ellipses else None, _with_outline),
            lambda: {None: tr("None"), **OUTLINE_NAMES},
            tr(
                "A data ellipse shows where a group's rows lie; a confidence ellipse, where its mean may lie."
            ),
        )
        self.add(tr("Colour by"), self.colour_by)
        self.add(tr("Shape by"), self.shape_by)
        self.add(tr("Size by"), self.size_by)
        self.add(tr("Point size"), self.point_size)
        self.add(tr("Opacity"), self.opacity)
        self.add(tr("Outlines"), self.outline, lambda: styled.name == "projected")

    def applies(self) -> bool:
        return bool(self.styled.chart().clouds)

    def _is_grouping(self, column: Column) -> bool:
        return column.numbers is None or column.name in self.styled.session.document.recipe.groups

    def _columns(self, suits: Callable[[Column], bool]) -> dict[str, str]:
        """The group columns first."""
        document = self.styled.session.document
        names = (*document.recipe.groups, *document.table.by_name)
        return {name: name for name in names if suits(document.table.by_name[name])}


def _with_outline(look: Look, outline: Outline | None) -> Look:
    return replace(look, ellipses=outline is not None, outline=outline or look.outline)
