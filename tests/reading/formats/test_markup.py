import pytest

from pca_desktop.reading import read_table
from tests.reading.samples import CHINESE, HEADER, ROWS, assert_clean, notes, texts


def read(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "export.xls").write_bytes(text.encode(encoding))
    return read_table(path)


def html_rows(rows):
    return "".join("<tr>" + "".join(f"<td>\n {cell}&nbsp;" for cell in row) for row in rows)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
def test_a_table_inside_a_page(tmp_path, encoding):
    table = f"<table>{html_rows([['Sample', *CHINESE], *ROWS])}</table>"
    page = f"<html><script>a = '<table>'</script><table><tr><td>Menu<td>{table}</table></html>"
    assert_clean(read(tmp_path, page, encoding), CHINESE)


def test_spans_entities_and_hidden_cells(tmp_path):
    table = read(
        tmp_path,
        """<!DOCTYPE html [<!ENTITY secret "expanded">]><table><col span=4><col style="display:none">
        <tr><th rowspan=2>Site<th rowspan=2>Name<th colspan=2>Size<tr><th>R&amp;D<th>Wet<br>mass<th>Patient
        <tr><td rowspan=2>N<td><a>&secret;</a><td>1,234.5<sup class="reference">[1]</sup><td>2.5<td>P1
        <tr><td>b<td><span style="display: none">0007</span>7.5<td>1.5<td>P2
        <tr style="display:none"><td>S<td>c<td>9<td>9<td>P3
        <tr><td>S<td>d<td>3.5<td>4<td>P4</table>""",
    )
    assert list(table.by_name) == ["Site", "Name", "R&D", "Wet mass"]
    assert table.numbers.tolist() == [[1234.5, 7.5, 3.5], [2.5, 1.5, 4]]
    assert texts(table, "Site") == ["N", "N", "S"]
    assert texts(table, "Name")[0] == "&secret;"
    assert "1 hidden column left out (E)" in notes(table)


def test_a_raised_digit_joins_no_number(tmp_path):
    rows = [["m<sup>2</sup>", "b"], [1.5, 2], ["12.3<sup><a>1</a></sup>", 4], [2.5, 7], [3.5, 1]]
    table = read(tmp_path, f"<table>{html_rows(rows)}</table>")
    assert texts(table, "m²") == ["1.5", "12.3¹", "2.5", "3.5"]


def test_the_xml_of_excel_2003(tmp_path):
    def cell(at, value):
        kind = "String" if isinstance(value, str) else "Number"
        comment = "<Comment><ss:Data>checked</ss:Data></Comment>"
        return f'<Cell ss:Index="{2 * at + 1}"><Data ss:Type="{kind}">{value}</Data>{comment}</Cell>'

    rows = "".join(f"<Row>{''.join(map(cell, range(5), row, strict=False))}</Row>" for row in [HEADER, *ROWS])
    assert_clean(read(tmp_path, f'<?xml version="1.0"?><Workbook><Table>{rows}</Table></Workbook>'))
