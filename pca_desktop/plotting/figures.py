"""Draws the registered plots by name."""

import sys
from importlib import import_module

from PySide6.QtGui import QGuiApplication

from pca_desktop.document import Document
from pca_desktop.model.analysis import Analysis
from pca_desktop.plotting.chart import Chart
from pca_desktop.plotting.formats import as_file
from pca_desktop.plotting.page import Page
from pca_desktop.plotting.styling import styled
from pca_desktop.results.figure_spec import FigureSpec
from pca_desktop.results.plots import PLOT_KINDS, shows_spectra
from pca_desktop.table.row_set import RowSet


def panel(plot: str, analysis: Analysis, document: Document) -> Chart:
    """A registered plot, with the user's settings for it."""
    if plot == "original" and shows_spectra(analysis, document.look):
        plot = "spectra"
    module, function = PLOT_KINDS[plot].chart.split(".")
    made = getattr(import_module(f"pca_desktop.plotting.charts.{module}"), function)(analysis, document)
    return styled(made, document.look, plot)


def figure_page(
    analysis: Analysis, document: Document, spec: FigureSpec, selection: RowSet | None = None
) -> Page:
    """Where row labels are on, the selected rows are the ones labelled."""
    if QGuiApplication.instance() is None:
        # Only Linux may have no display, and elsewhere the offscreen platform finds no fonts.
        QGuiApplication(["pca-batch", *(["-platform", "offscreen"] if sys.platform == "linux" else [])])
    mask = selection.mask(analysis.table.row_count) if selection else None
    return Page([panel(name, analysis, document) for name in spec.panels], spec, mask)


def render_figure(
    analysis: Analysis, document: Document, spec: FigureSpec, suffix: str, selection: RowSet | None = None
) -> bytes:
    return as_file(figure_page(analysis, document, spec, selection), suffix)
