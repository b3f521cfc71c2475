"""What a drag on a plot is for, and what it has done so far."""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from PySide6.QtCore import QPointF, Qt

from pca_desktop.core.arrays import Mask
from pca_desktop.plotting.labels import PlacedLabel


class Tool(Enum):
    LASSO = auto()
    BOX = auto()
    PAN = auto()


class Purpose(Enum):
    """What a drag does, decided where it starts."""

    SELECT = auto()
    TURN = auto()
    MOVE_LABEL = auto()
    SCENE = auto()  # pyqtgraph pans the view or moves a handle


@dataclass(eq=False)
class Drag:
    """Also serves as the token that makes a whole drag one undo step."""

    route: list[QPointF]
    purpose: Purpose
    modifiers: Qt.KeyboardModifier
    selected_before: Mask | None
    new_selected_before: Mask | None
    label: PlacedLabel | None = None
    moved: bool = False


def combined(before: Mask | None, picked: Mask, modifiers: Qt.KeyboardModifier) -> Mask:
    """Shift adds to the selection, Alt subtracts from it, and otherwise it is replaced."""
    before = np.zeros_like(picked) if before is None else before
    if modifiers & Qt.KeyboardModifier.AltModifier:
        return before & ~picked
    adding = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
    return before | picked if modifiers & adding else picked
