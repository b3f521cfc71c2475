"""The current theme, and how it reaches the widgets."""

from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from pca_desktop.core.assets import RESOURCES
from pca_desktop.plotting.theme import DARK, LIGHT, Theme

_current = LIGHT


def current() -> Theme:
    return _current


def choose(choice: str) -> None:
    """`choice` is "light", "dark" or "system"."""
    global _current
    system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _current = DARK if choice == "dark" or (choice == "system" and system_is_dark) else LIGHT
    QApplication.setPalette(_palette(_current))


def apply(window: QWidget) -> None:
    """Once it is built: under a sheet, Qt restyles a widget whenever it or an ancestor gets a parent."""
    sheet = Template((RESOURCES / "style.qss").read_text("utf-8"))
    window.setStyleSheet(sheet.substitute(vars(_current), icons=(RESOURCES / "icons").as_posix()))


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.base), QColor(theme.window))
    for colour, roles in (
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.base, (role.Base, role.ToolTipBase, role.HighlightedText)),
        (theme.window, (role.AlternateBase,)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Link, role.Accent)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.faint))
    return palette
