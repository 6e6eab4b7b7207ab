"""Open, drop and paste: reads with the one reader, and asks where it has doubts."""

import os
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from core.cancelling import Monitor
from core.errors import FloeError
from core.files.disk import MOST_BYTES, check_length, read_file, stamp_of
from core.files.puzzle_set import PuzzleSet
from core.files.reader import SavedGame, read
from core.files.text.doubts import DoubtError
from core.files.text.inputs import Reading
from core.files.text.rows import Rows
from core.model.document import Document, FileLink
from core.model.game import AnyGame
from core.model.record import Record
from core.translation import tr, tr_count, tr_later
from desktop.panels.notice import Notice
from desktop.solving.worker import Worker
from desktop.state.shown import Pager
from desktop.storage import finished_games
from desktop.ui.choice import Choice

QUICK_BYTES = 100_000  # up to here, reading takes less time than a frame or two
_DIALOG_POLL_MS = 50

Contents = SavedGame | Reading | PuzzleSet


def _reading_name(rows: Rows, readings: list[Rows]) -> str:
    """Long readings may start alike, and then their lengths tell them apart."""
    row = rows.preview(longest=24)
    if len(rows) > 1:
        return tr_count("Read as {count:,} case, from {row}", "Read as {count:,} cases, from {row}", len(rows), row=row)
    if sum(len(other) == 1 and other.preview(longest=24) == row for other in readings) > 1:
        return tr_count("Read as {row} ({count:,} number)", "Read as {row} ({count:,} numbers)", rows.size(0), row=row)
    return tr("Read as {row}", row=row)


class Opener(QObject):
    opened = Signal(object, str, object)  # a document, what to tell the user about it, and its file's Pager
    dealt = Signal(object)  # a document that was passed on
    set_opened = Signal(object, object)  # a PuzzleSet, and its path

    def __init__(self, window: QWidget, notice: Notice, disk: Worker) -> None:
        super().__init__()
        self._window = window
        self._notice = notice
        self._disk = disk
        self._arrival: Callable[[], object] | None = None
        self._wait = QTimer(self, singleShot=True, interval=_DIALOG_POLL_MS)
        self._wait.timeout.connect(self._deliver)

    @property
    def is_waiting(self) -> bool:
        return self._arrival is not None

    def open_file(self, path: str, game: AnyGame) -> None:
        path = os.path.abspath(path)
        stamp = stamp_of(path)
        # A pipe or a device has no size, and may keep its reader waiting.
        size = 0 if stamp is None else stamp[0] if os.path.isfile(path) else MOST_BYTES
        self._open(lambda: read(read_file(path), game, path, any_game=True), size, FileLink(path, path, stamp))

    def open_text(self, text: str, game: AnyGame) -> None:
        def load() -> Contents:
            check_length(len(text))
            return read(text.encode(errors="replace"), game, any_game=True, is_pasted=True)

        self._open(load, len(text), FileLink())

    def open_finished(self, name: str, game: AnyGame) -> None:
        """Its file is Floe's own, and may be of any size."""
        path = finished_games.path_of(name)
        file = FileLink(None, path, stamp_of(path))
        self._open(lambda: read(read_file(path, None), game, path), file.stamp[0] if file.stamp else 0, file)

    def pass_on(self, document: Document) -> None:
        """One that was made elsewhere takes its turn as if it had been opened."""
        self.cancel()
        self._arrival = partial(self.dealt.emit, document)
        self._deliver()

    def cancel(self) -> None:
        self._disk.cancel(self)
        self._arrival = None

    def _open(self, load: Callable[[], Contents], size: int, file: FileLink) -> None:
        def work(monitor: Monitor) -> Iterator[Contents | FloeError]:
            try:
                yield load()
            except FloeError as error:
                yield error

        self.cancel()
        if size <= QUICK_BYTES:
            self._arrive(file, next(work(Monitor())))
        else:
            self._notice.begin_work(tr("Opening…"), self.cancel, file.name)
            self._disk.submit(self, work, partial(self._arrive, file))

    def _arrive(self, file: FileLink, contents: Contents | FloeError) -> None:
        self._arrival = partial(self._use, file, contents)
        self._deliver()

    def _deliver(self) -> None:
        """Not while a dialog is open, since that is about the game in view."""
        if QApplication.activeModalWidget():
            self._wait.start()
        elif arrival := self._arrival:
            self._arrival = None
            arrival()

    def _use(self, file: FileLink, contents: Contents | FloeError) -> None:
        self._notice.hide()
        imported = FileLink(file.source)
        if isinstance(contents, SavedGame):
            self._finish(file if contents.rewritable else imported, contents.document, contents.notice)
        elif isinstance(contents, PuzzleSet):
            self.set_opened.emit(contents, file.source)
        elif isinstance(contents, FloeError):
            self._complain(FileLink(file.source or file.path), contents)
        else:
            self._open_rows(imported, contents.game, contents.rows, contents.title, contents.notice)

    def _complain(self, file: FileLink, error: FloeError) -> None:
        choices: list[Choice] = []
        if isinstance(error, DoubtError):
            for rows in error.readings:
                text = _reading_name(rows, error.readings)
                choices.append(Choice(text, partial(self._open_rows, file, error.game, rows), primary=not choices))
        if choices:
            title = (
                tr_later("How should “{name}” be read?") if file.source else tr_later("How should the text be read?")
            )
        else:
            title = tr_later("Could not read “{name}”") if file.source else tr_later("Could not read the text")
        self._notice.say(tr(title, name=file.name), str(error), choices, alarm=not choices)

    def _open_rows(self, file: FileLink, game: AnyGame, rows: Rows, title: str = "", notice: str = "") -> None:
        if len(rows) == 1:
            self._finish(file, Document(game, Record(game.rules.start(rows[0])), title), notice)
            return
        from desktop.files.case_dialog import CaseDialog  # kept off start-up

        def show(case: int) -> None:
            name = tr("Case {case:,}", case=case + 1)
            document = Document(game, Record(game.rules.start(rows[case])), f"{title} {name}".strip())
            document.file, place = file, tr("Case {case:,} of {count:,}", case=case + 1, count=len(rows))
            self.opened.emit(document, "", Pager(place, case, len(rows), show))

        dialog = CaseDialog(self._window, rows, notice)
        if dialog.run():
            show(dialog.number.value() - 1)

    def _finish(self, file: FileLink, document: Document, notice: str = "") -> None:
        document.file = file
        document.unsaved = file == FileLink()  # typed or pasted, it exists nowhere else
        if file.path and file.is_kept:
            name = os.path.basename(file.path)
            if finished_games.is_unfinished(name):  # it goes on as a copy, which is listed if it comes to an end
                document.file = FileLink()
            else:
                document.match.note_listed(name)
        self.opened.emit(document, notice, None)
