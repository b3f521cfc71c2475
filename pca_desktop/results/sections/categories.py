"""Categorical features: where the categories lie."""

import numpy as np

from pca_desktop.core.messages import Message, tr
from pca_desktop.diagnostics.categories import coordinates
from pca_desktop.results.fields import Field, Sheet
from pca_desktop.results.row_fields import component_fields
from pca_desktop.results.section import Results, ResultTable, Section


def _categories(results: Results) -> Sheet:
    analysis = results.analysis
    features = analysis.encoding.categorical
    fields = [
        Field.of_texts(tr("Category"), analysis.features[len(analysis.encoding.numeric) :]),
        Field(tr("Share"), np.concatenate([feature.shares for feature in features]), style=".1%"),
        *component_fields(analysis, coordinates(analysis)),
    ]
    return Sheet(tr("Categories"), fields, tr("The mean score of the rows in each category."))


def _json(results: Results) -> dict[str, object]:
    analysis = results.analysis
    names = analysis.features[len(analysis.encoding.numeric) :]
    return dict(zip(names, coordinates(analysis).T, strict=True))


SECTION = Section(
    "categories",
    Message("Categories"),
    lambda results: [_categories(results)],
    tables=(ResultTable(Message("Categories"), _categories, on_components_tab=True),),
    applies=lambda results: bool(results.analysis.encoding.categorical),
    json={"categories": _json},
)
