"""Each component written out in full."""

from collections.abc import Iterator

from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics.equations import equation
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.choices import Scaling
from pca_desktop.model.conventions import TOOL_STYLES
from pca_desktop.results.feature_tables import score_coefficients
from pca_desktop.results.fields import Field, Sheet, paragraph
from pca_desktop.results.section import Block, Formula, Medium, Results, ResultTable, Section
from pca_desktop.table.kind import Kind

MOST_TERMS, MOST_USUAL_TERMS = 120, 30
NUMBERING = Message("X1, X2… are the features, as numbered in the table below.")


def _explanation(analysis: Analysis) -> Iterator[str]:
    recipe = analysis.recipe
    if recipe.scaling is Scaling.STANDARD and analysis.encoding.numeric:
        yield tr("In these equations z(x) is the standardised value of the feature x.")
    if analysis.encoding.categorical:
        yield tr("A category counts as 1 in the rows that have it, and as 0 in the others.")
    if TOOL_STYLES[recipe.convention].unit_variance_scores:
        yield tr("The coefficients are the score coefficients, so each score has variance 1.")
    elif analysis.components.rotated:
        yield tr(
            "Each coefficient is a score coefficient times the square root of its component's variance, "
            "so each score has that variance."
        )
    elif recipe.scaling in (Scaling.STANDARD, Scaling.NONE) and not analysis.encoding.categorical:
        yield tr(
            "The coefficients are the eigenvectors, that is, the loadings divided by the square root of "
            "the eigenvalue."
        )


def equations(results: Results) -> Sheet:
    analysis = results.analysis
    names = analysis.components.names
    fields = [
        Field.of_texts(tr("Component"), names),
        Field.of_texts(tr("Equation"), (equation(analysis, component) for component in range(len(names)))),
    ]
    return Sheet(tr("Equations"), fields, paragraph(_explanation(analysis)))


def _blocks(results: Results) -> Iterator[Block]:
    analysis = results.analysis
    opening = tr("The scores are given by the following equations.")
    yield paragraph([opening, *_explanation(analysis), NUMBERING])
    for component in range(analysis.components.count):
        yield Formula(equation(analysis, component, numbered=True))
    yield score_coefficients(results).numbered()


def _is_usual(results: Results) -> bool:
    analysis = results.analysis
    is_short = len(analysis.features) <= MOST_USUAL_TERMS and not analysis.encoding.categorical
    return is_short and analysis.recipe.kind is Kind.PLAIN and results.medium is not Medium.SUMMARY


SECTION = Section(
    "equations",
    Message("Equations of the components"),
    _blocks,
    tables=(ResultTable(Message("Equations"), equations),),
    applies=lambda results: len(results.analysis.features) <= MOST_TERMS,
    by_default=_is_usual,
)
