# PyInstaller's recipe for every system: the window and pca-batch, sharing one folder of libraries.
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

sys.path.insert(0, SPECPATH)
import icons
import notices
import product
import pruning

HERE, ROOT, WORK = product.HERE, product.ROOT, product.WORK
icons.write_icons(WORK)

# Listed from the folder, because the app imports some of its modules by name.
own_modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in (ROOT / "pca_desktop").rglob("*.py")
]
found = Analysis(
    [str(HERE / "entry" / "window.py"), str(HERE / "entry" / "batch.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "pca_desktop/resources")],
    hiddenimports=own_modules,
    excludes=pruning.UNUSED_MODULES,
    # python-docx finds its templates at parts/../templates, so that folder must exist.
    module_collection_mode={"docx.parts": "pyz+py"},
)
files = list(filter(pruning.is_used, [*found.binaries, *found.datas]))
if sys.platform != "darwin":  # there Qt comes as frameworks, which must stay whole
    files = pruning.without_orphans(files, lambda path: [name for name, _ in get_imports(path)])

licences = WORK / "third-party.txt"
licences.write_text(notices.notices(name for name, *_ in found.pure), "utf-8")
files.append((str(Path("pca_desktop/resources/licences", licences.name)), str(licences), "DATA"))

modules = PYZ(found.pure)


def program(name, script, console):
    details = {}
    if sys.platform == "win32":
        from windows.version import version_information

        details = {"icon": str(WORK / "app.ico"), "version": version_information(name)}
    # pyqtgraph's start-up hook serves its worker processes, which the app never starts.
    hooks = [entry for entry in found.scripts if entry[0].startswith("pyi_") and "pyqtgraph" not in entry[0]]
    return EXE(
        modules,
        [*hooks, *(entry for entry in found.scripts if entry[0] == script)],
        exclude_binaries=True,
        name=name,
        console=console,
        contents_directory=product.LIBRARIES,
        upx=False,
        **details,
    )


folder = COLLECT(
    program(product.WINDOW, "window", console=False),
    program(product.BATCH, "batch", console=True),
    files,
    name=product.WINDOW,
    upx=False,
)

if sys.platform == "darwin":
    from macos.package import IDENTIFIER, PROPERTIES

    BUNDLE(
        folder,
        name=f"{product.NAME}.app",
        icon=str(WORK / "app.icns"),
        bundle_identifier=IDENTIFIER,
        version=product.VERSION,
        info_plist=PROPERTIES,
    )
