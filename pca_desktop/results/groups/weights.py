"""What the row weights count in."""

from pca_desktop.core.messages import Message
from pca_desktop.model.analysis import Analysis


def notes_on_weights(analysis: Analysis) -> list[Message]:
    data = analysis.prepared.data
    if (weights := data.relative_weights()) is None:
        return []
    return [
        Message(
            "Means, variances, correlations and components are weighted by “{name}”. Tests and limits take n "
            "to be the {n} rows, though these weights make them worth about {effective}.",
            name=analysis.recipe.weight,
            n=analysis.used_count,
            effective=round(analysis.used_count / (weights[data.used] ** 2).mean()),  # Kish's effective size
        )
    ]
