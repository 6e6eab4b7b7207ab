"""Where Floe keeps its own files, and where the user's go at first."""

import os

from PySide6.QtCore import QStandardPaths


def data_folder() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)


def documents_folder() -> str:
    """Not the working folder, which from a desktop's menu can be the program's own."""
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return folder if os.path.isdir(folder) else os.path.expanduser("~")
