"""Plain sentences about one result. To add a finding, write a check and list it in CHECKS."""

from collections.abc import Callable, Iterator

from pca_desktop.core.progress import checkpoint
from pca_desktop.diagnostics.findings import cells, features, meaning, rows
from pca_desktop.diagnostics.findings.evidence import Evidence
from pca_desktop.diagnostics.findings.finding import Finding, Fix, Severity
from pca_desktop.model.analysis import Analysis

__all__ = ["Finding", "Fix", "Severity", "findings"]

# Causes come before their symptoms: rows that one finding explains are not reported again.
CHECKS: tuple[Callable[[Evidence], Iterator[Finding]], ...] = (
    cells.missing_codes,
    cells.stray_values,
    rows.few_rows_decide,
    features.dominant_units,
    meaning.only_noise,
    rows.lost_rows,
    features.duplicates,
    features.total_of_others,
    features.skew,
    meaning.contrasts,
    meaning.follows_groups,
)


def findings(analysis: Analysis) -> list[Finding]:
    """Most serious first."""
    evidence, found, explained = Evidence(analysis), [], 0
    for check in CHECKS:
        checkpoint()
        known = explained
        for finding in check(evidence):
            its_rows = int.from_bytes(finding.rows.bits, "little")
            if not its_rows or its_rows & ~known:
                found.append(finding)
            explained |= its_rows
    return sorted(found, key=lambda finding: list(Severity).index(finding.severity))
