"""Where Floe keeps its own files, and where the user's go at first."""

import os

from PySide6.QtCore import QStandardPaths


def data_folder() -> str:
    """Return the folder for autosaves, finished games and Floe's other own files."""
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)


def path_for_damaged(name: str) -> str:
    """Return a new path under which to put aside a file that cannot be read."""
    return os.path.join(data_folder(), f"damaged-{os.urandom(4).hex()}-{name}")


def documents_folder() -> str:
    """Return the user's Documents folder, or else their home."""
    # The working folder would not do: when Floe is started from a menu, that can be the program's own.
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return folder if os.path.isdir(folder) else os.path.expanduser("~")
