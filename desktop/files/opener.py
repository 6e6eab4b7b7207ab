"""Open, drop and paste: reads a file or a text, and asks the user where it can be read in several ways."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from core.cancelling import Monitor
from core.errors import FloeError
from core.files.disk import MOST_BYTES, check_file_size, read_file, stamp_of
from core.model.document import Document, FileLink
from core.model.game import AnyGame
from core.model.record import Record
from core.translation import tr, tr_count, tr_later
from desktop.panels.notice import Notice
from desktop.solving.worker import Worker
from desktop.state.shown import Pager
from desktop.storage import finished_games
from desktop.ui.choice import Choice

if TYPE_CHECKING:  # The readers are imported on first use, since most launches need none.
    from core.files.reader import Contents
    from core.files.text.rows import Rows

QUICK_READ_BYTES = 100_000  # Up to this size, reading takes less time than a frame or two.
_DIALOG_POLL_MS = 50
_PREVIEW_LENGTH = 24


class Opener(QObject):
    """The reader of files and pasted texts. It handles one at a time: a new request cancels the one before."""

    opened = Signal(object, str, object)  # It carries a document, a remark for the user, and any Pager of its file.
    new_game_ready = Signal(object)  # It carries a document that was given to `deliver_new_game`.
    set_opened = Signal(object, object)  # It carries a PuzzleSet and its path.

    def __init__(self, window: QWidget, notice: Notice, disk: Worker) -> None:
        super().__init__()
        self._window = window
        self._notice = notice
        self._disk = disk
        self._pending_delivery: Callable[[], object] | None = None
        self._dialog_poll = QTimer(self, singleShot=True, interval=_DIALOG_POLL_MS)
        self._dialog_poll.timeout.connect(self._deliver_unless_dialog_is_open)

    @property
    def is_waiting_for_dialog(self) -> bool:
        """Whether something has been read, and waits for a dialog to close."""
        return self._pending_delivery is not None

    # Requests

    def open_file(self, path: str, game: AnyGame) -> None:
        """Open one of the user's files. Text is read for `game`, unless only another game can read it."""
        from core.files.reader import read

        path = os.path.abspath(path)
        file = FileLink(path, path, stamp_of(path))

        def load() -> "Contents":
            return read(read_file(path), game, path, any_game=True)

        # A pipe or a device has no size, and may keep its reader waiting.
        is_pipe_or_device = file.stamp is not None and not os.path.isfile(path)
        size = MOST_BYTES if is_pipe_or_device else _size_of(file)
        self._open(load, size, file)

    def open_text(self, text: str, game: AnyGame) -> None:
        """Open a pasted or dropped text. It is read for `game`, unless only another game can read it."""
        from core.files.reader import read

        def load() -> "Contents":
            check_file_size(len(text))
            return read(text.encode(errors="replace"), game, any_game=True, is_pasted=True)

        self._open(load, len(text), FileLink())

    def open_typed(self, text: str, game: AnyGame) -> None:
        """Open the text of the row field, which is short and was typed for `game`."""
        from core.files.typed_row import read_typed

        self._open(partial(read_typed, text, game), len(text), FileLink())

    def open_finished(self, name: str, game: AnyGame) -> None:
        """Open a game from the list of finished games. Its file is Floe's own, and so may be of any size."""
        from core.files.reader import read

        path = finished_games.path_of(name)
        file = FileLink(None, path, stamp_of(path))

        def load() -> "Contents":
            return read(read_file(path, None), game, path)

        self._open(load, _size_of(file), file)

    def deliver_new_game(self, document: Document) -> None:
        """Emit `new_game_ready` for a newly made document once no dialog is open, in place of anything being opened."""
        self.cancel()
        self._pending_delivery = partial(self.new_game_ready.emit, document)
        self._deliver_unless_dialog_is_open()

    def cancel(self) -> None:
        """Give up whatever is being read or waits to be delivered."""
        self._disk.cancel(self)
        self._pending_delivery = None

    # Reading

    def _open(self, load: Callable[[], "Contents"], size: int, file: FileLink) -> None:
        """Run `load` and deliver its result: at once for a small size, and otherwise from the disk's thread."""
        self.cancel()
        if size <= QUICK_READ_BYTES:
            self._on_loaded(file, _contents_or_error(load))
            return

        def load_in_background(monitor: Monitor) -> Iterator["Contents | FloeError"]:
            yield _contents_or_error(load)

        self._notice.show_work_in_progress(tr("Opening…"), self.cancel, file.name)
        self._disk.submit(self, load_in_background, partial(self._on_loaded, file))

    def _on_loaded(self, file: FileLink, contents: "Contents | FloeError") -> None:
        """Deliver what was read, or the error, as soon as no dialog is open."""
        self._pending_delivery = partial(self._deliver_contents, file, contents)
        self._deliver_unless_dialog_is_open()

    def _deliver_unless_dialog_is_open(self) -> None:
        """Run the pending delivery, or try again soon if a dialog is open, since that is about the game in view."""
        if QApplication.activeModalWidget():
            self._dialog_poll.start()
            return
        deliver = self._pending_delivery
        if deliver:
            self._pending_delivery = None
            deliver()

    # Delivering

    def _deliver_contents(self, file: FileLink, contents: "Contents | FloeError") -> None:
        """Pass on the game, the puzzle set or the rows that were read, or show why reading failed."""
        from core.files.puzzle_set import PuzzleSet
        from core.files.reader import SavedGame

        self._notice.hide()
        imported = FileLink(file.source)  # Save does not write to a file that was only imported.
        if isinstance(contents, SavedGame):
            self._deliver_document(file if contents.is_rewritable else imported, contents.document, contents.notice)
        elif isinstance(contents, PuzzleSet):
            self.set_opened.emit(contents, file.source)
        elif isinstance(contents, FloeError):
            self._show_error(FileLink(file.source or file.path), contents)
        else:
            self._open_rows(imported, contents.game, contents.rows, contents.title, contents.notice)

    def _show_error(self, file: FileLink, error: FloeError) -> None:
        """Say in a notice why reading failed. For an ambiguous text, offer a button for each way to read it."""
        from core.files.text.doubts import AmbiguityError

        choices: list[Choice] = []
        if isinstance(error, AmbiguityError):
            for rows in error.row_choices:
                open_rows = partial(self._open_rows, file, error.game, rows)
                choices.append(Choice(_reading_label(rows, error.row_choices), open_rows, primary=not choices))
        title = _error_title(file, is_ambiguous=bool(choices))
        self._notice.say(title, str(error), choices, alarm=not choices)

    def _open_rows(self, file: FileLink, game: AnyGame, rows: "Rows", title: str = "", remark: str = "") -> None:
        """Deliver the only row as a new game, or ask which of several cases to open."""
        if len(rows) == 1:
            document = Document(game, Record(game.rules.start(rows[0])), title)
            self._deliver_document(file, document, remark)
            return
        from desktop.files.case_dialog import CaseDialog  # A late import keeps the launch quick.

        dialog = CaseDialog(self._window, rows, remark)
        if dialog.run():
            self._open_case(file, game, rows, title, dialog.chosen_case)

    def _open_case(self, file: FileLink, game: AnyGame, rows: "Rows", title: str, case: int) -> None:
        """Deliver one of a file's cases as a new game, with a pager that leads to the others."""
        case_name = tr("Case {case:,}", case=case + 1)
        document = Document(game, Record(game.rules.start(rows[case])), f"{title} {case_name}".strip())
        document.file = file
        pager_text = tr("Case {case:,} of {count:,}", case=case + 1, count=len(rows))
        open_another = partial(self._open_case, file, game, rows, title)
        self.opened.emit(document, "", Pager(pager_text, case, len(rows), open_another))

    def _deliver_document(self, file: FileLink, document: Document, remark: str) -> None:
        """Link a document to its file, and emit `opened` for it."""
        document.file = file
        document.unsaved = file == FileLink()  # What was typed or pasted exists nowhere else.
        if file.path and file.is_in_finished_games:
            name = os.path.basename(file.path)
            if finished_games.is_unfinished(name):
                document.file = FileLink()  # The game goes on as a copy, which is listed if it comes to an end.
            else:
                document.match.note_listed(name)
        self.opened.emit(document, remark, None)


