"""The methods paragraph of a paper, written from what was really done."""

from collections.abc import Iterator

import numpy as np

from pca_desktop import __version__
from pca_desktop.core.messages import Message, tr
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.choices import Convention, CountRule, Missing, Rotation, Scaling
from pca_desktop.results import descriptions as words
from pca_desktop.results.fields import shortened
from pca_desktop.results.summaries import paragraph

MOST_NAMED, LONGEST_NAME = 15, 200
SCALINGS = {
    Scaling.STANDARD: Message(
        "Each feature was standardised to mean 0 and variance 1, so the correlation matrix was analysed."
    ),
    Scaling.NONE: Message("Each feature was centred but not scaled, so the covariance matrix was analysed."),
    Scaling.PARETO: Message(
        "Each feature was centred and divided by the square root of its standard deviation (Pareto scaling)."
    ),
    Scaling.RANGE: Message("Each feature was centred and divided by its range."),
}
FILLINGS = {
    Missing.MEAN: Message("the feature's mean"),
    Missing.MEDIAN: Message("the feature's median"),
    Missing.HALF_MINIMUM: Message("half of the feature's minimum"),
}
ROTATIONS = {
    Rotation.VARIMAX: Message("They were rotated by varimax with Kaiser normalisation."),
    Rotation.PROMAX: Message("They were rotated by promax (power 4), which lets them correlate."),
    Rotation.OBLIMIN: Message(
        "They were rotated by direct oblimin (delta 0) with Kaiser normalisation, which lets them correlate."
    ),
}


def methods(analysis: Analysis) -> str:
    opening = tr(
        "Principal component analysis was carried out with PCA Desktop {version} "
        "on {rows} of {total} rows and {n} features ({names}).",
        version=__version__,
        rows=analysis.used_count,
        total=analysis.table.row_count,
        n=len(analysis.features),
        names=named(analysis.features),
    )
    steps = (_left_out, _missing, _preprocessing, _components)
    return paragraph([opening, *(sentence for step in steps for sentence in step(analysis))])


def named(names: tuple[str, ...] | list[str]) -> object:
    """All of a short list, for a reader who cannot look the rest up; a long one abridges itself."""
    short = [shortened(name, LONGEST_NAME) for name in names]
    return tr(", ").join(short) if len(short) <= MOST_NAMED else short


def _left_out(analysis: Analysis) -> Iterator[str]:
    excluded = np.flatnonzero(analysis.prepared.excluded)
    if len(excluded) > MOST_NAMED:
        yield tr("The analysis excluded {n} rows.", n=len(excluded))
    elif len(excluded):
        names = named([analysis.row_name(row) for row in excluded.tolist()])
        yield tr("The analysis excluded {n} {n:row|rows} ({names}).", n=len(excluded), names=names)
    if unusable := analysis.constant + analysis.prepared.empty:
        yield tr("Constant or empty features were left out ({names}).", names=named(unusable))


def _missing(analysis: Analysis) -> Iterator[str]:
    recipe, method = analysis.recipe, analysis.prepared.missing
    for code in recipe.missing_codes:
        if code.columns:
            yield tr(
                "In {names}, {code:.15g} was treated as missing.", code=code.value, names=named(code.columns)
            )
        else:
            yield tr("The value {code:.15g} was treated as missing.", code=code.value)
    lost, untransformable = words.lost_counts(analysis)
    if lost:
        yield tr("Rows with missing values were left out (n = {n}).", n=lost)
    if untransformable:
        yield tr(
            "Flat or empty rows, which could not be transformed, were left out (n = {n}).", n=untransformable
        )
    if censored := words.censored_count(analysis):
        yield tr(
            "Values below a detection limit (n = {n}) were set to half of that limit or, where it was not "
            "stated, to half of the feature's minimum.",
            n=censored,
        )
    if filled := words.filled_count(analysis):
        iterative = Message(
            "regularised iterative PCA with {k} {k:component|components}", k=recipe.fill_components
        )
        yield tr(
            "Missing values (n = {n}, {share:.3g}% of all) were filled using {method}.",
            n=filled,
            share=100 * words.filled_share(analysis),
            method=FILLINGS.get(method, iterative),
        )
    elif not lost and not censored:
        yield tr("The rows analysed had no missing values.")
    if not analysis.prepared.filling.settled:
        yield tr("The filling did not converge.")


def _preprocessing(analysis: Analysis) -> Iterator[str]:
    for transform in analysis.recipe.transforms:
        yield str(transform.sentence())
    yield str(SCALINGS[analysis.recipe.scaling])


def _components(analysis: Analysis) -> Iterator[str]:
    recipe, shown = analysis.recipe, analysis.components
    yield tr(
        "The {k} {k:component|components} kept explained {share:.1%} of the variance.",
        k=shown.count,
        share=shown.explained,
    )
    share = 100 * recipe.target
    if shown.count_rule is CountRule.PARALLEL:
        yield tr("The rule was to keep those that exceed noise in parallel analysis, and at least two.")
    elif shown.count_rule is CountRule.TARGET and recipe.variance_target is not None:
        yield tr("The rule was to keep the fewest that explain {share:g}%.", share=share)
    elif shown.count_rule is CountRule.TARGET and shown.count > 1:
        yield tr("The rule was to keep the fewest that explain {share:g}%, and at least two.", share=share)
    if shown.rotated:
        yield str(ROTATIONS[recipe.rotation])
    if flipped := shown.flipped_names:
        yield tr("The sign, which is arbitrary, was reversed for {names}.", names=named(flipped))
    if recipe.convention is not Convention.R:
        yield tr("Results follow the conventions of {tool}.", tool=words.CONVENTIONS[recipe.convention])
