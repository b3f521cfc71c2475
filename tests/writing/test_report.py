"""What the Word report says, and what it leaves unsaid."""

import re
import zipfile
from dataclasses import replace

import docx
import numpy as np
import pandas as pd
import pytest

from pca_desktop.core.language import CHINESE, ENGLISH, use_language
from pca_desktop.exports import Export, export
from pca_desktop.model.analysis import analyse
from pca_desktop.model.choices import Convention, Missing, Rotation, Scaling
from pca_desktop.model.handover import Composite, Handover
from pca_desktop.model.recipe import MissingCode
from pca_desktop.model.transforms import Log
from pca_desktop.project.opening import open_document
from pca_desktop.results.registry import SECTIONS
from pca_desktop.results.sections.methods import methods
from pca_desktop.results.wording import first_named, named
from pca_desktop.table.kind import Kind
from pca_desktop.table.table import Table
from tests.model.tables import by_position, correlated, row_set, sample, table_of, with_group
from tests.writing.jobs import job_for, one_pixel, panel, with_labels

EVERYTHING = Handover(ticked=frozenset(section.name for section in SECTIONS))


class Report:
    def __init__(self, job, folder):
        export(job, folder / "out.docx")
        self.word = docx.Document(folder / "out.docx")
        lines = self.word.paragraphs
        self.text = "\n".join(line.text for line in lines).replace("\xa0", " ")
        self.headings = [line.text.split(maxsplit=1)[1] for line in lines if line.style.name == "Heading 1"]
        self.captions = [line.text for line in lines if line.style.name == "Caption"]
        titles = [
            caption.split(". ", 1)[-1] for caption in self.captions if not caption.startswith(("Fig", "图"))
        ]
        self.tables = {}
        for title, table in zip(titles, self.word.tables, strict=True):
            rows = [[cell.text for cell in row.cells] for row in table.rows]
            earlier = self.tables.get(title)
            self.tables[title] = [a + b[1:] for a, b in zip(earlier, rows, strict=True)] if earlier else rows


@pytest.fixture
def report(tmp_path):
    return lambda job: Report(job, tmp_path)


@pytest.fixture
def job_from(tmp_path):
    """Through the reader, so that the table gets its edits and its kind."""

    def job_from(frame, **settings):
        frame.to_csv(tmp_path / "table.csv", index=False)
        document, _ = open_document(tmp_path / "table.csv")
        document = replace(document, recipe=replace(document.recipe, **settings))
        return Export(document, analyse(document.table, document.recipe), draw=one_pixel)

    return job_from


def test_the_tables_of_a_thesis_agree_with_spss(report):
    made = report(job_for("iris", rotation=Rotation.VARIMAX))
    tables = made.tables
    assert tables["KMO and Bartlett's test"][1] == ["0.540", "706.959", "6", "< 0.001"]
    assert tables["Correlation matrix"][1] == ["X1 sepal_length", "1.000", "−0.118", "0.872", "0.818"]
    assert tables["Variance explained"][1] == ["1", "2.918", "72.96%", "72.96%"]
    assert [row[1] for row in tables["Communalities"][1:]] == ["0.923", "0.991", "0.984", "0.935"]
    assert [row[1] for row in tables["Loadings"][1:]] == ["0.890", "−0.460", "0.992", "0.965"]
    assert [row[1] for row in tables["Rotated loadings"][1:]] == ["0.959", "−0.143", "0.944", "0.932"]
    assert "Score coefficients" in tables and made.text.count("·z(") == 8
    assert sum(caption.startswith("Figure") for caption in made.captions) == len(made.word.inline_shapes)
    assert not any(caption.endswith(".") for caption in made.captions)


def test_sections_follow_the_kind_the_work_and_the_ticks(report):
    ranking, outliers, adequacy = "Composite score and ranking", "Unusual rows", "Suitability of the data"
    plain = report(job_for("iris"))
    assert {ranking, outliers, adequacy} & set(plain.headings) == {adequacy} and "reversed" not in plain.text
    assert {ranking, outliers, adequacy} & set(report(job_for("iris", kind=Kind.COUNTS)).headings) == {
        outliers
    }
    assert ranking in report(job_for("iris", lower_is_better=("sepal_width",))).headings
    chosen = Handover().with_section("outliers", True).with_section("adequacy", False)
    assert {ranking, outliers, adequacy} & set(report(job_for("iris", handover=chosen)).headings) == {
        outliers
    }


def test_tables_that_a_reader_needs_whole_are_whole(report):
    table = with_labels(table_of(correlated(0, rows=200, features=60)), "id", [f"r{n}" for n in range(200)])
    tables = report(job_for(table, components=14, handover=Handover(Composite.PRINCIPAL))).tables
    assert tables["Loadings"][0][-3:] == ["PC14", "Communality", "KMO"]
    assert (len(tables["Loadings"]), len(tables["Ranking"])) == (61, 201)


def test_a_wide_table_gets_only_its_strongest_loadings(report):
    made = report(
        job_for(table_of(correlated(0, rows=80, features=300)), components=4, rotation=Rotation.PROMAX)
    )
    assert max(map(len, made.tables.values())) <= 16
    assert "among 300 features" in made.text and "more rows than features" in made.text


def test_a_panel_is_ranked_within_each_year(report, job_from):
    made = report(job_from(panel(), handover=Handover(Composite.PRINCIPAL, "Year")))
    assert made.tables["Ranks by period"][:2] == [["Town", "2020", "2021", "2022"], ["Oak", "1", "1", "1"]]
    assert [row[0] for row in made.tables["Ranking"][1:]] == list("123456") * 3
    assert any("over time" in caption for caption in made.captions)


