"""What is lost when the data are rebuilt from the kept components."""

from dataclasses import dataclass

import numpy as np

from pca_desktop.core.arrays import Floats
from pca_desktop.core.blocks import map_blocks
from pca_desktop.diagnostics.scope import ROWS
from pca_desktop.model.analysis import Analysis


@dataclass(frozen=True, eq=False)
class ReconstructionError:
    rmse: Floats  # [feature], in source units, over the used rows; NaN where there is no way back to them
    share_lost: Floats  # [feature], of its variance as analysed


def reconstruction_error(analysis: Analysis) -> ReconstructionError:
    fit, prepared, k, n = analysis.fit, analysis.prepared, analysis.components.count, analysis.used_count
    lost = fit.spectrum.shares()[k:] @ fit.spectrum.eigenvectors()[k:] ** 2
    share_lost = np.minimum(lost / np.maximum(fit.feature_shares, np.finfo(float).tiny), 1)
    if not prepared.chain.is_invertible or not ROWS.covers(analysis):
        return ReconstructionError(np.full_like(share_lost, np.nan), share_lost)
    if not prepared.chain.steps:
        return ReconstructionError(fit.moments.deviation * np.sqrt(share_lost * (n - 1) / n), share_lost)

    def mean_squares(block: slice) -> Floats:
        rows = block.start + np.flatnonzero(analysis.used[block])
        errors = prepared.to_source_units(analysis.reconstruction(rows), rows)
        errors -= prepared.to_source_units(prepared.data.take(rows), rows)
        return np.einsum("ij,ij->i", errors, errors / n)

    blocks = map_blocks(mean_squares, len(analysis.used), len(analysis.features))
    return ReconstructionError(np.sqrt(np.sum(list(blocks), axis=0)), share_lost)
