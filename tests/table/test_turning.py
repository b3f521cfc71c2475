import numpy as np
import pytest
from numpy.testing import assert_array_equal

from pca_desktop.table.shape.sample_names import trimmed_names
from pca_desktop.table.understanding import decisions, is_turned
from tests.reading.samples import HEADER, NAMES, ROWS, assert_clean, features, notes, texts
from tests.table.layouts import (
    COUNT_ROWS,
    COUNTS,
    GENES,
    PLACES,
    SAMPLES,
    grid,
    levels_by_column,
    levels_by_row,
    line_above_plots,
    table_of,
    tags,
    values_of,
)

YEARS = list(range(2015, 2021))
WORDS = ["Alda", "Bruno", "Cleo", "Dino", "Edda", "Finn"]
OXIDES = ["SiO2", "TiO2", "Al2O3", "MgO", "CaO", "Na2O"]
INDICATORS = ["Output (million $)", "Births (per 1000)", "Forest (%)", "Roads (km)", "Rain (mm)", "Pay ($)"]
RATINGS = np.random.default_rng(0).integers(1, 6, (40, 6))
WAVELENGTHS = np.arange(900, 1300, 4)
SPECTRA = np.exp(
    -(((WAVELENGTHS[:, None] - np.linspace(1080, 1120, 24)[np.argsort(RATINGS.ravel()[:24])]) / 90) ** 2)
)
HASHES = [np.random.default_rng(at).bytes(20).hex() for at in range(40)]
SPARSE = levels_by_row(40, 12) * (np.random.default_rng(0).random((40, 12)) < 0.3)
TWELVE = [*WORDS, *(word[::-1] for word in WORDS)]


def coded(stem: str, count: int) -> list[str]:
    return [f"{stem}{at * 7 + 3}" for at in range(count)]


def with_columns_before(rows: list[list], **columns) -> list[list]:
    added = [list(columns), *zip(*columns.values(), strict=True)]
    return [[row[0], *more, *row[1:]] for row, more in zip(rows, added, strict=True)]


IN_COLUMNS = {
    "gene IDs": grid(["", *WORDS], GENES, COUNTS),
    "hashes with their taxa": grid(["", *TWELVE], [f"{name} - Sebastes" for name in HASHES], SPARSE),
    "a telling corner": grid(["Metabolite", *WORDS], coded("m", 40), COUNTS),
    "file names": grid(["", *(f"{name}.bam" for name in WORDS)], coded("m", 40), COUNTS),
    "gene symbols": grid(
        ["", *WORDS],
        coded("SLC", 3) + coded("ZNF", 3) + coded("RPL", 3) + coded("QX", 111),
        levels_by_row(120),
    ),
    "coded rows of all sizes": grid(["", *WORDS], coded("Solyc", 400), levels_by_row(400)),
    "oxides under Sample": grid(["Sample", *WORDS], OXIDES, levels_by_column(6).T),
    "each row's own decimals": grid(
        ["", *WORDS], coded("m", 6), np.array([line.round(at % 3) for at, line in enumerate(COUNTS[:6] / 7)])
    ),
    "tissues of different richness": grid(
        ["Lipid", *(f"{tissue}_KO_{at}" for tissue in ("aorta", "plasma") for at in range(6))],
        coded("m", 40),
        levels_by_row(40, 12) * np.repeat([1, 10_000], 6),
    ),
    "a yearbook": grid(["", *YEARS], INDICATORS, levels_by_column(6).T),
    "a row of groups": grid(
        ["Sample", *WORDS], ["Label", *coded("m", 40)], np.vstack([[0, 0, 0, 1, 1, 1], COUNTS])
    ),
    "spectra": grid(["Wavelength", *WORDS], list(WAVELENGTHS), SPECTRA[:, :6]),
    "spectra with no names": SPECTRA.tolist(),
}
IN_ROWS = {
    "places by year": grid(["Country", *YEARS], PLACES, levels_by_row(6)),
    "shops by week": grid(["", *(f"week{at}" for at in range(6))], coded("shop", 400), levels_by_row(400)),
    "suppliers by week": grid(["供应商ID", *coded("W", 6)], coded("S", 400), levels_by_row(400)),
    "people under hashes": grid(["", *TWELVE], HASHES, levels_by_row(40, 12)),
    "compounds and their properties": grid(["Compound", *WORDS], coded("m", 40), levels_by_column(40)),
    "compounds and their descriptors": grid(
        ["Compound", *(f"mol_path_{at}" for at in range(12))], coded("m", 40), levels_by_column(40, 12)
    ),
    "elements and their properties": grid(
        ["Element", *WORDS], ["Li", "Be", "Na", "Mg", "Al"], levels_by_column(5)
    ),
    "survey items": grid(["id", *(f"S{a}_{b}" for a in (1, 2) for b in (1, 2, 3))], coded("r", 40), RATINGS),
    "sensors by day": grid(["", *SAMPLES], [f"2024-03-{day:02}" for day in range(1, 31)], COUNTS[:30]),
    "sensors by time": grid(["Time", *WORDS], list(WAVELENGTHS), SPECTRA[:, :6]),
    "spectra with no names": SPECTRA.T.tolist(),
    "patients numbered like proteins": grid(["", *WORDS], [f"P{10_000 + at}" for at in range(40)], COUNTS),
    "patients numbered like genes": grid(["Sample", *WORDS], coded("CD", 120), levels_by_row(120)),
    "grams of protein": [["Protein", *WORDS[:5]], *(COUNTS / 7).round(1).tolist()],
    "spectra of compounds": grid(["Compound", *WAVELENGTHS], coded("m", 24), SPECTRA.T),
    "posts and their counts": grid(["id", *(f"{w}_count" for w in WORDS)], coded("t", 40), COUNTS),
    "genes across the top": grid(["", *GENES], SAMPLES, COUNTS.T),
    "distances": grid(["", *SAMPLES], SAMPLES, np.abs(COUNTS[0] - COUNTS[0, :, None])),
}


