"""Documents and export jobs for the tests of writing."""

import csv
import io
import struct
import zlib
from dataclasses import replace

import numpy as np
lazy import pandas as pd

from pca_desktop.core.messages import Message
from pca_desktop.document import Document
from pca_desktop.exports import Export
from pca_desktop.model.analysis import analyse
from pca_desktop.model.recipe import Recipe
from pca_desktop.table.table import Categories, Column, ColumnKind, Role, Table
from tests.model.tables import correlated, sample

AWKWARD_NAMES = ('say "x"', "two\r\nlines", "=1+2", "'=1+2", "长度, 厘米", "back\\slash '''", "row", "Q")
AWKWARD_TEXTS = (
    "=1+2",
    "@SUM(A1)",
    "-2+3",
    "a\tb",
    'q"\nr',
    "北京",
    "<r>x</r>",
    "{=A1}",
    "http://a.invalid",
    "-5",
)


def one_pixel(spec, suffix):
    """Stands in for the figure renderer."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(b"\0\0")) + chunk(b"IEND", b"")


def job_for(table, **settings):
    table = sample(table) if isinstance(table, str) else table
    recipe = replace(Recipe.default_for(table), **settings)
    return Export(Document(table, recipe), analyse(table, recipe), draw=one_pixel)


def with_labels(table, name, labels):
    texts = Categories(np.arange(len(labels)), np.array(labels, object))
    column = Column(name, ColumnKind.TEXT, None, texts, 0, Role.LABEL, Message("text"))
    return replace(table, columns=(column, *table.columns))


def awkward_table():
    """Names and labels that could pass for code, and one cell below the limit of detection."""
    values = correlated(1, rows=20, features=len(AWKWARD_NAMES))
    values[0, 3] = np.nan
    table = Table.of_numbers(AWKWARD_NAMES, values)
    below = Categories(np.where(np.arange(20) == 3, 0, -1).astype(np.int8), np.array(["<0.05"], object))
    table = replace(table, columns=(replace(table.columns[0], texts=below), *table.columns[1:]))
    return with_labels(table, "name", AWKWARD_TEXTS * 2)


def parsed(text, separator=","):
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))


def csv_rows(path):
    return parsed(path.read_bytes().decode("utf-8-sig"))


def panel():
    """Later years come first, and each town is always behind the next."""
    towns, years = np.meshgrid(np.arange(6), [2022, 2021, 2020])
    level = (towns + (years - 2020) / 4).ravel()
    values = level + np.random.default_rng(0).normal(size=(3, len(level))) / 20
    names = np.array(["Ash", "Birch", "Cedar", "Elm", "Fir", "Oak"])[towns.ravel()]
    return pd.DataFrame(
        {"Town": names, "Year": years.ravel(), **dict(zip(("pay", "beds", "parks"), values, strict=True))}
    )
