"""Comparing groups, finding segments and FAMD, each against the usual library."""

from tests.benchmarks.bench import duration, peer, script

# What is timed, the peer, its goal, and the call in group_calls.py with its rows and other arguments
CASES = [
    ("PERMANOVA, 999 permutations, {:,} x 50", "scikit-bio", 10, "permanova", 2_000),
    ("4 distinct segments, {:,} rows", "scikit-learn", 2, "kmeans", 1_000_000, 4, 3),
    ("8 overlapping segments, {:,} rows", "scikit-learn", 2, "kmeans", 1_000_000, 8, 1),
    ("FAMD, {:,} x 20", "prince", 5, "famd", 200_000),
]


def groups(bench):
    """Groups, segments and categories (the last column is our F, inertia or eigenvalue over theirs)"""
    yield "Work", "PCA Desktop", "Against", "Ratio", "Goal", "Result"
    for work, library, goal, call, rows, *others in CASES:
        rows //= 10 if bench.quick else 1
        ours = bench.measure(*script("group_calls"), f"our_{call}", rows, *others, runs=1)
        theirs = bench.measure(*script("group_calls", peer("groups")), f"their_{call}", rows, *others, runs=1)
        yield (
            work.format(rows),
            duration(ours["seconds"]),
            f"{library}: {duration(theirs['seconds'])}",
            f"{theirs['seconds'] / ours['seconds']:.3g}x",
            f"{goal}x",
            f"{ours['quality'] / theirs['quality']:.4f}",
        )


SECTIONS = (groups,)