@pytest.mark.parametrize("case", IN_COLUMNS)
def test_samples_in_columns_are_turned(case):
    assert is_turned(table_of(IN_COLUMNS[case]))


@pytest.mark.parametrize("case", IN_ROWS)
def test_look_alikes_stay_as_they_are(case):
    assert not {"turn", "spread", "read-as-matrix"} & set(tags(table_of(IN_ROWS[case])))


def test_weak_evidence_asks():
    table = table_of(grid(["", *coded("W", 6)], coded("m", 40), COUNTS))
    assert tags(table) == ["question"]
    assert notes(table)[-1] == "Are the samples in the columns instead?"


def test_the_user_overrules():
    assert not table_of(COUNT_ROWS, transpose=False).edits
    assert features(table_of(IN_ROWS["places by year"], transpose=True)) == PLACES


def test_a_count_table_keeps_its_numbers_and_says_what_it_left_out():
    rows = grid(["Geneid", *(f"/data/{name}.sorted.bam" for name in SAMPLES)], GENES, COUNTS)
    rows.append(["__no_feature", *COUNTS[3] * 50])
    table = table_of(with_columns_before(rows, Chr=["chr1"] * 41, Length=range(500, 4600, 100)))
    assert features(table) == GENES
    assert_array_equal(values_of(table, GENES), COUNTS)
    assert texts(table, "Sample") == SAMPLES
    assert texts(table, "Group") == ["Ctrl"] * 3 + ["KO"] * 3
    assert table.annotations_of(GENES[1]) == [("Chr", "chr1"), ("Length", "600")]
    assert line_above_plots(table) == [
        "6 samples in columns",
        "2 annotation columns",
        "groups from their names",
    ]
    assert decisions(table)[0].names == ["Chr", "Length", "__no_feature"]


def test_a_column_unlike_the_samples_is_an_annotation_but_a_blank_is_a_sample():
    noise = np.random.default_rng(1).random((2, 40)).round(3)
    rows = grid(["gene", *SAMPLES, "blank"], GENES, np.column_stack([COUNTS, noise[0]]))
    assert texts(table_of(with_columns_before(rows, Oddity=noise[1])), "Sample") == [*SAMPLES, "blank"]


def test_samples_named_like_annotations_are_kept():
    names = ["SD1", "SD2", "SD3", "HFD1", "HFD2", "HFD3"]
    assert texts(table_of(grid(["gene", *names], GENES, COUNTS)), "Sample") == names


def test_each_samples_retention_time_is_no_sample():
    times = np.random.default_rng(1).uniform(2, 30, (40, 1)) + np.arange(4) / 100
    header = ["Lipid", *SAMPLES, *(f"Rt[s{at}]" for at in range(4))]
    assert texts(table_of(grid(header, GENES, np.hstack([COUNTS, times]))), "Sample") == SAMPLES


