"""What an exported figure holds."""

import re
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from scipy import stats
from scipy.spatial import ConvexHull

from pca_desktop import cli
from pca_desktop.core.assets import RESOURCES
from pca_desktop.look import GroupLook, Look, MovedLabel, Outline, usual_order
from pca_desktop.plotting.charts.correlations import similarity_order
from pca_desktop.plotting.charts.original import shown_features
from pca_desktop.plotting.charts.outlines import convex_hull
from pca_desktop.plotting.figures import panel, render_figure
from pca_desktop.plotting.ink import Series
from pca_desktop.plotting.marks import Curve
from pca_desktop.plotting.named_points import NamedPoints
from pca_desktop.project.opening import open_document
from pca_desktop.results.figure_spec import FigureSpec
from pca_desktop.table.row_set import RowSet
from tests.plotting.figures import sample, svg, text_elements, texts, written

pytestmark = pytest.mark.usefixtures("qapp")
PENGUINS = str(RESOURCES / "samples" / "penguins.csv")


def point_sizes(root):
    """Of each text, from its font and its group's scale. A unit of the SVG is a tenth of a millimetre."""
    sizes = set()
    for group in root.findall(".//{*}g[{*}text]"):
        a, b = map(float, re.findall(r"[-\d.e]+(?=,)", group.get("transform"))[:2])
        sizes |= {
            round(float(text.get("font-size")) * np.hypot(a, b) / 254 * 72, 2)
            for text in text_elements(group)
        }
    return sizes


def test_the_plots_are_listed_without_loading_qt():
    code = "import sys, pca_desktop.results.figure_spec; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("plot", "size"), [("overview", (180, 140)), ("overview", (85, 70)), ("correlations", (60, 60))]
)
def test_no_text_is_under_seven_points(plot, size):
    assert min(point_sizes(svg(*sample("wine"), plot, size))) == 7


def test_a_chosen_font_size_is_exact():
    analysis, document = sample("iris")
    look = document.look.with_appearance(font_size=8.5)
    assert point_sizes(svg(analysis, replace(document, look=look))) == {8.5}


def test_an_svg_is_valid_whatever_the_names_and_falls_back_to_a_generic_font(tmp_path):
    values = np.random.default_rng(0).normal(size=(3, 12))
    table = dict(zip(["be\x07ll", "a<b&c", "esc\x1b[0m"], values, strict=True)) | {
        "kind": ["x\x01y", "z"] * 6
    }
    root = svg(*written(table, tmp_path / "odd.csv"), "overview", (180, 140), title="A\x0b\x02title")
    assert {"a<b&c", "A title"} <= set(texts(root))
    for element in text_elements(root):
        assert re.fullmatch(r"'Arial', .*, sans-serif", element.get("font-family"))


def test_long_names_wrap_and_are_never_shortened(tmp_path):
    names = [
        f"How satisfied were you with the {part} of the service that you received"
        for part in ("speed", "price")
    ]
    values = np.random.default_rng(0).normal(size=(3, 20))
    table = dict(zip([*names, "Age"], values, strict=True)) | {
        "Which of our branches do you use": ["North", "South"] * 10
    }
    for plot in ("original", "eigenvectors", "loadings", "correlations"):
        shown = " ".join(texts(svg(*written(table, tmp_path / "long.csv", x_feature=names[0]), plot)))
        assert names[0] in shown and "…" not in shown


def test_the_selected_rows_are_the_ones_labelled(tmp_path):
    a, b = np.random.default_rng(0).normal(size=(2, 30))
    table = {"site": [f"site {row}" for row in range(30)], "a": a, "b": b}
    made = written(table, tmp_path / "sites.csv", row_labels=True)
    shown = texts(svg(*made, selection=RowSet.of(np.isin(np.arange(30), [3, 17]))))
    assert {text for text in shown if text.startswith("site")} == {"site 3", "site 17"}


def test_the_loading_figure_shows_the_chosen_component():
    assert "Loading on PC3 (11.12%)" in texts(svg(*sample("wine", loadings_component=2), "loadings"))


def test_component_arrows_are_printed_only_when_asked_for():
    assert "PC1" not in texts(svg(*sample("iris")))
    assert "PC1" in texts(svg(*sample("iris", component_arrows=True)))


def test_a_biplot_states_its_scale():
    analysis, document = sample("wine", biplot=True)
    chart = panel("projected", analysis, document)
    factor = float(chart.legend.keys[0].text.split("×")[1])
    assert chart.over[0].ends == pytest.approx(factor * analysis.components.loadings[:2].T)


def test_panels_have_letters_and_one_legend():
    shown = texts(svg(*sample("iris"), "projected", (180, 70), more_plots=("original",)))
    assert [shown.count(text) for text in ("A", "B", "C", "setosa")] == [1, 1, 0, 1]


def test_a_group_without_points_is_not_listed_and_the_others_keep_their_colours():
    chart = panel("projected", *sample("iris", {"excluded": RowSet.of(np.arange(150) < 50)}))
    entries = chart.legend.scales[0].entries
    assert [(entry.text, entry.ink) for entry in entries] == [
        ("versicolor", Series(1)),
        ("virginica", Series(2)),
    ]


def test_numbered_groups_are_listed_in_order():
    assert usual_order(["Day 10", "Day 2", "Day 2.5"]) == [1, 2, 0]
    assert usual_order(["Treated 1", "Control 2"]) == [0, 1]


