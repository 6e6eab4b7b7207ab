"""Where Floe keeps its own files."""

from PySide6.QtCore import QStandardPaths


def data_folder() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)
