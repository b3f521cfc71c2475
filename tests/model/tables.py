"""Small tables and analyses for the tests of the model and the diagnostics."""

import csv
import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from pca_desktop.core.assets import RESOURCES
from pca_desktop.document import Document
from pca_desktop.model.analysis import analyse
from pca_desktop.model.identity import Identities, Identity
from pca_desktop.model.recipe import Recipe
from pca_desktop.model.transforms import Log, StandardNormalVariate
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import Categories, Column, ColumnKind, Role, Table

LOG, SNV = (Log(),), (StandardNormalVariate(),)
CHAINS = ((), LOG, SNV)
SAMPLES = ("iris", "wine", "penguins")


@cache
def reference(name):
    return json.loads((Path(__file__).parent / "reference" / f"{name}.json").read_text())


@cache
def sample(name):
    """The sample's features, and its first text column as a group."""
    with (RESOURCES / "samples" / f"{name}.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    features, group = reference(name)["features"], "cultivar" if name == "wine" else "species"
    values = [[float(row[feature] or "nan") for row in rows] for feature in features]
    return with_group(Table.of_numbers(features, values), group, [row[group] for row in rows])


def table_of(values):
    """[feature][row] values, named x0, x1..."""
    return Table.of_numbers([f"x{index}" for index in range(len(values))], values)


def with_group(table, name, labels):
    levels, codes = np.unique(labels, return_inverse=True)
    column = Column(name, ColumnKind.TEXT, None, Categories(codes, levels.astype(object)), 0, Role.GROUP)
    return replace(table, columns=(*table.columns, column))


def analysed(source, **settings):
    """The analysis of a sample's name, a Table or [feature][row] values."""
    if not isinstance(source, Table):
        source = sample(source) if isinstance(source, str) else table_of(source)
    return analyse(source, replace(Recipe.default_for(source), **settings))


def correlated(seed, rows=60, features=6, factors=2, noise=0.6):
    """[feature][row] normal values with a few common factors, positive and in assorted units."""
    random = np.random.default_rng(seed)
    values = random.normal(size=(features, factors)) @ random.normal(size=(factors, rows))
    values += noise * random.normal(size=(features, rows))
    return (values + 20) * random.uniform(0.5, 2, (features, 1))


def by_position(flips=(), names=None):
    """Flips and names for the components at these places."""
    names = names or {}
    places = sorted({*flips, *names})
    return Identities(tuple(Identity(place, names.get(place, ""), place in flips) for place in places))


def fixed(analysis, finding):
    """The document after the finding's one click."""
    return finding.fix.change(Document(analysis.table, analysis.recipe))


def row_set(*rows):
    return RowSet.of(np.isin(np.arange(max(rows) + 1), rows))


def assert_close(actual, expected, tolerance=1e-9):
    """Equal in shape, and in value up to a share of the largest expected one."""
    expected = np.asarray(expected, float)
    margin = tolerance * np.nanmax(np.abs(expected))
    np.testing.assert_allclose(np.asarray(actual, float), expected, rtol=0, atol=margin, strict=True)


def assert_printed(actual, expected, decimals=6):
    """Equal to numbers that were rounded for print."""
    np.testing.assert_allclose(actual, expected, rtol=0, atol=0.51 * 10**-decimals)
