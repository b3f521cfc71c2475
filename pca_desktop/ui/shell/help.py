"""The offline guide and the About box."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QTabWidget, QTextBrowser, QWidget

from pca_desktop.core.assets import RESOURCES
from pca_desktop.core.language import current_language
from pca_desktop.core.messages import tr
from pca_desktop.core.version import __version__
from pca_desktop.project.samples import SAMPLES
from pca_desktop.ui.widgets import STRETCH, button, column, label, row


def guide(parent: QWidget) -> QDialog:
    page = _page(tr("Guide"))
    page.setMarkdown((RESOURCES / "guide" / f"{current_language()}.md").read_text("utf-8"))
    return _dialog(parent, tr("Guide"), page)


def about(parent: QWidget) -> QDialog:
    credits = [f"{sample.title}\n{sample.credit}" for sample in SAMPLES]
    licences = sorted((RESOURCES / "licences").glob("*.txt"))
    pages = QTabWidget()
    for title, parts in (
        (tr("Sample data"), [*credits, "CC BY 4.0: https://creativecommons.org/licenses/by/4.0/"]),
        (tr("Licences"), [path.read_text("utf-8") for path in licences]),
    ):
        page = _page(title)
        page.setPlainText("\n\n".join(parts))
        pages.addTab(page, title)
    terms = label(tr("Free software under the MIT licence. It never uses the network."), "muted")
    return _dialog(
        parent, tr("About PCA Desktop"), label(f"PCA Desktop {__version__}", "headline"), terms, pages
    )


def _page(name: str) -> QTextBrowser:
    page = QTextBrowser(openLinks=False)
    page.setAccessibleName(name)
    page.document().setDocumentMargin(14)
    return page


def _dialog(parent: QWidget, title: str, *parts: QWidget) -> QDialog:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setLayout(column(*parts, row(STRETCH, button(tr("Close"), dialog.accept)), margin=12))
    dialog.resize(720, 600)
    return dialog
