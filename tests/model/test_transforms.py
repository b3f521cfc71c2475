"""Each transform against its definition, on new rows, undone, and in the exported script."""

import runpy
from dataclasses import replace

import numpy as np
import pytest
from scipy.signal import savgol_filter

from pca_desktop.core.messages import UserError
from pca_desktop.exports import export
from pca_desktop.model.analysis import analyse
from pca_desktop.model.choices import Missing, Scaling
from pca_desktop.model.transforms import transform_from
from pca_desktop.table.table import Table
from tests.model.tables import analysed, assert_close, correlated, row_set, table_of, with_group
from tests.writing.jobs import job_for

VALUES = correlated(0, 24, 16)
BATCH = np.repeat([0, 1, 2], 8)
GROUP = np.array([0] * 6 + [1] * 2 + [0] * 4 + [1] * 4 + [0] * 2 + [1] * 6)


def table(values=VALUES):
    batches = with_group(table_of(values), "batch", BATCH.astype(str))
    return with_group(batches, "group", GROUP.astype(str))


def chain(options):
    return tuple(map(transform_from, options.split()))


def scatter_corrected(x):
    gain, baseline = np.polyfit(x.mean(axis=1), x, 1)
    return (x - baseline) / gain


def group_protected(x):
    batches = np.array([BATCH == 1, BATCH == 2], float)
    effects = np.linalg.lstsq(np.vstack([batches, GROUP, np.ones(24)]).T, x.T)[0][:2]
    return x - effects.T @ (batches - batches.mean(axis=1, keepdims=True))


DEFINITIONS = {
    "log": np.log10,
    "log2:1": lambda x: np.log2(x + 1),
    "total:100": lambda x: 100 * x / x.sum(axis=0),
    "median-ratio": lambda x: x / np.exp(np.median(np.log(x) - np.log(x).mean(axis=1)[:, None], axis=0)),
    "pqn": lambda x: x / np.median(x / np.median(x, axis=1)[:, None], axis=0),
    "clr:1": lambda x: np.log(x + 1) - np.log(x + 1).mean(axis=0),
    "snv": lambda x: (x - x.mean(axis=0)) / x.std(axis=0, ddof=1),
    "msc": scatter_corrected,
    "savgol:5,2,0": lambda x: savgol_filter(x, 5, 2, axis=0)[2:-2],
    "savgol:7,3,2": lambda x: savgol_filter(x, 7, 3, deriv=2, axis=0)[3:-3],
    "top:5": lambda x: x[np.sort(np.argsort(-x.var(axis=1))[:5])],
    "remove-batch:batch": lambda x: x - x.reshape(-1, 3, 8).mean(axis=2)[:, BATCH] + x.mean(axis=1)[:, None],
    "remove-batch:batch,group": group_protected,
}
CHAINS = [*DEFINITIONS, "total:1000000 log2:1 top:6", "log pqn remove-batch:batch,group"]


@pytest.mark.parametrize("option", DEFINITIONS)
def test_a_transform_follows_its_definition(option):
    assert_close(
        analysed(table(), transforms=chain(option)).prepared.data.take(), DEFINITIONS[option](VALUES)
    )


@pytest.mark.parametrize("options", CHAINS)
def test_excluded_rows_teach_nothing_and_score_as_new_rows_do(options):
    settings = {"transforms": chain(options), "excluded": row_set(0, 9)}
    wild = VALUES.copy()
    wild[:, [0, 9]] *= np.random.default_rng(0).uniform(1, 9, (16, 2))
    analysis = analysed(table(wild), **settings)
    assert_close(analysis.scores(), analysed(table(), **settings).scores())
    as_new = analysis.scores(data=analysis.new_rows(table(wild)))
    assert_close(as_new, np.fmax(analysis.scores(), analysis.scores(data=analysis.excluded_rows())))


@pytest.mark.parametrize("options", [each for each in CHAINS if "savgol" not in each])
def test_all_components_rebuild_the_source_values(options):
    analysis = analysed(table(), transforms=chain(options), components=99)
    rebuilt = analysis.prepared.to_source_units(analysis.reconstruction(slice(None)), slice(None))
    assert_close(rebuilt, VALUES[analysis.table.slots(analysis.features)], 1e-8)


@pytest.mark.parametrize("options", CHAINS)
def test_the_script_repeats_the_chain(options, tmp_path):
    values = VALUES.copy()
    values[3, 4] = np.nan
    job = job_for(table(values), transforms=chain(options), missing=Missing.MEDIAN, scaling=Scaling.NONE)
    export(job, tmp_path / "pca.py")
    assert_close(runpy.run_path(str(tmp_path / "pca.py"))["scores"].T, job.analysis.scores(), 1e-7)


@pytest.mark.parametrize(("least", "offset"), [(0, 1), (-2.5, 4)])
@pytest.mark.parametrize("option", ["log", "clr"])
def test_a_refused_log_offers_an_offset_that_works(option, least, offset):
    values = VALUES.copy()
    values[2, 5] = least
    recipe = replace(analysed(values).recipe, transforms=chain(option))
    with pytest.raises(UserError, match="in x2: add an offset") as refusal:
        analyse(table_of(values), recipe)
    mended = refusal.value.message.change(recipe)
    assert mended.transforms == chain(f"{option}:{offset}")
    assert analyse(table_of(values), mended).used.all()


def test_no_window_spans_a_region_that_was_left_out():
    features = tuple(f"x{at}" for at in range(16) if at != 7)
    analysis = analysed(VALUES, features=features, transforms=chain("savgol:5,2,1"))
    assert analysis.features == ("x2", "x3", "x4", "x10", "x11", "x12", "x13")


def test_batches_that_are_the_groups_are_refused():
    confounded = with_group(table(), "site", (BATCH > 0).astype(str))
    with pytest.raises(UserError, match="coincide"):
        analysed(confounded, transforms=chain("remove-batch:batch,site"))


def test_a_row_of_an_unknown_batch_gets_no_score():
    analysis = analysed(table(), transforms=chain("remove-batch:batch"))
    new = with_group(Table.of_numbers(analysis.features, VALUES[:, :2]), "batch", ["0", "9"])
    assert analysis.new_rows(new).used.tolist() == [True, False]


def test_a_row_unrelated_to_the_mean_row_is_not_divided_by_rounding():
    analysis = analysed(table(), transforms=chain("msc"))
    mean = VALUES.mean(axis=1) - VALUES.mean()
    unrelated = np.sin(np.arange(len(mean)))
    unrelated -= mean * (mean @ unrelated) / (mean @ mean)
    new = Table.of_numbers(analysis.features, np.column_stack([VALUES[:, 0], unrelated, -unrelated]))
    assert analysis.new_rows(new).used.tolist() == [True, False, False]


@pytest.mark.parametrize("option", ["sqrt", "log:-1", "top", "top:1", "savgol:4,2,0", "snv:1", "total:0"])
def test_bad_options(option):
    with pytest.raises(ValueError):
        transform_from(option)
