"""Clusters as a group column: numbered, and matched to the numbers and names that they had before."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pca_desktop.core.arrays import Floats, Ints, Mask
from pca_desktop.model.segments.clustering import Clustering
from pca_desktop.model.segments.separation import Separation, separation, silhouettes
from pca_desktop.model.segments.settings import MOST_SEGMENTS, Segmentation, SegmentIdentity
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import Categories, Column, Role

# Of the rows in either of two segments, the share that is in both.
THE_SAME = 0.6  # enough to take over a name
RELATED = 0.2  # enough to take over a number, and so a colour
COMPARED_ROWS = 50_000


@dataclass(frozen=True, eq=False)
class Segments:
    clustering: Clustering
    column_name: str
    wanted: int  # there are fewer if the rows are too few or too alike
    labels: list[int]  # each segment's in the clustering
    codes: Ints  # [source row]: its segment's number less 1, or -1 for a row that is not used
    names: tuple[str, ...]  # those that the user gave; empty for the others
    waiting: tuple[SegmentIdentity, ...]  # the named ones that match no segment now

    @property
    def count(self) -> int:
        return len(self.names)

    @cached_property
    def titles(self) -> tuple[str, ...]:
        """Each segment's name, or else its number. One that shares its name has both."""
        plain = [name or str(number) for number, name in enumerate(self.names, 1)]
        return tuple(
            f"{name} ({place + 1})" if name and plain.count(name) > 1 else plain[place]
            for place, name in enumerate(self.names)
        )

    @cached_property
    def column(self) -> Column:
        return Column.of_texts(
            self.column_name, Categories(self.codes, np.array(self.titles, object)), Role.GROUP
        )

    @cached_property
    def sizes(self) -> Ints:
        return np.bincount(self.codes + 1, minlength=self.count + 1)[1:]

    @cached_property
    def identities(self) -> tuple[SegmentIdentity, ...]:
        shown = (
            SegmentIdentity(code + 1, name, RowSet.of(self.codes == code))
            for code, name in enumerate(self.names)
        )
        return (*shown, *self.waiting)

    @cached_property
    def separation(self) -> Separation:
        return separation(*self._judged)

    @cached_property
    def silhouette(self) -> float:
        points, codes = self._judged
        return silhouettes(points, [codes])[0]

    def centres(self) -> Floats:
        """Those of k-means, [segment][component]."""
        return self.clustering.centres(self.wanted)[self.labels]

    @property
    def _judged(self) -> tuple[Floats, Ints]:
        rows = self.clustering.judged_rows
        return self.clustering.points[:, rows], self.codes[self.clustering.used][rows]


def find_segments(clustering: Clustering, settings: Segmentation, column_name: str) -> Segments:
    """Segments are numbered by their first rows, except that each keeps the number that it had."""
    wanted = min(max(settings.count or clustering.advice.count, 2), MOST_SEGMENTS)
    labels = clustering.labels(wanted)
    if not clustering.used.all():
        of_used, labels = labels, np.full(len(clustering.used), -1, np.int8)
        labels[clustering.used] = of_used
    firsts = {label: int((labels == label).argmax()) for label in range(wanted)}
    clusters = sorted(
        (label for label, row in firsts.items() if labels[row] == label), key=firsts.__getitem__
    )

    matches = _matches(labels, clusters, settings.identities)
    by_number = {each.number: label for label, each in matches.items() if 0 < each.number <= len(clusters)}
    others = (label for label in clusters if label not in by_number.values())
    ordered = [
        by_number[number] if number in by_number else next(others) for number in range(1, len(clusters) + 1)
    ]
    code_of_label = np.full(wanted + 1, -1, np.int32)
    code_of_label[ordered] = np.arange(len(ordered))

    names = tuple(matches[label].name if label in matches else "" for label in ordered)
    waiting = (
        replace(each, number=0) for each in settings.identities if each.name and each.name not in names
    )
    return Segments(
        clustering, column_name, wanted, ordered, code_of_label.take(labels), names, tuple(waiting)
    )


def _matches(
    labels: Ints, clusters: list[int], identities: tuple[SegmentIdentity, ...]
) -> dict[int, SegmentIdentity]:
    """The number and name that each cluster takes over. For either, the likest pairs go first."""
    if not identities:
        return {}
    rows = slice(None, None, len(labels) // COMPARED_ROWS + 1)
    before = np.array([each.rows.mask(len(labels))[rows] for each in identities])
    now = labels[rows] == np.array(clusters)[:, None]
    shared = before.any(axis=0) & now.any(axis=0)  # a row that has come or gone says nothing
    old, new = (side[:, shared].astype(np.float32) for side in (before, now))
    both = old @ new.T
    likeness = both / np.maximum(old.sum(axis=1)[:, None] + new.sum(axis=1) - both, 1)

    def paired(eligible: list[bool], least: float) -> dict[int, SegmentIdentity]:
        allowed: Mask = np.array(eligible)[:, None] & (likeness >= least)
        pairs = {}
        while allowed.any():
            earlier, cluster = np.unravel_index((likeness * allowed).argmax(), likeness.shape)
            pairs[clusters[cluster]] = identities[earlier]
            allowed[earlier, :] = allowed[:, cluster] = False
        return pairs

    numbered = paired([each.number > 0 for each in identities], RELATED)
    named = paired([bool(each.name) for each in identities], THE_SAME)
    nobody = SegmentIdentity(0)
    return {
        label: SegmentIdentity(numbered.get(label, nobody).number, named.get(label, nobody).name)
        for label in clusters
    }
