"""pca-batch's JSON object: the fit itself, and the keys that the sections add."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np

from pca_desktop.core.messages import Message
from pca_desktop.diagnostics import outliers, retention
from pca_desktop.diagnostics.correlations import links
from pca_desktop.diagnostics.reconstruction import reconstruction_error
from pca_desktop.diagnostics.supplementary import supplementary
from pca_desktop.results.registry import SECTIONS
from pca_desktop.results.section import Results


def as_json(results: Results, notes: Sequence[str]) -> str:
    analysis = results.analysis
    shown = analysis.components
    eigenvalues = shown.eigenvalues()  # first, since the limit of Q then comes from them at no cost
    limits = outliers.limits(analysis)
    extra = supplementary(analysis, None)
    found = {
        "kind": analysis.recipe.kind,
        "features": analysis.encoding.sources,
        "matrix_columns": analysis.features,
        "groups": analysis.recipe.groups,
        "rows_used": analysis.used_count,
        "components": shown.count,
        "names": shown.names,
        "eigenvalues": eigenvalues,
        "explained_ratio": analysis.spectrum.shares(),
        "eigenvectors": shown.eigenvectors,
        "loadings": shown.loadings,
        "rotated_loadings": shown.loadings if shown.rotated else None,
        "rotated_variances": shown.variances if shown.rotated else None,
        "correlations": shown.correlations,
        "links": links(analysis),
        "contributions": shown.contributions,
        "communalities": shown.communalities,
        "score_coefficients": shown.score_coefficients,
        "score_correlations": shown.score_correlations,
        "t2_limit_95": limits.t2,
        "q_limit_95": limits.q,
        "components_above_mean": retention.above_mean(analysis),
        "components_by_parallel_analysis": retention.parallel_count(analysis),
        "reconstruction_rmse": reconstruction_error(analysis).rmse,
        "supplementary": dict(zip(extra.names, extra.correlations.T, strict=True)),
        "notes": notes,
    }
    for section in SECTIONS:
        applies = section.applies(results)
        found |= {key: value(results) if applies else None for key, value in section.json.items()}
    return json.dumps(_plain(found))  # escaped, as PowerShell would garble other characters


def _plain(value: Any) -> Any:
    """With null for every number that is not finite, which JSON cannot hold."""
    match value:
        case Message():
            return value.in_full()
        case dict():
            return {key: _plain(item) for key, item in value.items()}
        case list() | tuple():
            return [_plain(item) for item in value]
        case np.ndarray() | np.number() | np.bool_() | float():
            return np.where(np.isfinite(value), value, np.array(None)).tolist()
    return value
