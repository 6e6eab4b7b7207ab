"""The dialogs that ask for a file's name."""

import os

from PySide6.QtWidgets import QFileDialog, QWidget

from core.translation import tr
from desktop.files.portal import is_portal_lost
from desktop.ui.widgets import ask

_REPLACE = 0
_CANCEL = 1


def ask_to_open(parent: QWidget, folder: str) -> str:
    """Ask for a file to open, starting in `folder`. Return its path, or an empty text if the user cancels."""
    filters = [tr("Puzzles and rows") + " (*.floe *.txt *.in *.csv *.tsv)", tr("All files") + " (*)"]
    path, _ = QFileDialog.getOpenFileName(parent, tr("Open"), folder, ";;".join(filters), options=_dialog_options())
    return path


def ask_to_write(parent: QWidget, title: str, suggested_path: str, file_type: str) -> str:
    """Ask for a file to write. Return its path, or an empty text if the user cancels.

    The path is given the suffix of `suggested_path`, so that a save cannot land on an imported text file.
    """
    suffix = _suffix_of(suggested_path)
    path = _run_save_dialog(parent, title, suggested_path, file_type, _dialog_options())
    if not path or _fits_suffix(path, suffix):
        return path
    path += suffix
    # The dialog has checked only the name that was typed.
    if os.path.exists(path) and not _confirm_replacing(parent, path):
        return ""
    return path


def ask_to_append(parent: QWidget, title: str, suggested_path: str, file_type: str) -> str:
    """Ask for a file to add to, which may exist already. Return its path, or an empty text if the user cancels."""
    options = _dialog_options() | QFileDialog.Option.DontConfirmOverwrite
    path = _run_save_dialog(parent, title, suggested_path, file_type, options)
    if path and not _suffix_of(path):
        return path + _suffix_of(suggested_path)
    return path


def _run_save_dialog(
    parent: QWidget, title: str, suggested_path: str, file_type: str, options: QFileDialog.Option
) -> str:
    """Return the path just as the user gave it, or an empty text if the user cancels."""
    name_filter = f"{file_type} (*{_suffix_of(suggested_path)})"
    path, _ = QFileDialog.getSaveFileName(parent, title, suggested_path, name_filter, options=options)
    return path


def _suffix_of(path: str) -> str:
    return os.path.splitext(path)[1]


def _fits_suffix(path: str, suffix: str) -> bool:
    """Tell whether a path ends in `suffix`, in any letter case. A judge's `.in` will do for `.txt`."""
    accepted = (".txt", ".in") if suffix == ".txt" else (suffix,)
    return path.lower().endswith(accepted)


def _confirm_replacing(parent: QWidget, path: str) -> bool:
    """Ask whether to replace an existing file, with Cancel as the default, and return whether to."""
    question = tr("“{name}” exists already. Replace it?", name=os.path.basename(path))
    return ask(parent, question, "", [tr("Replace"), tr("Cancel")], default=_CANCEL) == _REPLACE


def _dialog_options() -> QFileDialog.Option:
    """Return the options that choose Qt's own dialog if the desktop's can no longer be had."""
    if is_portal_lost():
        return QFileDialog.Option.DontUseNativeDialog
    return QFileDialog.Option(0)
