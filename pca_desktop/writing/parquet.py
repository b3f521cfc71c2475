"""Fields as a Parquet table."""

from collections.abc import Sequence
from typing import Any, BinaryIO

import numpy as np
lazy import pyarrow as pa
lazy import pyarrow.parquet as pq

from pca_desktop.core.progress import checkpoint
from pca_desktop.results.fields import Field
from pca_desktop.writing.arrow import arrow_numbers
from pca_desktop.writing.formatting import NOTHING, CellFormatter, Pieces

GROUP_CELLS, FEWEST_GROUP_ROWS = 1 << 22, 1024


def write_parquet(fields: Sequence[Field], file: BinaryIO) -> None:
    formatters = {field.name: CellFormatter([field], str) for field in fields if _is_worded(field)}

    def column(field: Field, rows: slice) -> Any:
        if field.numbers is not None and field.name not in formatters:
            numbers = field.numbers[rows]
            return arrow_numbers(numbers, numbers == numbers)  # NaN becomes null
        places = formatters[field.name].cells(rows, pieces := Pieces())[0].ravel()
        return pieces.take(places, places != NOTHING).cast(pa.string())

    schema = pa.schema(
        [pa.field(f.name, pa.string() if f.name in formatters else pa.float64()) for f in fields]
    )
    count, step = len(fields[0]), max(GROUP_CELLS // len(fields), FEWEST_GROUP_ROWS)
    with pq.ParquetWriter(file, schema, use_dictionary=list(formatters)) as writer:
        for start in range(0, count, step):
            checkpoint(start / count)
            columns = [column(field, slice(start, start + step)) for field in fields]
            writer.write_table(pa.Table.from_arrays(columns, schema=schema))


def _is_worded(field: Field) -> bool:
    """A Parquet column has one type, so numbers with notes such as "<0.05" among them stay numbers."""
    if field.numbers is None:
        return True
    return bool(field.texts and np.isfinite(field.numbers[field.texts.codes >= 0]).any())
