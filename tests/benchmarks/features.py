"""Every feature, through the window and through pca-batch, on tables of every shape."""

import shutil
import tempfile
from pathlib import Path

from tests.benchmarks.bench import PCA_BATCH, duration, script

TABLES = ["small", "tall", "wide", "square", "gappy", "groups", "labels"]
FORMATS = [".csv", ".xlsx", ".parquet", ".sav", ".dta", *[".ods", ".xls"] * bool(shutil.which("soffice"))]
KINDS = ["spectra", "counts", "long"]
OPTIONS = ["", "--json", "--rotate varimax", "--compare site", "--clusters auto", "--rank principal"]
OUTPUTS = [".csv", ".parquet", ".xlsx", ".docx", ".py", ".png", ".pcaproj"]


def _headings(bench, first):
    return [first, *(f"{name}, {bench.title(name)}" for name in bench.tables)]


def _with_stall(figures, step):
    return f"{duration(figures[step])} ({figures[f'{step} stall'] * 1000:.0f})"


def formats(bench):
    """Opening each format (in brackets, the window's longest stall in ms)"""
    yield bench.title("sheet"), "Launch to picture", "`pca-batch`"
    for suffix in FORMATS:
        table = bench.table("sheet", suffix)
        figures = bench.measure(*script("window"), "launch", table, runs=1)
        yield suffix, _with_stall(figures, "launch"), duration(bench.whole(PCA_BATCH, table, runs=1))


def kinds(bench):
    """Opening each kind of table (in brackets, the window's longest stall in ms)"""
    yield "Table", "Launch to picture", "`pca-batch`"
    for name in KINDS:
        figures = bench.measure(*script("window"), "launch", bench.table(name), runs=1)
        batch = bench.whole(PCA_BATCH, bench.table(name), runs=1)
        yield f"{name}, {bench.title(name)}", _with_stall(figures, "launch"), duration(batch)


def window(bench):
    """The window (in brackets, its longest stall in ms)"""
    tours = [
        bench.measure(*script("window"), "everything", bench.table(name), runs=1) for name in bench.tables
    ]
    yield _headings(bench, "Gesture")
    for step in (step for step in tours[0] if f"{step} stall" in tours[0]):
        yield step, *(_with_stall(figures, step) for figures in tours)
    yield "peak memory", *(f"{figures['peak MB']:,.0f} MB" for figures in tours)


def batch(bench):
    """`pca-batch`, as a whole process"""
    yield _headings(bench, "Options")
    for options in (*map(str.split, OPTIONS), *(["--out", f"out{end}"] for end in OUTPUTS)):
        with tempfile.TemporaryDirectory() as folder:
            given = [Path(folder, word) if word.startswith("out.") else word for word in options]
            times = [bench.whole(PCA_BATCH, bench.table(name), *given, runs=1) for name in bench.tables]
        yield f"`{' '.join(['FILE', *options])}`", *map(duration, times)


SECTIONS = formats, kinds, window, batch