def test_the_ellipse_of_a_mean_is_hotellings_region():
    analysis, document = sample("iris", ellipses=True, outline=Outline.MEAN)
    ellipse = next(mark for mark in panel("projected", analysis, document).over if isinstance(mark, Curve))
    setosa = analysis.scores([0, 1])[:, :50]
    offsets = np.array([ellipse.x, ellipse.y]) - setosa.mean(axis=1, keepdims=True)
    t2 = 50 * np.sum(offsets * np.linalg.solve(np.cov(setosa), offsets), axis=0)
    assert t2 == pytest.approx(2 * 49 / 48 * stats.f.ppf(0.95, 2, 48))


@pytest.mark.parametrize("seed", range(6))
def test_a_hull_has_the_true_area(seed):
    points = np.random.default_rng(seed).normal(size=(2, 200)).round(seed % 3)
    x, y = convex_hull(points)
    assert abs(x[:-1] @ y[1:] - y[:-1] @ x[1:]) / 2 == pytest.approx(ConvexHull(points.T).volume)


def test_similar_features_end_up_side_by_side():
    random = np.random.default_rng(0)
    families = random.permutation(np.arange(24) % 4)
    values = random.normal(size=(4, 300))[families] + random.normal(size=(24, 300))
    order = similarity_order(np.corrcoef(values))
    assert sorted(order) == list(range(24)) and np.count_nonzero(np.diff(families[order])) == 3


def test_the_original_plot_starts_on_the_features_that_show_the_first_components():
    analysis, document = sample("iris")
    x, y = (analysis.features[index] for index in shown_features(analysis, document.look))
    assert (x, y) == ("petal_length", "sepal_width")


def test_a_category_is_a_named_point_at_its_rows_mean():
    features = ("bill_length_mm", "body_mass_g", "species")
    analysis, document = sample("penguins", {"features": features, "groups": ()}, biplot=True)
    (levels,) = [
        mark for mark in panel("projected", analysis, document).over if isinstance(mark, NamedPoints)
    ]
    species = analysis.table.by_name["species"]
    gentoo = np.array([species.text(row) == "Gentoo" for row in range(344)]) & analysis.used
    assert levels.labels[2] == "Gentoo"
    assert levels.places[2] == pytest.approx(analysis.scores([0, 1])[:, gentoo].mean(axis=1))


def test_a_title_stays_with_what_its_axis_shows():
    analysis, document = sample("wine")
    look = document.look.with_axis("projected", "PC2", title="Colour", ends=(-9, 9))
    chart = panel("projected", analysis, replace(document, look=replace(look, x_component=1, y_component=2)))
    assert (chart.x.title, chart.box[:2], chart.y.title) == ("Colour", (-9, 9), "PC3 (11.12%)")


def test_a_look_follows_renamed_columns():
    def look_at(name):
        look = Look(shape_by=name, x_feature=name, labelled_features=(name, "b"))
        look = look.with_groups(name, (GroupLook("a", "A"),)).with_axis("original", name, title="T")
        return look.with_plot("eigenvectors", moved_labels=(MovedLabel(name, 1, 2, ("PC1", "PC2")),))

    assert look_at("a").renamed({"a": "z"}) == look_at("z")


def test_merged_groups_keep_a_picked_colour():
    look = Look().with_groups("site", (GroupLook("a"), GroupLook("b", colour="#aa0011")))
    merged = look.with_groups_renamed("site", {"a": "both", "b": "both"})
    assert merged.groups_of("site") == (GroupLook("both", colour="#aa0011"),)


def test_a_colour_follows_its_renamed_group():
    look = Look().with_groups("site", (GroupLook("n", colour="#112233"), GroupLook("N"), GroupLook("s")))
    merged = look.with_groups_renamed("site", {"n": "North", "N": "North"})
    assert merged.groups_of("site") == (GroupLook("North", colour="#112233"), GroupLook("s"))


def test_settings_from_a_damaged_project_still_draw():
    analysis, document = sample("iris")
    look = document.look.with_appearance(font="No such", font_size=1e9, point_size=-3.0, opacity=7.0)
    look = look.with_axis("projected", "PC1", ends=(2, 2)).with_groups(
        "species", (GroupLook("setosa", colour="?"),)
    )
    assert render_figure(analysis, replace(document, look=look), FigureSpec("projected", dpi=50), ".png")


def test_pca_batch_styles_a_figure_and_saves_the_style(tmp_path):
    options = "--plot projected --colour-by species --shape-by sex --colour Gentoo=#AA0011 --font-size 10"
    options += " --hide caption --hide grid --show component-arrows"
    figure, project = tmp_path / "figure.svg", tmp_path / "work.pcaproj"
    assert cli.main([PENGUINS, *options.split(), "--out", str(figure), "--out", str(project)]) == 0
    content = figure.read_text("utf-8")
    assert 'fill="#aa0011"' in content and ">female<" in content and ">PC1<" in content
    assert "standardised" not in content and content.index(">Adelie<") < content.index(">Gentoo<")
    look = open_document(project)[0].look
    assert (look.shape_by, look.appearance.font_size, look.appearance.grid) == ("sex", 10, False)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--colour Emperor=#000000", "Emperor"),
        ("--colour Gentoo=red", "GROUP=#RRGGBB"),
        ("--shape-by beak", "beak"),
        ("--size-by sex", "not numeric"),
        ("--font-size 0", "--font-size"),
        ("--hide points", "--hide"),
    ],
)
def test_pca_batch_refuses_a_style_that_it_cannot_draw(options, cause, capsys):
    assert cli.main([PENGUINS, *options.split()]) == 1
    assert cause in capsys.readouterr().err
