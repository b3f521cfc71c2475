from dataclasses import replace

import numpy as np
import pytest

from pca_desktop.model.analysis import analyse
from pca_desktop.model.choices import Rotation
from pca_desktop.model.recipe import Recipe
from pca_desktop.table.table import Table


@pytest.mark.parametrize("rotation", [Rotation.VARIMAX, Rotation.PROMAX])
def test_equally_strong_rotated_components_keep_their_order_when_rows_are_shuffled(rotation):
    random = np.random.default_rng(0)
    values = random.normal(size=(2, 50))
    for _ in range(30):
        table = Table.of_numbers(["a", "b"], random.permutation(values, axis=1))
        loadings = analyse(table, replace(Recipe.default_for(table), rotation=rotation)).components.loadings
        assert loadings.argmax(axis=1).tolist() == [0, 1]
