"""The iris sample, saved in each format that the app reads and that Python can write."""

import shutil
import zipfile
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
import pyreadstat
import xlwt
from product import ROOT

IRIS = ROOT / "resources" / "samples" / "iris.csv"
CHINESE_NAMES = ["花萼长度", "花萼宽度", "花瓣长度", "花瓣宽度", "品种"]
ODF = "urn:oasis:names:tc:opendocument:xmlns"


def _rows(table: pd.DataFrame) -> list[list]:
    return [list(table.columns), *table.to_numpy().tolist()]


def _write_xls(table: pd.DataFrame, path: Path) -> None:
    book = xlwt.Workbook()
    sheet = book.add_sheet("iris")
    for row, cells in enumerate(_rows(table)):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    book.save(path)


def _write_ods(table: pd.DataFrame, path: Path) -> None:
    def cell(value: str | float) -> str:
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        return f"<table:table-cell office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"

    rows = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in _rows(table))
    spaces = " ".join(f'xmlns:{name}="{ODF}:{name}:1.0"' for name in ("office", "table", "text"))
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", f'<manifest:manifest xmlns:manifest="{ODF}:manifest:1.0"/>')
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="iris">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )


def _write_long(table: pd.DataFrame, path: Path) -> None:
    """The app spreads it with pandas."""
    flowers = table.drop(columns="species").assign(sample=table.index.map("S{}".format))
    flowers.melt("sample", var_name="variable").to_csv(path, index=False)


def _dated(table: pd.DataFrame) -> pd.DataFrame:
    """Dates lead the readers into more of their libraries."""
    return table.assign(seen=pd.date_range("2024-01-01 08:30", periods=len(table)))


WRITERS: dict[str, Callable[[pd.DataFrame, Path], object]] = {
    "csv": lambda table, path: table.set_axis(CHINESE_NAMES, axis=1).to_csv(
        path, index=False, encoding="gbk"
    ),
    "tsv": lambda table, path: table.to_csv(path, index=False, sep="\t", decimal=",", encoding="utf-16"),
    "txt": _write_long,
    "html": lambda table, path: table.to_html(path, index=False),
    "xlsx": lambda table, path: _dated(table).to_excel(path, index=False, engine="xlsxwriter"),
    "xls": _write_xls,
    "ods": _write_ods,
    "parquet": lambda table, path: _dated(table).to_parquet(path),
    "sav": lambda table, path: pyreadstat.write_sav(_dated(table), path),
    "zsav": lambda table, path: pyreadstat.write_sav(table, path, compress=True),
    "dta": lambda table, path: pyreadstat.write_dta(_dated(table), path),
}


def write_tables(folder: Path, name: str) -> list[Path]:
    table = pd.read_csv(IRIS)
    # Written elsewhere first, so that only the app has to cope with the Chinese path.
    with TemporaryDirectory() as plain:
        for extension, write in WRITERS.items():
            write(table, path := Path(plain, f"iris.{extension}"))
            shutil.move(path, folder / f"{name}.{extension}")
    return [folder / f"{name}.{extension}" for extension in WRITERS]