@pytest.mark.parametrize(
    "kinds",
    [
        ("Peptides {}", "Intensity {}", "LFQ intensity {}"),
        ("APValue[{}]", "ARatio[{}/c]", "MainArea[{}]"),
        ("{} Points", "{} Sum Total Area Concentration", "{} Sum Total Area"),
    ],
)
def test_one_of_several_quantities_is_taken(kinds):
    header = [kind.format(name) for kind in kinds for name in SAMPLES]
    table = table_of(grid(["Protein IDs", *header], GENES, np.hstack([COUNTS % 9, COUNTS * 2, COUNTS])))
    assert texts(table, "Sample") == SAMPLES
    assert_array_equal(values_of(table, GENES), COUNTS)


@pytest.mark.parametrize("are_above", [True, False])
def test_rows_about_the_samples_become_groups(are_above):
    about = [["Diet", "lean", "lean", "lean", "rich", "rich", "rich"], ["Batch", *["B1", "B2"] * 3]]
    header, *body = grid(["Compound", *coded("S", 6)], coded("m", 40), COUNTS)
    table = table_of([*about, header, *body] if are_above else [header, *about, *body])
    assert [texts(table, row[0]) for row in about] == [row[1:] for row in about]
    assert table.column("Batch").default_role == "group"
    assert features(table) == coded("m", 40)


def test_rows_with_no_annotation_describe_the_samples():
    rows = grid(["gene", *WORDS], ["Age", "Grade", *GENES], np.vstack([COUNTS[:2] % 70, COUNTS]))
    table = table_of(with_columns_before(rows, Length=["", "", *range(500, 4500, 100)]))
    assert features(table) == GENES


def test_features_at_the_top_are_not_taken_for_descriptions():
    names = ["A1BG", "GRP", "filtered one", *coded("SLC", 120)]
    rows = grid(["gene", *WORDS], names, levels_by_row(123))
    rows[2][1:] = [0, 0, 1, 1, 0, 2]
    rows[3][1:5] = ["Filtered"] * 4
    assert features(table_of(rows))[:2] == ["A1BG", "GRP"]


def test_the_first_block_of_quantities_is_taken():
    headings = ["", "Normalised abundance", *[""] * 5, "Raw abundance", *[""] * 5]
    table = table_of([headings, *grid(["Compound", *WORDS, *WORDS], GENES, np.hstack([COUNTS, COUNTS * 3]))])
    assert_array_equal(values_of(table, GENES), COUNTS)


def test_a_geo_series_keeps_what_it_says_of_the_samples():
    about = [
        ["!Sample_source", *"aaabbb"],
        *[["!Sample_taxid", *[9606] * 6]] * 3,
        ["!series_matrix_table_begin"],
    ]
    table = table_of([*about, *grid(["ID_REF", *WORDS], GENES, COUNTS), ["!series_matrix_table_end"]])
    assert (features(table), texts(table, "Sample_source")) == (GENES, list("aaabbb"))


def test_a_merged_heading_groups_its_columns():
    table = table_of([["", "lean", "", "", "rich", "", ""], *grid(["gene", *WORDS], GENES, COUNTS)])
    assert texts(table, "Group") == ["lean"] * 3 + ["rich"] * 3


def test_features_take_the_readable_name_and_stay_distinct():
    symbols = ["ID1", "", "twin", "twin", *coded("sym", 36)]
    table = table_of(with_columns_before(COUNT_ROWS, gene_name=symbols))
    assert features(table)[:4] == ["ID1", GENES[1], f"twin ({GENES[2]})", f"twin ({GENES[3]})"]
    assert table.annotations_of("ID1") == [("gene", GENES[0])]


def test_cells_keep_their_text_and_rows_their_unit():
    rows = [list(row) for row in COUNT_ROWS]
    rows[5][2] = "<LOD"
    rows[9][1:] = ["12.5%", "13%", "n.d.", "11%", "10%", "9%"]
    table = table_of(rows)
    assert texts(table, GENES[4])[1] == "<LOD"
    assert table.column(GENES[8]).unit == "%"
    assert_array_equal(table.column(GENES[8]).numbers, [12.5, 13, np.nan, 11, 10, 9])


def test_turning_on_request_gives_the_clean_table():
    rows = [["Sample", "Site", *NAMES], *([row[0], "AB"[at % 2], *row[1:]] for at, row in enumerate(ROWS))]
    table = table_of([["Title"], [], *zip(*rows, strict=True), [], ["A note"]], transpose=True)
    assert features(table) == NAMES
    assert_clean(table)
    assert table.column("Site").default_role == "group"
    assert texts(table, "Sample")[0] == "S01"


