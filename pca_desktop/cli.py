"""pca-batch: the window's analysis and exports, without a window."""

import atexit
import gc
import io
import locale
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from multiprocessing import freeze_support
from pathlib import Path
from threading import Thread

from pca_desktop.batch import results, settings
from pca_desktop.batch.options import Parser, parser
from pca_desktop.language import closest_language, use_language
from pca_desktop.model.analysis import Analysis, analyse
from pca_desktop.model.descriptions import notes
from pca_desktop.model.document import Document
from pca_desktop.model.messages import Message, UserError, tr
from pca_desktop.model.table import Table
from pca_desktop.opening import opens_as_project
from pca_desktop.writing import exports, project
from pca_desktop.writing.fields import printable
from pca_desktop.writing.figure_spec import FigureSpec
from pca_desktop.writing.files import protect

REFUSED, INTERRUPTED = 1, 130


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None:
        freeze_support()
        gc.disable()  # the process is brief, and collecting would only slow its imports and its exit
        atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows would use a code page that lacks most characters
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        use_language(_language(arguments))
        print(_run(vars(parser().parse_args(arguments))), flush=True)
    except UserError as refusal:
        print(printable(refusal), file=sys.stderr)
        return REFUSED
    except MemoryError:
        print(tr("There is not enough memory for this table."), file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader has seen enough; Python must not flush to it again on exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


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


def _run(options: settings.Options) -> str:
    figure, outputs = settings.figure_spec(options), _outputs(options)
    Thread(target=import_module, args=["scipy.special"]).start()  # ready by the time the table is read
    document, selection, changes = settings.opened(options)
    analysis = analyse(document.table, document.recipe)
    remarks = [*changes, *document.table.origin.notes, *notes(analysis)]
    if "new_rows" in options and document.new_rows:
        remarks += _new_row_notes(analysis, document.new_rows)
    job = exports.Export(document, analysis, selection, figure, partial(_draw, analysis, document))
    written = [file for path, write in outputs for file in write(job, path)]
    if "json" in options:
        return results.as_json(analysis, remarks)
    saved = "".join("\n" + printable(tr("Saved {name}", name=str(file))) for file in written)
    return results.as_summary(analysis, remarks) + (saved and "\n" + saved)


def _outputs(
    options: settings.Options,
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
    return outputs


def _new_row_notes(analysis: Analysis, table: Table) -> list[Message]:
    name, count = table.origin.name, int(analysis.new_rows(table).used.sum())
    done = Message("{n} of {total} rows of “{name}” projected.", n=count, total=table.row_count, name=name)
    return [done, *(Message("{name}: {what}", name=name, what=note) for note in table.origin.notes)]


def _draw(analysis: Analysis, document: Document, spec: FigureSpec, suffix: str) -> bytes:
    from pca_desktop.ui.figures import render_figure  # only a figure needs Qt

    return render_figure(analysis, document, spec, suffix)
