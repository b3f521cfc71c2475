"""Keys that mean one thing in a plot and another in a text box."""

import pytest


@pytest.mark.parametrize("key", ["Del", "Backspace"])
def test_either_delete_key_excludes_rows_except_while_typing(wine, key):
    wine.click_cell(wine.table, 3)
    box = wine.window.settings.count
    box.setFocus()
    box.selectAll()
    wine.keys(key)
    assert box.cleanText() == "" and wine.analysis.used_count == 178
    wine.explore.projected.plot.setFocus()
    wine.keys(key)
    assert wine.analysis.used_count == 177
