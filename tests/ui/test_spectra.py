import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from pca_desktop.model.transforms import SavitzkyGolay
from pca_desktop.plotting.arrows import Arrows
from pca_desktop.plotting.charts.profiles import Profiles
from pca_desktop.plotting.traces import Traces
from tests.plotting.spectra import WAVELENGTHS, spectra
from tests.ui.driver import LEFT, at, at_row, marks, pixels

ODD = 7  # the row with a band of its own at 1300 nm


@pytest.fixture
def nir(user, write):
    user.open(write(spectra()))
    user.explore.lead_with(user.explore.original)
    user.wait()
    return user


def value(plot, row, wavelength):
    traces = plot.chart.clouds[0]
    return next(np.interp(wavelength, x, traces.matrix[slots, row]) for x, slots in traces.stretches)


def leave_out(user, low, high):
    card = user.explore.original
    user.click(card.spectra.leave_out)
    user.drag(card.plot, [at(card.plot, x, 0) for x in (low, (low + high) / 2, high)])


def unticked(user):
    return [each for each in WAVELENGTHS if f"{each} nm" not in user.recipe.feature_set]


def test_a_line_is_hovered_and_selected_like_a_point(nir):
    plot, scores = nir.explore.original.plot, nir.explore.projected.plot
    peak = at(plot, 1300, value(plot, ODD, 1300))
    plain = pixels(plot)
    nir.move(plot.viewport(), peak)
    assert scores.pointer.row == ODD and plot.pointer.tip[0].startswith("s7")
    nir.drag(plot, [peak + QPoint(-40, 15), peak + QPoint(40, 15)])  # one stroke across its band
    assert nir.selected == {ODD}
    nir.click(plot.viewport(), at(plot, 1050, plot.frame.box.top) + QPoint(0, 9))
    assert not nir.selected
    nir.move(scores.viewport(), at_row(scores, ODD))
    assert (pixels(plot) != plain)[peak.y() - 2 : peak.y() + 3, peak.x() - 2 : peak.x() + 3].any()
    nir.click(scores.viewport(), at_row(scores, ODD))
    assert nir.selected == {ODD} and pixels(plot).mean() > plain.mean()  # the others fade


def test_raw_lines_are_the_files_values(nir):
    card = nir.explore.original
    assert value(card.plot, 0, 1200) > 1.5  # in standard deviations
    nir.choose(card.spectra.stage, "Raw")
    assert value(card.plot, 0, 1200) == pytest.approx(spectra()["1200 nm"][0])
    nir.toggle(card, "centred_spectra")
    assert value(card.plot, 0, 1200) == pytest.approx(spectra()["1200 nm"][0] - spectra()["1200 nm"].mean())


def test_a_region_is_left_out_moved_and_brought_back_in_one_step_each(nir):
    plot, steps = nir.explore.original.plot, nir.session.history.count
    leave_out(nir, 1275, 1325)
    assert unticked(nir) == [1280, 1290, 1300, 1310, 1320] and steps() == 1 and not nir.selected
    for lines in (plot.chart.clouds[0], marks(nir.explore.eigenvectors.plot, Profiles)[0]):
        assert [x[[0, -1]].tolist() for x, _ in lines.stretches] == [[1000, 1270], [1330, 1590]]
    assert "1280–1320 nm" in plot.chart.caption

    nir.move(plot.viewport(), at(plot, 1325, 1))
    nir.drag(plot, [at(plot, x, 1) for x in (1325, 1335, 1345, 1355)])
    assert unticked(nir) == list(range(1280, 1351, 10)) and steps() == 2
    QTest.mouseDClick(plot.viewport(), LEFT, pos=at(plot, 1300, 2))
    nir.wait()
    assert not unticked(nir) and not plot.chart.handles and steps() == 3
    nir.keys("Ctrl+Z")
    assert len(unticked(nir)) == 8


def test_regions_at_the_ends_stay_in_view_and_come_back_from_the_menu(nir):
    controls, plot = nir.explore.original.spectra, nir.explore.original.plot
    assert not controls.bring_back.isVisible()
    leave_out(nir, 1545, 1594)
    leave_out(nir, 1045, 996)
    assert plot.frame.box.left < 1000 and plot.frame.box.right > 1590
    nir.menu("Bring back 1000–1040 nm", start=controls.menu)
    assert unticked(nir) == [1550, 1560, 1570, 1580, 1590]


def test_escape_puts_the_scissors_down(nir):
    controls = nir.explore.original.spectra
    nir.click(controls.leave_out)
    QTest.keyClick(nir.explore.original.plot, Qt.Key.Key_Escape)
    assert not controls.leave_out.isChecked() and not controls.editor.is_armed


def test_a_derivative_leaves_its_own_gap_but_no_region(nir):
    nir.session.change_recipe("derive", transforms=(SavitzkyGolay(5, 2, 1),))
    nir.wait()
    leave_out(nir, 1275, 1325)
    chart = nir.explore.original.plot.chart
    assert [x[[0, -1]].tolist() for x, _ in chart.clouds[0].stretches] == [[1020, 1250], [1350, 1570]]
    assert [(handle.low, handle.high) for handle in chart.handles] == [(1275, 1325)]


def test_the_loadings_follow_the_score_plots_components(nir):
    nir.session.keep_components(3)
    nir.wait()
    plot = nir.explore.eigenvectors.plot
    nir.choose(nir.explore.projected.axes.y_axis, "PC3")
    assert np.array_equal(marks(plot, Profiles)[0].values, nir.analysis.components.loadings[[0, 2]])
    nir.move(plot.viewport(), at(plot, 1300, 0))
    assert nir.session.selection.feature == "1300 nm"
    nir.toggle(nir.explore.eigenvectors, "loading_arrows")
    assert marks(plot, Arrows) and not marks(plot, Profiles)


def test_new_rows_are_drawn_and_the_scatter_is_still_there(nir, write):
    card = nir.explore.original
    nir.files.project_new_rows(write(spectra(3, seed=5), "new.csv"))
    nir.wait()
    nir.tab("explore")
    for stage in ("Raw", "Transformed"):
        nir.choose(card.spectra.stage, stage)
        assert [len(cloud.rows) for cloud in card.plot.chart.clouds] == [24, 3]
    nir.toggle(card, "feature_scatter")
    assert card.axes.isVisible() and not card.spectra.isVisible()
    assert not isinstance(card.plot.chart.clouds[0], Traces)


def test_other_tables_see_none_of_it(iris):
    explore = iris.explore
    assert not explore.original.spectra.isVisible()
    assert not explore.original.toggles["feature_scatter"].isVisible()
    assert not explore.eigenvectors.toggles["loading_arrows"].isVisible()
