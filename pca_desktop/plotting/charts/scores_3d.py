"""The rows' scores on three components, in a cube that can be turned."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import UserError
from pca_desktop.document import Document
from pca_desktop.look import Look, Outline
from pca_desktop.model.analysis import Analysis, Trait
from pca_desktop.model.data import Data
from pca_desktop.plotting.cage import Cage
from pca_desktop.plotting.camera import STEADY_BOX, USUAL_ANGLES, Camera
from pca_desktop.plotting.chart import LINE, NO_AXIS, Chart, Cloud, Entry
from pca_desktop.plotting.charts.blank import no_rows_chart
from pca_desktop.plotting.charts.ellipsoids import ELLIPSOID_NAMES, Ellipsoid, largest_groups
from pca_desktop.plotting.charts.outlines import OUTLINE_NAMES, GroupMarks
from pca_desktop.plotting.charts.plane import Plane
from pca_desktop.plotting.charts.points import points
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.mark import Mark
from pca_desktop.plotting.marks import Spot
from pca_desktop.plotting.point_markers import CROWD
from pca_desktop.results.descriptions import caption

NAME = "scores-3d"
MARGIN = 0.04  # between the points and the walls, as a share of each range
MOST_HULLED_WHILE_TURNING = 50_000  # rows


def check_three_components(analysis: Analysis) -> None:
    if analysis.components.count < 3:
        raise UserError("This plot needs three components or more. Keep more components to see it.")


def shown_components(analysis: Analysis, look: Look) -> list[int]:
    """The score plot's two, and a third that is neither."""
    count = analysis.components.count
    wanted = [*Plane.of(analysis, look).components, look.z_component, 0, 1, 2]
    return [component for component in dict.fromkeys(wanted) if component < count][:3]


def saved_camera(look: Look) -> Camera:
    angles = np.nan_to_num(look.plot(NAME).angles or USUAL_ANGLES, posinf=0, neginf=0)
    return Camera(*angles.tolist()).turned(0, 0)


class Scene:
    """All that does not depend on the angle, so that turning costs one small matrix product."""

    def __init__(self, analysis: Analysis, document: Document) -> None:
        self._look = look = document.look
        x, y, z = shown_components(analysis, look)
        components = [x, z, y]  # y is upright, so that the cube's front is the score plot
        self._titles = list(map(analysis.components.axis_title, components))
        self._caption = str(caption(analysis))
        scores: list[Floats] = []

        def place(data: Data | None) -> Sequence[Floats]:
            scores.append(analysis.scores(components, data))
            return list(scores[-1][:2])

        self._points = points(analysis, document, place)
        wants_groups = look.ellipses or look.centroids
        self._groups = largest_groups(scores[0], self._points.channels) if wants_groups else []
        has_ellipsoids = look.ellipses and look.outline in ELLIPSOID_NAMES
        radii = {
            group: group.radii(look.outline) for group in self._groups if has_ellipsoids and group.count > 3
        }

        reaches = [
            group.mean[:, None] + np.outer(np.linalg.norm(each, axis=1), [-1, 1])
            for group, each in radii.items()
        ]
        self._ranges = score_ranges([*scores, *reaches])
        self._middle = self._ranges.mean(axis=1)
        self._half = np.ptp(self._ranges, axis=1) / 2
        self._radii = {group: each / self._half[:, None] for group, each in radii.items()}
        self._places = [
            ((each - self._middle[:, None]) / self._half[:, None]).astype(np.float32) for each in scores
        ]

    def chart(self, camera: Camera, is_turning: bool = False, is_steady: bool = False) -> Chart:
        """A steady chart leaves room for the cube to turn; the other fits it closely."""
        clouds = []
        for cloud, places in zip(self._points.clouds, self._places, strict=True):
            x, y, depths = camera.project(places)
            clouds.append(replace(cloud, x=x, y=y, depths=depths))
        cage = Cage(camera, self._titles, self._ranges)
        return Chart(
            STEADY_BOX if is_steady else camera.box().padded(0.005),
            NO_AXIS,
            NO_AXIS,
            aspect=1,
            under=[cage],
            clouds=clouds,
            over=[*self._ellipsoids(camera), *self._hulls(clouds[0], is_turning), *self._centroids(camera)],
            legend=self._points.legend(*self._keys()),
            caption=self._caption,
            turnable=True,
            fringe=cage.steady_fringe if is_steady else cage.fringe,
        )

    def _in_cube(self, scores: Floats) -> Floats:
        return (scores - self._middle) / self._half

    def _ellipsoids(self, camera: Camera) -> list[Ellipsoid]:
        """The farthest first."""
        is_crowd = sum(group.count for group in self._groups) > CROWD
        marks = [
            Ellipsoid(camera, self._in_cube(group.mean), radii, group.ink, is_crowd)
            for group, radii in self._radii.items()
        ]
        return sorted(marks, key=lambda mark: -mark.centre @ camera.matrix[2])

    @property
    def _has_hulls(self) -> bool:
        return self._look.ellipses and self._look.outline is Outline.HULL

    def _hulls(self, cloud: Cloud, is_turning: bool) -> Sequence[Mark]:
        """The hull of the points as they are seen is the outline of their hull in space."""
        if not self._has_hulls or (is_turning and len(cloud.x) > MOST_HULLED_WHILE_TURNING):
            return []
        return GroupMarks(cloud, self._points.channels).outlines(Outline.HULL)

    def _centroids(self, camera: Camera) -> list[Spot]:
        channels = self._points.channels
        if not self._look.centroids or channels.groups is None:
            return []
        spots = []
        for group in self._groups:
            x, y = camera.flat(self._in_cube(group.mean))
            spots.append(
                Spot(x, y, group.ink, channels.group_shape(group.code), channels.groups.name(group.code))
            )
        return spots

    def _keys(self) -> list[Entry]:
        if self._has_hulls:
            return [Entry(str(OUTLINE_NAMES[Outline.HULL]), Tone.MUTED, LINE)]
        return [Entry(str(ELLIPSOID_NAMES[self._look.outline]), Tone.MUTED, LINE)] if self._radii else []


def scores_3d_chart(analysis: Analysis, document: Document) -> Chart:
    if Trait.NO_ROWS in analysis.traits:
        return no_rows_chart()
    check_three_components(analysis)
    return Scene(analysis, document).chart(saved_camera(document.look))


def score_ranges(parts: Sequence[Floats]) -> Floats:
    """[axis][low, high] round all of these [axis][…] values, with a margin."""
    boxes = (Box.joined(*(Box.around(part[axis], [0]) for part in parts)) for axis in range(len(parts[0])))
    return np.array([box.padded(MARGIN)[:2] for box in boxes])
