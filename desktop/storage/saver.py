"""Save, Save As and export, and the question before unsaved work would be lost."""

import os
from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from core.errors import FileError
from core.files import floe_format
from core.files.disk import stamp_of, write_file
from core.model.document import Document
from core.translation import tr
from desktop.panels.notice import Notice
from desktop.state.activities.activity import Choice
from desktop.state.controller import Controller
from desktop.state.preferences import Preferences
from desktop.storage.file_dialogs import ask_to_write
from desktop.ui.widgets import ask


class Saver:
    def __init__(self, window: QWidget, notice: Notice, preferences: Preferences) -> None:
        self._window = window
        self._notice = notice
        self._preferences = preferences

    def may_discard(self, controller: Controller) -> bool:
        """Asks if need be, and saves if told to."""
        if not controller.unsaved:
            return True
        name = controller.document.name
        question = tr("Save the changes to “{name}”?") if name else tr("Save this game of {game}?")
        question = question.format(name=name, game=tr(controller.game.title))
        answers = [tr("&Save"), tr("&Don’t save"), tr("Cancel")]
        answer = ask(self._window, question, tr("What you do not save will be lost."), answers)
        return self.save(controller) if answer == 0 else answer == 1

    def save(self, controller: Controller) -> bool:
        if not _accept_draft(controller):  # first, since that may let go of the file
            return False
        document = controller.document
        if document.path is None:
            return self.save_as(controller)
        if stamp_of(document.path) not in (None, document.stamp):
            question = tr("“{name}” has changed on disk since it was opened here.", name=document.name)
            answers = [tr("Save &as…"), tr("&Overwrite"), tr("Cancel")]
            answer = ask(self._window, question, tr("Overwriting it loses those changes."), answers)
            if answer != 1:
                return answer == 0 and self.save_as(controller)
        return self._save_to(controller, document.path)

    def save_as(self, controller: Controller) -> bool:
        path = ask_to_write(self._window, tr("Save As"), self._suggest(controller.document, ".floe"), tr("Floe games"))
        return bool(path) and self._save_to(controller, path)

    def export(self, document: Document, ending: str, kind: str, data: bytes) -> None:
        suggestion = self._suggest(document, ending)
        if suggestion == document.source:
            suggestion = self._suggest(document, f"-exported{ending}")
        if path := ask_to_write(self._window, tr("Export"), suggestion, kind):
            self._write(path, [data])

    def _suggest(self, document: Document, ending: str) -> str:
        fallback = os.path.join(self._preferences.folder, tr(document.game.title).lower())
        return os.path.splitext(document.source or fallback)[0] + ending

    def _save_to(self, controller: Controller, path: str) -> bool:
        document = controller.document
        if not _accept_draft(controller):
            return False
        elsewhere = Choice(tr("Save as…"), lambda: self.save_as(controller), primary=True)
        if not self._write(path, floe_format.encode(floe_format.fields_of(document)), [elsewhere]):
            return False
        document.path = document.source = os.path.abspath(path)
        document.stamp, document.unsaved = stamp_of(path), False
        self._preferences.add_recent_file(document.path)
        controller.touched.emit()
        controller.changed.emit()
        return True

    def _write(self, path: str, chunks: Iterable[bytes], remedies: Iterable[Choice] = ()) -> bool:
        try:
            write_file(path, chunks)
        except FileError as error:
            title = tr("Could not save “{name}”", name=os.path.basename(path))
            self._notice.say(title, tr("{error} Nothing on disk has changed.", error=error), list(remedies), alarm=True)
            return False
        self._notice.hide()
        return True


def _accept_draft(controller: Controller) -> bool:
    """False if there is one that cannot be accepted."""
    return not controller.activity.has_draft or controller.activity.commit()
