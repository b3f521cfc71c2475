"""Labels are whole, clear of the points and of each other, and on their arrows' sides, whatever the data.

LABEL_SEEDS=500 in the environment tries more tables.
"""

import os
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QLineF, QPointF, QRectF

from pca_desktop.look import Appearance
from pca_desktop.plotting.figures import figure_page
from pca_desktop.plotting.point_markers import marker_width
from pca_desktop.plotting.style import Style
from pca_desktop.results.figure_spec import FigureSpec
from tests.plotting.figures import sample, svg, texts, written

pytestmark = pytest.mark.usefixtures("qapp")
WORDS = [
    "pH",
    "total",
    "phenols",
    "nonflavanoid",
    "od280/od315",
    "of diluted wines",
    "人均收入",
    "生产总值(亿元)",
]
SIZES = (85, 70), (180, 140), (60, 60), (120, 55), (85, 120)


def random_table(random):
    rows, features = random.choice([8, 31, 48, 300]), random.choice([3, 7, 13, 22, 60])
    loadings = random.normal(size=(3, features)) + random.choice([0, 2.5])  # the second makes one narrow fan
    values = random.normal(size=(rows, 3)) @ loadings + random.normal(size=(rows, features))
    names = [
        "_".join(random.choice(WORDS, random.integers(1, 3))) + chr(0x100 + index)
        for index in range(features)
    ]
    return {
        "name": [f"{random.choice(WORDS)} r{row}" for row in range(rows)],
        **dict(zip(names, values.T, strict=True)),
    }


def sides(rect):
    corners = [rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()]
    return [QLineF(corners[index - 1], corners[index]) for index in range(4)]


def cross(one, other):
    return one.intersects(other)[0] == QLineF.IntersectionType.BoundedIntersection


def assert_right(drawing):
    placed, frame = drawing.label_layout.placed, drawing.frame
    inner = [each.rect.adjusted(0.1, 0.1, -0.1, -0.1) for each in placed]
    assert not any(one.intersects(other) for one, other in combinations(inner, 2))
    leaders = [each.leader for each in placed if each.leader]
    assert not any(cross(one, other) for one, other in combinations(leaders, 2))
    assert not any(cross(leader, side) for leader in leaders for rect in inner for side in sides(rect))
    for each in placed:
        label, rect = each.label, each.rect
        assert frame.rect.contains(rect)
        assert "".join(each.lines).replace(" ", "") == label.text.replace(" ", "")
        assert rect.width() >= drawing.style.text.width(*each.lines)
        if label.origin is not None:
            assert (np.array(rect.center().toTuple()) - label.origin) @ (label.anchor - label.origin) > 0
        for cloud in drawing.chart.clouds:
            radius = marker_width(len(cloud.x), frame, drawing.style) / 2
            offsets = np.abs(frame.pixels(cloud.x, cloud.y) - rect.center().toTuple())
            assert not (offsets < np.array(rect.size().toTuple()) / 2 + radius).all(axis=1).any()


@pytest.mark.parametrize("seed", range(int(os.environ.get("LABEL_SEEDS", 10))))
def test_labels_are_right_on_any_table_at_any_size(seed, tmp_path):
    random = np.random.default_rng(seed)
    look = {"biplot": bool(seed % 2), "row_labels": seed % 4 < 3, "component_arrows": True}
    analysis, document = written(random_table(random), tmp_path / "table.csv", {"components": 2}, **look)
    for plot in ("projected", "eigenvectors"):
        (chart,) = figure_page(analysis, document, FigureSpec(plot, *SIZES[seed % len(SIZES)])).charts
        chart.drawing.place_labels(chart.images)
        assert chart.drawing.labels
        assert_right(chart.drawing)


@pytest.mark.parametrize("plot", ["projected", "eigenvectors"])
def test_a_single_column_names_every_wine_feature(plot):
    analysis, document = sample("wine", biplot=True)
    (chart,) = figure_page(analysis, document, FigureSpec(plot, 85, 70)).charts
    assert {text for text, _ in chart.drawing.labels} == set(analysis.features)
    assert_right(chart.drawing)


def test_a_figure_says_how_many_names_had_no_room():
    shown = texts(svg(*sample("wine", row_labels=True, component_arrows=False, colour_by=None)))
    (note,) = [text for text in shown if text.startswith("No room")]
    ticks = {"0", "1", "2", "3", "4", "6"}
    named = {text for text in shown if text.isdigit()} - ticks
    assert 0 <= 178 - int(note.split()[3]) - len(named) <= len(ticks)


def test_a_label_stays_off_a_crowd(tmp_path):
    a, b = np.random.default_rng(0).normal(size=(2, 12_000))
    analysis, document = written({"a": a, "b": a / 3 + b}, tmp_path / "crowd.csv")
    (chart,) = figure_page(analysis, document, FigureSpec("original", 85, 70)).charts
    pixels = chart.drawing.frame.pixels(a, a / 3 + b)
    assert chart.drawing.labels
    for _, rect in chart.drawing.labels:
        assert not any(QRectF(rect).contains(QPointF(*pixel)) for pixel in pixels.tolist())


def test_names_in_a_matrix_stay_in_the_first_pair():
    (chart,) = figure_page(*sample("wine", row_labels=True), FigureSpec("pairs", 180, 140)).charts
    chart.drawing.place_labels(chart.images)
    pane = QRectF(chart.drawing.frame.point(0, 1), chart.drawing.frame.point(1, 0))
    assert chart.drawing.labels
    assert all(pane.contains(rect) for _, rect in chart.drawing.labels)


def test_a_chinese_name_folds_at_its_unit():
    face = Style.on_paper(Appearance()).text
    assert face.wrapped("人均收入(元)", face.width("人均收"), whole_words=True) == ("人均收入", "(元)")


def test_the_count_of_unnamed_features_includes_those_that_found_no_room(tmp_path):
    random = np.random.default_rng(0)
    names = [f"{index}: {'a long question about one thing ' * 2}#" for index in range(40)]
    table = written(dict(zip(names, random.normal(size=(40, 60)), strict=True)), tmp_path / "table.csv")
    shown = texts(svg(*table, "eigenvectors", (60, 60)))
    named = sum(text.endswith("#") for text in shown)
    assert named and f"No room for {40 - named} names" in shown
    assert not any("are named" in text for text in shown)
