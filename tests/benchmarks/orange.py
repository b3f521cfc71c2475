"""orange FILE STEP...: the same gestures in Orange's widgets, wired together without its canvas or table."""

import sys
import time

from .bench import report, seconds

STARTED = time.perf_counter()


class Workflow:
    def __init__(self, path):
        from AnyQt.QtWidgets import QApplication
        from Orange.data import Table
        from Orange.widgets.unsupervised.owpca import OWPCA
        from Orange.widgets.visualize.owscatterplot import OWScatterPlot
        from orangewidget.tests.base import DummySignalManager

        self.app, self.links = QApplication(["orange"]), DummySignalManager()
        self.pca, self.scatter = map(self._shown, (OWPCA, OWScatterPlot))
        self.table = Table(path)
        self.analyse()

    def _shown(self, kind):
        widget = kind.__new__(kind, signal_manager=self.links)
        widget.__init__()
        widget.show()
        return widget

    def analyse(self, unticked=0):
        from Orange.data import Domain

        domain = self.table.domain
        features = [column for column in domain.attributes if column.is_continuous][unticked:]
        self.pca.set_data(self.table.transform(Domain(features, domain["site"])))
        while self.pca.task:
            time.sleep(0.001)
            self.app.processEvents()
        self.scatter.set_data(self.links.outputs[self.pca, "Transformed Data"])
        self.scatter.handleNewSignals()
        self.scatter.grab()

    def zoom(self):
        self.scatter.graph.view_box.scaleBy((0.85, 0.85))
        self.scatter.grab()

    def brush(self):
        graph = self.scatter.graph
        view = graph.view_box.viewRect()
        graph.select_by_rectangle(view.adjusted(0, 0, -view.width() / 2, 0))
        self.scatter.grab()
        assert graph.selection.any()


if __name__ == "__main__":
    flow = Workflow(sys.argv[1])
    figures = {"launch": time.perf_counter() - STARTED}
    steps = {"untick a feature": lambda: flow.analyse(1), "zoom": flow.zoom, "brush": flow.brush}
    report(figures | {name: seconds(step) for name, step in steps.items() if name in sys.argv[2:]})
