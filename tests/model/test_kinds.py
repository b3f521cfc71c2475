import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from pca_desktop import cli
from pca_desktop.diagnostics.findings import findings
from pca_desktop.model.analysis import analyse
from pca_desktop.model.defaults import as_kind, default_recipe
from pca_desktop.model.recipe import MissingCode, Recipe
from pca_desktop.model.transforms import Log, Total
from pca_desktop.results.treatment import treatment_phrase
from pca_desktop.table.kind import Kind
from pca_desktop.table.kinds.axis import numbers_in, spectral_axis
from tests.model.kinds import WAVELENGTHS, answers, counts, named, peaks, spectra
from tests.model.tables import correlated, fixed, sample

RANDOM = np.random.default_rng(0)
WALKS = 100 + RANDOM.normal(size=(150, 30)).cumsum(axis=0)
AGES = RANDOM.integers(18, 90, (2, 400))
SPARSE = counts(genes=200, rows=30, level=-1)
TABLES = {
    "genes": (Kind.COUNTS, named("gene{}", counts())),
    "species": (Kind.COUNTS, named("OTU_{}", SPARSE)),
    "relative abundances": (Kind.COUNTS, named("OTU_{}", SPARSE / SPARSE.sum(axis=0))),
    "normalised microRNAs": (Kind.COUNTS, named("miR-{}", counts(genes=90) * 0.7 + 0.1, range(1910, 2000))),
    "logged genes": (Kind.COUNTS, named("ENSG{}", np.log2(counts(genes=300) + 1))),
    "peaks": (Kind.INTENSITIES, named("V{}", peaks())),
    "whole peak areas": (Kind.INTENSITIES, named("V{}", peaks().round())),
    "peaks in order of mass": (Kind.INTENSITIES, named("{:.4f}", peaks(), np.linspace(80, 900, 300))),
    "a few named compounds": (Kind.INTENSITIES, named("{}-Hydroxybutyrate", peaks(features=50, rows=90))),
    "logged lipids": (Kind.INTENSITIES, named("PC {}:1", np.log2(peaks(features=60)), range(20, 80))),
    "spectra": (Kind.SPECTRA, named("{} nm", spectra(), WAVELENGTHS)),
    "numbered channels": (Kind.SPECTRA, named("Column {}", spectra())),
    "a detector's whole counts": (Kind.SPECTRA, named("{}", (spectra() * 900).round(), WAVELENGTHS)),
    "answers": (Kind.RATINGS, named("Q{}", answers())),
    "answers from -2 to 2": (Kind.RATINGS, named("Q{}", np.where(answers() == 3, 1, answers() - 3))),
    "wine": (Kind.PLAIN, sample("wine")),
    "many measurements": (Kind.PLAIN, named("x{}", correlated(0, 40, 300))),
    "years": (Kind.PLAIN, named("{}", WALKS, range(1871, 2021))),
    "numbered days": (Kind.PLAIN, named("day {}", WALKS)),
    "yes or no": (Kind.PLAIN, named("Q{}", answers() > 3)),
    "tick boxes and ages": (Kind.PLAIN, named("Q{}", np.vstack([answers(themes=12) > 3, AGES]))),
    "symptoms and ages": (Kind.PLAIN, named("Q{}", np.vstack([(answers(themes=12) - 2).clip(0), AGES]))),
    "people by age": (Kind.PLAIN, named("Age {}", spectra())),
    "Raman shifts that end like years": (
        Kind.SPECTRA,
        named("{}", spectra().repeat(3, 0), range(1551, 2001)),
    ),
    "genotypes": (Kind.PLAIN, named("rs{}", RANDOM.binomial(2, 0.3, (400, 50)))),
    "pixels": (Kind.PLAIN, named("pixel{}", RANDOM.normal(0, 200, (256, 90)).round().clip(0, 255))),
    "a yearbook": (Kind.PLAIN, named("Output {} (per head)", peaks())),
    "peaks with one negative": (Kind.PLAIN, named("V{}", np.where(peaks() == peaks()[7, 7], -1, peaks()))),
}


@pytest.mark.parametrize("name", TABLES)
def test_a_table_is_recognised_and_can_be_treated_as_any_kind(name):
    kind, table = TABLES[name]
    recipe = default_recipe(table)
    assert recipe.kind is kind
    for other in Kind:
        changed = as_kind(table, recipe, other)
        assert analyse(table, changed).components.count >= 2
        assert as_kind(table, changed, kind) == recipe


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("name", ["genes", "species", "peaks", "spectra", "answers"])
def test_gaps_zeros_and_empty_rows_never_get_a_default_recipe_refused(name, seed):
    kind, table = TABLES[name]
    random = np.random.default_rng(seed)
    values = table.numbers[:600].copy()
    for spoiler in (np.nan, 0):
        values[random.random(values.shape) < random.choice([0, 0.002, 0.05])] = spoiler
        values[random.integers(len(values))] = spoiler
        values[:, random.integers(values.shape[1])] = spoiler
    spoilt = named("{}", values, list(table.by_name)[:600])
    for recipe in (default_recipe(spoilt), as_kind(spoilt, Recipe.default_for(spoilt), kind)):
        assert analyse(spoilt, recipe).used_count >= 0.8 * table.row_count


