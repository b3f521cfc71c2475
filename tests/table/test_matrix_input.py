import numpy as np
import pytest
from numpy.testing import assert_allclose

from tests.reading.samples import features, notes
from tests.table.layouts import grid, table_of, values_of

NAMES = ["Recall", "Speed", "Span", "Logic", "Words"]
DATA = np.random.default_rng(0).normal(size=(5, 5)) @ np.random.default_rng(1).normal(size=(5, 60))
CORRELATIONS = np.corrcoef(DATA).round(2)
BELOW = np.tri(5, k=-1, dtype=bool)


def written(keep, diagonal="1", blank="", style="{:.2f}"):
    cells = np.where(keep, np.vectorize(style.format)(CORRELATIONS), blank).astype(object)
    np.fill_diagonal(cells, diagonal)
    return cells


FORMS = {
    "full": grid(["", *NAMES], NAMES, CORRELATIONS),
    "with no row names": [NAMES, *CORRELATIONS.tolist()],
    "lower": grid(["", *NAMES], NAMES, written(BELOW)),
    "lower and ragged": [["", *NAMES], *([NAMES[at], *CORRELATIONS[at, : at + 1]] for at in range(5))],
    "upper": grid(["", *NAMES], NAMES, written(BELOW.T)),
    "with zeros above": grid(["", *NAMES], NAMES, written(BELOW, blank="0")),
    "with dashes": grid(["", *NAMES], NAMES, written(BELOW, "-")),
    "from SPSS": [
        ["", "", *NAMES],
        *(
            row
            for name, line in zip(NAMES, CORRELATIONS.tolist(), strict=True)
            for row in ([name, "Pearson Correlation", *line], ["", "Sig.", *[0.04] * 5], ["", "N", *[60] * 5])
        ),
    ],
    "as in a paper": grid(
        ["Variable", "M", "SD", 1, 2, 3, 4, 5],
        NAMES,
        np.column_stack([DATA.mean(1).round(2), DATA.std(1).round(2), written(BELOW, "—", style="{:.2f}**")]),
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_correlation_matrix_is_completed(form):
    table = table_of(FORMS[form])
    assert table.matrix
    assert features(table) == NAMES
    assert_allclose(values_of(table, NAMES), CORRELATIONS)
    assert "read as a correlation matrix" in notes(table)


def test_a_covariance_matrix():
    table = table_of(grid(["", *NAMES], NAMES, np.cov(DATA).round(4)))
    assert "read as a covariance matrix" in notes(table)


@pytest.mark.parametrize(
    "cells",
    [
        1 - CORRELATIONS,
        CORRELATIONS + 0.1 * BELOW,
        np.eye(5),
        np.ones((5, 5)) + 3 * (BELOW | BELOW.T),
        np.tri(5),
    ],
)
def test_other_square_tables_are_data(cells):
    assert not table_of(grid(["", *NAMES], NAMES, cells)).matrix
