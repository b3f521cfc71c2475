"""Plain sentences about one result. To add a finding, write a check and list it in CHECKS."""

from collections.abc import Callable, Iterator

from pca_desktop.core.progress import checkpoint
from pca_desktop.diagnostics.findings import cells, features, groups, levels, meaning, relations, rows
from pca_desktop.diagnostics.findings.evidence import Evidence
from pca_desktop.diagnostics.findings.finding import Finding, Fix, Severity
from pca_desktop.diagnostics.scope import ANY_FIT, NUMBERS, ROWS, ROWS_OF_NUMBERS, Scope
from pca_desktop.model.analysis import Analysis, Trait
from pca_desktop.table.kind import Kind

__all__ = ["Finding", "Fix", "Severity", "findings"]

ANY_KIND = frozenset(Kind)
# Among thousands of genes, peaks or wavelengths, some end in 99 or repeat each other by chance or by nature.
CHOSEN_FEATURES = frozenset([Kind.PLAIN, Kind.RATINGS])
EQUAL_ROWS = Scope(Trait.NO_ROWS, Trait.WEIGHTS)
EQUAL_ROWS_OF_NUMBERS = Scope(Trait.NO_ROWS, Trait.WEIGHTS, Trait.CATEGORIES)

# Causes come before their symptoms: rows that one finding explains are not reported again.
CHECKS: dict[Callable[[Evidence], Iterator[Finding]], tuple[Scope, frozenset[Kind]]] = {
    cells.missing_codes: (ROWS_OF_NUMBERS, CHOSEN_FEATURES),
    levels.odd_totals: (ROWS_OF_NUMBERS, ANY_KIND),
    levels.odd_levels: (ROWS_OF_NUMBERS, ANY_KIND),
    cells.stray_values: (ROWS_OF_NUMBERS, CHOSEN_FEATURES),
    levels.follows_totals: (EQUAL_ROWS_OF_NUMBERS, ANY_KIND),
    rows.few_rows_decide: (EQUAL_ROWS, ANY_KIND),
    features.dominant_units: (NUMBERS, ANY_KIND - {Kind.COUNTS, Kind.SPECTRA}),
    meaning.only_noise: (NUMBERS, ANY_KIND),
    rows.mostly_empty_rows: (ROWS, ANY_KIND),
    rows.lost_rows: (ROWS_OF_NUMBERS, ANY_KIND),
    rows.copied_rows: (EQUAL_ROWS_OF_NUMBERS, CHOSEN_FEATURES),
    features.duplicates: (ROWS_OF_NUMBERS, CHOSEN_FEATURES),
    relations.equations: (NUMBERS, CHOSEN_FEATURES),
    meaning.unfitting_items: (NUMBERS, CHOSEN_FEATURES),
    features.skew: (ROWS_OF_NUMBERS, ANY_KIND - {Kind.SPECTRA}),
    meaning.contrasts: (ANY_FIT, ANY_KIND),
    meaning.close_eigenvalues: (ANY_FIT, ANY_KIND),
    groups.follows_groups: (EQUAL_ROWS, ANY_KIND),
}


def findings(analysis: Analysis) -> list[Finding]:
    """Most serious first."""
    evidence = Evidence(analysis)
    found = []
    explained = 0  # a bit for each row
    for check, (scope, kinds) in CHECKS.items():
        if not scope.covers(analysis) or evidence.kind not in kinds:
            continue
        checkpoint()
        known = explained
        for finding in check(evidence):
            its_rows = int.from_bytes(finding.rows.bits, "little")
            if not its_rows or its_rows & ~known:
                found.append(finding)
            explained |= its_rows
    return sorted(found, key=lambda finding: list(Severity).index(finding.severity))
