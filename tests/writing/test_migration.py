"""Projects that release 1.0.0 saved keep the numbers that it printed for them."""

from dataclasses import replace
from pathlib import Path

import pytest

from pca_desktop.model.analysis import analyse
from pca_desktop.model.recipe import AutomaticCount, AutomaticMissing
from pca_desktop.project.archive import save_project
from pca_desktop.project.opening import open_document
from tests.model.tables import assert_printed, row_set

PROJECTS = Path(__file__).parent / "projects"
# Rows used, components kept, the first eigenvalue, and the first feature's first loadings.
PRINTED = {
    "gaps": (37, 11, 2.837406, [-0.537702, -0.133857, -0.160685]),
    "log": (50, 3, 2.656712, [0.134422, 0.502233, -0.355838]),
    "snv": (50, 12, 2.930328, [0.293871, -0.004788, -0.207943]),
}


@pytest.mark.parametrize("name", PRINTED)
def test_a_version_1_project_keeps_its_numbers_also_when_saved_again(name, tmp_path):
    rows, count, eigenvalue, loadings = PRINTED[name]
    migrated = open_document(PROJECTS / f"version-1-{name}.pcaproj")
    save_project(*migrated, tmp_path / "again.pcaproj")
    for document, _ in (migrated, open_document(tmp_path / "again.pcaproj")):
        analysis = analyse(document.table, document.recipe)
        assert (analysis.used_count, analysis.components.count) == (rows, count)
        assert_printed(analysis.components.eigenvalues(1), [eigenvalue])
        assert_printed(analysis.components.loadings[:3, 0], loadings)


def test_todays_defaults_would_have_changed_them():
    document, _ = open_document(PROJECTS / "version-1-gaps.pcaproj")
    today = replace(document.recipe, automatic_missing=AutomaticMissing(), automatic_count=AutomaticCount())
    analysis = analyse(document.table, today)
    assert (analysis.used_count, analysis.components.count) == (50, 2)


def test_its_names_and_flips_are_tied_to_directions_before_any_change():
    document, _ = open_document(PROJECTS / "version-1-log.pcaproj")
    assert not document.recipe.identities.lack_directions
    shown = analyse(document.table, replace(document.recipe, excluded=row_set(49))).components
    assert [identity.name for identity in shown.identities].count("Third") == 1
    assert len(shown.flipped_names) == 1
