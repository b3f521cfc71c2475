"""numpy to Arrow through raw buffers: pyarrow's own conversions import pandas, which is slow to load."""

from collections.abc import Sequence
from typing import Any

import numpy as np
lazy import pyarrow as pa

from pca_desktop.core.arrays import Mask, Texts


def arrow_numbers(values: np.ndarray, present: Mask | None = None) -> Any:
    """Null where not `present`."""

    bits = None if present is None else pa.py_buffer(np.packbits(present, bitorder="little"))
    data = pa.py_buffer(np.ascontiguousarray(values))
    return pa.Array.from_buffers(pa.from_numpy_dtype(values.dtype), values.size, [bits, data])


def arrow_texts(texts: Sequence[str] | Texts) -> Any:
    encoded = [text.encode() for text in texts]
    offsets = np.cumsum([0, *map(len, encoded)], dtype=np.int64)
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(b"".join(encoded))]
    return pa.Array.from_buffers(pa.large_string(), len(encoded), buffers)
