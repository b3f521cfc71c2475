"""Plain sentences about one result. To add a finding, write a check and list it in CHECKS."""

from collections.abc import Callable, Iterator

from pca_desktop.core.progress import checkpoint
from pca_desktop.diagnostics.findings import cells, features, meaning, rows
from pca_desktop.diagnostics.findings.evidence import Evidence
from pca_desktop.diagnostics.findings.finding import Finding, Fix, Severity
from pca_desktop.diagnostics.scope import ANY_FIT, NUMBERS, ROWS, ROWS_OF_NUMBERS, Scope
from pca_desktop.model.analysis import Analysis

__all__ = ["Finding", "Fix", "Severity", "findings"]

# Causes come before their symptoms: rows that one finding explains are not reported again.
CHECKS: dict[Callable[[Evidence], Iterator[Finding]], Scope] = {
    cells.missing_codes: ROWS_OF_NUMBERS,
    cells.stray_values: ROWS_OF_NUMBERS,
    rows.few_rows_decide: ROWS,
    features.dominant_units: NUMBERS,
    meaning.only_noise: NUMBERS,
    rows.lost_rows: ROWS_OF_NUMBERS,
    features.duplicates: ROWS_OF_NUMBERS,
    features.total_of_others: NUMBERS,
    features.skew: ROWS_OF_NUMBERS,
    meaning.contrasts: ANY_FIT,
    meaning.follows_groups: ROWS,
}


def findings(analysis: Analysis) -> list[Finding]:
    """Most serious first."""
    evidence, found, explained = Evidence(analysis), [], 0
    for check, scope in CHECKS.items():
        if not scope.covers(analysis):
            continue
        checkpoint()
        known = explained
        for finding in check(evidence):
            its_rows = int.from_bytes(finding.rows.bits, "little")
            if not its_rows or its_rows & ~known:
                found.append(finding)
            explained |= its_rows
    return sorted(found, key=lambda finding: list(Severity).index(finding.severity))
