"""How the file was read and analysed, and every column and row that was left out."""

from collections.abc import Iterator
from dataclasses import fields as dataclass_fields

import numpy as np

from pca_desktop import __version__
from pca_desktop.core.messages import LISTED_IN_FULL, Message, tr
from pca_desktop.diagnostics.outliers import limits
from pca_desktop.model.analysis import Analysis, Trait
from pca_desktop.model.choices import CountRule, Rotation
from pca_desktop.model.conventions import TOOL_STYLES
from pca_desktop.results import descriptions as words
from pca_desktop.results.fields import MIXED, Field, Sheet, printable
from pca_desktop.results.section import Block, Bullets, Medium, Results, ResultTable, Section
from pca_desktop.results.treatment import treatment_phrase
from pca_desktop.results.wording import in_full, in_short
from pca_desktop.table.roles import columns_left_out
from pca_desktop.table.understanding import decisions

IMPORT_CHOICES = {
    "sheet": Message("Sheet"),
    "encoding": Message("Encoding"),
    "separator": Message("Separator"),
    "decimal": Message("Decimal mark"),
    "header_row": Message("Header row"),
    "last_row": Message("Last row"),
    "transpose": Message("Transpose"),
    "include_hidden": Message("Hidden columns and rows"),
}
MARKS = {
    "\t": Message("Tab"),
    " ": Message("Space"),
    ",": Message("Comma"),
    ";": Message("Semicolon"),
    ".": Message("Point"),
}
# These change no value and leave nothing out, so a reader has no use for them.
MECHANICS = ("encoding ", "separated by ", "decimal comma")


def full_notes(analysis: Analysis) -> list[Message]:
    """All that was guessed, filled or left out, from reading the file to keeping the components."""
    found = [*analysis.table.origin.notes, *columns_left_out(analysis.table, analysis.recipe.feature_set)]
    if treatment := treatment_phrase(analysis.recipe):
        found.append(treatment)
    dropped = dropped_features(analysis)
    if len(dropped) > LISTED_IN_FULL:
        found.append(Message("{n} features left out by a transform; the workbook names them", n=len(dropped)))
    elif dropped:
        found.append(Message("left out by a transform: {names}", names=dropped))
    return [*found, *words.notes(analysis, naming_rows=True)]


def dropped_features(analysis: Analysis) -> list[str]:
    """Those that were ticked and had values, but that a transform did not pass on."""
    if not analysis.prepared.chain.steps:
        return []
    accounted_for = {*analysis.encoding.sources, *analysis.constant, *analysis.prepared.empty}
    return [name for name in analysis.recipe.features if name not in accounted_for]


def column_roles(results: Results) -> Sheet:
    analysis = results.analysis
    columns, recipe = analysis.table.columns, analysis.recipe
    reasons = {column.name: column.reason for column in columns if column.name not in recipe.feature_set}
    reasons |= dict.fromkeys(dropped_features(analysis), Message("left out by a transform"))
    reasons |= dict.fromkeys(analysis.constant, Message("left out as constant"))
    reasons |= dict.fromkeys(analysis.prepared.empty, Message("left out as empty"))
    if recipe.weight:
        reasons[recipe.weight] = Message("the row weights")
    fields = [
        Field.of_texts(tr("Column"), (column.name for column in columns)),
        Field.of_texts(tr("Role"), (words.ROLES[recipe.role_of(column.name)] for column in columns)),
        Field(tr("Missing cells"), np.array([column.missing_count for column in columns], float)),
        Field.of_texts(tr("Note"), (reasons.get(column.name) or "" for column in columns)),
    ]
    return Sheet(tr("Columns"), fields)


def settings(results: Results) -> Sheet:
    names, values = zip(*(line for line in _settings(results.analysis) if line[1]), strict=True)
    numbers = np.array([value if isinstance(value, int | float) else np.nan for value in values])
    texts = Field.of_texts("", values).texts
    assert texts
    texts.codes[np.isfinite(numbers)] = -1
    return Sheet(
        tr("Settings"), [Field.of_texts(tr("Setting"), names), Field(tr("Value"), numbers, texts, MIXED)]
    )


def _settings(analysis: Analysis) -> Iterator[tuple[object, object]]:
    recipe, origin, shown = analysis.recipe, analysis.table.origin, analysis.components
    yield tr("Source"), printable(origin.name)
    for choice in dataclass_fields(origin.decided):
        value = getattr(origin.decided, choice.name)
        if choice.name in IMPORT_CHOICES:
            yield IMPORT_CHOICES[choice.name], tr("Yes") if value is True else MARKS.get(value, value)
    yield tr("Rows used"), analysis.used_count
    yield tr("Features"), len(analysis.encoding.sources)
    yield tr("Row weights"), recipe.weight
    if Trait.NO_ROWS not in analysis.traits:
        yield tr("Missing values"), words.MISSING_METHODS[analysis.prepared.missing]
    for transform in recipe.transforms:
        yield tr("Transform"), in_full(transform.sentence())
    yield tr("Scaling"), words.SCALINGS[recipe.scaling]
    yield tr("Components"), shown.count
    if shown.count_rule is CountRule.TARGET:
        yield tr("Variance target"), f"{100 * recipe.target:g}%"
    yield tr("Rotation"), words.ROTATIONS[recipe.rotation if shown.rotated else Rotation.NONE]
    yield tr("Flipped"), tr(", ").join(shown.flipped_names)
    yield tr("Convention"), words.CONVENTIONS[recipe.convention]
    yield tr("Signs"), TOOL_STYLES[recipe.convention].sign_caveat
    bounds = limits(analysis)
    yield tr("95% limit of T²"), bounds.t2
    yield tr("95% limit of Q"), bounds.q
    for note in full_notes(analysis):
        yield tr("Note"), in_full(note)
    yield tr("Software"), f"PCA Desktop {__version__}"


def _as_sentence(text: str) -> str:
    if not text.endswith((".", "。")):
        text = tr("{phrase}.", phrase=text)
    return text[0].upper() + text[1:]


def _blocks(results: Results) -> Iterator[Block]:
    analysis = results.analysis
    questions = [note for each in decisions(analysis.table) if each.is_question for note in each.notes]
    said_elsewhere = [*questions, words.COUNTED_BY_PARALLEL]
    items = [
        _as_sentence(in_full(note))
        for note in full_notes(analysis)
        if note not in said_elsewhere and not note.template.startswith(MECHANICS)
    ]
    if results.new_rows:
        origin = results.new_rows.origin
        notes = (note for note in origin.notes if not note.template.startswith(MECHANICS))
        items += [_as_sentence(tr("In “{name}”: {what}", name=origin.name, what=in_short(n))) for n in notes]
    if items:
        yield Bullets(items)


SECTION = Section(
    "record",
    Message("How the data were read, and what was left out"),
    _blocks,
    tables=(ResultTable(Message("Columns"), column_roles), ResultTable(Message("Settings"), settings)),
    by_default=lambda results: results.medium is not Medium.SUMMARY,  # which opens with these notes
)
