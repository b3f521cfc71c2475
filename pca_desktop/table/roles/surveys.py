"""What survey tools add to the answers."""

from pca_desktop.table import vocabulary as terms
from pca_desktop.table.roles import reasons
from pca_desktop.table.roles.draft import Draft
from pca_desktop.table.roles.reasons import Verdict
from pca_desktop.table.table import Role

SURVEY_COLUMNS = 25  # a survey tool puts its own columns first


def survey_metadata(draft: Draft) -> None:
    """Duration, progress and the like, beside a column that marks the export of a survey tool."""
    names = {column: "".join(terms.words_of(column.name)) for column in draft.table.columns[:SURVEY_COLUMNS]}
    if terms.SURVEY_MARKS.isdisjoint(names.values()):
        return
    for it in draft.features():
        if names.get(it.column) in terms.SURVEY_RECORDS:
            draft.verdicts[it.column] = Verdict(Role.IGNORED, reasons.SURVEY_METADATA)
