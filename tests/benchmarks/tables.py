"""tables ROWS COLUMNS KIND FILE: write a seeded table of related measurements and a group column."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv
import pyreadstat

FACTORS = np.array([6, 4, 2.5, 1.5, 1])
GAPS = {"dotted": 0.001, "gappy": 0.02, "sparse": 0.2}


def make(rows, columns, kind="plain"):
    random = np.random.default_rng(rows + columns)
    groups = 1000 if kind == "groups" else 4
    group = random.integers(groups, size=rows)
    factors = random.normal(size=(rows, len(FACTORS))) * FACTORS + random.normal(0, 4, (groups, 5))[group]
    table = {}
    for column in range(columns):
        values = factors @ random.normal(size=len(FACTORS)) + random.normal(size=rows)
        values = (values - values.min() + 1) * random.uniform(0.5, 20)  # positive, so that it has a log
        if kind in GAPS:
            values[random.random(rows) < GAPS[kind]] = np.nan
        table[f"v{column}"] = values.round(4)
    table["site"] = pd.Categorical.from_codes(group, [f"site {number}" for number in range(groups)])
    if kind == "labels":
        table["name"] = [f"sample-{number}" for number in random.permutation(rows)]
    return pd.DataFrame(table)


def spectra(rows, channels):
    random = np.random.default_rng(rows)
    wavelengths = 1000 + np.arange(channels)
    centres = np.linspace(wavelengths[0], wavelengths[-1], 7)[1:-1, None]
    bands = np.exp(-(((wavelengths - centres) / (channels / 15)) ** 2))
    values = 0.3 + random.uniform(0.2, 1, (rows, 5)) @ bands + random.normal(0, 0.001, (rows, channels))
    return pd.DataFrame(values.round(5), columns=[f"{each} nm" for each in wavelengths])


def counts(genes, samples):
    """With the samples in columns, and their groups in their names."""
    random = np.random.default_rng(genes)
    levels = random.lognormal(3, 2, genes) * random.lognormal(0, 0.3, (2, genes))
    table = {"gene_id": [f"ENSG{number:011d}" for number in range(genes)]}
    for sample in range(samples):
        name = f"{('Ctrl', 'KO')[sample % 2]}_{sample // 2 + 1}"
        table[name] = random.poisson(levels[sample % 2] * random.uniform(0.5, 2))
    return pd.DataFrame(table)


def long(rows, _columns):
    """A row for each of 20 measurements of each sample."""
    wide = make(rows // 20, 20).drop(columns="site")
    return wide.assign(sample=wide.index.map("S{}".format)).melt("sample")


def write_csv(table, path):
    options = pyarrow.csv.WriteOptions(quoting_style="none", quoting_header="none")
    pyarrow.csv.write_csv(pa.Table.from_pandas(table), path, options)


def mess_up(path):
    """As a European spreadsheet saves it, with a title and a few cells that are not numbers."""
    lines = path.read_bytes().translate(bytes.maketrans(b",.", b";,")).splitlines()
    for row in range(len(lines) // 7, len(lines), len(lines) // 7):
        lines[row] = b"n.d." + lines[row][lines[row].index(b";") :]
    path.write_bytes(b"\r\n".join([b"Survey of sites", b"", *lines, b""]))


def write_with_libreoffice(table, path):
    with tempfile.TemporaryDirectory() as folder:
        write_csv(table, source := Path(folder, Path(path).stem + ".csv"))
        kind, outcome = Path(path).suffix[1:], Path(path).parent
        subprocess.run(
            ["soffice", "--headless", "--convert-to", kind, "--outdir", outcome, source], check=True
        )


WRITERS = {
    ".ods": write_with_libreoffice,
    ".xls": write_with_libreoffice,
    ".csv": write_csv,
    ".xlsx": lambda table, path: table.to_excel(path, index=False, engine="xlsxwriter"),
    ".parquet": pd.DataFrame.to_parquet,
    ".sav": lambda table, path: pyreadstat.write_sav(table.astype({"site": object}), path),
    ".dta": lambda table, path: table.to_stata(path, write_index=False),
}

if __name__ == "__main__":
    rows, columns, kind, name = sys.argv[1:]
    maker = {"spectra": spectra, "counts": counts, "long": long}.get(kind, partial(make, kind=kind))
    WRITERS[Path(name).suffix](maker(int(rows), int(columns)), name)
    if kind == "messy":
        mess_up(Path(name))
