"""The settings for checking rows against a model."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Checking:
    confidence: float = 0.95
    locked: bool = False  # against accidental refits
