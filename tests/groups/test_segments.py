"""Ward, k-means, the advice on how many, and which segment is which after a refit."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_score

from pca_desktop.core.progress import CancelledError, Progress
from pca_desktop.document import Document
from pca_desktop.look import GroupLook, Look
from pca_desktop.model.analysis import analyse
from pca_desktop.model.choices import Convention, Rotation
from pca_desktop.model.segments.settings import Segmentation
from pca_desktop.model.segments.ward import ward
from pca_desktop.project.segment_names import with_segment_name
from pca_desktop.table.row_set import RowSet
from tests.model.tables import analysed, sample, with_group


def blobs(rows, count=3, gap=8, seed=0):
    labels = np.arange(rows) % count
    return np.random.default_rng(seed).normal(size=(count, rows)) + gap * np.eye(count)[:, labels], labels


def segmented(source, count=None, **settings):
    return analysed(source, segments=Segmentation(count), **settings)


def are_the_same(labels, others):
    return len(set(zip(labels, others, strict=True))) == len(set(labels)) == len(set(others))


def changed(analysis, recipe=None, **changes):
    """As the window makes a change."""
    recipe = analysis.with_segments_tied(replace(recipe or analysis.recipe, **changes))
    return analyse(analysis.table, recipe, analysis)


def named(analysis, number, name):
    return analyse(analysis.table, analysis.with_segment_name(analysis.recipe, number, name), analysis)


@pytest.mark.parametrize("seed", range(4))
def test_ward_is_scipys(seed):
    points = np.random.default_rng(seed).lognormal(size=(seed + 1, 400))
    points[:, :20] = points[:, 20:40]
    tree, theirs = ward(points), linkage(points.T, "ward")
    assert all(are_the_same(tree.cut(count), fcluster(theirs, count, "maxclust")) for count in (2, 3, 7, 50))


def test_ward_gets_through_ties():
    grid = np.indices((6, 6, 6)).reshape(3, -1).astype(float)
    assert len(set(ward(grid).cut(5))) == 5


def test_numbers_follow_the_first_rows_whatever_the_presentation():
    plain = segmented("wine", 4, components=3).segments
    assert list(dict.fromkeys(plain.codes)) == [0, 1, 2, 3]
    turned = segmented("wine", 4, components=3, rotation=Rotation.PROMAX, convention=Convention.SPSS).segments
    assert np.array_equal(plain.codes, turned.codes)
    assert plain.silhouette == pytest.approx(silhouette_score(plain.clustering.points.T, plain.codes))


@pytest.mark.parametrize(("gap", "count"), [(8, 4), (2, 6), (0, 5)])
def test_kmeans_is_as_good_as_scikit_learns(gap, count):
    analysis = segmented(blobs(60_000, 4, gap)[0], count, components=4)
    scores, codes = analysis.scores().T, analysis.segments.codes
    inertia = sum(scores[codes == code].var(axis=0).sum() * (codes == code).sum() for code in range(count))
    assert not analysis.segments.clustering.by_ward
    assert inertia < 1.01 * KMeans(count, random_state=0).fit(scores).inertia_


def test_kmeans_finds_a_few_far_rows_and_can_be_cancelled():
    values, _ = blobs(100_000)
    values[:, :4] += 2000
    analysis = segmented(values, 4, components=3)
    assert analysis.segments.sizes[0] == 4
    progress = Progress()

    def cancelled():
        progress.cancelled = True
        return changed(analysis, segments=Segmentation(5))

    with pytest.raises(CancelledError):
        progress.run(cancelled)


@pytest.mark.parametrize("rows", [90, 12_000])
def test_few_different_rows_give_few_segments(rows):
    values = np.array([[0, 1, 0], [0, 0, 1]], float)[:, np.arange(rows) % 3]
    assert segmented(values, 6).segments.sizes.tolist() == [rows // 3] * 3


@pytest.mark.parametrize(("rows", "count"), [(24, 2), (300, 4), (20_000, 5)])
def test_the_true_number_is_suggested(rows, count):
    values, labels = blobs(rows, count, 12)
    segments = segmented(values, components=count).segments
    assert segments.separation.is_complete and are_the_same(segments.codes, labels)


def test_an_outlier_does_not_hide_the_clusters():
    values, _ = blobs(151)
    values[:, -1] = -40
    segments = segmented(values, components=3).segments
    assert segments.separation.is_complete and segments.sizes.tolist() == [50, 50, 50, 1]


@pytest.mark.parametrize("shape", ["normal", "uniform", "lognormal"])
@pytest.mark.parametrize("rows", [500, 15_000])
def test_one_cloud_has_no_clusters(shape, rows):
    draw = getattr(np.random.default_rng(0), shape)
    segments = segmented(draw(size=(4, rows)) + draw(size=rows)).segments
    assert not segments.clustering.advice.has_clusters and segments.separation.is_one_cloud


def test_a_few_yes_or_no_answers_are_no_clusters():
    clustering = segmented(np.random.default_rng(0).integers(2, size=(4, 300))).segments.clustering
    assert clustering.is_coarse and not clustering.advice.has_clusters


def test_names_and_numbers_stay_with_their_rows():
    first = named(segmented(blobs(90)[0], 3), 1, "Left")
    refitted = changed(first, excluded=RowSet.of(np.arange(90) < 2))  # so that the first rows are others
    assert refitted.segments.titles == ("Left", "2", "3")
    assert refitted.segments.codes[:6].tolist() == [-1, -1, 2, 0, 1, 2]
    assert np.array_equal(analyse(refitted.table, refitted.recipe).segments.codes, refitted.segments.codes)


def test_a_name_waits_for_its_segment_to_come_back():
    values, labels = blobs(90)
    first = named(segmented(values, 3), 2, "Middle")
    without = changed(first, excluded=RowSet.of(labels == 1))
    assert "Middle" not in without.segments.titles and without.segments.waiting[0].name == "Middle"
    back = changed(without, excluded=RowSet())
    assert back.segments.column.text(1) == "Middle"


def test_a_column_of_the_same_name_stays_the_tables_own():
    analysis = segmented(with_group(sample("iris"), "Cluster", ["a", "b"] * 75), 2)
    assert analysis.groups == ("Cluster 2", "species", "Cluster")
    assert named(named(analysis, 1, "x"), 2, "x").segments.titles == ("x (1)", "x (2)")


def test_a_chosen_colour_follows_a_new_name():
    analysis = segmented("iris", 2)
    look = Look().with_groups("Cluster", (GroupLook("2", colour="#aa0000"),))
    document = with_segment_name(Document(analysis.table, analysis.recipe, look), analysis, 2, " Large ")
    assert document.look.groups_of("Cluster") == (GroupLook("Large", colour="#aa0000"),)
    assert analyse(document.table, document.recipe).segments.titles == ("1", "Large")
