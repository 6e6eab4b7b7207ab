"""The window's language: the one chosen, or the first of the system's that Floe has, or else English."""

import os
from gettext import GNUTranslations, NullTranslations
from glob import glob

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QGuiApplication

import resources
from core.translation import Language, use_language

_ENGLISH = "en"


def _catalogue(code: str) -> str:
    return resources.path("translations", f"{code}.mo")


def available() -> list[str]:
    """By their ISO 639 codes."""
    files = glob("*.mo", root_dir=resources.path("translations"))
    return [_ENGLISH, *sorted(os.path.splitext(name)[0] for name in files)]


def title(code: str) -> str:
    """Its own name, and the English one for a desktop that has no font for that."""
    if code == _ENGLISH:  # Qt calls it American English
        return "English"
    locale = QLocale(code)
    return f"{locale.nativeLanguageName().capitalize()} ({QLocale.languageToString(locale.language())})"


def apply(choice: str) -> None:
    """`choice` is a code, or else the system chooses. Only what is made afterwards follows."""
    system, codes = QLocale.system(), available()
    wanted = [choice, *(name.partition("-")[0] for name in system.uiLanguages()), _ENGLISH]
    code = next(each for each in wanted if each in codes)
    own = QLocale(code)
    numbers = own if code == choice and own.language() != system.language() else system
    catalogue = NullTranslations()
    if code != _ENGLISH:
        with open(_catalogue(code), "rb") as file:
            catalogue = GNUTranslations(file)
    use_language(Language(catalogue, numbers.groupSeparator(), numbers.decimalPoint()))
    QLocale.setDefault(numbers)
    _translate_qt(code)
    QGuiApplication.setLayoutDirection(own.textDirection())


def _translate_qt(code: str) -> None:
    """Qt's own words follow Floe's, or an English window would say Strg on a German desktop."""
    app = QCoreApplication.instance()
    assert app is not None
    translator = app.findChild(QTranslator) or QTranslator(app)
    app.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != _ENGLISH and translator.load(f"qtbase_{code}", folder):
        app.installTranslator(translator)
