"""The speed goals, each as a ratio of two measurements from the same run."""

from tests.benchmarks.bench import PCA_BATCH, duration, peer, script
from tests.benchmarks.tables import GAPS

HEADINGS = "Work", "PCA Desktop", "Against", "Ratio", "Goal", "Met"
ORANGE_GOALS = {
    ("small", ".csv"): {"launch": 4},
    ("tall", ".csv"): {"launch": 40, "untick a feature": 300, "brush": 300, "zoom": 120, "peak MB": 5},
    ("wide", ".csv"): {"launch": 25, "untick a feature": 80},
    ("square", ".csv"): {"launch": 12, "untick a feature": 30},
    ("medium", ".xlsx"): {"launch": 22},
}
BATCH_GOALS = {"small": 2, "tall": 3, "wide": 2, "square": 2, "large square": 2}
# The most that gaps may multiply the time of opening and analysing the complete table
GAP_GOALS = {
    "gappy": ("tall", 2),
    "square with few gaps": ("square", 2),
    "square with many gaps": ("square", 4),
}
WORK = {"launch": "Launch to picture", "peak MB": "Peak memory"}
PANDAS_SCRIPT = """
import sys, pandas
from sklearn import decomposition, preprocessing
numbers = pandas.read_csv(sys.argv[1]).select_dtypes("number")
print(decomposition.PCA(4).fit(preprocessing.scale(numbers)).explained_variance_ratio_)
"""


def _row(work, ours, other, theirs, goal, show=duration):
    """The ratio is their figure over ours, so more is better."""
    ratio, met = theirs / ours, "yes" if theirs >= goal * ours else "**no**"
    return work, show(ours), f"{other}: {show(theirs)}", f"{ratio:.3g}x", f"{goal:.3g}x", met


def _megabytes(value):
    return f"{value:,.0f} MB"


def orange(bench):
    """Against Orange's File, PCA and Scatter Plot widgets"""
    yield HEADINGS
    for (name, suffix), goals in ORANGE_GOALS.items():
        table = bench.table(name, suffix)
        ours = bench.measure(*script("window"), "explore", table)
        theirs = bench.measure(*script("orange", peer("orange")), table, *goals, runs=1)
        for step, goal in goals.items():
            work = f"{WORK.get(step, step.capitalize())}, {bench.title(name)} {suffix}"
            show = _megabytes if step == "peak MB" else duration
            yield _row(work, ours[step], "Orange", theirs[step], goal, show)


def libraries(bench):
    """Against Python libraries"""
    python, size, table = peer("libraries"), bench.title("tall"), bench.table("tall")
    ours = bench.measure(*script("calls"), "ours", table, runs=1)
    theirs = bench.measure(*script("calls", peer("datashader")), "theirs", table, runs=1)
    yield HEADINGS
    yield _row(f"Standardise, fit and score, {size}", ours["fit"], "scikit-learn", theirs["fit"], 3)
    for name, goal in BATCH_GOALS.items():
        batch = bench.whole(PCA_BATCH, bench.table(name), "--components", 4)
        plain = bench.whole(python, "-c", PANDAS_SCRIPT, bench.table(name))
        yield _row(f"`pca-batch`, {bench.title(name)}", batch, "pandas and scikit-learn", plain, goal)
    yield _row(f"One coloured frame, {size}", ours["frame"], "Datashader", theirs["frame"], 5)
    yield _row(f"`analyse(frame)`, {size}", ours["frame analysed"], "scikit-learn", theirs["fit"], 1)
    yield _row(f"Export the scores, {size}", ours["export"], "`to_csv`", theirs["export"], 5)


def itself(bench):
    """Against itself, and against fixed limits"""
    tall, messy, huge = (
        bench.measure(*script("window"), "explore", bench.table(name), runs=1 if name == "huge" else 3)
        for name in ("tall", "messy", "huge")
    )
    calls = bench.measure(*script("calls"), "project", bench.table("tall"), runs=1)
    memory = bench.measure(*script("window"), "reopen", bench.table("tall"), runs=1)
    early, late = (min(memory[f"MB after {n}"] for n in range(last - 4, last + 1)) for last in (10, 50))
    size, large = bench.title("tall"), bench.title("huge")
    stall = max(tall[f"{step} stall"] for step in ("untick a feature", "brush", "zoom"))
    yield HEADINGS
    yield _row(f"Launch, messy {size} CSV", messy["launch"], "clean CSV", tall["launch"], 1 / 2)
    yield _row(f"Save a {size} project", calls["save"], "opening its CSV", calls["open"], 1)
    yield _row("Reopen it", calls["reopen"], "opening its CSV", calls["open"], 1)
    yield _row("Longest stall in untick, brush and zoom", stall, "limit", 0.1, 1)
    yield _row("Memory after opening it 50 times", late, "after 10 times", early, 0.9, _megabytes)
    yield _row(f"Launch, {large}", huge["launch"], size, tall["launch"], 1 / 12)
    yield _row(f"Peak memory, {large}", huge["peak MB"], "limit", 3000, 1, _megabytes)
    for step in ("brush", "zoom"):
        yield _row(f"{step.capitalize()}, {large}", huge[step], "limit", 0.1, 1)


def hard_tables(bench):
    """Tables with gaps, and one of 240 million cells"""
    yield HEADINGS
    for name, (complete, most) in GAP_GOALS.items():
        gappy, whole = (bench.whole(PCA_BATCH, bench.table(each)) for each in (name, complete))
        work = f"`pca-batch`, {bench.title(name)}, {GAPS[bench.shape(name)[2]]:.1%} gaps"
        yield _row(work, gappy, "complete", whole, 1 / most)
    rows, columns, _ = bench.shape("vast")
    vast = bench.measure(*script("window"), "launch", bench.table("vast"), runs=1)
    work = f"Peak memory, {bench.title('vast')}, open in {duration(vast['launch'])}"
    yield _row(work, vast["peak MB"], "its numbers", rows * columns * 8 / 1e6, 1 / 3, _megabytes)


SECTIONS = orange, libraries, itself, hard_tables
