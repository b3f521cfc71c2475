"""What a reader should know before trusting the result."""

from collections.abc import Iterator, Mapping

from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics.findings import Finding, Severity, findings
from pca_desktop.results.section import Block, Bullets, Medium, Results, Section
from pca_desktop.results.wording import in_short


def _blocks(results: Results) -> Iterator[Block]:
    """Advice is for the analyst, who can still act on it. The report's reader gets only the warnings."""
    found = results.of(findings)
    short_names = results.analysis.table.short_names
    if results.medium is Medium.SUMMARY:
        items = [_with_severity(finding, short_names) for finding in found]
    else:
        items = [
            in_short(finding.text, short_names) for finding in found if finding.severity is Severity.WARNING
        ]
    if items:
        yield Bullets(items)


def _with_severity(finding: Finding, short_names: Mapping[str, str]) -> str:
    text = in_short(finding.text, short_names)
    return tr("Warning: {text}", text=text) if finding.severity is Severity.WARNING else text


SECTION = Section(
    "findings",
    Message("Points to note"),
    _blocks,
    json={
        "findings": lambda results: [
            {"severity": finding.severity, "text": finding.text} for finding in results.of(findings)
        ]
    },
)
