"""Seeded random files. Set READING_SEEDS for a longer run."""

import os
from contextlib import suppress
from random import Random

import numpy as np
import pytest

from pca_desktop.core.messages import UserError
from pca_desktop.reading import preview, read_table
from pca_desktop.table.meaning import without_false_rows
from pca_desktop.table.roles import likeliest_group
from pca_desktop.table.table import ImportChoices
from tests.reading.samples import NAMES, as_text, assert_clean, clean_values, save_workbook

SEEDS = range(int(os.environ.get("READING_SEEDS", "40")))
# Encoding, feature names, then the words for: sample, ID, group, total, title, a footnote.
LANGUAGES = [
    ("cp1252", NAMES, "Sample", "ID", "class", "Total", "Soil survey, 2024", "Source: own data; n = 12"),
    (
        "gbk",
        ["酸碱度", "硝酸盐", "电导率", "温度"],
        "样品",
        "序号",
        "组别",
        "合计",
        "土壤调查表",
        "注：风干样品",
    ),
    (
        "cp932",
        ["酸性度", "硝酸塩", "伝導度", "温度"],
        "試料",
        "番号",
        "区分",
        "合計",
        "土壌の調査",
        "出典：当社調べ",
    ),
    (
        "cp1252",
        ["Säure", "Härte", "Stärke", "Wärme"],
        "Probe",
        "Nr.",
        "Gruppe",
        "Summe",
        "Böden",
        "Quelle: Prüfung",
    ),
    (
        "cp1251",
        ["Кислота", "Нитрат", "Соль", "Тепло"],
        "Проба",
        "№",
        "Группа",
        "Итого",
        "Почвы",
        "Источник: опыт",
    ),
    (
        "utf-16",
        ["2019", "2020", "2021", "2022"],
        "Pays",
        "code",
        "classe",
        "Ensemble",
        "Enquête",
        "Note : séché",
    ),
]
SCRAPS = [
    *"\n\r,;\t\"' .-%\0",
    *(
        "",
        "\n\n",
        ",,,,",
        "1e999",
        "-1e308",
        "1e-320",
        "9" * 400,
        "1,234",
        "00",
        "Total",
        "<b>",
        "n.d.",
        "万",
        "２",
        "sep=;",
    ),
]


def save_with_quirks(folder, random):
    """The file, and the feature names and values that it should give."""
    encoding, names, sample, serial, group, total, title, footnote = random.choice(LANGUAGES)
    values = clean_values(random.randint(10, 60), random.randrange(1000))
    is_workbook, decimal = random.random() < 0.15, random.choice(".,")

    def sometimes():
        return random.random() < 0.35

    def column_writer():
        thousands = random.choice(["", "", " ", "," if decimal == "." else "."])
        form = random.choice(["{}", "{}", "{}", " {} ", "{}%", "${}", "{} kg"])
        marks = str.maketrans({",": thousands, ".": decimal})
        if is_workbook and not sometimes():
            return float
        return lambda value: form.format(f"{round(value, 6):,}".translate(marks))

    writers = [column_writer() for _ in names]

    def written(numbers):
        return [write(value) for write, value in zip(writers, numbers.tolist(), strict=True)]

    rows = list(map(written, values))
    for _ in range(random.choice([0, 0, 3])):
        row, column = random.randrange(len(rows)), random.randrange(4)
        rows[row][column], values[row, column] = random.choice(["", "n.d.", "#N/A", "<0.1", "-"]), np.nan

    extras = {
        sample: lambda at: f"S{at:02}",
        serial: lambda at: at + 1,
        group: lambda at: at % 3 + 1,
        "Date": lambda at: f"2024-03-{at % 28 + 1:02}",
        "Remark": lambda at: ['dry, "cracked"', "wet; dark", ""][at % 3],
    }
    left = [name for name in extras if sometimes()]
    rows = [[*(extras[name](at) for name in left), *row] for at, row in enumerate(rows)]
    blank = [""] * len(left)
    if sometimes():
        rows.insert(random.randrange(len(rows)), [])
    if sometimes():
        rows.append([*[total, *blank][: len(left)], *written(np.nansum(values, axis=0))])
    if sometimes():
        rows += [[]] * sometimes() + [[footnote]]
    if sometimes():
        rows.insert(0, [*blank, "-", "mg/L", "uS/cm", "degC"])
    rows.insert(0, [*left, *names])
    if sometimes():
        rows.insert(0, [*blank, "A", "", "B", ""])
    if sometimes():
        rows = [[title], *[["Batch", 17]] * sometimes(), *[[]] * sometimes(), *rows]
    if sometimes():
        rows = [["", *row] for row in rows]
    if sometimes():
        rows = [[*row, *[""] * (11 - len(row))] for row in rows]

    if is_workbook:
        return save_workbook(folder / "a.xlsx", About=[[title]], Data=rows), names, values
    separator = random.choice(",;\t|")
    text = as_text(
        rows, separator, lineterminator=random.choice(["\n", "\r\n", "\r"]), quoting=int(sometimes())
    )
    text = f"sep={separator}\n" * (random.random() < 0.1) + text
    (path := folder / "a.csv").write_bytes(text.encode(random.choice([encoding, "utf-8", "utf-8-sig"])))
    return path, names, values


@pytest.mark.parametrize("seed", SEEDS)
def test_any_mix_of_quirks_gives_the_clean_table(tmp_path, every_parser, seed):
    path, names, values = save_with_quirks(tmp_path, Random(seed))
    assert_clean(without_false_rows(read_table(path)), names, values)


@pytest.mark.parametrize("seed", SEEDS)
def test_any_damage_gives_a_sound_table_or_a_refusal(tmp_path, every_parser, seed):
    random = Random(-1 - seed)
    path, _, _ = save_with_quirks(tmp_path, random)
    content = bytearray(path.read_bytes()[: random.choice([20, 80, 300, None, None])])
    for _ in range(random.choice([1, 3, 30])):
        at = random.randrange(len(content) + 1)
        scrap = random.choice(SCRAPS).encode() if random.random() < 0.97 else random.randbytes(2)
        content[at : at + random.choice([0, 1, 9])] = scrap
    path.write_bytes(content)
    options = {"header_row": random.randrange(6), "last_row": random.randrange(30), "transpose": True}
    options |= {"separator": random.choice(",; "), "decimal": random.choice(".,")}
    choices = ImportChoices(**{name: value for name, value in options.items() if random.random() < 0.15})

    with suppress(UserError):
        shown = preview(path, choices)
        assert shown.data_rows <= set(shown.row_numbers)
        table = read_table(path, choices)
        assert len(table.by_name) == len(table.columns)
        assert table.row_count >= 2
        assert not np.isinf(table.numbers).any()
        assert table.missing_counts.tolist() == np.isnan(table.numbers).sum(axis=1).tolist()
        assert all(len(column.categories.codes) == table.row_count for column in table.columns)
        assert likeliest_group(table) in (None, *table.by_name)
