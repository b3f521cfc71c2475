"""Awkward tables go through every diagnostic. Any RuntimeWarning fails a test."""

from dataclasses import asdict

import numpy as np
import pytest

from pca_desktop.diagnostics import retention
from pca_desktop.diagnostics.adequacy import adequacy
from pca_desktop.diagnostics.correlations import feature_correlations, strongest_features
from pca_desktop.diagnostics.equations import equation
from pca_desktop.diagnostics.findings import findings
from pca_desktop.diagnostics.outliers import distances, explain, limits
from pca_desktop.diagnostics.ranking import ranking
from pca_desktop.diagnostics.reconstruction import reconstruction_error
from pca_desktop.diagnostics.supplementary import group_summary, supplementary
from pca_desktop.model import noise
from pca_desktop.model.analysis import analyse
from pca_desktop.model.choices import Missing, Rotation, Scaling
from tests.model.tables import analysed, correlated, fixed, table_of, with_group

PLAIN = correlated(0, 30, 5)
FACTORIAL = np.indices((2, 2, 2, 2)).reshape(4, -1)
TABLES = {
    "two rows": PLAIN[:, :2],
    "two rows, two features": PLAIN[:2, :2],
    "three rows with a gap": np.array([[1, 2, 4], [3, np.nan, 1], [5, 2, 2]]),
    "two features": PLAIN[:2],
    "identical features": PLAIN[[0, 0, 0]],
    "two distinct rows": PLAIN[:, np.arange(30) % 2],
    "all rows but one identical": PLAIN[:, (np.arange(30) == 0) * 1],
    "equal eigenvalues": FACTORIAL,
    "one unrelated feature": np.vstack([FACTORIAL[:3], FACTORIAL[0] + FACTORIAL[1] + FACTORIAL[3]]),
    "one row for each feature": np.eye(12),
    "tiny": PLAIN * 1e-150,
    "huge": PLAIN * 1e150,
    "huge and wide": correlated(0, 8, 40) * 1e150,
    "huge and skewed": np.exp(2 * (PLAIN - PLAIN.mean(axis=1, keepdims=True))) * 1e145,
    "tiny beside huge": PLAIN * np.c_[[1e-150, 1, 1, 1e150, 1e150]],
}


@pytest.mark.parametrize("rotation", Rotation)
@pytest.mark.parametrize("scaling", [Scaling.STANDARD, Scaling.NONE, Scaling.PARETO])
@pytest.mark.parametrize("name", TABLES)
def test_every_diagnostic_is_finite(name, scaling, rotation, monkeypatch):
    monkeypatch.setattr(noise, "MOST_DRAWS", 5)
    values = TABLES[name]
    first = np.arange(values.shape[1]) == 0
    table = with_group(table_of(np.vstack([values, values[0] + first])), "batch", np.where(first, "a", "b"))
    features = tuple(table.by_name)[: len(values)]
    analysis = analysed(
        table, features=features, scaling=scaling, rotation=rotation, missing=Missing.ITERATIVE
    )

    results = [
        analysis.components,
        retention.parallel_analysis(analysis),
        adequacy(analysis),
        distances(analysis),
        limits(analysis),
        limits(analysis, new_rows=True),
        explain(analysis, first),
        ranking(analysis),
        supplementary(analysis),
        reconstruction_error(analysis),
    ]
    numbers = [
        value
        for result in filter(None, results)
        for value in asdict(result).values()
        if isinstance(value, np.ndarray | float)
    ]
    numbers.append(group_summary(analysis.scores(), table.column("batch").categories).means)
    numbers.append(feature_correlations(analysis, strongest_features(analysis, 3)))
    assert all(np.isfinite(value).all() for value in numbers)
    assert 0 <= retention.above_mean(analysis) < len(values)
    assert "nan" not in equation(analysis, analysis.components.count - 1)
    for finding in findings(analysis):
        assert "{" not in str(finding.text)
        if finding.fix:
            assert analyse(table, fixed(analysis, finding).recipe, analysis).used_count >= 2
