"""Asking for a file's name."""

import os

from PySide6.QtWidgets import QFileDialog, QWidget

from core.translation import tr
from desktop.files.portal import is_portal_lost
from desktop.ui.widgets import ask


def ask_to_open(parent: QWidget, folder: str) -> str:
    kinds = [tr("Puzzles and rows") + " (*.floe *.txt *.in *.csv *.tsv)", tr("All files") + " (*)"]
    return QFileDialog.getOpenFileName(parent, tr("Open"), folder, ";;".join(kinds), options=_options())[0]


def ask_to_write(parent: QWidget, title: str, suggestion: str, kind: str) -> str:
    """The name always has the suggestion's ending, so a save cannot land on an imported text file."""
    ending = os.path.splitext(suggestion)[1]
    path = QFileDialog.getSaveFileName(parent, title, suggestion, f"{kind} (*{ending})", options=_options())[0]
    if not path or path.lower().endswith(ending) or (ending == ".txt" and path.lower().endswith(".in")):
        return path
    path += ending
    question = tr("“{name}” exists already. Replace it?", name=os.path.basename(path))
    return "" if os.path.exists(path) and ask(parent, question, "", [tr("Replace"), tr("Cancel")], default=1) else path


def ask_to_extend(parent: QWidget, title: str, suggestion: str, kind: str) -> str:
    """A file to add to, which may exist already."""
    ending, options = os.path.splitext(suggestion)[1], _options() | QFileDialog.Option.DontConfirmOverwrite
    path = QFileDialog.getSaveFileName(parent, title, suggestion, f"{kind} (*{ending})", options=options)[0]
    return path + ending if path and not os.path.splitext(path)[1] else path


def _options() -> QFileDialog.Option:
    return QFileDialog.Option.DontUseNativeDialog if is_portal_lost() else QFileDialog.Option(0)
