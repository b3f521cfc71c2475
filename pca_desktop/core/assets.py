"""Where the icons, samples and translations are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel or frozen build holds them inside the package; a checkout holds them beside it.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"
