"""Tests between many rectangles and segments at once. Both are [item][x1, y1, x2, y2], in pixels."""

import numpy as np

from pca_desktop.core.arrays import Floats, Mask


def within(items: Floats, rect: Floats, margin: float = 0) -> Floats:
    """The rectangles, segments or [x, y] points whose extents reach into one rectangle."""
    first, last = items[:, :2], items[:, -2:]
    reaching = (np.maximum(first, last) >= rect[:2] - margin) & (np.minimum(first, last) <= rect[2:] + margin)
    return items[reaching[:, 0] & reaching[:, 1]]


def overlapping(rects: Floats, others: Floats) -> Mask:
    """[rect][other]"""
    left, top, right, bottom = rects.T[:, :, None]
    return (left < others[:, 2]) & (right > others[:, 0]) & (top < others[:, 3]) & (bottom > others[:, 1])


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
    """[rect][x, y]"""
    return np.minimum(np.maximum(point, rects[:, :2]), rects[:, 2:])


def distances(rects: Floats, points: Floats) -> Floats:
    """[rect][point]"""
    left, top, right, bottom = rects.T[:, :, None]
    x, y = points.T
    return np.hypot(np.maximum(left - x, x - right).clip(0), np.maximum(top - y, y - bottom).clip(0))


def _straddled(segments: Floats, others: Floats) -> Mask:
    """[segment][other]: the other's ends lie on either side of the segment's line."""
    x1, y1, x2, y2 = segments.T
    normals = np.array([y2 - y1, x1 - x2]).T
    offsets = (normals[:, 0] * x1 + normals[:, 1] * y1)[:, None]
    return (normals @ others[:, :2].T - offsets) * (normals @ others[:, 2:].T - offsets) < -1e-6
