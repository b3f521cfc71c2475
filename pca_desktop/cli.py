"""pca-batch: the window's analysis and exports, without a window."""

import pca_desktop.core.single_threaded_blas  # noqa: F401

# isort: split
import atexit
import errno
import gc
import io
import locale
import os
import sys
from collections.abc import Sequence
from pathlib import Path
lazy from multiprocessing import freeze_support

# These are lazy so that they load with the collector off.
lazy from pca_desktop.batch.options import parser
lazy from pca_desktop.batch.parser import Parser
lazy from pca_desktop.batch.run import run
lazy from pca_desktop.core.language import closest_language, use_language
lazy from pca_desktop.core.messages import UserError, tr
lazy from pca_desktop.results.fields import printable
lazy from pca_desktop.writing.files import refusal_for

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
        options = vars(parser().parse_args(arguments))
        outcome = run(options)
        _print(outcome.as_json() if "json" in options else outcome.as_summary())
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
