"""The Style panel's page for the points: their colours, shapes, sizes and outlines."""

from dataclasses import replace

from pca_desktop.core.messages import tr
from pca_desktop.look import NO_SHAPES, Look, Outline
from pca_desktop.plotting.charts.channels import is_grouping
from pca_desktop.plotting.charts.outlines import OUTLINE_NAMES
from pca_desktop.ui.style.form import Form, Setting, StyledPlot, field


class PointsPage(Form):
    def __init__(self, styled: StyledPlot) -> None:
        super().__init__(styled)
        self.colour_by = self.choice(
            tr("Colour by"),
            field("colour_by"),
            lambda: {None: tr("Nothing"), **self._columns()},
        )
        self.shape_by = self.choice(
            tr("Shape by"),
            field("shape_by"),
            lambda: {
                None: tr("As the colours"),
                NO_SHAPES: tr("Nothing"),
                **self._columns(numbers=False),
            },
        )
        self.size_by = self.choice(
            tr("Size by"),
            field("size_by"),
            lambda: {None: tr("Nothing"), **self._columns(groupings=False)},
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
        self.add(tr("Shape by"), self.shape_by, self._has_markers)
        self.add(tr("Size by"), self.size_by, self._has_markers)
        self.add(tr("Point size"), self.point_size, self._has_markers)
        self.add(tr("Opacity"), self.opacity)
        self.add(tr("Outlines"), self.outline, lambda: styled.name in ("projected", "scores-3d", "pairs"))

    def applies(self) -> bool:
        return bool(self.styled.chart().clouds)

    def _has_markers(self) -> bool:
        return self.styled.name != "spectra"

    def _columns(self, groupings: bool = True, numbers: bool = True) -> dict[str, str]:
        """Of these kinds, the group columns first."""
        analysis = self.styled.session.analysis
        if analysis is None:
            return {}
        columns = analysis.columns
        names = (*analysis.groups, *columns)
        return {
            name: name for name in names if (groupings if is_grouping(analysis, columns[name]) else numbers)
        }


def _with_outline(look: Look, outline: Outline | None) -> Look:
    return replace(look, ellipses=outline is not None, outline=outline or look.outline)
