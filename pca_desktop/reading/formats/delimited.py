"""CSV and its kin, from a file or the clipboard."""

import codecs
import io
import os
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO, cast

import numpy as np

from pca_desktop.core.messages import Message, UserError
from pca_desktop.core.parallel import in_order
from pca_desktop.core.progress import checkpoint
from pca_desktop.reading.cells import Row
from pca_desktop.reading.formats.encoding import (
    UTF8,
    canonical,
    detect,
    encoding_notes,
    leading_ascii,
    sample_of,
    utf8_chunks,
)
from pca_desktop.reading.formats.records import (
    are_quoted_whole,
    choose_separator,
    declared_separator,
    records,
    unquoted_rows,
    whole_rows,
)
from pca_desktop.reading.formats.splitting import NEWLINE, RETURN
from pca_desktop.reading.grid import Block, Grid, block_of_rows, checked
from pca_desktop.reading.source import Pasted, name_of, open_shared
from pca_desktop.reading.styles import Plan
from pca_desktop.table.table import ImportChoices
lazy from pca_desktop.reading.formats.arrow import CsvParser, release_pool

# Below this, reading cell by cell is done before pyarrow would have been imported.
SMALL_BYTES = 2**18
SAMPLE_BYTES = 2**17
LINES_PER_SAMPLE = 16
LEAST_MARGIN = 0.02  # spare room in the matrix takes real memory where pages are large
BLOCK_BYTES = 2**21
COLUMNS_PER_BLOCK = 400
MOST_BLOCKS_IN_ONE = 12
PIECES_PER_BLOCK = 32
SEPARATOR_NOTES = {";": Message("separated by semicolons"), " ": Message("separated by spaces")}

Text = bytes | memoryview


