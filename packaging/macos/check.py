"""Tests the app in the disk image."""

import plistlib
from pathlib import Path
from tempfile import TemporaryDirectory

from product import BATCH, DMG, NAME, WINDOW
from smoke import run, smoke_test


def main() -> None:
    with TemporaryDirectory() as folder:
        volume, app = Path(folder, "volume"), Path(folder, f"{NAME}.app")
        run("hdiutil", "attach", "-nobrowse", "-mountpoint", volume, DMG)
        try:
            run("ditto", volume / app.name, app)
        finally:
            run("hdiutil", "detach", volume)
        run("codesign", "--verify", "--deep", app)
        assert plistlib.loads((app / "Contents/Info.plist").read_bytes())["CFBundleExecutable"] == WINDOW
        smoke_test("macos", [app / "Contents/MacOS" / WINDOW], [app / "Contents/MacOS" / BATCH])


if __name__ == "__main__":
    main()
