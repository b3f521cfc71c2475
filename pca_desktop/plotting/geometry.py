"""Tests between many rectangles and segments at once. Both are [item][x1, y1, x2, y2], in pixels."""

import numpy as np

from pca_desktop.core.arrays import Floats, Mask


def within(items: Floats, rect: Floats, margin: float = 0) -> Floats:
    """The rectangles, segments or [x, y] points whose extents reach into one rectangle."""
    first, last = items[:, :2], items[:, -2:]
    reaching = (np.maximum(first, last) >= rect[:2] - margin) & (np.minimum(first, last) <= rect[2:] + margin)
    return items[reaching[:, 0] & reaching[:, 1]]


def extent(*items: Floats) -> Floats:
    """The rectangle round all of these."""
    corners = np.concatenate(items).reshape(-1, 2).T.copy()
    return np.concatenate([corners.min(axis=1, initial=np.inf), corners.max(axis=1, initial=-np.inf)])


def overlapping(rects: Floats, others: Floats) -> Mask:
    """[rect][other]"""
    left, top, right, bottom = rects.T[:, :, None]
    lefts, tops, rights, bottoms = np.ascontiguousarray(others.T)
    return (left < rights) & (right > lefts) & (top < bottoms) & (bottom > tops)


def pierced(rects: Floats, segments: Floats) -> Mask:
    """[rect][segment]: their extents overlap, and the rectangle lies on both sides of the line."""
    x1, y1, x2, y2 = segments.T
    extents = np.array([np.minimum(x1, x2), np.minimum(y1, y2), np.maximum(x1, x2), np.maximum(y1, y2)]).T
    normals = np.array([y2 - y1, x1 - x2])
    centres = (rects[:, :2] + rects[:, 2:]) / 2
    halves = (rects[:, 2:] - rects[:, :2]) / 2
    distances = np.abs(centres @ normals - (x1 * normals[0] + y1 * normals[1]))
    return overlapping(rects, extents) & (distances < halves @ np.abs(normals))


def crossing(segments: Floats, others: Floats) -> Mask:
    """[segment][other]. Segments that only touch do not cross."""
    return _straddled(segments, others) & _straddled(others, segments).T


def nearest_points(rects: Floats, point: Floats) -> Floats:
    """[rect][x, y], to one point or to one for each."""
    return np.minimum(np.maximum(point, rects[:, :2]), rects[:, 2:])


def squared_distances(points: Floats, rects: Floats) -> Floats:
    """[point][rect]"""
    left, top, right, bottom = np.ascontiguousarray(rects.T)
    x, y = points.T[:, :, None]
    across = x - np.minimum(np.maximum(x, left), right)
    down = y - np.minimum(np.maximum(y, top), bottom)
    return across * across + down * down


def _straddled(segments: Floats, others: Floats) -> Mask:
    """[segment][other]: the other's ends lie on either side of the segment's line."""
    x1, y1, x2, y2 = segments.T
    normals = np.array([y2 - y1, x1 - x2]).T
    offsets = (normals[:, 0] * x1 + normals[:, 1] * y1)[:, None]
    return (normals @ others[:, :2].T - offsets) * (normals @ others[:, 2:].T - offsets) < -1e-6
