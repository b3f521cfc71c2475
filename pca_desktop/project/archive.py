"""The project file: a zip of one JSON record and the cells as Parquet. See docs/project-format.md."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import numpy as np
lazy import pyarrow as pa
lazy import pyarrow.parquet as pq

from pca_desktop.core.messages import Message, UserError
from pca_desktop.core.progress import checkpoint
from pca_desktop.core.version import __version__
from pca_desktop.document import Document
from pca_desktop.look import Look
from pca_desktop.model.choices import Missing
from pca_desktop.model.recipe import Recipe
from pca_desktop.project.migration import VERSION, migrate
from pca_desktop.project.records import UnknownFieldError, from_json, require, to_json
from pca_desktop.project.sources import located_origin, stored_origin
from pca_desktop.table.edit import TableEdit, edited
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import Categories, Column, ColumnKind, Hint, Origin, Role, Table
from pca_desktop.writing.arrow import arrow_numbers, arrow_texts
from pca_desktop.writing.files import replacing

SUFFIX = ".pcaproj"
FORMAT = "pca-desktop-project"
MANIFEST = "project.json"
PART_LENGTHS = {"numbers": 1 << 20, "codes": 1 << 20, "levels": 1 << 16}
MOST_UNPACKED_BYTES = 1 << 28
MOST_CELLS = 400_000_000
ZIP_MARK, FIRST_NAME_AT = b"PK\3\4", 30


@dataclass(frozen=True)
class ColumnRecord:
    name: str
    kind: ColumnKind
    level_count: int | None  # None: it has no texts
    missing_count: int
    default_role: Role
    reason: Message | None
    unit: str = ""
    hints: frozenset[Hint] = frozenset()


@dataclass(frozen=True)
class TableRecord:
    row_count: int
    columns: tuple[ColumnRecord, ...]
    origin: Origin
    edits: tuple[TableEdit, ...] = ()


@dataclass(frozen=True)
class Manifest:
    format: str
    version: int
    written_by: str
    recipe: Recipe
    look: Look
    selection: RowSet
    table: TableRecord
    new_rows: TableRecord | None


def is_project(path: Path) -> bool:
    """By its first member's name, so that a project cut short is still known as one."""
    head = b""
    with suppress(OSError):
        if path.is_file():  # opening a pipe would wait for ever
            with path.open("rb") as file:
                head = file.read(FIRST_NAME_AT + len(MANIFEST))
    return head.startswith(ZIP_MARK) and head.endswith(MANIFEST.encode())


def save_project(document: Document, selection: RowSet, path: Path) -> None:
    table, new_rows = document.table, document.new_rows
    records = _record(table, path), _record(new_rows, path) if new_rows else None
    manifest = Manifest(FORMAT, VERSION, __version__, document.recipe, document.look, selection, *records)
    text = json.dumps(manifest, default=to_json, ensure_ascii=False)
    with replacing(path, document) as file, ZipFile(file, "w") as archive:
        # A file name that is not valid Unicode becomes JSON escapes.
        archive.writestr(MANIFEST, text.encode("utf-8", "backslashreplace"), ZIP_DEFLATED)
        _write_cells(archive, "table", table.source)
        if new_rows:
            _write_cells(archive, "new_rows", new_rows.source)


def load_project(path: Path) -> tuple[Document, RowSet]:
    try:
        with ZipFile(path) as archive:
            return _load(archive)
    except (FileNotFoundError, PermissionError, IsADirectoryError) as fault:
        raise UserError(
            "“{name}” could not be opened: {cause}.", name=path.name, cause=fault.strerror
        ) from None
    except UnknownFieldError:
        raise UserError(
            "“{name}” was saved by a newer version of PCA Desktop: update to open it.", name=path.name
        ) from None
    except MemoryError:
        raise UserError("There is not enough memory to open “{name}”.", name=path.name) from None
    except Exception as fault:  # zip, JSON and Parquet each fail in many ways, which all mean the same here
        raise UserError(
            "“{name}” is damaged or is not a project: open a backup of it, or its source data.",
            name=path.name,
        ) from fault


def _record(table: Table, project: Path) -> TableRecord:
    def described(column: Column) -> ColumnRecord:
        levels = len(column.texts.levels) if column.texts else None
        missing = column.missing_count
        return ColumnRecord(
            column.name,
            column.kind,
            levels,
            missing,
            column.default_role,
            column.reason,
            column.unit,
            column.hints,
        )

    source = table.source
    origin = stored_origin(source.origin, project)
    return TableRecord(source.row_count, tuple(map(described, source.columns)), origin, table.edits)


def _parts(folder: str, name: str, values: np.ndarray) -> dict[str, np.ndarray]:
    """Views of a flat array by member name. Small parts keep memory low and Cancel quick."""
    step = PART_LENGTHS[name]
    starts = enumerate(range(0, len(values), step))
    return {f"{folder}/{name}/{part:06}.parquet": values[start : start + step] for part, start in starts}


