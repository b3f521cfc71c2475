"""Do what the options say: open, analyse and write. pca-batch and the Python functions both come here."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pca_desktop import exports
from pca_desktop.batch import group_options, handover_options, settings
from pca_desktop.batch.analysis_options import identified
from pca_desktop.batch.figure_options import figure_spec
from pca_desktop.batch.parser import Options
from pca_desktop.batch.summary import as_summary
from pca_desktop.core.messages import Message, UserError, tr
from pca_desktop.diagnostics.ranking import is_asked_for, obstacle
from pca_desktop.model.analysis import Analysis, analyse
from pca_desktop.project import archive as project
from pca_desktop.project.opening import opens_as_project
from pca_desktop.reading import Source
from pca_desktop.results.fields import printable
from pca_desktop.results.sections.record import full_notes
from pca_desktop.results.wording import in_full
from pca_desktop.table.table import Table
from pca_desktop.writing.files import protect
lazy from pca_desktop.batch.results import as_json


@dataclass(frozen=True)
class Outcome:
    job: exports.Export
    notes: list[Message]
    written: list[Path]

    def as_json(self) -> str:
        return as_json(self.job.results, [note.in_full() for note in self.notes])

    def as_summary(self) -> str:
        saved = "".join("\n" + printable(tr("Saved {name}", name=str(file))) for file in self.written)
        notes = [in_full(note, self.job.analysis.table.short_names) for note in self.notes]
        return as_summary(self.job.results, notes) + (saved and "\n" + saved)


def run(options: Options) -> Outcome:
    figure, outputs = figure_spec(options), _outputs(options)
    document, selection, changes = settings.opened(options)
    document = handover_options.applied(document, options)
    analysis = identified(analyse(document.table, document.recipe), options)
    analysis = group_options.finished(analysis, options)
    document = replace(document, recipe=analysis.recipe)
    notes = [*changes, *full_notes(analysis)]
    if "new_rows" in options and document.new_rows:
        notes += _new_row_notes(analysis, document.new_rows)
    if is_asked_for(analysis.recipe) and (reason := obstacle(analysis)):
        notes.append(Message("No ranking: {reason}", reason=reason))
    job = exports.Export(document, analysis, selection, figure)
    written = [file for path, write in outputs for file in write(job, path)]
    return Outcome(job, notes, written)


def _outputs(
    options: Options,
) -> Sequence[tuple[Path, Callable[[exports.Export, Path], list[Path]]]]:
    """Each file and its writer. A bad name is refused here, before the slow part."""
    tables = {"new_rows_out": exports.export_new_rows, "reconstruction_out": exports.export_reconstruction}
    outputs = [(options[name], write) for name, write in tables.items() if name in options]
    outputs += [(path, exports.export) for path in options.get("out", ())]
    for path, write in outputs:
        suffixes = list(exports.KINDS) if write is exports.export else exports.TABLE_SUFFIXES
        if exports.checked_suffix(path, suffixes) != project.SUFFIX or not opens_as_project(options["file"]):
            _protect(options["file"], path)
        _protect(options.get("new_rows"), path)
        _protect(options.get("sample_sheet"), path)
    if len({os.path.realpath(path) for path, _ in outputs}) < len(outputs):
        raise UserError("Two outputs have the same name: give each its own.")
    # A script's data file takes a name that is free, so it must come after the names that were asked for.
    return sorted(outputs, key=lambda output: output[0].suffix.lower() == ".py")


def _protect(source: Source | None, output: Path) -> None:
    if isinstance(source, Path):
        protect(source, output)


def _new_row_notes(analysis: Analysis, table: Table) -> list[Message]:
    name, count = table.origin.name, int(analysis.new_rows(table).used.sum())
    done = Message("{n} of {total} rows of “{name}” projected.", n=count, total=table.row_count, name=name)
    return [done, *(Message("{name}: {what}", name=name, what=note) for note in table.origin.notes)]
