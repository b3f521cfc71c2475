import struct
from decimal import Decimal

import numpy as np
import pandas as pd
import pyreadstat

from pca_desktop.model.table import ImportChoices
from pca_desktop.reading import preview, read_table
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
