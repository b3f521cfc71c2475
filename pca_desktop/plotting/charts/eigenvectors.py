"""One arrow for each feature, in the projected plot's plane."""

from dataclasses import replace

from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.supplementary import supplementary
from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.choices import Scaling
from pca_desktop.plotting.chart import DASHES, Chart, Entry, Legend
from pca_desktop.plotting.charts.plane import CIRCLE, Plane, feature_arrows, naming_note
from pca_desktop.plotting.frame import Box
from pca_desktop.plotting.ink import Tone
from pca_desktop.plotting.mark import Mark
from pca_desktop.plotting.marks import Curve
from pca_desktop.results.descriptions import caption


def eigenvector_chart(analysis: Analysis, document: Document) -> Chart:
    look, components = document.look, analysis.components
    plane = Plane.of(analysis, look)
    ends = plane.ends(components.directions if look.unit_eigenvectors else components.loadings)
    arrows = replace(feature_arrows(ends, analysis.features, look), ink=Tone.ACCENT)
    over: list[Mark] = [arrows]
    box = Box.around(*ends.T).joined(Box(0, 0, 0, 0))

    # Standardised loadings are correlations, so the unit circle is as far as an arrow can reach.
    circled = analysis.recipe.scaling is Scaling.STANDARD and not look.unit_eigenvectors
    legend = Legend()
    if look.supplementary and (extra := supplementary(analysis)).names:
        extra_ends = plane.ends(extra.correlations) * (1 if circled else abs(ends).max())
        over.append(replace(feature_arrows(extra_ends, extra.names), ink=Tone.MUTED, dashed=True))
        box = box.joined(Box.around(*extra_ends.T))
        text = tr("Not in the fit") if circled else tr("Not in the fit (rescaled correlations)")
        legend = Legend(keys=(Entry(text, Tone.MUTED, DASHES),))

    kind = tr("Unit eigenvectors") if look.unit_eigenvectors else tr("Loadings")
    return Chart(
        box.joined(Box(-1, 1, -1, 1)).padded(0.03) if circled else box.padded(0.08),
        *plane.axes(),
        aspect=1,
        under=[Curve(CIRCLE[0], CIRCLE[1], Tone.FAINT, 1)] if circled else [],
        over=over,
        legend=legend,
        note=naming_note(arrows),
        caption=f"{kind} · {caption(analysis)}",
    )
