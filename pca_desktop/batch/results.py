"""What pca-batch prints: one JSON object, or a readable summary of the same results."""

import json
import textwrap
from typing import Any

import numpy as np

from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics import outliers, retention
from pca_desktop.diagnostics.adequacy import adequacy
from pca_desktop.diagnostics.correlations import links
from pca_desktop.diagnostics.findings import Finding, Severity, findings
from pca_desktop.diagnostics.ranking import ranking
from pca_desktop.diagnostics.reconstruction import reconstruction_error
from pca_desktop.diagnostics.supplementary import supplementary
from pca_desktop.model.analysis import Analysis
from pca_desktop.results import descriptions, summaries
from pca_desktop.results.fields import Sheet, printable, shortened, text_width

MOST_FEATURES, MOST_COMPONENTS, MOST_EIGENVALUES, TOP_RANKS = 30, 8, 15, 5
LINE, LONGEST_CELL = 100, 32


def as_json(analysis: Analysis, notes: list[Message]) -> str:
    shown, measures, limits = analysis.components, adequacy(analysis), outliers.limits(analysis)
    ranks, found, extra = ranking(analysis, TOP_RANKS), findings(analysis), supplementary(analysis, None)
    result = {
        "kind": analysis.recipe.kind,
        "features": analysis.encoding.sources,
        "groups": analysis.recipe.groups,
        "rows_used": analysis.used_count,
        "components": shown.count,
        "names": shown.names,
        "eigenvalues": shown.eigenvalues(),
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
        "kmo": measures and measures.kmo,
        "kmo_per_feature": measures and measures.kmo_per_feature,
        "bartlett": measures and {"chi2": measures.chi2, "df": measures.df, "p": measures.p},
        "components_above_mean": retention.above_mean(analysis),
        "components_by_parallel_analysis": retention.parallel_count(analysis),
        "reconstruction_rmse": reconstruction_error(analysis).rmse,
        "supplementary": dict(zip(extra.names, extra.correlations.T, strict=True)),
        "ranking": {"formula": ranks.formula, "net_weights": ranks.net_weights, "opposing": ranks.opposing},
        "notes": notes,
        "findings": [{"severity": finding.severity, "text": finding.text} for finding in found],
    }
    return json.dumps(result, default=_plain)  # escaped, as PowerShell would garble other characters


def _plain(value: Any) -> Any:
    if isinstance(value, Message):
        return str(value)
    return np.where(np.isfinite(value), value, np.array(None)).tolist()


def as_summary(analysis: Analysis, notes: list[Message]) -> str:
    shown, limits = analysis.components, outliers.limits(analysis)
    ranks, found = ranking(analysis, TOP_RANKS), findings(analysis)
    advice = tr(
        "Advised by parallel analysis: {parallel}. Eigenvalues above the mean: {kaiser}.",
        parallel=retention.parallel_count(analysis),
        kaiser=retention.above_mean(analysis),
    )
    undefined = tr("not defined")
    t2, q = (undefined if limit is None else f"{limit:.4g}" for limit in (limits.t2, limits.q))
    loadings = summaries.abridged(summaries.loadings(analysis), analysis, MOST_FEATURES, MOST_COMPONENTS)
    heading = tr("{name}: {what}", name=analysis.table.origin.name, what=descriptions.caption(analysis))
    sections = [
        [heading, *_bullets(notes)],
        [*_table(summaries.first_rows(summaries.variance(analysis), MOST_EIGENVALUES)), f"  {advice}"],
        _table(summaries.rotated_variance(analysis)) if shown.rotated else [],
        _table(loadings),
        _table(summaries.adequacy(adequacy(analysis))),
        [tr("Outliers"), "  " + tr("95% limits: T² {t2}, Q {q}.", t2=t2, q=q)],
        [*_table(summaries.ranked_rows(analysis, ranks, TOP_RANKS)), f"  {ranks.formula}"],
        [tr("Findings"), *_bullets(list(map(_with_severity, found)))] if found else [],
    ]
    return "\n\n".join("\n".join(map(printable, lines)) for lines in sections if lines)


def _with_severity(finding: Finding) -> object:
    return tr("Warning: {text}", text=finding.text) if finding.severity is Severity.WARNING else finding.text


def _bullets(items: list[Any]) -> list[str]:
    wrapper = textwrap.TextWrapper(LINE, initial_indent="  - ", subsequent_indent="    ")
    return [line for item in items for line in wrapper.wrap(str(item))]


def _table(sheet: Sheet) -> list[str]:
    if len(sheet.fields) == 1:
        return [sheet.title, *(f"  {text}" for text in sheet.fields[0].shown())]
    columns = []
    for field in sheet.fields:
        cells = [shortened(text, LONGEST_CELL) for text in (printable(field.name), *field.shown())]
        width = max(map(text_width, cells))
        justify = str.ljust if field.texts else str.rjust
        columns.append([justify(cell, width - text_width(cell) + len(cell)) for cell in cells])
    rows = ("  " + "  ".join(cells).rstrip() for cells in zip(*columns, strict=True))
    return [sheet.title, *rows, *([f"  {sheet.note}"] if sheet.note else [])]