def _size_of(file: FileLink) -> int:
    """Return the size in a link's stamp, or 0 if the file could not be reached."""
    if file.stamp is None:
        return 0
    size, _ = file.stamp
    return size


def _contents_or_error(load: Callable[[], "Contents"]) -> "Contents | FloeError":
    """Return what `load` returns, or the FloeError that it raises."""
    try:
        return load()
    except FloeError as error:
        return error


def _error_title(file: FileLink, is_ambiguous: bool) -> str:
    """Return a notice's title, which asks how to read the file or text, or says that it could not be read."""
    if is_ambiguous and file.source:
        title = tr_later("How should “{name}” be read?")
    elif is_ambiguous:
        title = tr_later("How should the text be read?")
    elif file.source:
        title = tr_later("Could not read “{name}”")
    else:
        title = tr_later("Could not read the text")
    return tr(title, name=file.name)


def _reading_label(rows: "Rows", all_readings: list["Rows"]) -> str:
    """Return the label of the button for one way to read an ambiguous text."""
    row = rows.preview(longest=_PREVIEW_LENGTH)
    if len(rows) > 1:
        return tr_count("Read as {count:,} case, from {row}", "Read as {count:,} cases, from {row}", len(rows), row=row)
    previews = [reading.preview(longest=_PREVIEW_LENGTH) for reading in all_readings if len(reading) == 1]
    if previews.count(row) > 1:  # Long rows may start alike, and then their lengths tell them apart.
        return tr_count(
            "Read as {row} ({count:,} number)", "Read as {row} ({count:,} numbers)", rows.row_length(0), row=row
        )
    return tr("Read as {row}", row=row)
