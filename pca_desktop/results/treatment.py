"""The kinds of data by name, and one phrase for how a table is treated."""

from pca_desktop.core.messages import Message
from pca_desktop.model.choices import Scaling
from pca_desktop.model.recipe import Recipe
from pca_desktop.model.transforms import Total
from pca_desktop.results.descriptions import SCALED
from pca_desktop.table.kind import Kind

FEWEST_GENES = 2000
KIND_NAMES = {
    Kind.PLAIN: Message("Plain measurements"),
    Kind.COUNTS: Message("Counts (genes, species)"),
    Kind.INTENSITIES: Message("Intensities (metabolites, proteins)"),
    Kind.SPECTRA: Message("Spectra"),
    Kind.RATINGS: Message("Ratings (questionnaire)"),
}
KIND_WORDS = {
    Kind.COUNTS: Message("counts"),
    Kind.INTENSITIES: Message("intensities"),
    Kind.SPECTRA: Message("spectra"),
    Kind.RATINGS: Message("ratings"),
}
# What a step is for, by its tag, where a kind's experts would put it so. Any other goes by its label.
PURPOSES = {
    (Kind.COUNTS, "total"): Message("scaled for depth"),
    (Kind.COUNTS, "log"): Message("log"),
    (Kind.INTENSITIES, "pqn"): Message("corrected for dilution (PQN)"),
    (Kind.INTENSITIES, "log"): Message("log"),
    (Kind.SPECTRA, "snv"): Message("corrected for scatter (SNV)"),
}


def treatment_phrase(recipe: Recipe) -> Message | None:
    """Such as "Treated as gene counts: scaled for depth, log, 500 most variable". None if all is plain."""
    kind = recipe.kind
    steps = [PURPOSES.get((kind, step.tag)) or step.label() for step in recipe.transforms]
    if kind is Kind.PLAIN:
        return Message("Prepared by: {steps}", steps=steps) if steps else None
    if recipe.scaling is not Scaling.NONE or not steps:
        steps.append(SCALED[recipe.scaling])
    return Message("Treated as {kind}: {steps}", kind=kind_words(recipe), steps=steps)


def kind_words(recipe: Recipe) -> Message:
    if recipe.kind is Kind.COUNTS:
        if len(recipe.features) >= FEWEST_GENES and Total(1e6) in recipe.transforms:
            return Message("gene counts")
        if not any(step.needs_positive or step.scales_rows for step in recipe.transforms):
            return Message("expression levels")
    return KIND_WORDS[recipe.kind]
