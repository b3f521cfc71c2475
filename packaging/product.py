"""What every installer says about the app, and where a build puts its files."""

import platform
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
sys.path.insert(0, str(ROOT))  # the app is built from the checkout, not from an installed copy

from pca_desktop import __version__ as VERSION  # noqa: E402
from pca_desktop.reading.formats import FILE_EXTENSIONS  # noqa: E402

NAME, WINDOW, BATCH = "PCA Desktop", "pca-desktop", "pca-batch"
PUBLISHER = "The PCA Desktop contributors"
COPYRIGHT = next(line for line in (ROOT / "LICENSE").read_text("utf-8").splitlines() if PUBLISHER in line)
VERSION_NUMBERS = (*map(int, VERSION.split(".")), 0)  # Windows wants four
PROJECT_EXTENSION = "pcaproj"
# The app is offered for these. The others that it reads usually hold something that is not a table.
TABLE_EXTENSIONS = [name for name in FILE_EXTENSIONS if name not in ("txt", "dat")]

WORK, DIST = ROOT / "build" / sys.platform, ROOT / "dist"
LIBRARIES = "pca-libraries"  # the folder beside the programs; the uninstaller deletes it whole

SETUP = DIST / f"PCA-Desktop-{VERSION}-windows-setup.exe"
DMG = DIST / f"PCA-Desktop-{VERSION}-macos-{platform.machine()}.dmg"
ARCHIVE = DIST / f"{WINDOW}-{VERSION}-linux-{platform.machine()}.tar.gz"
