import struct
from decimal import Decimal

import numpy as np
import pandas as pd
import pyreadstat
import pytest

from pca_desktop.reading import preview, read_table
from pca_desktop.table.table import ImportChoices
from pca_desktop.table.understanding import understood
from tests.reading.samples import (
    HEADER,
    NAMES,
    ROWS,
    VALUES,
    assert_clean,
    clean_values,
    features,
    notes,
    texts,
)

FRAME = pd.DataFrame(ROWS, columns=HEADER)


def test_parquet(tmp_path):
    values = clean_values(400)
    frame = pd.DataFrame(values, columns=NAMES, index=np.arange(400) * 37 % 1009)
    frame["pH"] = [Decimal(str(value)) for value in frame["pH"]]
    frame["Nitrate"] = frame["Nitrate"].astype(str)
    frame = frame.assign(
        Site=pd.Categorical(["N", None] * 200), When=pd.Timestamp(2024, 1, 31), List=[[1]] * 400
    )
    frame.to_parquet(path := tmp_path / "a.parquet")
    assert_clean(table := read_table(path), values=values)
    assert texts(table, "Site")[:2] == ["N", ""]
    assert notes(table) == ["1 column of lists or records left out"]
    assert preview(path).cells[-1][0] == f"{values[-1, 0]:g}"


def test_what_pandas_says_of_parquet_columns(tmp_path):
    FRAME.assign(
        when=pd.period_range("2020-01", periods=12, freq="2M"),
        band=pd.interval_range(0, 12),
        key=np.arange(12, dtype=np.uint64) + 2**63,
        card=[Decimal(10**20 + at + 1) for at in range(12)],
    ).to_parquet(path := tmp_path / "a.parquet")
    assert_clean(table := read_table(path))
    reasons = [str(table.column(name).reason) for name in ("when", "key", "card")]
    assert reasons == ["a date", "an ID", "an ID"]
    assert texts(table, "card")[0] == "100000000000000000001"
    assert notes(table) == ["1 column of lists or records left out"]


def test_spss_codes(tmp_path):
    codes = [1.0, 2.0, 3.0] * 4
    pyreadstat.write_sav(
        FRAME.assign(Party=codes, Q1=codes, Q2=codes, Sex=list("mf") * 6, Age=[99.0, *range(20, 53, 3)]),
        path := tmp_path / "调查.sav",
        variable_value_labels={
            "Party": {1: "Red", 2: "Green", 3: "Blue"},
            "Q1": {1: "Low", 2: "Middle", 3: "High"},
            "Q2": {1: "不同意", 2: "一般", 3: "同意"},
            "Sex": {"m": "Male"},
            "Age": {99: "Refused"},
        },
        variable_measure={"Party": "nominal", "Q1": "ordinal"},
        missing_ranges={"Age": [{"lo": 97, "hi": 99}]},
    )
    table = read_table(path)
    assert features(table) == [*NAMES, "Q1", "Q2", "Age"]
    assert table.column("Party").categories.levels.tolist() == ["Red", "Green", "Blue"]
    assert texts(table, "Sex")[:2] == ["Male", "f"]
    assert table.column("Age").missing_count == 1


NEW_YEAR_IN_SPSS, NEW_YEAR_IN_STATA = 13_797_216_000, 21_915  # 2020, in seconds and in days


@pytest.mark.parametrize(
    ("display_format", "count", "text"),
    [
        ("DATE11", NEW_YEAR_IN_SPSS, "2020-01-01"),
        ("ADATE14", NEW_YEAR_IN_SPSS, "2020-01-01"),
        ("DATETIME20", NEW_YEAR_IN_SPSS + 3723, "2020-01-01 01:02:03"),
        ("YMDHMS22.2", NEW_YEAR_IN_SPSS + 0.58, "2020-01-01 00:00:00.580000"),
        ("TIME8", 3723, "01:02:03"),
        ("TIME8", 119_100, "33:05:00"),
        ("TIME10", -300, "-0:05:00"),
        ("TIME11.2", 9.58, "0:00:09.58"),
        ("DTIME11", 119_100, "33:05:00"),
        ("DATE11", 1e15, "1000000000000000"),
        ("%td", NEW_YEAR_IN_STATA, "2020-01-01"),
        ("%tdDD/NN/CCYY", NEW_YEAR_IN_STATA, "2020-01-01"),
        ("%tc", NEW_YEAR_IN_STATA * 86_400_000 + 3_723_000, "2020-01-01 01:02:03"),
        ("%tcHH:MM:SS", 3_723_000, "01:02:03"),
        ("%td", 99_999_999, "99999999"),
    ],
)
def test_dates_and_times_of_any_width(tmp_path, display_format, count, text):
    is_stata = display_format.startswith("%")
    write, path = (pyreadstat.write_dta, "a.dta") if is_stata else (pyreadstat.write_sav, "a.sav")
    frame = FRAME.assign(When=[count, np.nan, *np.arange(10) * 86_400.0])
    write(frame, tmp_path / path, variable_format={"When": display_format})
    assert_clean(table := read_table(tmp_path / path))
    assert texts(table, "When")[:2] == [text, ""]


