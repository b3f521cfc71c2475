"""A table that is itself a correlation or covariance matrix: it has moments, but no rows."""

from dataclasses import replace

import numpy as np

from pca_desktop.core.messages import Message, UserError
from pca_desktop.model.choices import Missing, Scaling
from pca_desktop.model.data import Data
from pca_desktop.model.encoding import Encoding
from pca_desktop.model.filling import Filling
from pca_desktop.model.missing import Cells
from pca_desktop.model.moments import Moments
from pca_desktop.model.preparation import Prepared
from pca_desktop.model.recipe import Fitting
from pca_desktop.model.remedy import offering
from pca_desktop.model.transforms.chain import Chain
from pca_desktop.table.table import Table

ROUNDING = 0.01  # of the largest eigenvalue: printed correlations can put the least a little below 0


def prepare_matrix(table: Table, settings: Fitting) -> tuple[Prepared, Moments]:
    assert table.matrix is not None
    if settings.transforms or settings.weight or settings.scaling is Scaling.RANGE:
        error = UserError(
            "A correlation or covariance matrix has no rows to transform, weight or take a range of."
        )
        plain = {"transforms": (), "weight": None, "scaling": Scaling.STANDARD}
        raise offering(error, Message("Standardise"), lambda recipe: replace(recipe, **plain))
    names = settings.features
    no_rows = np.zeros(table.row_count, bool)
    data = Data(*table.lines(names), no_rows)
    order = {name: row for row, name in enumerate(table.slot_by_name)}
    covariance = data.take(np.array([order[name] for name in names]))
    if np.isnan(covariance).any() or (covariance.diagonal() <= 0).any():
        raise UserError("This matrix has a gap, or a variance that is not positive: untick that feature.")
    deviation = np.sqrt(covariance.diagonal())
    correlation = covariance / np.outer(deviation, deviation)
    eigenvalues = np.linalg.eigvalsh(correlation)
    if eigenvalues[0] < -ROUNDING * eigenvalues[-1]:
        raise UserError(
            "No data can have these correlations all at once: check the matrix for a typing error."
        )

    mean = np.zeros(len(names))
    moments = Moments(table.matrix.observations or 0, mean, -deviation, deviation, deviation, correlation)
    cells = Cells(table, names, data, np.zeros(len(names), bool))
    prepared = Prepared(cells, Filling(Missing.DROP), Chain(), data, Chain(), Encoding(names), data, no_rows)
    return prepared, moments
