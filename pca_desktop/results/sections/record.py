"""How the file was read and analysed, and every column and row that was left out."""

from collections.abc import Iterator, Mapping
from dataclasses import fields as dataclass_fields

import numpy as np

from pca_desktop.core.messages import LISTED_IN_FULL, Message, tr
from pca_desktop.core.version import __version__
from pca_desktop.diagnostics.outliers import limits
from pca_desktop.model.analysis import Analysis, Trait
from pca_desktop.model.choices import CountRule, Rotation
from pca_desktop.model.conventions import TOOL_STYLES
from pca_desktop.results import descriptions as words
from pca_desktop.results.edit_sentences import notes_told
from pca_desktop.results.fields import MIXED, Field, Sheet, paragraph, printable
from pca_desktop.results.section import Block, Bullets, Medium, Results, ResultTable, Section
from pca_desktop.results.treatment import treatment_phrase
from pca_desktop.results.wording import in_full, is_abridged
from pca_desktop.table.roles import columns_left_out
from pca_desktop.table.understanding import decisions

METHODS = "methods"  # the name of that section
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
MECHANICS = ("encoding ", "separated by ", "decimal comma", "the header's numbers")


def full_notes(analysis: Analysis) -> list[Message]:
    """All that was guessed, filled or left out, from reading the file to keeping the components."""
    treatment = treatment_phrase(analysis.recipe)
    return [
        *analysis.table.origin.notes,
        *_other_columns(analysis),
        *([treatment] if treatment else []),
        *_after_reading(analysis),
    ]


def _other_columns(analysis: Analysis) -> Iterator[Message]:
    """What became of each column that is no feature."""
    table, recipe = analysis.table, analysis.recipe
    if recipe.label in table.source.by_name and Trait.NO_ROWS not in analysis.traits:
        yield _naming(analysis)
    if recipe.groups:
        yield Message("Used only to group the rows: {names}.", names=recipe.groups)
    in_use = {*recipe.features, *recipe.groups, *filter(None, (recipe.label, recipe.weight))}
    yield from columns_left_out(table, in_use)


def _naming(analysis: Analysis) -> Message:
    return Message("The rows are named by “{name}”.", name=analysis.recipe.label)


def _after_reading(analysis: Analysis) -> Iterator[Message]:
    dropped = dropped_features(analysis)
    if len(dropped) > LISTED_IN_FULL:
        yield Message("{n} features left out by a transform; the workbook names them", n=len(dropped))
    elif dropped:
        yield Message("left out by a transform: {names}", names=dropped)
    yield from words.notes(analysis, naming_rows=True)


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


def _reader_notes(analysis: Analysis) -> Iterator[Message]:
    """Without the questions put to the analyst, and what the methods have said already."""
    table = analysis.table
    spared = [words.unasked_filling(analysis), words.COUNTED_BY_PARALLEL]
    spared += [note for each in decisions(table) if each.is_question for note in each.notes]
    if METHODS not in analysis.recipe.handover.unticked:
        spared += [*notes_told(table), *words.filling_notes(analysis)]
    notes = [*table.origin.notes, *_other_columns(analysis), *_after_reading(analysis)]
    return (note for note in notes if note not in spared and _matters(note))


def _matters(note: Message) -> bool:
    return not note.template.startswith(MECHANICS)


def _as_sentence(note: Message, short_names: Mapping[str, str]) -> str:
    text = in_full(note, short_names)
    if not text.endswith((".", "。")):
        text = tr("{phrase}.", phrase=text)
    more = tr("The workbook names them all.") if is_abridged(note) else ""
    return paragraph([text[0].upper() + text[1:], more])


def _blocks(results: Results) -> Iterator[Block]:
    notes = list(_reader_notes(results.analysis))
    if results.new_rows:
        origin = results.new_rows.origin
        notes += [
            Message("In “{name}”: {what}", name=origin.name, what=n) for n in origin.notes if _matters(n)
        ]
    if any(note != _naming(results.analysis) for note in notes):  # that alone is not worth a section
        yield Bullets([_as_sentence(note, results.analysis.table.short_names) for note in notes])


SECTION = Section(
    "record",
    Message("Notes on the data"),
    _blocks,
    tables=(ResultTable(Message("Columns"), column_roles), ResultTable(Message("Settings"), settings)),
    by_default=lambda results: results.medium is not Medium.SUMMARY,  # which opens with these notes
)
