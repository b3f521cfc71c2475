"""Where the four linked plots go in a tab of a given size."""

from PySide6.QtCore import QRect, QSize

GAP = 6
TALL, SHORT = 690, 470  # heights of the tab at which the arrangement changes
LEAST_LARGE_WIDTH = 530
LEAST_SECOND_HEIGHT = 320  # a loadings circle with room for its names


def places(size: QSize) -> list[QRect]:
    """The large place, the second largest, and two small ones, of which the last may be the flatter."""
    whole = QRect(0, 0, size.width(), size.height())
    if size.height() >= TALL:
        left, right = _side_by_side(whole, 0.57)
        large, flat = _stacked(left, 0.69)
        second, small = _stacked(right, 0.55)
    elif size.height() >= SHORT:
        large, right = _side_by_side(whole, _share(LEAST_LARGE_WIDTH, size.width(), 0.5, 0.52))
        second, rest = _stacked(right, _share(LEAST_SECOND_HEIGHT, size.height(), 0.53, 0.6))
        small, flat = _side_by_side(rest, 0.48)
    else:
        large, right = _side_by_side(whole, 0.4)
        second, rest = _side_by_side(right, 0.52)
        small, flat = _stacked(rest, 0.5)
    return [large, second, small, flat]


def _share(wanted: int, length: int, least: float, most: float) -> float:
    return min(max(wanted / (length - GAP), least), most)


def _side_by_side(area: QRect, share: float) -> tuple[QRect, QRect]:
    width = round((area.width() - GAP) * share)
    return area.adjusted(0, 0, width - area.width(), 0), area.adjusted(width + GAP, 0, 0, 0)


def _stacked(area: QRect, share: float) -> tuple[QRect, QRect]:
    height = round((area.height() - GAP) * share)
    return area.adjusted(0, 0, 0, height - area.height()), area.adjusted(0, height + GAP, 0, 0)
