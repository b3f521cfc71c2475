"""Every export, chosen by the file's extension. The window and pca-batch both come through here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import BinaryIO

from pca_desktop.core.messages import Message, UserError, tr
from pca_desktop.document import Document
from pca_desktop.look import Look
from pca_desktop.model.analysis import Analysis
from pca_desktop.project import archive as project
from pca_desktop.results.fields import Field, Sheet
from pca_desktop.results.figure_spec import Draw, FigureSpec
from pca_desktop.results.row_tables import reconstructed_rows, scored_new_rows, scored_rows
from pca_desktop.results.section import Results
from pca_desktop.table.row_set import RowSet
from pca_desktop.table.table import Table
from pca_desktop.writing.files import replacing
lazy from pca_desktop.plotting.figures import render_figure
lazy from pca_desktop.writing.delimited import write_csv
lazy from pca_desktop.writing.parquet import write_parquet
lazy from pca_desktop.writing.report import write_report
lazy from pca_desktop.writing.script import save_script
lazy from pca_desktop.writing.workbook import result_sheets, write_workbook


@dataclass(frozen=True)
class Export:
    document: Document
    analysis: Analysis
    selection: RowSet = field(default_factory=RowSet)
    figure: FigureSpec = field(default_factory=FigureSpec)
    draw: Draw | None = None  # stands in for the renderer

    @cached_property
    def results(self) -> Results:
        return Results(self.analysis, self.document.look, self.document.new_rows)

    def drawn(self, spec: FigureSpec, look: Look, new_rows: Table | None, suffix: str = ".png") -> bytes:
        if self.draw:
            return self.draw(spec, suffix)

        document = replace(self.document, look=look, new_rows=new_rows)
        return render_figure(self.analysis, document, spec, suffix, self.selection)


@dataclass(frozen=True)
class FileKind:
    title: Message
    save: Callable[[Export, Path], Path | None]  # returns its companion file, if it has one


def export(job: Export, path: Path) -> list[Path]:
    """The files written, `path` first."""
    companion = KINDS[checked_suffix(path, list(KINDS))].save(job, path)
    return [path, companion] if companion else [path]


def export_reconstruction(job: Export, path: Path) -> list[Path]:
    return _export_table(job, path, tr("Reconstruction"), reconstructed_rows(job.analysis))


def export_new_rows(job: Export, path: Path) -> list[Path]:
    return _export_table(job, path, tr("New rows"), scored_new_rows(job.results))


def checked_suffix(path: Path, suffixes: Sequence[str]) -> str:
    if path.suffix.lower() not in suffixes:
        raise UserError(
            "The name “{name}” must end in one of {endings}.", name=path.name, endings=" ".join(suffixes)
        )
    return path.suffix.lower()


def _export_table(job: Export, path: Path, title: str, fields: list[Field]) -> list[Path]:
    suffix = checked_suffix(path, TABLE_SUFFIXES)
    with replacing(path, job.document) as file:
        if suffix == ".xlsx":
            write_workbook([Sheet(title, fields)], file)
        else:
            (write_csv if suffix == ".csv" else write_parquet)(fields, file)
    return [path]


def _one_file(title: Message, write: Callable[[Export, BinaryIO], object]) -> FileKind:
    def save(job: Export, path: Path) -> None:
        with replacing(path, job.document) as file:
            write(job, file)

    return FileKind(title, save)


def _figure(suffix: str, title: Message) -> FileKind:
    def write(job: Export, file: BinaryIO) -> None:
        file.write(job.drawn(job.figure, job.document.look, job.document.new_rows, suffix))

    return _one_file(title, write)


_FIGURE_TITLES = {
    ".pdf": Message("PDF figure"),
    ".svg": Message("SVG figure"),
    ".png": Message("PNG image"),
    ".tif": Message("TIFF image"),
}
TABLE_SUFFIXES = (".csv", ".parquet", ".xlsx")
KINDS = {
    ".csv": _one_file(Message("CSV table"), lambda job, file: write_csv(scored_rows(job.results), file)),
    ".parquet": _one_file(
        Message("Parquet table"), lambda job, file: write_parquet(scored_rows(job.results), file)
    ),
    ".xlsx": _one_file(
        Message("Excel workbook"), lambda job, file: write_workbook(result_sheets(job.results), file)
    ),
    ".docx": _one_file(Message("Word report"), lambda job, file: write_report(job.results, job.drawn, file)),
    ".py": FileKind(
        Message("Python script"), lambda job, path: save_script(job.analysis, job.document, path)
    ),
    project.SUFFIX: FileKind(
        Message("PCA Desktop project"),
        lambda job, path: project.save_project(job.document, job.selection, path),
    ),
    **{suffix: _figure(suffix, title) for suffix, title in _FIGURE_TITLES.items()},
}
