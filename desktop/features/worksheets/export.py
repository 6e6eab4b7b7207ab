"""Exporting a set as a worksheet. It is solved on the solver's thread, and drawn on this one, a puzzle at a time."""

import os
from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication, QObject, QTimer
from PySide6.QtWidgets import QWidget

from core.cancelling import Monitor
from core.files.puzzle_set import PuzzleSet
from core.study.puzzles import LONGEST_PUZZLE
from core.study.worksheet import Key, answer_key
from core.translation import printable, tr, tr_count, tr_later
from desktop.features.worksheets.worksheet import worksheet
from desktop.files.file_dialogs import ask_to_write
from desktop.files.saver import Saver
from desktop.games.catalog import parts_of
from desktop.panels.notice import Notice
from desktop.solving import answers
from desktop.solving.worker import Priority, Worker, in_batches
from desktop.ui.widgets import ask

_MOST_PUZZLES = 1000  # in Hex that is already 500 pages and 70 MB


class WorksheetExport(QObject):
    def __init__(self, window: QWidget, notice: Notice, solver: Worker, saver: Saver) -> None:
        super().__init__(window)
        self._window, self._notice, self._solver, self._saver = window, notice, solver, saver
        self._drawing: Iterator[None] | None = None
        self._ticks = QTimer(self, interval=0)
        self._ticks.timeout.connect(self._draw_on)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.cancel)

    def begin(self, puzzles: PuzzleSet, suggestion: str) -> None:
        if reason := _why_too_large(puzzles):
            self._notice.say(tr("The set is too large to print"), reason, alarm=True)
            return
        if (has_tables := self._ask_about_tables(puzzles)) is None:
            return
        name = printable(puzzles.title[:60] or os.path.splitext(os.path.basename(suggestion))[0])
        title = tr("A worksheet of “{name}”", name=name)
        if not (path := ask_to_write(self._window, title, suggestion, tr("PDF documents"))):
            return
        keys: list[Key] = []

        def solve(monitor: Monitor) -> Iterator[list[Key]]:
            positions = ((each.game, each.record.position) for each in puzzles.puzzles)
            return in_batches(answer_key(game, position, monitor, answers.THINKING) for game, position in positions)

        def receive(more: list[Key]) -> None:
            keys.extend(more)
            self._tell(len(keys), 3 * len(puzzles.puzzles))
            if len(keys) == len(puzzles.puzzles):
                self._drawing = self._draw(puzzles, keys, has_tables, path)
                self._ticks.start()

        self.cancel()
        self._notice.begin_work(tr("Making a worksheet of “{name}”…", name=name), self.cancel)
        self._solver.submit(self, solve, receive, Priority.DETAIL)

    def _ask_about_tables(self, puzzles: PuzzleSet) -> bool | None:
        """None for Cancel."""
        if not any(each.game.run_table for each in puzzles.puzzles):
            return False
        question = tr("Give each Cards puzzle a blank table to fill in?")
        detail = tr("The key then has the filled ones.")
        answer = ask(self._window, question, detail, [tr("&No tables"), tr("&With tables"), tr("Cancel")])
        return (False, True, None)[answer]

    def _draw(self, puzzles: PuzzleSet, keys: list[Key], has_tables: bool, path: str) -> Iterator[None]:
        steps = worksheet(puzzles, keys, has_tables, lambda game: parts_of(game).scene(game))
        for done, data in enumerate(steps, len(keys) + 1):
            if data is None:
                self._tell(done, 3 * len(keys))
                yield
            elif self._saver.write(path, [data]):
                self._notice.say(tr("The worksheet is ready"), printable(path), temporary=True)

    def _draw_on(self) -> None:
        if self._drawing is None or next(self._drawing, True):
            self.cancel()

    def _tell(self, done: int, steps: int) -> None:
        self._notice.show_progress(self.cancel, done / steps)

    def cancel(self) -> None:
        self._solver.cancel(self)
        self._ticks.stop()
        self._drawing = None


def _why_too_large(puzzles: PuzzleSet) -> str:
    if len(puzzles.puzzles) > _MOST_PUZZLES:
        return tr_count(
            "It has {count:,} puzzle, and a worksheet takes up to {most:,}.",
            "It has {count:,} puzzles, and a worksheet takes up to {most:,}.",
            len(puzzles.puzzles),
            most=_MOST_PUZZLES,
        )
    for number, puzzle in enumerate(puzzles.puzzles, 1):
        if (size := len(puzzle.record.position.board().span)) > LONGEST_PUZZLE:
            text = tr_later(
                "Puzzle {number} has a row of {size:,}. A worksheet prints each row whole, so it takes up to {most}."
            )
            return tr(text, number=number, size=size, most=LONGEST_PUZZLE)
    return ""
