"""The settings for checking rows against a model."""

from dataclasses import dataclass

LOWEST_CONFIDENCE = 0.5


@dataclass(frozen=True)
class Checking:
    confidence: float = 0.95
    locked: bool = False  # against accidental refits

    def __post_init__(self) -> None:
        if not LOWEST_CONFIDENCE <= self.confidence < 1:
            raise ValueError(self.confidence)
