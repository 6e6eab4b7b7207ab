"""The window's language: the one chosen, or the first of the system's that Floe has, or else English."""

import os
from functools import cache
from gettext import GNUTranslations, NullTranslations
from glob import glob

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QGuiApplication

import resources
from core.translation import Language, use_language

_ENGLISH = "en"


def available_languages() -> list[str]:
    """Return the ISO 639 codes of the languages that Floe has, with English first."""
    file_names = glob("*.mo", root_dir=resources.path("translations"))
    return [_ENGLISH, *sorted(os.path.splitext(name)[0] for name in file_names)]


def display_name(code: str) -> str:
    """Return a language's own name, followed by its English name for a desktop that has no font for the first."""
    if code == _ENGLISH:  # Qt calls it American English.
        return "English"
    locale = QLocale(code)
    return f"{locale.nativeLanguageName().capitalize()} ({QLocale.languageToString(locale.language())})"


def apply(choice: str) -> None:
    """Switch to the language whose code is `choice`, or follow the system for any other value.

    Only widgets that are made afterwards are in the new language.
    """
    system_locale = QLocale.system()
    code = _best_available_code(choice, system_locale)
    locale = QLocale(code)
    overrides_system = code == choice and locale.language() != system_locale.language()
    number_locale = locale if overrides_system else system_locale
    use_language(Language(_load_translations(code), number_locale.groupSeparator(), number_locale.decimalPoint()))
    QLocale.setDefault(number_locale)
    _translate_qt_texts(code)
    QGuiApplication.setLayoutDirection(locale.textDirection())


def _best_available_code(choice: str, system_locale: QLocale) -> str:
    """Return the first language that Floe has among the chosen one and the system's, or else English."""
    available_codes = available_languages()
    system_codes = [name.partition("-")[0] for name in system_locale.uiLanguages()]
    for code in [choice, *system_codes]:
        if code in available_codes:
            return code
    return _ENGLISH


def _catalogue(code: str) -> str:
    """Return the path of a language's compiled translations."""
    return resources.path("translations", f"{code}.mo")


def _load_translations(code: str) -> NullTranslations:
    """Read a language's compiled translations. For English, return ones that leave every text as it is."""
    if code == _ENGLISH:
        return NullTranslations()
    with open(_catalogue(code), "rb") as file:
        return GNUTranslations(file)


@cache
def _qt_translator() -> QTranslator:
    """Return the one translator of Qt's own texts. Finding it among the application's children would slow a launch."""
    return QTranslator(QCoreApplication.instance())


def _translate_qt_texts(code: str) -> None:
    """Put Qt's own texts in Floe's language. Otherwise an English window would say Strg on a German desktop."""
    translator = _qt_translator()
    QCoreApplication.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != _ENGLISH and translator.load(f"qtbase_{code}", folder):
        QCoreApplication.installTranslator(translator)