def _write_cells(archive: ZipFile, folder: str, table: Table) -> None:
    texts = [column.texts for column in table.columns if column.texts]
    codes = np.concatenate([np.empty(0, np.int32), *(text.codes for text in texts)], dtype=np.int32)
    levels = np.concatenate([np.empty(0, object), *(text.levels for text in texts)])
    parts = _parts(folder, "numbers", table.numbers.ravel())
    parts |= _parts(folder, "codes", codes) | _parts(folder, "levels", levels)
    for done, (member, values) in enumerate(parts.items()):
        checkpoint(done / len(parts))
        array = _to_arrow(values)
        part = pa.table([array], schema=pa.schema([pa.field("value", array.type, nullable=False)]))
        # Measurements hardly compress, and trying would double the time.
        compression = "none" if values.dtype == float else "snappy"
        with archive.open(member, "w") as sink:
            pq.write_table(part, sink, compression=compression, use_dictionary=False, write_statistics=False)


def _to_arrow(values: np.ndarray) -> Any:
    return arrow_texts(values) if values.dtype == object else arrow_numbers(values)


def _load(archive: ZipFile) -> tuple[Document, RowSet]:
    content = json.loads(_read(archive, MANIFEST))
    require(content["format"] == FORMAT and content["version"] >= 1)
    if content["version"] > VERSION:
        raise UnknownFieldError
    migrate(content)
    manifest: Manifest = from_json(Manifest, content)
    table = _read_table(archive, "table", manifest.table)
    new_rows = _read_table(archive, "new_rows", manifest.new_rows) if manifest.new_rows else None
    recipe = manifest.recipe
    require(len(recipe.feature_set) == len(recipe.features))
    require({*recipe.features, *recipe.groups, recipe.label} <= {*table.by_name, None})
    require(recipe.fill_components >= 1 and 0 < recipe.target <= 1)
    require(recipe.automatic_missing.filling is not Missing.AUTOMATIC)
    for rows in (recipe.excluded, manifest.selection):
        require(RowSet.of(rows.mask(table.row_count)) == rows)
    for identity in recipe.identities.members:
        require(len(identity.direction) in (0, 4 * len(recipe.identities.features)))
        require(np.isfinite(np.frombuffer(identity.direction, "<f4")).all())
    return Document(table, recipe, manifest.look, new_rows), manifest.selection


def _read(archive: ZipFile, member: str) -> bytes:
    """A stored member is no larger than the file, but a packed one could fill the memory."""
    about = archive.getinfo(member)
    require(
        about.file_size <= (about.compress_size if about.compress_type == ZIP_STORED else MOST_UNPACKED_BYTES)
    )
    with archive.open(about) as content:
        return content.read(about.file_size)  # with no size, it unpacks more than the member admits to


def _read_table(archive: ZipFile, folder: str, record: TableRecord) -> Table:
    rows, names = record.row_count, {column.name for column in record.columns}
    level_counts = [column.level_count for column in record.columns if column.level_count is not None]
    require(len(names) == len(record.columns))
    require(0 < rows * len(names) <= MOST_CELLS)
    require(sum(level_counts) <= len(archive.filelist) * PART_LENGTHS["levels"])
    numbers = np.empty((sum(column.kind is ColumnKind.NUMBER for column in record.columns), rows))
    codes, levels = np.empty((len(level_counts), rows), np.int32), np.empty(sum(level_counts), object)
    parts = _parts(folder, "numbers", numbers.ravel())
    parts |= _parts(folder, "codes", codes.ravel()) | _parts(folder, "levels", levels)
    for done, (member, values) in enumerate(parts.items()):
        checkpoint(done / len(parts))
        part = pq.ParquetFile(pa.BufferReader(_read(archive, member)))
        require(part.metadata.num_rows == len(values))
        require(part.schema_arrow.types == [_to_arrow(values[:0]).type])
        (stored,) = part.read(use_threads=False).combine_chunks().column(0).chunks
        require(stored.null_count == 0 and len(stored) == len(values))
        values[:] = stored.to_pylist() if values.dtype == object else np.from_dlpack(stored)

    number_lines = iter(numbers)
    texts = map(Categories, codes, np.split(levels, np.cumsum(level_counts, dtype=int)), strict=False)
    columns = tuple(
        _column(
            column,
            next(number_lines) if column.kind is ColumnKind.NUMBER else None,
            None if column.level_count is None else next(texts),
        )
        for column in record.columns
    )
    origin = located_origin(record.origin, Path(str(archive.filename)))
    return edited(Table(columns, numbers, origin), record.edits)


def _column(record: ColumnRecord, numbers: np.ndarray | None, texts: Categories | None) -> Column:
    checkpoint()
    if numbers is None:
        require(texts)
    else:
        gaps = len(numbers) - np.count_nonzero(np.isfinite(numbers))
        require(gaps == record.missing_count and not (gaps and np.isinf(numbers).any()))
        numbers.flags.writeable = False
    require(texts is None or -1 <= texts.codes.min() <= texts.codes.max() < len(texts.levels))
    return Column(
        record.name,
        record.kind,
        numbers,
        texts,
        record.missing_count,
        record.default_role,
        record.reason,
        record.unit,
        record.hints,
    )
