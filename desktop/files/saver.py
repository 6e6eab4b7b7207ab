"""Save, Save As, export, and writing finished games into Floe's own folder."""

import os
from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from core.errors import FileError
from core.files import floe_format
from core.files.disk import make_folder, stamp_of, write_file
from core.model.document import Document, FileLink
from core.translation import join_sentences, make_printable, tr
from desktop.files.file_dialogs import ask_to_write
from desktop.panels.notice import Notice
from desktop.storage import finished_games
from desktop.storage.preferences import Preferences
from desktop.ui.choice import Choice
from desktop.ui.widgets import ask

# These are the buttons of the question about a file that has changed on disk.
_SAVE_AS = 0
_OVERWRITE = 1


class Saver(QObject):
    """The writer of all games and exports, which shows any failure in a notice.

    Each method is handed its document before any dialog opens, and writes that one whatever happens meanwhile.
    """

    saved = Signal(object)  # It carries the document.
    status_wanted = Signal(str)  # It carries a short message for the user.

    def __init__(self, window: QWidget, notice: Notice, preferences: Preferences) -> None:
        super().__init__()
        self._window = window
        self._notice = notice
        self._preferences = preferences

    def save(self, document: Document) -> bool:
        """Save a document, asking first if it has no file or its file has changed. Return whether it was saved."""
        path = document.file.path
        if path is None:
            return self.save_as(document)
        if _holds_unseen_changes(path, document.file):
            pressed = self._ask_about_changed_file(document.file)
            if pressed == _SAVE_AS:
                return self.save_as(document)
            if pressed != _OVERWRITE:
                return False
        return self._save_to(document, path)

    def _ask_about_changed_file(self, file: FileLink) -> int:
        """Ask whether to overwrite a file that has changed on disk, and return the index of the button pressed."""
        question = tr("“{name}” has changed on disk since it was opened here.", name=file.name)
        if file.is_in_finished_games:
            question = tr("This finished game has changed on disk since it was opened here.")
        labels = [tr("Save &as…"), tr("&Overwrite"), tr("Cancel")]
        return ask(self._window, question, tr("Overwriting it loses those changes."), labels)

    def save_as(self, document: Document) -> bool:
        """Ask for a file's name, and save a document there. Return whether it was saved."""
        path = ask_to_write(self._window, tr("Save As"), self._suggested_path(document, ".floe"), tr("Floe games"))
        if not path:
            return False
        if document.unsaved:
            self.store_finished_game(document)  # From here on, a finished game's notes go into the user's file alone.
        return self._save_to(document, os.path.abspath(path))

    def export(self, document: Document, suffix: str, file_type: str, data: bytes) -> None:
        """Ask for a file's name, suggesting one after the document's, and write `data` there."""
        suggested_path = self._suggested_path(document, suffix)
        if suggested_path == document.file.source:
            suggested_path = self._suggested_path(document, f"-exported{suffix}")
        path = ask_to_write(self._window, tr("Export"), suggested_path, file_type)
        if not path:
            return
        if self.write(path, [data]):
            self.status_wanted.emit(tr("Exported as “{name}”.", name=make_printable(os.path.basename(path))))

    def _suggested_path(self, document: Document, suffix: str) -> str:
        """Return the path that a document came from, or else one named after its game, with that suffix."""
        default_path = os.path.join(self._preferences.dialog_folder, tr(document.game.title).lower())
        stem, _ = os.path.splitext(document.file.source or default_path)
        return stem + suffix

    def store_finished_game(self, document: Document) -> None:
        """Write a game that is listed as finished into the folder of finished games, without asking.

        Nothing is written if the user has deleted it from the list, or if writing would lose anything in that file.
        A game that has a file of the user's own only leaves a copy there, and does not count as saved.
        """
        name = document.match.listed_as
        if not name or finished_games.is_deleted(name):
            return
        path = finished_games.path_of(name)
        if _holds_unseen_changes(path, document.file):
            return
        if document.revisions.has_unsaved_deletion and os.path.exists(path):  # The list has the only whole copy.
            return
        try:
            make_folder(os.path.dirname(path))
            write_file(path, _encoded(document))
        except FileError as error:
            title = tr("Could not keep this finished game")
            text = join_sentences(str(error), tr("Save it yourself."))
            self._notice.say(title, text, [self._save_as_choice(document)], alarm=True)
            return
        if document.file.path in (None, path):
            self._mark_saved(document, document.file.source, path)

    def _save_as_choice(self, document: Document) -> Choice:
        """Return a highlighted button that saves the document under another name."""
        return Choice(tr("Save as…"), partial(self.save_as, document), primary=True)

    def _save_to(self, document: Document, path: str) -> bool:
        """Write a document to `path`, which becomes its file, and tell the user. Return whether that worked."""
        if not self.write(path, _encoded(document), [self._save_as_choice(document)]):
            return False
        source = document.file.source if path == document.file.path else path
        self._mark_saved(document, source, path)
        if not document.file.is_in_finished_games:
            self._preferences.add_recent_file(path)
            self.status_wanted.emit(tr("Saved as “{name}”.", name=document.file.name))
        return True

    def _mark_saved(self, document: Document, source: str | None, path: str) -> None:
        """Link a document to the file that it has just been written to, and emit `saved`."""
        document.file = FileLink(source, path, stamp_of(path))
        document.unsaved = False
        document.revisions.note_save()
        self.saved.emit(document)

    def write(self, path: str, chunks: Iterable[bytes], remedies: Iterable[Choice] = ()) -> bool:
        """Write a file, and return whether that worked. A failure is shown in a notice, with `remedies` as buttons."""
        try:
            write_file(path, chunks)
        except FileError as error:
            title = tr("Could not save “{name}”", name=make_printable(os.path.basename(path)))
            text = join_sentences(str(error), tr("Nothing on disk has changed."))
            self._notice.say(title, text, list(remedies), alarm=True)
            return False
        self._notice.hide()
        return True


def _holds_unseen_changes(path: str, file: FileLink) -> bool:
    """Tell whether something is at `path` that was not read or written through the link `file`."""
    stamp = stamp_of(path)
    if stamp is None:
        return False
    return file.path != path or file.stamp != stamp


def _encoded(document: Document) -> Iterator[bytes]:
    """Yield a document's file as one chunk, or raise FileError if Floe could not open such a file again."""
    data = b"".join(floe_format.encode(floe_format.fields_of(document)))
    floe_format.check_size_limits(data)
    yield data
