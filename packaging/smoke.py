"""Uses an installed app: reads every format, writes every export, and tours the window.

python -m smoke FOLDER tests the Python package whose scripts are in FOLDER.
"""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from numpy.testing import assert_allclose
from product import BATCH, HERE, NAME, ROOT, VERSION, WINDOW
from smoke_files import write_tables

Command = Sequence[str | Path]
REFERENCE = json.loads((ROOT / "tests/model/reference/iris.json").read_text("utf-8"))
FILE_NAME = "鸢尾花 iris"
# How each kind of export begins.
EXPORTS = {
    ".csv": b"\xef\xbb\xbf",
    ".parquet": b"PAR1",
    ".xlsx": b"PK",
    ".docx": b"PK",
    ".pcaproj": b"PK",
    ".py": b"# ",
    ".pdf": b"%PDF",
    ".svg": b"<?xml",
    ".png": b"\x89PNG",
    ".tif": b"II*\0",
}
# Each reaches more of Qt, SciPy or numpy.
FURTHER = (
    "--colour-by 花萼长度 --plot projected",
    "--components 3 --plot scores-3d --outline mean",
    "--compare 品种 --clusters auto --plot groups",
    "--transform pqn --components 3 --rotate oblimin --plot pairs",
    "--feature 花萼长度 --feature 花瓣长度 --feature 品种 --plot eigenvectors",
)


def user_environment() -> dict[str, str]:
    """Without the build's Python, whose libraries could stand in for missing ones."""
    kept = {
        name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "QT_", "LD_"))
    }
    if sys.platform == "win32":
        kept["PATH"] = str(Path(os.environ["SYSTEMROOT"], "System32"))
    return kept


def run(*command: str | Path, folder: Path | None = None, **variables: str) -> str:
    if folder:  # keeps away from the user's own settings
        variables |= dict.fromkeys(("APPDATA", "XDG_CONFIG_HOME"), str(folder / "settings"))
    done = subprocess.run(
        command, cwd=folder, env=user_environment() | variables, capture_output=True, timeout=600
    )
    assert done.returncode == 0, f"{command} gave {done.returncode}:\n{done.stderr.decode(errors='replace')}"
    return done.stdout.decode()


def has_chinese(text: str) -> bool:
    return any("一" <= letter <= "鿿" for letter in text)


def check_eigenvalues(result: dict) -> None:
    assert_allclose(result["eigenvalues"], REFERENCE["standard"]["eigenvalues"], rtol=1e-9)


def check_batch(batch: Command, folder: Path) -> None:
    assert run(*batch, "--version").strip() == f"{NAME} {VERSION}"
    tables = write_tables(folder, FILE_NAME)
    exports = {folder / f"结果 {suffix[1:]}{suffix}": start for suffix, start in EXPORTS.items()}
    outputs = [part for path in exports for part in ("--out", path)]
    summary = run(*batch, tables[0], "--language", "zh_CN", *outputs, folder=folder)
    assert "花萼长度" in summary and "特征值" in summary, summary
    for path, start in exports.items():
        assert path.read_bytes().startswith(start) and path.stat().st_size > 500, path
    for options in FURTHER:
        figure = folder / "further.png"
        run(*batch, tables[0], *options.split(), "--out", figure, folder=folder)
        assert figure.read_bytes().startswith(EXPORTS[".png"]), options
        figure.unlink()
    project = next(path for path in exports if path.suffix == ".pcaproj")
    for path in (*tables, project):
        check_eigenvalues(json.loads(run(*batch, path, "--json", folder=folder)))
    print(f"Read {len(tables)} formats and a project, and wrote {len(exports)} kinds of export.")


def check_window(window: Command, file: Path, name: str, frozen: bool) -> None:
    """Leaves its pictures in build/smoke/NAME."""
    (folder := file.parent / "tour").mkdir()
    try:
        run(*window, file, folder=folder, PCA_DESKTOP_TOUR=str(folder))
    finally:
        shutil.copytree(
            folder, ROOT / "build" / "smoke" / name, copy_function=shutil.copyfile, dirs_exist_ok=True
        )
    errors = (folder / "errors.txt").read_text("utf-8")
    assert not errors, errors
    seen = json.loads((folder / "report.json").read_text("utf-8"))
    check_eigenvalues(seen)
    assert file.stem in seen["title"], seen["title"]
    for part in ("groups_drawn", "has_icon", "free_memory"):
        assert seen[part], part
    for part in ("menu", "qt_button", "guide"):
        assert has_chinese(seen[part]), part
    for words in ("CC BY 4.0", "LGPL", *(["GNU LESSER GENERAL PUBLIC LICENSE", "numpy"] if frozen else [])):
        assert words in seen["about"], words
    print("The window drew the groups, and opened every tab, the guide and About, in Chinese.")


def smoke_test(name: str, window: Command, batch: Command, frozen: bool = True) -> None:
    print(f"Testing {name}", flush=True)
    with TemporaryDirectory(prefix="数据 data ") as folder:
        check_batch(batch, Path(folder))
        # An SPSS file is read in a second process, which a frozen window must be able to start.
        check_window(window, Path(folder, f"{FILE_NAME}.sav"), name, frozen)


if __name__ == "__main__":
    scripts = Path(sys.argv[1])
    tour = [scripts / "python", HERE / "entry" / "tour.py", scripts / WINDOW]
    smoke_test(scripts.parent.name, tour, [scripts / BATCH], frozen=False)
