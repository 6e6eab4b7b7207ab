"""The window's language: the first of the user's that Floe has, or else English."""

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QGuiApplication


def install_translations(app: QGuiApplication, languages: list[str], folder: str) -> None:
    """Qt's own words follow Floe's, or an English window would be mirrored in Hebrew and say Strg in German."""
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for language in languages:
        locale = QLocale(language)
        if locale.language() == QLocale.Language.English:
            break
        if _install(app, f"floe_{locale.name()}", folder):
            _install(app, f"qtbase_{locale.name()}", qt_folder)
            app.setLayoutDirection(locale.textDirection())
            return
    app.setLayoutDirection(Qt.LayoutDirection.LeftToRight)


def _install(app: QGuiApplication, name: str, folder: str) -> bool:
    """Qt tries floe_de after floe_de_AT."""
    translator = QTranslator(app)
    return translator.load(name, folder) and app.installTranslator(translator)
