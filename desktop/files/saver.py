"""Save, Save As, export, and keeping finished games."""

import os
from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from core.errors import FileError
from core.files import floe_format
from core.files.disk import make_folder, stamp_of, write_file
from core.model.document import Document, FileLink
from core.translation import printable, sentences, tr
from desktop.files.file_dialogs import ask_to_write
from desktop.panels.notice import Notice
from desktop.storage import finished_games
from desktop.storage.preferences import Preferences
from desktop.ui.choice import Choice
from desktop.ui.widgets import ask


class Saver(QObject):
    """It is handed the document before any dialog opens, so whatever happens meanwhile, that is what it writes."""

    saved = Signal(object)  # the document
    done = Signal(str)  # for the user

    def __init__(self, window: QWidget, notice: Notice, preferences: Preferences) -> None:
        super().__init__()
        self._window = window
        self._notice = notice
        self._preferences = preferences

    def save(self, document: Document) -> bool:
        path = document.file.path
        if path is None:
            return self.save_as(document)
        if _would_overwrite(path, document.file):
            question = tr("“{name}” has changed on disk since it was opened here.", name=document.file.name)
            if document.file.is_kept:
                question = tr("This finished game has changed on disk since it was opened here.")
            answers = [tr("Save &as…"), tr("&Overwrite"), tr("Cancel")]
            answer = ask(self._window, question, tr("Overwriting it loses those changes."), answers)
            if answer != 1:
                return answer == 0 and self.save_as(document)
        return self._save_to(document, path)

    def save_as(self, document: Document) -> bool:
        path = ask_to_write(self._window, tr("Save As"), self._suggest(document, ".floe"), tr("Floe games"))
        if path and document.unsaved:
            self.keep(document)  # from here on, its notes go into the user's file alone
        return bool(path) and self._save_to(document, os.path.abspath(path))

    def export(self, document: Document, ending: str, kind: str, data: bytes) -> None:
        suggestion = self._suggest(document, ending)
        if suggestion == document.file.source:
            suggestion = self._suggest(document, f"-exported{ending}")
        if (path := ask_to_write(self._window, tr("Export"), suggestion, kind)) and self.write(path, [data]):
            self.done.emit(tr("Exported as “{name}”.", name=printable(os.path.basename(path))))

    def _suggest(self, document: Document, ending: str) -> str:
        fallback = os.path.join(self._preferences.folder, tr(document.game.title).lower())
        return os.path.splitext(document.file.source or fallback)[0] + ending

    def keep(self, document: Document) -> None:
        """Write one of the finished games, unasked. One that has a file of the user's own only leaves a copy."""
        name = document.match.listed_as
        if (
            not name
            or finished_games.is_deleted(name)
            or _would_overwrite(path := finished_games.path_of(name), document.file)
        ):
            return
        if document.revisions.has_unsaved_deletion and os.path.exists(path):  # the list has the only whole copy
            return
        try:
            make_folder(os.path.dirname(path))
            write_file(path, _encoded(document))
        except FileError as error:
            title, text = tr("Could not keep this finished game"), sentences(str(error), tr("Save it yourself."))
            self._notice.say(title, text, [self._elsewhere(document)], alarm=True)
        else:
            if document.file.path in (None, path):
                self._note_save(document, document.file.source, path)

    def _elsewhere(self, document: Document) -> Choice:
        return Choice(tr("Save as…"), partial(self.save_as, document), primary=True)

    def _save_to(self, document: Document, path: str) -> bool:
        if not self.write(path, _encoded(document), [self._elsewhere(document)]):
            return False
        self._note_save(document, document.file.source if path == document.file.path else path, path)
        if not document.file.is_kept:
            self._preferences.add_recent_file(path)
            self.done.emit(tr("Saved as “{name}”.", name=document.file.name))
        return True

    def _note_save(self, document: Document, source: str | None, path: str) -> None:
        document.file, document.unsaved = FileLink(source, path, stamp_of(path)), False
        document.revisions.note_save()
        self.saved.emit(document)

    def write(self, path: str, chunks: Iterable[bytes], remedies: Iterable[Choice] = ()) -> bool:
        try:
            write_file(path, chunks)
        except FileError as error:
            title = tr("Could not save “{name}”", name=printable(os.path.basename(path)))
            self._notice.say(
                title, sentences(str(error), tr("Nothing on disk has changed.")), list(remedies), alarm=True
            )
            return False
        self._notice.hide()
        return True


def _would_overwrite(path: str, file: FileLink) -> bool:
    """Whether something is there that was not read or written through this link."""
    return stamp_of(path) not in (None, file.stamp if file.path == path else None)


def _encoded(document: Document) -> Iterator[bytes]:
    """Yield its file's contents, or raise FileError if Floe could not open such a file."""
    data = b"".join(floe_format.encode(floe_format.fields_of(document)))
    floe_format.check_can_be_opened(data)
    yield data
