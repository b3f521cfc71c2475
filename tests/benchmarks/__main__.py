"""Time PCA Desktop, and print the results as Markdown tables. Run from the project's folder."""

import argparse

from tests.benchmarks import features, groups, peers
from tests.benchmarks.bench import CACHE, Bench

PARTS = {"peers": peers, "features": features, "groups": groups}
SECTIONS = {section.__name__: section for part in PARTS.values() for section in part.SECTIONS}

parser = argparse.ArgumentParser(
    "python -m tests.benchmarks", description=__doc__, epilog=f"Tables and peers are kept in {CACHE}."
)
parser.add_argument("names", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; or {', '.join(SECTIONS)}")
parser.add_argument("--quick", action="store_true", help="small tables, to try the benchmarks themselves")
parser.add_argument("--table", action="append", choices=features.TABLES, help="for features: only this table")
asked = parser.parse_args()
if unknown := set(asked.names) - PARTS.keys() - SECTIONS.keys():
    parser.error(f"no such part: {', '.join(unknown)}")

bench = Bench(asked.quick, asked.table or features.TABLES)
for name in asked.names or PARTS:
    for section in PARTS[name].SECTIONS if name in PARTS else [SECTIONS[name]]:
        heading, *rows = section(bench)
        lines = (f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *rows))
        print(f"### {section.__doc__}\n", *lines, "", sep="\n", flush=True)
