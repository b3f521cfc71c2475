"""The scores in a cube that turns with the mouse."""

from dataclasses import astuple, replace
from functools import partial

from PySide6.QtCore import QPointF

from pca_desktop.core.messages import Message, tr
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.camera import Camera
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.charts.scores_3d import NAME, Scene, saved_camera, shown_components
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.mark import Mark, PaintContext
from pca_desktop.plotting.text import END
from pca_desktop.ui.context import ViewContext
from pca_desktop.ui.views.scores import ManyScoresCard, or_notice
from pca_desktop.ui.widgets import Choice, label

DEGREES_PER_PIXEL = 0.4
LEAST_HINTED_WIDTH = 350  # pixels


class TurningHint(Mark):
    """In a corner that the cube never reaches."""

    @property
    def is_printed(self) -> bool:
        return False

    def paint(self, context: PaintContext) -> None:
        if context.frame.width > LEAST_HINTED_WIDTH:
            lines = tr("Drag to turn"), tr("Shift-drag to select")
            context.painter.setPen(context.colour(Tone.MUTED))
            context.style.small.draw(context.painter, lines, QPointF(context.frame.width, 0), END)


class Scores3DCard(ManyScoresCard):
    """The angle is the card's own while the hand moves, and goes into the document when it lets go."""

    def __init__(self, context: ViewContext) -> None:
        names = tr("Component on the x axis"), tr("Component on the y axis"), tr("Component on the z axis")
        self.axes = [Choice(name, width=4) for name in names]
        labelled = zip((label(letter, "muted") for letter in "xyz"), self.axes, strict=True)
        super().__init__(context, NAME, [widget for pair in labelled for widget in pair])
        self._scene: Scene | None = None
        self._held: Camera | None = None  # during a drag
        self._drawn: tuple[Scene, Camera, bool] | None = None
        self.plot.setObjectName("scores_3d_plot")
        self.title.setToolTip(tr("Drag to turn the plot. Hold Shift and drag to select rows."))
        self.add_toggles(
            {
                "ellipses": tr("Group outlines"),
                "centroids": tr("Group centroids"),
                "row_labels": tr("Row labels"),
                "excluded_rows": tr("Excluded rows"),
            }
        )
        self.add_action(tr("Reset the angle"), partial(self._save_angles, None))
        self.follow(partial(or_notice, Scene), self._show_scene)
        for axis, choice in enumerate(self.axes):
            choice.chosen.connect(partial(self._choose, axis))
        self.plot.turned.connect(self._turn)
        self.plot.drag_finished.connect(self._let_go)
        self.plot.renderer.rendered.connect(self._catch_up)
        self.session.document_changed.connect(self._draw)

    def show_choices(self, analysis: Analysis) -> None:
        names = analysis.components.names
        shown = shown_components(analysis, self.session.document.look)
        for choice, component in zip(self.axes, shown, strict=True):
            choice.offer(range(len(names)), names)
            choice.setCurrentIndex(component)

    def _choose(self, axis: int, component: int) -> None:
        """An axis that had this component takes the other's in exchange."""
        if analysis := self.session.analysis:
            shown = shown_components(analysis, self.session.document.look)
            if component in shown:
                shown[shown.index(component)] = shown[axis]
            shown[axis] = component
            self.session.change_look(x_component=shown[0], y_component=shown[1], z_component=shown[2])

    @property
    def _camera(self) -> Camera:
        return self._held or saved_camera(self.session.document.look)

    def _show_scene(self, scene: Scene | Chart | None) -> None:
        if isinstance(scene, Scene):
            self._scene = scene
            self._draw()
        else:
            self._scene = self._held = self._drawn = None
            self.show_chart(scene)

    def _draw(self) -> None:
        if self._scene and (wanted := (self._scene, self._camera, self._held is not None)) != self._drawn:
            self._drawn = wanted
            chart = self._scene.chart(*wanted[1:], is_steady=True)
            self.show_chart(replace(chart, over=[*chart.over, TurningHint()]))

    def _turn(self, across: float, down: float) -> None:
        self._held = self._camera.turned(across * DEGREES_PER_PIXEL, down * DEGREES_PER_PIXEL)
        if not self.plot.renderer.is_busy:
            self._draw()

    def _catch_up(self) -> None:
        """A large cloud is shown in the cube that it was drawn for, and only then turned further."""
        if self._held and self._drawn and self._held != self._drawn[1]:
            self.plot.viewport().repaint()
            self._draw()

    def _let_go(self) -> None:
        if held := self._held:
            self._held = None
            self._save_angles(astuple(held))
            self._draw()

    def _save_angles(self, angles: tuple[float, float] | None) -> None:
        look = self.session.document.look.with_plot(NAME, angles=angles)
        self.session.change(Message("turn the plot"), look=look)
