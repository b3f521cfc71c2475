"""Small tables, and what their figures hold."""

import xml.etree.ElementTree as ET
from dataclasses import replace

import pandas as pd

from pca_desktop.core.assets import RESOURCES
from pca_desktop.model.analysis import analyse
from pca_desktop.plotting.figures import render_figure
from pca_desktop.project.opening import open_document
from pca_desktop.results.figure_spec import FigureSpec


def opened(path, recipe=None, **look):
    """The analysis and the document."""
    document = open_document(path)[0]
    document = replace(
        document, recipe=replace(document.recipe, **recipe or {}), look=replace(document.look, **look)
    )
    return analyse(document.table, document.recipe), document


def sample(name, recipe=None, **look):
    return opened(RESOURCES / "samples" / f"{name}.csv", recipe, **look)


def written(columns, path, recipe=None, **look):
    pd.DataFrame(columns).to_csv(path, index=False)
    return opened(path, recipe, **look)


def svg(analysis, document, plot="projected", size=(85, 70), selection=None, **spec):
    return ET.fromstring(
        render_figure(analysis, document, FigureSpec(plot, *size, **spec), ".svg", selection)
    )


def text_elements(root):
    return root.findall(".//{*}text")


def texts(root):
    return [element.text for element in text_elements(root)]