def test_a_form_is_told_in_its_items_own_words(report, job_from):
    words = np.array(["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"])
    random = np.random.default_rng(0)
    answers = words[(2 + random.normal(size=80) + random.normal(size=(5, 80))).round().clip(0, 4).astype(int)]
    stem = "How far do you agree with each of these statements?"
    items = [f"{stem} [{item}]" for item in ("fair, I think", "quick", "kind", "clear", "cheap")]
    text = report(job_from(pd.DataFrame(dict(zip(items, answers, strict=True))))).text
    assert text.count(stem) == 1 and "1 = Strongly disagree" in text and "“fair, I think”" in text


def test_what_was_left_out_is_named(report):
    values = correlated(0, rows=40, features=5)
    values[0, 7], values[4] = np.nan, 1
    table = with_labels(table_of(values), "id", [f"r{n}" for n in range(40)])
    text = report(job_for(table, features=("x0", "x1", "x2", "x4"), excluded=row_set(2))).text
    for phrase in ("(not ticked): x3", "as constant: x4", "excluded: r2", "missing values: r7"):
        assert phrase in text


@pytest.mark.parametrize(
    ("settings", "phrase"),
    [
        ({"features": ("bill_length_mm", "body_mass_g", "species")}, "mixed data"),
        ({"features": ("band", "species")}, "multiple correspondence"),
        (
            {"features": ("bill_length_mm", "bill_depth_mm"), "weight": "body_mass_g"},
            "weighted by “body_mass_g”",
        ),
    ],
)
def test_every_section_holds_for_categories_and_weights(report, settings, phrase):
    table = with_group(sample("penguins"), "band", list("abcd") * 86)
    made = report(job_for(table, handover=EVERYTHING, **settings))
    assert phrase in made.text and not re.search(r"\bnan\b", made.text + str(made.tables))


def test_a_matrix_gets_no_word_about_rows(report, job_from):
    frame = pd.DataFrame(np.corrcoef(correlated(0)).round(3), columns=list("abcdef"))
    frame.insert(0, "", list("abcdef"))
    made = report(job_from(frame, handover=replace(EVERYTHING, ticked=EVERYTHING.ticked - {"ranking"})))
    assert "correlation matrix of 6 features" in made.text and "was not given" in made.text
    assert made.tables["KMO and Bartlett's test"][0] == ["KMO"] and "Component scores" not in made.headings


def test_figures_are_drawn_in_the_users_style(tmp_path, monkeypatch):
    looks = []
    monkeypatch.setattr(
        Export, "drawn", lambda _, spec, look, __: looks.append(look) or one_pixel(spec, ".png")
    )
    job = job_for("iris")
    look = job.document.look.with_appearance(font_size=11, grid=False)
    export(replace(job, document=replace(job.document, look=look)), tmp_path / "out.docx")
    assert {each.appearance for each in looks} == {look.appearance}


def test_chinese_prose_has_no_stray_spaces(report, job_from):
    use_language(CHINESE)
    try:
        made = report(job_from(panel(), handover=Handover(Composite.PRINCIPAL, "Year")))
    finally:
        use_language(ENGLISH)
    assert "主成分" in made.text and not re.search("[一-鿿] | [一-鿿]", made.text)


def test_a_sentence_names_only_as_many_as_read_well():
    assert first_named(list("abcdefghijklm")).endswith("l and m")
    assert first_named([letter * 70 for letter in "abcde"]).endswith("b and 3 more")
    assert named(["GDP (%)", "收入(元)"]) == "GDP (%) and 收入(元)"


def test_a_table_gets_smaller_type_before_it_is_split(report):
    captions = report(job_for(table_of(correlated(0, features=13)), handover=EVERYTHING)).captions
    assert "Table 1. Correlation matrix" in captions and not any("continued" in each for each in captions)


def test_long_names_stay_apart(report):
    names = [f"{'How satisfied are you with' * 20} item {n}" for n in range(12)]
    loadings = report(job_for(Table.of_numbers(names, correlated(0, 40, 12)))).tables["Loadings"]
    assert all(row[0].endswith(f"item {n}") for n, row in enumerate(loadings[1:]))


def test_names_are_quoted_only_where_they_hold_punctuation():
    assert named(["pH", "body_mass", "Ca 2"]) == "pH, body_mass and Ca 2"
    assert named(["length, cm", "a", "b"]) == "“length, cm”, a and b"
    assert named(list("abcd"), most=2) == "a, b and 2 more"


def test_it_keeps_neither_the_old_mode_nor_the_preview_of_its_template(report, tmp_path):
    settings = report(job_for("iris")).word.settings.element
    assert settings.xpath("//w:compatSetting[@w:name='compatibilityMode']/@w:val") == ["15"]
    with zipfile.ZipFile(tmp_path / "out.docx") as parts:
        assert "docProps/thumbnail.jpeg" not in parts.namelist()


@pytest.mark.parametrize(
    ("settings", "phrases"),
    [
        ({}, ["342 of the 344", "left out (n = 2)", "standardised"]),
        ({"excluded": row_set(0), "scaling": Scaling.NONE}, ["excluded 1 row (1)", "covariance matrix"]),
        ({"missing_codes": (MissingCode(3750),), "missing": Missing.MEDIAN}, ["3750", "(n = 5,", "median"]),
        ({"transforms": (Log(only=("body_mass_g",)),)}, ["applied to body_mass_g."]),
        ({"rotation": Rotation.PROMAX, "identities": by_position({1})}, ["promax", "reversed for PC2"]),
        ({"convention": Convention.SPSS, "components": 1}, ["SPSS", "1 component kept"]),
    ],
)
def test_methods_tell_what_was_done(settings, phrases):
    text = " ".join(methods(job_for("penguins", **settings).analysis))
    assert [phrase for phrase in phrases if phrase not in text] == []
