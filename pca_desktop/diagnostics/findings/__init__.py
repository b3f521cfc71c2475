"""Plain sentences about one result. A check is a function from an Analysis to its Findings."""

from pca_desktop.diagnostics.findings import meaning
from pca_desktop.diagnostics.findings.finding import Finding, Fix, Severity
from pca_desktop.model.analysis import Analysis

__all__ = ["Finding", "Fix", "Severity", "findings"]

CHECKS = (meaning.contrasts,)


def findings(analysis: Analysis) -> list[Finding]:
    """Most serious first."""
    found = [finding for check in CHECKS for finding in check(analysis)]
    return sorted(found, key=lambda finding: list(Severity).index(finding.severity))
