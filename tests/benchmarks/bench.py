"""What the benchmarks share: cached tables and peers, and a fresh process for every measurement."""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

CACHE = Path(os.environ.get("PCA_BENCHMARKS", Path(tempfile.gettempdir(), "pca-desktop-benchmarks")))
PCA_BATCH = Path(sys.executable).with_name("pca-batch")
# name: rows, columns, and what is special about it (see tables.py)
SHAPES = {
    "small": (150, 4, "plain"),
    "sheet": (60_000, 20, "plain"),  # an .xls holds little more
    "medium": (100_000, 20, "plain"),
    "tall": (1_000_000, 20, "plain"),
    "huge": (10_000_000, 20, "plain"),
    "wide": (200, 20_000, "plain"),
    "square": (5_000, 2_000, "plain"),
    "large square": (12_000, 4_000, "plain"),
    "vast": (12_000, 20_000, "plain"),
    "square with few gaps": (5_000, 2_000, "dotted"),
    "square with many gaps": (5_000, 2_000, "sparse"),
    "spectra": (10_000, 1_000, "spectra"),
    "counts": (60_000, 200, "counts"),
    "long": (1_000_000, 3, "long"),
    "gappy": (1_000_000, 20, "gappy"),
    "groups": (1_000_000, 20, "groups"),
    "labels": (1_000_000, 20, "labels"),
    "messy": (1_000_000, 20, "messy"),
}
PEERS = {
    "groups": ["scikit-bio", "scikit-learn", "prince"],
    "orange": ["orange3", "PyQt6", "PyQt6-WebEngine"],
    "libraries": ["pandas", "scikit-learn"],
    "datashader": ["datashader", "numba>=0.68", "scikit-learn"],  # numba holds numpy back
}


@dataclass(frozen=True)
class Bench:
    quick: bool
    tables: list[str]

    def shape(self, name):
        rows, columns, kind = SHAPES[name]
        return (max(rows // 100, 150), min(columns, 20 + columns // 50), kind) if self.quick else SHAPES[name]

    def title(self, name):
        return "{:,} x {:,}".format(*self.shape(name))

    def table(self, name, suffix=".csv"):
        rows, columns, kind = self.shape(name)
        path = CACHE / f"{kind}-{rows}x{columns}{suffix}"
        if not path.exists():
            CACHE.mkdir(exist_ok=True)
            run(*script("tables"), rows, columns, kind, draft := path.with_stem(f"draft-{os.getpid()}"))
            draft.replace(path)
        return path

    def measure(self, *command, runs=3):
        """The median of each figure in the JSON object that the command prints last."""
        results = [json.loads(run(*command).splitlines()[-1]) for _ in range(1 if self.quick else runs)]
        return {name: median(result[name] for result in results) for name in results[0]}

    def whole(self, *command, runs=3):
        """The median time of the whole process."""
        return median(seconds(run, *command) for _ in range(1 if self.quick else runs))


def script(name, python=sys.executable):
    """Not as `tests.benchmarks`, because a peer's environment can have a `tests` package of its own."""
    return python, "-m", f"benchmarks.{name}"


def peer(name):
    """The Python of an environment that holds the peer with its own newest libraries."""
    folder = CACHE / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not (folder / "ready").exists():
        run("uv", "venv", "--clear", "--python", sys.executable, folder)
        run("uv", "pip", "install", "--compile-bytecode", "--python", python, *PEERS[name])
        (folder / "ready").touch()
    return python


def run(*command):
    """With a fresh profile, as on a first launch, and from compiled bytecode."""
    with tempfile.TemporaryDirectory() as profile:
        environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "PYTHONDONTWRITEBYTECODE": ""}
        environment |= {"XDG_CONFIG_HOME": profile, "XDG_DATA_HOME": profile, "LC_ALL": "C.UTF-8"}
        environment["PYTHONPATH"] = str(Path(__file__).parents[1])
        done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", env=environment)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} ended with {done.returncode}:\n{done.stderr[-3000:]}")
    return done.stdout


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def report(figures):
    """End a measuring process: print its figures and its peak memory, and skip the slow tearing down."""
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(json.dumps({**figures, "peak MB": peak}), flush=True)
    os._exit(0)


def duration(value):
    return f"{value * 1000:.0f} ms" if value < 1 else f"{value:.1f} s"
