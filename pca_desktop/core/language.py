"""Switch every message to a language, through Qt's translation files."""

lazy from PySide6.QtCore import QTranslator

from pca_desktop.core.assets import RESOURCES
from pca_desktop.core.messages import use_translator

ENGLISH, CHINESE = "en", "zh_CN"
LANGUAGES = {ENGLISH: "English", CHINESE: "简体中文"}

_current = ENGLISH


def current_language() -> str:
    return _current


def closest_language(locale_name: str) -> str:
    """Takes any platform's name for a locale, such as zh_CN.UTF-8, zh-Hans or Chinese (Simplified)_China."""
    return CHINESE if locale_name.lower().startswith(("zh", "chinese")) else ENGLISH


def use_language(language: str) -> None:
    global _current
    _current = language
    if language == ENGLISH:
        use_translator(str)
        return

    translator = QTranslator()
    translator.load(str(RESOURCES / "translations" / f"{language}.qm"))
    use_translator(lambda template: translator.translate("", template) or template)
