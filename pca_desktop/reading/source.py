"""What can be read: a file, or pasted cells."""

from dataclasses import dataclass
from pathlib import Path

from pca_desktop.core.messages import tr


@dataclass(frozen=True)
class Pasted:
    """Cells copied from a spreadsheet."""

    text: str


Source = Path | Pasted


def name_of(source: Source) -> str:
    return source.name if isinstance(source, Path) else tr("Pasted cells")
