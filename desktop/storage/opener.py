"""Open, drop, paste and the typed row: reads with the one reader, asks where it has doubts, then offers a document."""

import os
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from core.cancelling import Monitor
from core.errors import FloeError
from core.files.disk import MOST_BYTES, check_length, read_file, stamp_of
from core.files.reader import is_position_line, read
from core.files.text.counts import Rows
from core.files.text.rows import DoubtError, Reading
from core.games.catalog import AnyGame
from core.model.document import Document
from core.model.record import Record
from core.translation import tr
from desktop.panels.notice import Notice
from desktop.solving.worker import Worker
from desktop.state.activities.activity import Choice

QUICK_BYTES = 100_000  # up to here, reading takes less time than a frame or two

Contents = Document | Reading


class Opener:
    def __init__(self, window: QWidget, notice: Notice, disk: Worker, offer: Callable[[Document], object]) -> None:
        self._window = window
        self._notice = notice
        self._disk = disk
        self._offer = offer

    def open_file(self, path: str, game: AnyGame) -> None:
        path = os.path.abspath(path)
        stamp = stamp_of(path)

        def load() -> Contents:
            data = read_file(path)
            contents = read(data, game, path, any_game=True)
            if isinstance(contents, Document) and not is_position_line(data):
                contents.path, contents.stamp = path, stamp
            return contents

        # A pipe or a device has no size, and may keep its reader waiting.
        self.open(load, stamp[0] if stamp and os.path.isfile(path) else MOST_BYTES * bool(stamp), path)

    def open_text(self, text: str, game: AnyGame, layout: str | None = None) -> None:
        def load() -> Contents:
            check_length(len(text))
            return read(text.encode(errors="replace"), game, layout=layout, any_game=True)

        self.open(load, len(text))

    def open(self, load: Callable[[], Contents], size: int = 0, source: str | None = None) -> None:
        def work(monitor: Monitor) -> Iterator[Contents | FloeError]:
            try:
                yield load()
            except FloeError as error:
                yield error

        self._disk.cancel(self)
        if size <= QUICK_BYTES:
            self._arrived(source, next(work(Monitor())))
        else:
            cancel = Choice(tr("Cancel"), partial(self._disk.cancel, self))
            self._notice.say(tr("Opening…"), os.path.basename(source or ""), close=cancel)
            self._disk.submit(self, work, partial(self._arrived, source))

    def _arrived(self, source: str | None, contents: Contents | FloeError) -> None:
        self._notice.hide()
        if isinstance(contents, Document):
            self._finish(source, contents)
        elif isinstance(contents, FloeError):
            self._complain(source, contents)
        elif contents.doubt and len(contents.doubt.readings) > 1:
            self._complain(source, contents.doubt)
        else:
            self._open_rows(source, contents.game, contents.rows, contents.title)

    def _complain(self, source: str | None, error: FloeError) -> None:
        name = f"“{os.path.basename(source)}”" if source else tr("the text")
        choices = []
        if isinstance(error, DoubtError):
            for rows in error.readings:
                text = tr("Read as {row}", row=rows.preview(longest=24))
                choices.append(Choice(text, partial(self._open_rows, source, error.game, rows)))
        title = tr("How should {name} be read?") if len(choices) > 1 else tr("Could not read {name}")
        self._notice.say(title.format(name=name), str(error), choices, alarm=len(choices) < 2)

    def _open_rows(self, source: str | None, game: AnyGame, rows: Rows, title: str = "") -> None:
        case = 0
        if len(rows) > 1:
            from desktop.dialogs.cases import CaseDialog  # kept off start-up

            dialog = CaseDialog(self._window, rows)
            if not dialog.run():
                return
            case = dialog.number.value() - 1
            title = f"{title} {tr('Case {case:,}', case=case + 1)}".strip()
        document = Document(game, Record(game.start(rows[case])))
        if title:
            document.extras["title"] = title
        self._finish(source, document)

    def _finish(self, source: str | None, document: Document) -> None:
        document.source = source
        document.unsaved = source is None  # typed or pasted, it exists nowhere else
        self._offer(document)
