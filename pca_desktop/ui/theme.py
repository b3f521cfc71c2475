"""The current theme, and how it reaches the widgets."""

from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from pca_desktop.core.assets import RESOURCES
from pca_desktop.plotting.theme import DARK, LIGHT, Theme

_current = LIGHT


def current() -> Theme:
    return _current


def apply(choice: str) -> None:
    """`choice` is "light", "dark" or "system"."""
    global _current
    system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _current = DARK if choice == "dark" or (choice == "system" and system_is_dark) else LIGHT
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    app.setStyleSheet("")  # replacing a sheet restyles each widget once for every ancestor
    app.setPalette(_palette(_current))
    sheet = Template((RESOURCES / "style.qss").read_text("utf-8"))
    app.setStyleSheet(sheet.substitute(vars(_current), icons=(RESOURCES / "icons").as_posix()))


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