class TextGrid(Grid):
    """Never held whole: each pass reads the source again, in pieces."""

    def __init__(self, source: Path | Pasted, choices: ImportChoices) -> None:
        self.source = source
        self.encoding = encoding_of(source, choices) if choices.encoding else UTF8
        self.is_encoding_known = bool(choices.encoding) or isinstance(source, Pasted)
        with self._open() as file:
            self.size = file.seek(0, os.SEEK_END)
        self.has_quoted_rows = False
        top = bytes(next(self._texts(SAMPLE_BYTES), b""))
        self.has_quoted_rows = are_quoted_whole(top)
        lines = (unquoted_rows(top) if self.has_quoted_rows else top).splitlines(keepends=True)
        declared = declared_separator(lines[0]) if lines else None
        self.separator = choices.separator or declared or choose_separator(lines[:500])
        if len(self.separator) != 1 or self.separator in '"\r\n':
            raise UserError("The separator must be one character, and not a quote or a line break.")
        self.skips_first_line = bool(declared)
        sample_bytes = max(SAMPLE_BYTES, LINES_PER_SAMPLE * max(map(len, lines), default=0))
        self.row_estimate, self.row_margin = self._estimate_rows(sample_bytes)

    @property
    def decided(self) -> ImportChoices:  # type: ignore[override]
        encoding = None if isinstance(self.source, Pasted) else self.encoding
        return ImportChoices(encoding=encoding, separator=self.separator)

    @property
    def notes(self) -> tuple[Message, ...]:  # type: ignore[override]
        notes = encoding_notes(self.encoding)
        if self.separator not in ",\t":
            other = Message("separated by “{mark}”", mark=self.separator)
            notes += (SEPARATOR_NOTES.get(self.separator, other),)
        return (*notes, Message("quotes around whole rows removed")) if self.has_quoted_rows else notes

    def _open(self) -> BinaryIO:
        if isinstance(self.source, Pasted):
            return io.BytesIO(self.source.text.encode(errors="replace"))
        return open_shared(self.source)

    def _estimate_rows(self, sample_bytes: int) -> tuple[int, float]:
        """With its margin. From a few places, as the rows of a file often grow longer or shorter."""
        breaks, seen = [], []
        with self._open() as file:
            for place in range(0, self.size or 1, max(sample_bytes, self.size // 8)):
                file.seek(place)
                sample = np.frombuffer(file.read(sample_bytes), np.uint8)
                breaks.append(int(np.count_nonzero(sample == NEWLINE) or np.count_nonzero(sample == RETURN)))
                seen.append(len(sample))
        usual = [count for count, size in zip(breaks, seen, strict=True) if size == seen[0]]
        margin = LEAST_MARGIN + (max(usual) - min(usual) + 1) / max(*usual, 1)
        return 1 + self.size * sum(breaks) // max(sum(seen), 1), min(margin, Grid.row_margin)

    @contextmanager
    def _decoding(self) -> Iterator[None]:
        try:
            yield
        except UnicodeError:
            raise UserError(
                "“{name}” is not text in the encoding {encoding}. Choose another, or save it as CSV UTF-8.",
                name=name_of(self.source),
                encoding=self.encoding,
            ) from None

    def _texts(self, size: int) -> Iterator[Text]:
        """As UTF-8, in whole rows of about `size` bytes."""
        with self._open() as file, self._decoding():
            texts = whole_rows(self._chunks(file, size))
            yield from map(unquoted_rows, texts) if self.has_quoted_rows else texts

    def _chunks(self, file: BinaryIO, size: int) -> Iterator[bytes]:
        """Guessing the encoding takes a pass over the file, so it waits until more than ASCII turns up."""
        if not self.is_encoding_known:
            yield from leading_ascii(file, size)
            if file.tell() >= self.size:
                return
            self.encoding = encoding_of(self.source, ImportChoices())
            self.is_encoding_known = True
        if self.encoding == UTF8 and not file.tell() and file.read(3) != codecs.BOM_UTF8:
            file.seek(0)
        yield from utf8_chunks(file, self.encoding, size)

    def _rows_of(self, text: Text) -> list[Row]:
        lines = bytes(text).splitlines(keepends=True)
        return cast(list[Row], [row for row, _ in records(lines, self.separator)])

    def rows(self) -> Iterator[Row]:
        with self._decoding():
            rows = (row for text in self._texts(SAMPLE_BYTES) for row in self._rows_of(text))
            yield from chain([[]], islice(rows, 1, None)) if self.skips_first_line else rows

    def tail(self, count: int) -> list[Row]:
        texts = deque(checked(self._texts(SAMPLE_BYTES)), count + 1)
        rows: list[Row] = []
        with self._decoding():
            while texts and len(rows) < count:
                rows = self._rows_of(texts.pop()) + rows
        return rows[-count:]

    def blocks(self, start: int, plan: Plan) -> Iterator[Block]:
        if self.size <= SMALL_BYTES or not self.separator.isascii():
            yield from super().blocks(start, plan)
            return

        parser = CsvParser(plan, self.separator)

        def parse(text: Text) -> list[Block]:
            checkpoint()
            if block := parser.parse(text):
                return [block]
            # Only the pieces that pyarrow refuses, as for a short row, are read cell by cell.
            return [
                parser.parse(piece) or block_of_rows(self._rows_of(piece), plan) for piece in _pieces(text)
            ]

        with self._decoding():
            block_bytes = _block_bytes(parser, next(self._texts_from(start, SAMPLE_BYTES), None))
            yield from chain.from_iterable(in_order(parse, self._texts_from(start, block_bytes)))
        release_pool()

    def _texts_from(self, start: int, size: int) -> Iterator[Text]:
        """Without the first `start` rows."""
        for text in self._texts(size):
            if start:
                lines = bytes(text).splitlines(keepends=True)
                ends = [end for _, end in islice(records(lines, self.separator), start)]
                start -= len(ends)
                text = text[sum(map(len, lines[: ends[-1]])) :]
            if len(text):
                yield text


def _block_bytes(parser: CsvParser, top: Text | None) -> int:
    """The CSV reader has a cost for each block, and so has each column that is read by itself."""
    if top and parser.in_place(top):
        factor = 1 + len(parser.plan.worded) // COLUMNS_PER_BLOCK
    else:
        factor = 2 + parser.plan.width // COLUMNS_PER_BLOCK
    return BLOCK_BYTES * min(factor, MOST_BLOCKS_IN_ONE)


def _pieces(text: Text) -> Iterator[Text]:
    size = max(len(text) // PIECES_PER_BLOCK, SAMPLE_BYTES // 4)
    return whole_rows(bytes(text[at : at + size]) for at in range(0, len(text), size))


def encoding_of(source: Path | Pasted, choices: ImportChoices) -> str:
    """As chosen, or else as guessed."""
    if isinstance(source, Pasted):
        return UTF8
    if not (encoding := choices.encoding or detect(sample_of(source))):
        raise UserError("“{name}” is a binary file, not a table. Save the data as CSV.", name=source.name)
    return canonical(encoding)
