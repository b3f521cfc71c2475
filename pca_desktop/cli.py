"""pca-batch: the window's analysis and exports, without a window."""

import atexit
import errno
import gc
import io
import locale
import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from threading import Thread

from pca_desktop import exports
from pca_desktop.batch import handover_options, settings
from pca_desktop.batch.analysis_options import identified
from pca_desktop.batch.figure_options import figure_spec
from pca_desktop.batch.options import parser
from pca_desktop.batch.parser import Options, Parser
from pca_desktop.batch.results import as_json
from pca_desktop.batch.summary import as_summary
from pca_desktop.core.language import closest_language, use_language
from pca_desktop.core.messages import Message, UserError, tr
from pca_desktop.diagnostics.ranking import is_asked_for, obstacle
from pca_desktop.model.analysis import Analysis, analyse
from pca_desktop.project import archive as project
from pca_desktop.project.opening import opens_as_project
from pca_desktop.results.fields import printable
from pca_desktop.results.sections.record import full_notes
from pca_desktop.results.wording import in_full
from pca_desktop.table.table import Table
from pca_desktop.writing.files import protect, refusal_for

REFUSED, INTERRUPTED = 1, 130
READER_GONE = errno.EPIPE, errno.EINVAL  # as after `| head`; Windows gives the second


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None:
        _prepare_process()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows would use a code page that lacks most characters
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        use_language(_language(arguments))
        _print(_run(vars(parser().parse_args(arguments))))
    except UserError as refusal:
        print(printable(refusal), file=sys.stderr)
        return REFUSED
    except MemoryError:
        print(tr("There is not enough memory for this table."), file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _prepare_process() -> None:
    if getattr(sys, "frozen", False):  # only an installed app starts its helper processes through here
        from multiprocessing import freeze_support

        freeze_support()
    gc.disable()  # the process is brief, and collecting would only slow its imports and its exit
    atexit.register(gc.freeze)


def _print(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as fault:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python would try again on exit
        if fault.errno not in READER_GONE:
            raise refusal_for(fault, Path("stdout")) from fault


def _language(arguments: Sequence[str] | None) -> str:
    """Found before the other options, whose help and refusals are in it."""
    early = Parser()
    early.add_argument("--language", default=None)
    asked = early.parse_known_args(arguments)[0].language
    names = (
        asked,
        *map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")),
        locale.setlocale(locale.LC_CTYPE),
    )
    return closest_language(next(filter(None, names), ""))


def _run(options: Options) -> str:
    figure, outputs = figure_spec(options), _outputs(options)
    Thread(target=import_module, args=["scipy.special"]).start()  # ready by the time the table is read
    document, selection, changes = settings.opened(options)
    document = handover_options.applied(document, options)
    analysis = identified(analyse(document.table, document.recipe), options)
    document = replace(document, recipe=analysis.recipe)
    notes = [*changes, *full_notes(analysis)]
    if "new_rows" in options and document.new_rows:
        notes += _new_row_notes(analysis, document.new_rows)
    if is_asked_for(analysis.recipe) and (reason := obstacle(analysis)):
        notes.append(Message("No ranking: {reason}", reason=reason))
    job = exports.Export(document, analysis, selection, figure)
    written = [file for path, write in outputs for file in write(job, path)]
    if "json" in options:
        return as_json(job.results, [note.in_full() for note in notes])
    saved = "".join("\n" + printable(tr("Saved {name}", name=str(file))) for file in written)
    return as_summary(job.results, list(map(in_full, notes))) + (saved and "\n" + saved)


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
            protect(options["file"], path)
        protect(options.get("new_rows"), path)
    if len({os.path.realpath(path) for path, _ in outputs}) < len(outputs):
        raise UserError("Two outputs have the same name: give each its own.")
    # A script's data file takes a name that is free, so it must come after the names that were asked for.
    return sorted(outputs, key=lambda output: output[0].suffix.lower() == ".py")


def _new_row_notes(analysis: Analysis, table: Table) -> list[Message]:
    name, count = table.origin.name, int(analysis.new_rows(table).used.sum())
    done = Message("{n} of {total} rows of “{name}” projected.", n=count, total=table.row_count, name=name)
    return [done, *(Message("{name}: {what}", name=name, what=note) for note in table.origin.notes)]
