"""The frozen .app -> a disk image, and what the .app tells Finder about itself."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from product import COPYRIGHT, DIST, DMG, NAME, PROJECT_EXTENSION, TABLE_EXTENSIONS, WINDOW, WORK

IDENTIFIER = "pca-desktop.app"
PROJECT_TYPE = "pca-desktop.project"
PROPERTIES = {
    "CFBundleExecutable": WINDOW,
    "CFBundleLocalizations": ["en", "zh-Hans"],
    "LSBackgroundOnly": False,  # PyInstaller would set it, because pca-batch is a console program
    "LSMinimumSystemVersion": "14.4",  # as the PySide6 wheel needs
    "NSHighResolutionCapable": True,
    "NSHumanReadableCopyright": COPYRIGHT,
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": f"{NAME} project",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [PROJECT_TYPE],
        },
        {
            "CFBundleTypeName": "Data table",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Alternate",
            "CFBundleTypeExtensions": TABLE_EXTENSIONS,
        },
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": PROJECT_TYPE,
            "UTTypeDescription": f"{NAME} project",
            "UTTypeConformsTo": ["public.data"],
            "UTTypeTagSpecification": {"public.filename-extension": [PROJECT_EXTENSION]},
        }
    ],
}


def main() -> None:
    DIST.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        subprocess.run(["ditto", WORK / "frozen" / f"{NAME}.app", Path(folder, f"{NAME}.app")], check=True)
        Path(folder, "Applications").symlink_to("/Applications")
        image = ["-ov", "-volname", NAME, "-format", "ULFO", "-srcfolder", folder, DMG]
        subprocess.run(["hdiutil", "create", *image], check=True)


if __name__ == "__main__":
    main()
