import numpy as np
import pytest

from pca_desktop.model.transforms import BatchRemoval, Log, MostVariable, SavitzkyGolay, Total
from pca_desktop.plotting.marks import Curve
from pca_desktop.table.kind import Kind
from pca_desktop.ui.preparation.dialog import PreparationDialog
from tests.model.kinds import WAVELENGTHS, counts, spectra
from tests.ui.driver import marks


def editor(user):
    user.click(user.window.settings.more)
    user.press("Kind and steps…")
    return user.shown(PreparationDialog)


def add(user, dialog, name):
    user.menu(name, start=dialog.chain.menu)
    return dialog.chain.cards[-1]


@pytest.fixture
def genes(user, write):
    return user.open(write({f"gene{n}": line for n, line in enumerate(counts(genes=600))}))


def test_the_chain_is_edited_reordered_and_undone(genes):
    dialog = editor(genes)
    assert genes.window.settings.rule.text() == "Count by parallel analysis"
    before, after = (plot.chart.under[0].numbers[:, 2] for plot in (dialog.before, dialog.after))
    assert before.max() / before.min() > 3 and after.max() / after.min() < 1.2

    genes.type(dialog.chain.cards[2].controls["count"].lineEdit(), "50")
    assert len(genes.analysis.features) == 50
    genes.type(dialog.chain.cards[0].controls["total"], "1e4")
    genes.click(dialog.chain.cards[2].earlier)
    assert genes.recipe.transforms == (Total(1e4), MostVariable(50), Log(2, 1))
    genes.click(dialog.chain.cards[0].remove)
    assert genes.analysis.recipe.transforms == (MostVariable(50), Log(2, 1))
    genes.keys("Ctrl+Z")
    assert len(dialog.chain.cards) == 3


def test_one_choice_changes_the_kind(genes):
    dialog = editor(genes)
    genes.choose(dialog.kind, "Plain measurements")
    assert (genes.recipe.kind, dialog.chain.cards, len(genes.analysis.features) > 500) == (
        Kind.PLAIN,
        [],
        True,
    )


def test_a_new_step_comes_before_the_choice_of_features(genes):
    genes.menu("Standard normal variate (SNV)", start=editor(genes).chain.menu)
    assert [step.tag for step in genes.analysis.recipe.transforms] == ["total", "log", "snv", "top"]


def test_a_refused_step_offers_its_way_out(user, write):
    values = np.random.default_rng(0).poisson(3, (3, 50)) * 2.5
    dialog = editor(user.open(write(dict(zip("abc", values, strict=True)))))
    add(user, dialog, "Log")
    assert "positive" in dialog.problem.text.text()
    user.press("Add 1 first", dialog)
    assert user.analysis.recipe.transforms == (Log(10, 1),) and not dialog.problem.isVisible()
    user.type(dialog.chain.cards[0].controls["offset"], "a little")
    assert (
        "0 or more" in dialog.problem.text.text() and dialog.chain.cards[0].controls["offset"].text() == "1"
    )


def test_spectra_are_drawn_as_lines_and_impossible_settings_are_refused(user, write):
    dialog = editor(user.open(write(dict(zip(WAVELENGTHS, spectra(), strict=True)))))
    card = add(user, dialog, "Savitzky–Golay filter")
    user.type(card.controls["derivative"].lineEdit(), "3")
    assert "at most the order" in dialog.problem.text.text()
    user.type(card.controls["derivative"].lineEdit(), "1")
    assert user.recipe.transforms[1] == SavitzkyGolay(11, 2, 1)
    assert [len(marks(plot, Curve)[0].x) for plot in (dialog.before, dialog.after)] == [150, 140]


def test_the_batch_to_remove_is_guessed_and_a_group_protected(user, write):
    values = dict(zip("abc", np.random.default_rng(0).normal(size=(3, 24)), strict=True))
    dialog = editor(user.open(write(values | {"Diet": ["fat", "lean"] * 12, "Batch": sorted("xyz" * 8)})))
    user.choose(add(user, dialog, "Remove a batch").controls["protected"], "Diet")
    assert user.analysis.recipe.transforms == (BatchRemoval("Batch", "Diet"),)


def test_the_count_can_be_made_automatic_again(wine):
    settings, usual = wine.window.settings, wine.analysis.components.count
    assert not settings.automatic.isVisible()
    wine.type(settings.count.lineEdit(), "2")
    wine.click(settings.automatic)
    assert wine.analysis.components.count == usual
