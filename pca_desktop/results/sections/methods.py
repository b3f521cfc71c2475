"""The methods paragraph of a paper, written from what was really done."""

from collections.abc import Iterator

import numpy as np

from pca_desktop.core.messages import Message, tr
from pca_desktop.core.version import __version__
from pca_desktop.model.analysis import Analysis, Trait
from pca_desktop.model.choices import Convention, Missing, Rotation, Scaling
from pca_desktop.results import descriptions as words
from pca_desktop.results.edit_sentences import edit_sentences
from pca_desktop.results.fields import paragraph
from pca_desktop.results.plots import PLOT_KINDS
from pca_desktop.results.section import Block, Figure, Medium, Results, Section
from pca_desktop.results.sections.loadings import band_names
from pca_desktop.results.sections.record import METHODS, dropped_features
from pca_desktop.results.treatment import kind_words
from pca_desktop.results.wording import in_full, named, quoted
from pca_desktop.table.kind import Kind
from pca_desktop.table.roles import find_panel

MOST_NAMED, MOST_LISTED = 15, 12  # rows or columns that were left out; features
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


def methods(analysis: Analysis) -> list[str]:
    """Two paragraphs: the data, and what was done with them."""
    if Trait.NO_ROWS in analysis.traits:
        return [paragraph([*_matrix(analysis), *_components(analysis)])]
    data = [*_data(analysis), *edit_sentences(analysis.table), *_left_out(analysis), *_missing(analysis)]
    return [paragraph(data), paragraph([*_preprocessing(analysis), *_components(analysis)])]


def _data(analysis: Analysis) -> Iterator[str]:
    table, features = analysis.table, analysis.encoding.sources
    sizes = {"rows": analysis.used_count, "total": table.row_count, "n": len(features)}
    if analysis.used_count == table.row_count:
        yield tr(
            "Principal component analysis was carried out on {rows} observations (rows) of {n} features.",
            **sizes,
        )
    else:
        yield tr(
            "Principal component analysis was carried out on {rows} of the {total} observations (rows), "
            "with {n} features.",
            **sizes,
        )
    if panel := find_panel(table):
        yield tr(
            "They form a panel, with a row for each {place} in each {period}; all periods were pooled.",
            place=quoted(panel.place),
            period=quoted(panel.period),
        )
    if dropped := dropped_features(analysis):
        yield tr("The features were chosen from {n}, as described below.", n=len(features) + len(dropped))
    elif analysis.recipe.kind is Kind.SPECTRA:
        first, last = band_names(analysis, [0, -1])
        yield tr("The features run from {first} to {last}.", first=first, last=last)
    elif len(features) <= MOST_LISTED:
        yield tr("The features were {names}.", names=named(list(map(table.short_name, features))))


def _matrix(analysis: Analysis) -> Iterator[str]:
    n = len(analysis.features)
    if analysis.recipe.scaling is Scaling.STANDARD:
        yield tr(
            "Principal component analysis was carried out on the correlation matrix of {n} features.", n=n
        )
    else:
        yield tr("Principal component analysis was carried out on a given matrix of {n} features.", n=n)
        yield str(SCALINGS[analysis.recipe.scaling])
    if analysis.used_count:
        yield tr("The matrix came from {n} observations.", n=analysis.used_count)
    else:
        yield tr("The number of observations behind it was not given.")
    yield tr("As the rows themselves were not at hand, there are no scores.")


def _left_out(analysis: Analysis) -> Iterator[str]:
    excluded = np.flatnonzero(analysis.prepared.excluded)
    if len(excluded) > MOST_NAMED:
        yield tr("The analysis excluded {n} rows.", n=len(excluded))
    elif len(excluded):
        names = named([analysis.row_name(row) for row in excluded.tolist()])
        yield tr("The analysis excluded {n} {n:row|rows} ({names}).", n=len(excluded), names=names)
    unusable = analysis.constant + analysis.prepared.empty
    if len(unusable) > MOST_NAMED:
        yield tr("Constant or empty features were left out (n = {n}).", n=len(unusable))
    elif unusable:
        yield tr("Constant or empty features were left out ({names}).", names=named(unusable))
    if weightless := analysis.prepared.weightless_count:
        yield tr("Rows with no weight were left out (n = {n}).", n=weightless)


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
    if lost and method is not Missing.DROP:
        yield tr("Rows with too few values to be filled were left out (n = {n}).", n=lost)
    elif lost:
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
    recipe, encoding = analysis.recipe, analysis.encoding
    if recipe.kind is not Kind.PLAIN:
        yield tr("The values were treated as {kind}.", kind=kind_words(recipe))
    for transform in recipe.transforms:
        yield in_full(transform.sentence())
    categorical = named([feature.name for feature in encoding.categorical])
    if not encoding.categorical:
        yield str(SCALINGS[recipe.scaling])
    elif encoding.numeric:
        yield tr(
            "The numeric features were standardised, and each category of {names} entered as a scaled "
            "indicator, which makes this a factor analysis of mixed data (FAMD).",
            names=categorical,
        )
    else:
        yield tr(
            "Each category entered as a scaled indicator, which makes this a multiple correspondence "
            "analysis (MCA)."
        )
    if recipe.weight:
        yield tr("The rows were weighted by “{name}”.", name=recipe.weight)


def _components(analysis: Analysis) -> Iterator[str]:
    recipe, shown = analysis.recipe, analysis.components
    yield tr(
        "The {k} {k:component|components} kept explained {share:.2%} of the variance.",
        k=shown.count,
        share=shown.explained,
    )
    if shown.rotated:
        yield str(ROTATIONS[recipe.rotation])
    if flipped := shown.flipped_names:
        yield tr("The sign, which is arbitrary, was reversed for {names}.", names=named(flipped))
    if recipe.convention is not Convention.R:
        yield tr("Results follow the conventions of {tool}.", tool=words.CONVENTIONS[recipe.convention])
    yield tr("The software was PCA Desktop {version}.", version=__version__)


def _blocks(results: Results) -> Iterator[Block]:
    yield from methods(results.analysis)
    if PLOT_KINDS["spectra"].applies(results.analysis):
        yield Figure("spectra", tr("The spectra"), 85)


SECTION = Section(
    METHODS,
    Message("Methods"),
    _blocks,
    by_default=lambda results: results.medium is not Medium.SUMMARY,  # which opens with the same facts
)
