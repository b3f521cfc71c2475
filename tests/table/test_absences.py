import numpy as np
from numpy.testing import assert_array_equal

from pca_desktop.project.editing import answered, without_edit
from tests.reading.samples import features, notes
from tests.table.cells import items
from tests.table.layouts import document_of, grid, table_of, tags, values_of

RANDOM = np.random.default_rng(0)
SITES = [f"Pond {first}{last}" for first in "ABCD" for last in "vwxyz"]
TAXA = [f"Taxon {letter}" for letter in "abcdefghijkl"]
FOUND = np.ceil(RANDOM.lognormal(0.6, 1.6, (20, 12))) * (RANDOM.random((20, 12)) < 0.45)  # [site][taxon]
RECORDS = [[SITES[site], TAXA[taxon], FOUND[site, taxon]] for site, taxon in np.argwhere(FOUND)]
HEADER = ["Site", "Species", "Count"]


def with_blanks(values):
    return np.where(values == 0, "", values.astype(object))


def test_a_species_with_no_record_was_not_found():
    table = table_of([HEADER, *RECORDS])
    assert set(features(table)) == set(TAXA)
    assert_array_equal(values_of(table, TAXA).T, FOUND)


def test_repeated_counts_are_added_up_in_sight():
    _, taxon, count = RECORDS[0]
    document = document_of([HEADER, *RECORDS, [SITES[0], taxon, 5]])
    assert document.table.column(taxon).numbers[0] == count + 5
    assert "1 cell is the sum of several counts" in notes(document.table)
    averaged, _ = answered(document, document.table.edits[1], True)
    assert averaged.table.column(taxon).numbers[0] == (count + 5) / 2


def test_blanks_in_a_wide_table_are_zero_until_declined():
    rows = grid(["Site", *TAXA], SITES, with_blanks(FOUND))
    rows[1][1 + FOUND[0].argmin()] = "lost"
    document = document_of(rows)
    expected = FOUND.copy()
    expected[0, FOUND[0].argmin()] = np.nan
    assert_array_equal(values_of(document.table, TAXA).T, expected)
    (zeros,) = (edit for edit in document.table.edits if edit.tag == "blanks-as-zero")
    declined, _ = without_edit(document, zeros)
    assert_array_equal(np.isnan(values_of(declined.table, TAXA).T), FOUND == 0)


def test_blanks_stay_missing_beside_a_written_zero_and_among_ratings():
    counts = with_blanks(FOUND)
    counts[0, FOUND[0].argmin()] = 0
    skipped = with_blanks(np.array(list(items(20, count=12).values())).T * (FOUND > 0))
    for values in (counts, skipped):
        assert "blanks-as-zero" not in tags(table_of(grid(["Site", *TAXA], SITES, values)))


def test_gaps_in_a_measurement_beside_the_counts_stay_gaps():
    warmth = np.where(np.arange(20) % 5, RANDOM.uniform(4, 14, 20).round(2), 0)
    table = table_of(grid(["Site", "Warmth", *TAXA], SITES, with_blanks(np.column_stack([warmth, FOUND]))))
    assert table.column("Warmth").missing_count == 4
    assert_array_equal(values_of(table, TAXA).T, FOUND)


def test_a_higher_taxon_tells_no_samples_apart():
    records = [[f"Family {at % 3}", *record] for at, record in enumerate(RECORDS)]
    assert table_of([["Family", *HEADER], *records]).row_count == len(SITES)


def test_a_record_with_no_count_is_missing_and_not_zero():
    *others, (site, taxon, _) = RECORDS
    table = table_of([HEADER, *others[:-1], [site, taxon, ""], others[-1]])
    assert np.isnan(table.column(taxon).numbers[SITES.index(site)])
