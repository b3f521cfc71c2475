"""Parquet, through pyarrow."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pyarrow as pa
from pyarrow import parquet

from pca_desktop.core.messages import Message, UserError
from pca_desktop.reading import limits
from pca_desktop.reading.cells import Row
from pca_desktop.reading.formats.arrow import block_of_batch
from pca_desktop.reading.formats.library import refusing_damage
from pca_desktop.reading.grid import Block, Declared, Grid, checked
from pca_desktop.reading.source import open_shared
from pca_desktop.reading.styles import Plan

CELLS_PER_BATCH = 2**19
PREVIEW_ROWS = 256


class ParquetGrid(Grid):
    """The columns that are not nested, under their names."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._open() as file:
            schema = file.schema_arrow
            self.row_estimate = file.metadata.num_rows + 1
            pandas = schema.pandas_metadata or {}
            stored = [getattr(field.type, "storage_type", field.type) for field in schema]
            self.flat = [at for at, kind in enumerate(stored) if not pa.types.is_nested(kind)]
            self.names = [schema.field(at).name for at in self.flat]
            periods = {c["name"] for c in pandas.get("columns", []) if "period[" in str(c.get("numpy_type"))}
        if not self.flat:
            raise UserError("“{name}” has no numeric column, only lists or records.", name=path.name)
        limits.check_size(self.row_estimate, len(schema))
        index = pandas.get("index_columns", [])
        self.declared = [Declared(is_date=name in periods, is_index=name in index) for name in self.names]
        if nested := len(schema) - len(self.flat):
            self.notes = (Message("{n} {n:column|columns} of lists or records left out", n=nested),)

    @contextmanager
    def _open(self) -> Iterator[parquet.ParquetFile]:
        with (
            open_shared(self.path) as content,
            refusing_damage(self.path),
            parquet.ParquetFile(content) as file,
        ):
            yield file

    def _batches(self, size: int) -> Iterator[list[pa.Array]]:
        with self._open() as file:
            for batch in file.iter_batches(size):
                if batch.num_rows:
                    yield [_simple(batch.column(at)) for at in self.flat]

    def _rows_of(self, columns: list[pa.Array]) -> Iterator[Row]:
        with refusing_damage(self.path):
            cells = [column.to_pylist() for column in columns]
        for row in zip(*cells, strict=True):
            yield ["" if cell is None or cell != cell else cell for cell in row]

    def rows(self) -> Iterator[Row]:
        yield list(self.names)
        for columns in self._batches(PREVIEW_ROWS):
            yield from self._rows_of(columns)

    def tail(self, count: int) -> list[Row]:
        rows: list[Row] = []
        for columns in checked(self._batches(CELLS_PER_BATCH // len(self.names))):
            rows = [*rows, *self._rows_of([column[-count:] for column in columns])][-count:]
        return rows

    def blocks(self, start: int, plan: Plan) -> Iterator[Block]:
        for columns in self._batches(max(PREVIEW_ROWS, CELLS_PER_BATCH // plan.width)):
            with refusing_damage(self.path):
                for at in plan.worded:
                    columns[at] = columns[at].cast(pa.string())
                block = block_of_batch(pa.RecordBatch.from_arrays(columns, self.names), plan)
            yield block


def _simple(column: pa.Array) -> pa.Array:
    """As float64 or as strings."""
    column = getattr(column, "storage", column)  # of an extension type
    if pa.types.is_dictionary(column.type):
        column = column.dictionary_decode()
    if pa.types.is_decimal(column.type):  # by way of text, which rounds to the nearest float
        text = column.cast(pa.string())
        return text.cast(pa.float64()) if column.type.scale else text  # a whole number may be a long ID
    try:
        is_number = pa.types.is_integer(column.type) or pa.types.is_floating(column.type)
        return column.cast(pa.float64() if is_number else pa.string())
    except pa.ArrowInvalid, pa.ArrowNotImplementedError:  # long IDs, raw bytes
        cells = (cell.hex() if isinstance(cell, bytes) else cell for cell in column.to_pylist())
        return pa.array([None if cell is None else str(cell) for cell in cells], pa.string())
