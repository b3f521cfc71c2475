"""Delimited UTF-8 text -> rows of cells, and which separator it uses."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from pca_desktop.core.messages import UserError
from pca_desktop.reading import limits
from pca_desktop.reading.cells import unit_of

SEPARATORS = ("\t", ";", ",", "|", "，", " ")  # in a tie the first wins
LINES_SAMPLED = 30
LINE_SAMPLE_BYTES = 1000
# A quote after a letter or digit closes a cell or is an inch mark: either way, no cell is open after it.
_UP_TO_CLOSING_QUOTE = re.compile(rb'.*\w"(?!")', re.DOTALL)
_LISTED_NUMBERS = re.compile(r"\d[,;|\t]\d")
_QUOTED_LINE = re.compile(rb'(?<![^\r\n])"((?:[^"]++|"")*+)"(?![^\r\n])')
_INNER_TAB = re.compile(rb"[^\s,;|]\t+[^\s,;|]")


def records(lines: Sequence[bytes], separator: str) -> Iterator[tuple[list[str], int]]:
    """Each row, with the number of lines used up to its end."""
    done = 0
    while done < len(lines):
        first = done
        texts = (lines[at].decode() for at in range(first, len(lines)))
        reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for row in reader:
                done = first + reader.line_num
                yield row, done
        except csv.Error:
            # A stray quote must not swallow the rows after it, so this line is read alone.
            done += 1
            yield _loose_row(lines[done - 1].decode().rstrip("\r\n"), separator), done


def _loose_row(line: str, separator: str) -> list[str]:
    if line.count('"') % 2 or len(line) > csv.field_size_limit():
        return line.split(separator)
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def whole_rows(chunks: Iterable[bytes]) -> Iterator[bytes | memoryview]:
    """The same text, cut only between rows."""
    rest = b""
    for chunk in chunks:
        text = rest + chunk
        cut = _last_row_end(text)
        if cut:
            yield memoryview(text)[:cut]
        rest = text[cut:]
        if len(rest) > limits.LINE_BYTES:
            limit = limits.LINE_BYTES // 10**6
            raise UserError("This is not a table: it has a line longer than the limit of {n} MB.", n=limit)
    if rest:
        yield rest


def _last_row_end(text: bytes) -> int:
    newline = b"\n" if b"\n" in text else b"\r"
    # A final CR may be the first half of a CRLF.
    last = cut = text.rfind(newline, 0, len(text) - (newline == b"\r")) + 1
    if b'"' not in text:
        return cut
    earliest = last - csv.field_size_limit()
    closed = _UP_TO_CLOSING_QUOTE.match(text, max(earliest, 0), last)
    quotes = text.count(b'"', closed.end() if closed else 0, last)
    while cut > earliest:
        if quotes % 2 == 0 or not cut:
            return cut
        earlier = text.rfind(newline, 0, cut - 1) + 1
        quotes -= text.count(b'"', earlier, cut)
        cut = earlier
    return last  # no cell is so long: the odd quote is a stray one


def are_quoted_whole(text: bytes) -> bool:
    """Whether each row is one quoted cell, as Excel saves a file whose separator it did not recognise."""
    rows = _QUOTED_LINE.findall(text)[:LINES_SAMPLED] if text.startswith(b'"') else []
    are_separated = any(all(mark in row for row in rows) for mark in (b",", b";", b"\t"))
    return len(rows) > 1 and are_separated and not _QUOTED_LINE.sub(b"", text).strip()


def unquoted_rows(text: bytes | memoryview) -> bytes:
    return _QUOTED_LINE.sub(lambda row: row[1].replace(b'""', b'"'), text)


def declared_separator(first_line: bytes) -> str | None:
    """From Excel's `sep=;` line."""
    match = re.match(rb'(?i)"?sep=([\t -~])', first_line)
    return match[1].decode() if match and match[1] != b'"' else None


def choose_separator(lines: Sequence[bytes]) -> str:
    """The one that best turns the lines into a header over equally long rows of numbers.

    Judging by numbers, and not by punctuation alone, tells decimal commas from separators.
    """
    filled = [line for line in lines if line.strip()]
    top = _shortened(filled[:LINES_SAMPLED])
    spread = _shortened(filled[:: 1 + len(filled) // LINES_SAMPLED])
    return max(SEPARATORS, key=lambda separator: _merit(separator, top, spread))


def _shortened(lines: Sequence[bytes]) -> list[bytes]:
    return [line[:LINE_SAMPLE_BYTES].decode(errors="ignore").encode() for line in lines]


def _split(lines: Sequence[bytes], separator: str) -> list[list[str]]:
    return [row for line in lines for row, _ in records([line], separator)]


def _digits(row: Sequence[str]) -> int:
    """How much of the row's text is numbers."""
    return sum(len(cell.strip()) for cell in row if unit_of(cell) is not None)


def _merit(separator: str, top: Sequence[bytes], spread: Sequence[bytes]) -> tuple[bool, bool, float, float]:
    """Structure outranks digits, as cells that list numbers (12;7;33) hold any amount of those."""
    rows = [row for row in _split(spread, separator) if len(row) > 1]
    if not rows:
        return False, False, 0, 0.5 * (separator == ",")
    usual = Counter(map(len, rows)).most_common(1)[0][0]
    if max(map(len, spread)) < LINE_SAMPLE_BYTES - 4:
        rows = [row for row in rows if abs(len(row) - usual) <= usual // 4]
    digits = sum(map(_digits, rows))
    if separator == " ":  # spaces also part words and thousands
        return False, False, digits / 2, len(rows) / 2
    # Hardly any cell holds a tab, while many hold commas and semicolons.
    is_tabbed = separator == "\t" and sum(bool(_INNER_TAB.search(line)) for line in spread) > len(spread) / 2
    is_regular = sum(len(row) == usual for row in rows) > len(spread) / 2
    has_structure = is_tabbed or (is_regular and _has_header(_split(top, separator), usual))
    # Answers such as "4 - Agree" are no numbers until spaces split them.
    is_table_of_words = is_regular and _has_header(_split(top[:1], separator), usual)
    return bool(digits and has_structure), is_table_of_words and not digits, digits, len(rows)


def _has_header(rows: Sequence[list[str]], width: int) -> bool:
    """Whether the first row of the usual width holds only words."""
    first = next((row for row in rows if len(row) == width), None)
    return first is not None and not _digits(first) and not any(map(_LISTED_NUMBERS.search, first))
