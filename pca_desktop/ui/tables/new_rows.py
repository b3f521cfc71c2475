"""The new rows as a table under the plots, with their verdicts and scores."""

from pca_desktop.core.arrays import Floats
from pca_desktop.core.messages import tr
from pca_desktop.diagnostics.verdicts import Verdicts, verdicts
from pca_desktop.model.analysis import Analysis
from pca_desktop.model.new_rows import can_take
from pca_desktop.session.session import Session
from pca_desktop.table.table import Table
from pca_desktop.ui.live import Live
from pca_desktop.ui.tables.verdicts import VerdictModel, VerdictTable

Judged = tuple[Verdicts, Floats]  # and the scores


class NewRowsTable(VerdictTable):
    def __init__(self, session: Session) -> None:
        super().__init__(VerdictModel(), session, tr("New rows"), session.new_selection)
        Live(self, session, _judge, self._show, lambda: (session.document.new_rows,))

    def _show(self, judged: Judged | None) -> None:
        self.show_verdicts(*judged or [None])


def _judge(analysis: Analysis, new_rows: Table | None) -> Judged | None:
    if new_rows is None or not can_take(new_rows, analysis.prepared):
        return None
    found = verdicts(analysis, new_rows)
    return found, analysis.scores(data=found.data)
