"""What the components mean."""

from collections.abc import Iterator

from pca_desktop.diagnostics.equations import strongest
from pca_desktop.diagnostics.findings.finding import Finding, Severity
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.messages import Message


def contrasts(analysis: Analysis) -> Iterator[Finding]:
    for name, loadings in zip(analysis.components.names[:3], analysis.components.loadings, strict=False):
        names = [analysis.features[feature] for feature in strongest(loadings, 3)]
        yield Finding(
            Severity.INFO, Message("{component} mostly reflects {names}.", component=name, names=names)
        )
