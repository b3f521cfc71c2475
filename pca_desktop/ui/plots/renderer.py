"""Keeps the pictures of a plot's clouds up to date, on a worker where the clouds are large."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt, Signal

from pca_desktop.core.arrays import Mask
from pca_desktop.plotting.chart import Cloud
from pca_desktop.plotting.cloud import CloudImage, Surface, images_of

MOST_POINTS_AT_ONCE = 100_000  # more are drawn on a worker
_workers = ThreadPoolExecutor(2, "cloud")


@dataclass(frozen=True, eq=False)
class Order:
    clouds: Sequence[Cloud]
    surface: Surface
    selection: Mask | None
    new_selection: Mask | None

    def is_like(self, other: Order | None) -> bool:
        return (
            other is not None
            and (self.clouds, self.surface) == (other.clouds, other.surface)
            and self.selection is other.selection
            and self.new_selection is other.new_selection
        )

    def images(self, old: Sequence[CloudImage]) -> list[CloudImage]:
        return images_of(self.clouds, self.surface, self.selection, old, self.new_selection)


class Renderer(QObject):
    """One picture is made at a time, so a fast hand skips frames and never builds a queue."""

    rendered = Signal()
    _finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.images: list[CloudImage] = []  # the latest, which may lag behind the order
        self._wanted: Order | None = None
        self._started: Order | None = None
        self._task: Future[list[CloudImage]] | None = None
        self._finished.connect(self._on_finished, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._task is not None

    @staticmethod
    def is_slow_with(clouds: Sequence[Cloud]) -> bool:
        return sum(cloud.point_count for cloud in clouds) > MOST_POINTS_AT_ONCE

    def order(self, order: Order) -> None:
        """Either `images` is up to date on return, or `is_busy` holds until `rendered`."""
        self._wanted = order
        if order.is_like(self._started):
            return
        if not self.is_slow_with(order.clouds):
            self._started, self._task = order, None
            self.images = order.images(self.images)
        elif self._task is None:
            self._started = order
            self._task = _workers.submit(order.images, self.images)
            self._task.add_done_callback(self._announce)

    def clear(self) -> None:
        self.images, self._wanted, self._started, self._task = [], None, None, None

    def _announce(self, _: object) -> None:
        with suppress(RuntimeError):  # the window closed meanwhile
            self._finished.emit()

    def _on_finished(self) -> None:
        if self._task and self._task.done() and self._wanted:
            task, self._task = self._task, None
            self.images = task.result()
            self.order(self._wanted)
            self.rendered.emit()
