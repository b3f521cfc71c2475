"""Colours for the light and dark themes and for paper."""

from dataclasses import dataclass, replace

from PySide6.QtGui import QColor


@dataclass(frozen=True)
class Theme:
    window: str
    base: str
    hover: str
    border: str
    grid: str
    faint: str
    muted: str
    text: str
    accent: str
    tint: str
    negative: str
    warning: str
    series: tuple[str, ...]  # the first six are Okabe and Ito's colour-blind-safe set


LIGHT = Theme(
    window="#f3f4f6",
    base="#ffffff",
    hover="#e7e9ed",
    border="#d6d9de",
    grid="#eef0f2",
    faint="#b9bec6",
    muted="#636a73",
    text="#1f2328",
    accent="#0072b2",
    tint="#dcecf7",
    negative="#c8500a",
    warning="#fdf1d8",
    series=(
        *("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00"),
        *("#56b4e9", "#882255", "#999933", "#5b4fb0", "#8c613c"),
    ),
)
DARK = Theme(
    window="#181a1e",
    base="#22252a",
    hover="#32363d",
    border="#3b4048",
    grid="#2c3036",
    faint="#5c636e",
    muted="#a3aab4",
    text="#e8eaed",
    accent="#4aa8e8",
    tint="#24445e",
    negative="#f08a4b",
    warning="#4a3b17",
    series=(
        *("#3d9be0", "#f0ae1e", "#1fbf92", "#e090bd", "#f0712a"),
        *("#9fdcff", "#c4508a", "#bcbc4a", "#9488e8", "#b98a5e"),
    ),
)
PAPER = replace(LIGHT, muted="#444444", text="#000000", border="#777777")


def with_alpha(colour: str | QColor, alpha: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(alpha)
    return result