def test_a_labelled_code_among_dates(tmp_path):
    pyreadstat.write_sav(
        FRAME.assign(When=[-9, *NEW_YEAR_IN_SPSS + np.arange(11) * 86_400.0]),
        path := tmp_path / "a.sav",
        variable_format={"When": "DATE11"},
        variable_value_labels={"When": {-9: "Not known"}},
    )
    assert texts(read_table(path), "When")[:2] == ["Not known", "2020-01-01"]


@pytest.mark.parametrize("inner", ["", "-"])
def test_steps_with_blank_labels_are_answers(tmp_path, inner):
    answers = np.arange(12) % 5 + 1.0
    labels = {1: "left", 2: inner, 3: inner, 4: inner, 5: "right"}
    path = tmp_path / "a.sav"
    pyreadstat.write_sav(FRAME.assign(View=answers), path, variable_value_labels={"View": labels})
    table = understood(read_table(path))
    assert "View" in features(table)
    np.testing.assert_array_equal(table.column("View").numbers, answers)


def test_stata_periods_are_dates(tmp_path):
    frame = FRAME.assign(period=pd.date_range("2020-01-01", periods=12, freq="2QS"))
    frame.to_stata(path := tmp_path / "a.dta", convert_dates={"period": "tq"}, write_index=False)
    assert_clean(read_table(path))


def test_old_stata_files_do_not_name_their_encoding(tmp_path):
    frame = FRAME.assign(City=["北京市".encode("gbk").decode("latin-1"), "x"] * 6)
    frame["Land"] = pd.Categorical(["林地".encode("gbk").decode("latin-1"), "x"] * 6)
    frame.to_stata(path := tmp_path / "a.dta", version=114, write_index=False)
    table = read_table(path)
    assert (texts(table, "City")[0], texts(table, "Land")[0]) == ("北京市", "林地")
    assert notes(table) == ["encoding gb18030"]
    assert texts(read_table(path, ImportChoices(encoding="cp1252")), "City")[0] == "±±¾©ÊÐ"


def test_stata_extended_missing_values(tmp_path):
    frame = FRAME.assign(pH=[123.25, *VALUES[1:, 0]])
    frame.to_stata(path := tmp_path / "a.dta", version=118, write_index=False)
    dot_a = bytes.fromhex("000000000001e07f")
    path.write_bytes(path.read_bytes().replace(struct.pack("<d", 123.25), dot_a))
    np.testing.assert_array_equal(read_table(path).numbers[0], [np.nan, *VALUES[1:, 0]])


def save_old_sav(path, character_code, places=("北京", "上海", "北京")):
    """With its text in GBK, in place of ASCII of the same length."""
    frame = pd.DataFrame({"aaaa": [1.5, 2, 4], "bbbb": [3.5, 1, 2], "cccccc": ["xxxx", "yyyy", "zzzz"]})
    pyreadstat.write_sav(frame, path)
    content = path.read_bytes().replace(struct.pack("<i", 65001), struct.pack("<i", character_code))
    words = ("身高", "体重", "出生地", *places)
    for stand_in, word in zip(("aaaa", "bbbb", "cccccc", "xxxx", "yyyy", "zzzz"), words, strict=True):
        content = content.replace(stand_in.encode(), word if isinstance(word, bytes) else word.encode("gbk"))
    path.write_bytes(content)
    return path


@pytest.mark.parametrize("character_code", [2, 936])
def test_the_encoding_of_an_old_spss_file(tmp_path, character_code):
    table = read_table(path := save_old_sav(tmp_path / "a.sav", character_code))
    assert list(table.by_name) == ["身高", "体重", "出生地"]
    assert texts(table, "出生地") == ["北京", "上海", "北京"]
    assert table.origin.decided.encoding == "gb18030"
    assert read_table(path, ImportChoices(encoding="cp1252")).columns[0].name == "Éí¸ß"


def test_an_undecodable_cell_loses_only_itself(tmp_path):
    table = read_table(save_old_sav(tmp_path / "a.sav", 936, ("北京", b"a\xff\xffb", "上海")))
    assert texts(table, "出生地") == ["北京", "a\ufffd\ufffdb", "上海"]
    assert "characters that could not be decoded in 出生地" in notes(table)


def test_unicode_text_may_end_in_a_byte_that_looks_like_a_space(tmp_path):
    frame = pd.DataFrame({"a": [1.5, 2, 4], "你": ["你", "à", "充"]})
    pyreadstat.write_sav(frame, path := tmp_path / "a.sav")
    assert texts(read_table(path), "你") == ["你", "à", "充"]
