"""The data sets that come with the app."""

from dataclasses import dataclass, replace
from pathlib import Path

from pca_desktop.core.assets import RESOURCES
from pca_desktop.core.messages import Message
from pca_desktop.document import Document
from pca_desktop.model.choices import Scaling
from pca_desktop.project.opening import open_document
from pca_desktop.table.row_set import RowSet


@dataclass(frozen=True)
class Sample:
    name: str
    title: Message
    summary: Message
    credit: Message
    scaling: Scaling = Scaling.STANDARD

    @property
    def path(self) -> Path:
        return RESOURCES / "samples" / f"{self.name}.csv"

    def open(self) -> tuple[Document, RowSet]:
        document, selection = open_document(self.path)
        return replace(document, recipe=replace(document.recipe, scaling=self.scaling)), selection


IRIS = Sample(
    "iris",
    Message("Iris"),
    Message("150 flowers, as in the classic tutorial"),
    Message(
        "Anderson (1935) and Fisher (1936); UCI, doi:10.24432/C56C76; CC BY 4.0. "
        "Rows 35 and 38 have Fisher's values, and the columns and species are renamed."
    ),
    Scaling.NONE,
)
SAMPLES = (
    IRIS,
    Sample(
        "wine",
        Message("Wine"),
        Message("178 wines, 13 chemical measurements"),
        Message(
            "Aeberhard and Forina; UCI, doi:10.24432/C5PC7J; CC BY 4.0. "
            "Column names and text labels are added."
        ),
    ),
    Sample(
        "penguins",
        Message("Penguins"),
        Message("344 birds, with groups and gaps"),
        Message(
            "Gorman, Williams and Fraser (2014), Palmer Station LTER; "
            "packaged by Horst, Hill and Gorman; CC0."
        ),
    ),
)