def test_counts_show_the_treatment_and_not_the_depth():
    table = TABLES["genes"][1]
    recipe = default_recipe(table)
    assert str(treatment_phrase(recipe)) == "Treated as gene counts: scaled for depth, log, 500 most variable"
    first = analyse(table, recipe).scores()[0]
    assert abs(np.corrcoef(first, np.arange(12) >= 6)[0, 1]) > 0.99


def test_a_shallow_table_is_scaled_to_its_own_depth_whether_counts_or_shares():
    depth = float(f"{np.median(SPARSE.sum(axis=0)):.1g}")
    for name in ("species", "relative abundances"):
        total, log = default_recipe(TABLES[name][1]).transforms
        assert log == Log(2, 1) and isinstance(total, Total) and total.total == pytest.approx(depth, rel=0.5)


def test_a_peak_of_zero_counts_as_half_the_least_and_the_users_codes_stay():
    values = peaks()
    values[3, :4] = 0
    table = named("V{}", values)
    recipe = as_kind(table, replace(Recipe.default_for(table), missing_codes=(MissingCode(7),)))
    analysis = analyse(table, recipe)
    assert analysis.prepared.cleaned(slice(0, 1))[3, 0] == pytest.approx(values[3, 4:].min() / 2)
    assert as_kind(table, recipe, Kind.PLAIN).missing_codes == (MissingCode(7),)


def test_logs_are_not_taken_twice():
    assert default_recipe(TABLES["logged lipids"][1]).transforms == ()


@pytest.mark.parametrize(
    ("pattern", "first"),
    [("{}", 1100), ("nm_{}", 1100), ("X{}.5", 1100.5), ("wl-{}", 1100), ("{} cm-1", 1100), ("-{}", -1100)],
)
def test_the_number_in_a_name(pattern, first):
    assert numbers_in([pattern.format(number) for number in WAVELENGTHS])[0] == first


def test_the_axis_is_broken_where_a_region_was_left_out():
    table = TABLES["spectra"][1]
    features = [name for name in table.by_name if not "1300" < name < "1340"]
    axis = spectral_axis(table, features, Kind.SPECTRA)
    assert [axis.span(part[0], part[-1]) for part in axis.stretches()] == ["1100–1296 nm", "1340–1696 nm"]
    assert spectral_axis(table, ["Type=a", "Type=b"], Kind.SPECTRA) is None
    for name in ("years", "many measurements", "peaks in order of mass"):
        kind, table = TABLES[name]
        assert spectral_axis(table, list(table.by_name), kind) is None


def test_the_options_decide_the_kind(tmp_path, capsys):
    def run(file, *options):
        assert cli.main([str(file), "--json", *map(str, options)]) == 0
        result = json.loads(capsys.readouterr().out)
        return result["kind"], len(result["features"])

    file, project = tmp_path / "counts.csv", tmp_path / "counts.pcaproj"
    pd.DataFrame(counts(genes=600).T + 1, columns=[f"gene{n}" for n in range(600)]).to_csv(file, index=False)
    assert run(file, "--out", project) == ("counts", 500)
    assert run(file, "--scale", "none") == run(file, "--transform", "log") == ("plain", 600)
    assert run(file, "--kind", "counts", "--scale", "pareto") == ("counts", 500)
    assert run(file, "--feature", "gene1", "--feature", "gene2") == ("plain", 2)
    assert run(project, "--scale", "pareto") == ("counts", 500)
    assert run(project, "--kind", "plain") == ("plain", 600)


@pytest.mark.parametrize("usually_missed", [0.1, 0.6])
def test_a_blank_stays_out_of_the_intensities_however_sparse_they_are(usually_missed):
    values = peaks()
    missed = np.r_[0.9, np.full(values.shape[1] - 1, usually_missed)]
    values[np.random.default_rng(0).random(values.shape) < missed] = np.nan
    table = named("PC {}:1", values)
    analysis = analyse(table, default_recipe(table))
    assert np.flatnonzero(~analysis.used).tolist() == [0] and analysis.prepared.filled_row_count == 23
    (finding,) = (each for each in findings(analysis) if "missing in 1 row (1)" in str(each.text))
    assert analyse(table, fixed(analysis, finding).recipe).used.all()


def test_noisy_spectra_keep_only_the_components_that_beat_noise():
    noisy = spectra() + np.random.default_rng(0).normal(0, 0.02, spectra().shape)
    table = named("{} nm", noisy, WAVELENGTHS)
    assert analyse(table, default_recipe(table)).components.count == 2