def test_a_second_header_row_annotates_the_columns():
    table = table_of([HEADER, ["", "-", "mg/L", "µS/cm", "°C"], *ROWS])
    assert table.annotations_of("Nitrate") == [("Description", "mg/L")]
    assert table.column("Nitrate").unit == "mg/L"


def test_names_are_trimmed_only_while_they_stay_distinct():
    assert trimmed_names(["a/KO_1/hits.bam", "a/KO_2/hits.bam"]) == ["KO_1", "KO_2"]
    assert trimmed_names(["x.bam", "x.sam"]) == ["x.bam", "x.sam"]
    assert trimmed_names(["5 mg/L", "9 mg/L"]) == ["5 mg/L", "9 mg/L"]


@pytest.mark.parametrize(
    ("names", "groups"),
    [
        ("WT1 WT2 WT3 KO1 KO2 KO3", "WT KO"),
        ("d1_rep1 d1_rep2 d1_rep3 d7_rep1 d7_rep2 d7_rep3", "d1 d7"),
        ("1a 1b 1c 2a 2b 2c", "1 2"),
        ("p1_tumour p1_normal p2_tumour p2_normal p3_tumour p3_normal", "tumour normal"),
        ("old old old new new new", "old new"),
        ("S1 S2 S3 S4 S5 S6", ""),
        ("Alda Bruno Cleo Dino Edda Finn", ""),
    ],
)
def test_groups_from_names(names, groups):
    group = table_of(grid(["gene", *names.split()], GENES, COUNTS)).by_name.get("Group")
    assert (list(group.categories.levels) if group else []) == groups.split()


def test_an_accession_is_no_part_of_a_groups_name():
    names = [f"{group}_GSM{1000 + at}" for at, group in enumerate(["ALL", "AML", "CLL"] * 2)]
    assert texts(table_of(grid(["gene", *names], GENES, COUNTS)), "Group") == ["ALL", "AML", "CLL"] * 2


def test_growing_indicators_by_quarter_are_turned():
    quarters = [f"{year}年第{quarter}季度" for year in range(2010, 2020) for quarter in "一二三四"]
    values = (np.geomspace(10, 9000, 40) * np.random.default_rng(0).uniform(1, 2, (4, 40))).round(1)
    assert features(table_of(grid(["指标", *quarters], list("甲乙丙丁"), values))) == list("甲乙丙丁")


def test_a_running_number_named_nm_is_no_wavelength():
    gases = ["H2", "CH4", "C2H6", "C2H4"]
    assert features(table_of(grid(["NM", *gases], list(range(1, 61)), levels_by_row(60, 4)))) == gases


def test_a_sample_may_be_named_like_an_annotation():
    names = ["GE065", "GM038", "PE151", "SE172", "TM122", "TO203"]
    assert texts(table_of(grid(["gene", *names], GENES, COUNTS)), "Sample") == names


def test_reporter_channels_summed_over_experiments_are_no_samples():
    channels = [f"{channel}{run}" for run in ("", " early", " late") for channel in (1, 2)]
    header = ["Protein IDs", *(f"Reporter intensity corrected {name}" for name in channels)]
    assert texts(table_of(grid(header, GENES, COUNTS)), "Sample") == channels[2:]


def test_spectra_side_by_side_each_with_its_own_wavelengths():
    wavelengths = np.arange(200, 300)
    spectra = {name: np.sin(wavelengths / (20 + at)).round(4) + 2 for at, name in enumerate("ABCDE")}
    header = [[cell for name in spectra for cell in (name, "")], ["Wavelength (nm)", "Abs"] * 5]
    lines = [line for spectrum in spectra.values() for line in (wavelengths, spectrum)]
    table = table_of([*header, *np.transpose(lines).tolist()])
    assert texts(table, "Sample") == list(spectra)


def test_the_largest_float_does_not_turn_a_table():
    values = 10.0 ** (np.arange(6) * 2) * np.random.default_rng(0).uniform(1, 2, (40, 6))
    values[3, 2] = np.finfo(float).max
    tickers = [f"{first}{last}.TA" for first in "ABCDEFGH" for last in "VWXYZ"]
    assert tags(table_of(grid(["Symbol", *"abcdef"], tickers, values))) == []
