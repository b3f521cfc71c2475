"""Showing users' text as text."""

from html import escape

from pca_desktop.core.text import one_line


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so ours always are, with the text escaped."""
    return f"<p style='white-space: pre-wrap'>{escape(text)}</p>" if text else ""


def literal(text: str) -> str:
    """For a button or a menu item, where & would mark a shortcut."""
    return one_line(text, 80).replace("&", "&&")
