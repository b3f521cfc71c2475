"""What can be dragged on a chart. The window shows each as a pyqtgraph item, and paper leaves them out."""

from collections.abc import Hashable
from dataclasses import dataclass

from pca_desktop.plotting.ink import Ink, Tone


@dataclass(frozen=True)
class LineHandle:
    """A vertical line."""

    key: Hashable
    x: float
    ink: Ink = Tone.MUTED
    tip: str = ""


@dataclass(frozen=True)
class RegionHandle:
    """A vertical band, dragged by either edge or as a whole."""

    key: Hashable
    low: float
    high: float
    ink: Ink = Tone.ACCENT
    tip: str = ""


@dataclass(frozen=True)
class PointHandle:
    """It stays where the chart puts it, so the next chart can hold it to a curve."""

    key: Hashable
    x: float
    y: float
    ink: Ink = Tone.NEGATIVE
    tip: str = ""


Handle = LineHandle | RegionHandle | PointHandle
