"""Where each cell of some tidy CSV rows lies, so that pyarrow can read the cells in place.

That is quicker than its CSV reader, above all for thousands of columns. numpy lets the other threads run
meanwhile, as the methods of bytes do not.
"""

import numpy as np

from pca_desktop.core.arrays import Ints

NEWLINE, RETURN, QUOTE = b'\n\r"'


def letters_of(text: bytes | memoryview) -> Ints:
    """Its bytes, ending in a line break."""
    letters = np.frombuffer(text, np.uint8)
    return letters if letters[-1] == NEWLINE else np.append(letters, np.uint8(NEWLINE))


def cell_bounds(letters: Ints, separator: str, width: int) -> Ints | None:
    """[row][column][start or stop]. None unless all rows have this width, and quotes only enclose cells."""
    is_end = letters == NEWLINE
    row_count = np.count_nonzero(is_end)
    is_end |= letters == ord(separator)
    ends = np.flatnonzero(is_end)
    row_ends = ends[width - 1 :: width]
    if len(ends) != row_count * width or (letters[row_ends] != NEWLINE).any():
        return None

    bounds = np.empty((len(ends), 2), np.int32)
    starts, stops = bounds.T
    starts[0] = 0
    np.add(ends[:-1], 1, out=starts[1:])
    stops[:] = ends
    stops[width - 1 :: width] -= letters[row_ends - 1] == RETURN
    if quote_count := np.count_nonzero(letters == QUOTE):
        quoted = np.flatnonzero(letters.take(starts) == QUOTE)
        starts[quoted] += 1
        stops[quoted] -= 1
        are_closed = (letters[stops[quoted]] == QUOTE) & (starts[quoted] <= stops[quoted])
        if quote_count != 2 * len(quoted) or not are_closed.all():
            return None
    return bounds.reshape(row_count, width, 2)
