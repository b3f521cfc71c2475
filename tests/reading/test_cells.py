import math

import pytest

from pca_desktop.reading.cells import read_number, unit_of
from pca_desktop.table.spelling import is_date, means_no_value


@pytest.mark.parametrize(
    ("text", "decimal", "value"),
    [
        ("1,234.5", ".", 1234.5),
        ("1.234,5", ",", 1234.5),
        ("1\u202f234\xa0567,5", ",", 1234567.5),
        ("1'234.5", ".", 1234.5),
        ("12,34,567", ".", 1234567),
        ("−１２．５", ".", -12.5),
        ("(1,200.50)", ".", -1200.5),
        ("$ (3.5)", ".", -3.5),
        ("-$3.5", ".", -3.5),
        ("$ -", ".", 0),
        ("4.5-", ".", -4.5),
        ("12,5 %", ",", 12.5),
        ("3,5 €", ",", 3.5),
        ("2.5 mg/L", ".", 2.5),
        ("16 ℃", ".", 16),
        ("36 m²", ".", 36),
        ("1.1万元", ".", 11000),
        (".5", ".", 0.5),
        ("1,5E-150", ",", 1.5e-150),
        ('="007"', ".", 7),
    ],
)
def test_numbers_are_read_as_displayed(text, decimal, value):
    assert read_number(text, decimal, unit_of(text)) == value


@pytest.mark.parametrize(
    "text",
    ["1,23", "1.2.3", "12 34", "1_000", "0x10", "1-2", "10²", "3班", "2nd", "5月3日", "12:30", "--5", "5 kg"],
)
def test_lookalikes_are_not_numbers(text):
    assert math.isnan(read_number(text, ".", "g"))


@pytest.mark.parametrize(
    "text", ["#DIV/0!", "#WERT!", "<0,05", "＜0.01", "n.d.", "N/A", "—", "未检出", "0.05L", "-Inf"]
)
def test_ways_of_saying_no_value(text):
    assert means_no_value(text)


def test_labels_do_not_mean_no_value():
    assert not any(map(means_no_value, ["#1", "North", "S01"]))


def test_dates():
    dates = [
        "2024-01-31",
        "31.01.2024",
        "1/31/24",
        "31 Jan 2024",
        "2024年1月31日",
        "2024-01-31T10:00:00Z",
        "2024Q1",
    ]
    assert all(map(is_date, dates))
    assert not any(map(is_date, ["S-01", "1-2", "1234-56", "Marsh", "3.14"]))
