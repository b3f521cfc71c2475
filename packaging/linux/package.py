"""The frozen folder -> a .deb and a portable archive."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from icons import SVG
from product import ARCHIVE, BATCH, DIST, HERE, LIBRARIES, PUBLISHER, VERSION, WINDOW, WORK

FROZEN = WORK / "frozen" / WINDOW
SHARED_FILES = {
    f"applications/{WINDOW}.desktop": HERE / "linux" / f"{WINDOW}.desktop",
    f"mime/packages/{WINDOW}.xml": HERE / "linux" / f"{WINDOW}.xml",
    f"icons/hicolor/scalable/apps/{WINDOW}.svg": SVG,
    f"icons/hicolor/256x256/apps/{WINDOW}.png": WORK / "app.png",
    f"doc/{WINDOW}/copyright": WORK / "third-party.txt",
}
CONTROL = """\
Package: {name}
Version: {version}
Architecture: {architecture}
Maintainer: {publisher}
Section: science
Priority: optional
Installed-Size: {kilobytes}
Depends: {libraries}, shared-mime-info, hicolor-icon-theme,
 fonts-dejavu-core, fonts-wqy-microhei | fonts-noto-cjk
Recommends: desktop-file-utils
Description: principal component analysis of spreadsheets
 Open a spreadsheet and see its principal component analysis in linked views.
 Includes pca-batch, which gives the same results without a window.
"""


def output(*command: str | Path, folder: Path | None = None) -> str:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def system_libraries(root: Path) -> str:
    """The packages and versions that the bundle's programs and libraries link to."""
    app = root / "opt" / WINDOW
    programs = [app / WINDOW, *(path for path in app.rglob("*.so*") if not path.is_symlink())]
    with TemporaryDirectory() as folder:
        control = Path(folder, "debian", "control")  # dpkg-shlibdeps wants one
        control.parent.mkdir()
        control.touch()
        options = ["-O", "--ignore-missing-info", "--warnings=0", f"-l{app / LIBRARIES}"]
        found = output("dpkg-shlibdeps", *options, *programs, folder=Path(folder))
    return found.removeprefix("shlibs:Depends=")


def write_deb(root: Path) -> None:
    shutil.copytree(FROZEN, root / "opt" / WINDOW, symlinks=True)
    (root / "usr/bin").mkdir(parents=True)
    for program in (WINDOW, BATCH):
        (root / "usr/bin" / program).symlink_to(f"/opt/{WINDOW}/{program}")
    for place, source in SHARED_FILES.items():
        (root / "usr/share" / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, root / "usr/share" / place)
    (root / "DEBIAN").mkdir()
    control = CONTROL.format(
        name=WINDOW,
        version=VERSION,
        architecture=output("dpkg", "--print-architecture"),
        publisher=PUBLISHER,
        kilobytes=output("du", "-sk", root).split()[0],
        libraries=system_libraries(root),
    )
    (root / "DEBIAN/control").write_text(control)
    output("chmod", "-R", "u+w,go=rX", root)
    output("dpkg-deb", "--root-owner-group", "-Zzstd", "-z9", "--build", root, DIST)


def main() -> None:
    DIST.mkdir(exist_ok=True)
    output("desktop-file-validate", HERE / "linux" / f"{WINDOW}.desktop")
    with TemporaryDirectory(dir=WORK) as root:
        write_deb(Path(root))
    output("tar", "--owner=0", "--group=0", "-czf", ARCHIVE, "-C", FROZEN.parent, WINDOW)


if __name__ == "__main__":
    main()
