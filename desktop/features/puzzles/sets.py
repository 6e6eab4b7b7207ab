"""Puzzle sets: solving one, making one, adding to one, and printing one."""

import itertools
import os
import random
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from core.cancelling import Monitor
from core.errors import FloeError
from core.files import position_line, puzzle_set
from core.files.disk import read_file
from core.files.puzzle_set import PuzzleSet
from core.model.document import TITLE_SHOWN, Document
from core.model.game import AnyGame
from core.model.position import Position, require_two_sides
from core.study.puzzles import make_set
from core.translation import printable, sentences, tr, tr_as, tr_count
from desktop.features.puzzles.new_set_dialog import NewSetDialog
from desktop.features.puzzles.puzzle import id_of
from desktop.features.puzzles.series import Series, Task
from desktop.files.file_dialogs import ask_to_extend, ask_to_write
from desktop.page.pages import Pages
from desktop.panels.notice import Notice
from desktop.state.activity import Activity, Context
from desktop.ui.choice import Choice
from desktop.window.file_commands import FileCommands

if TYPE_CHECKING:
    from desktop.features.worksheets.export import WorksheetExport


class SetCommands(QObject):
    def __init__(self, window: QWidget, pages: Pages, notice: Notice, files: FileCommands) -> None:
        super().__init__()
        self._window, self._pages, self._notice, self._files = window, pages, notice, files
        self._set: PuzzleSet | None = None
        self._path: str | None = None  # of the set last opened or added to

    def begin(self, puzzles: PuzzleSet, path: str | None) -> None:
        if not self._are_for_two(document.record.start for document in puzzles.puzzles):
            return
        self._set, self._path = puzzles, path
        Series(list(map(_task, puzzles.puzzles)), self.show, puzzles.title[:TITLE_SHOWN]).show(0)

    def show(self, game: AnyGame, make: Callable[[Context], Activity]) -> None:
        """A set may hold puzzles of several games."""
        self._pages.show_game(game.id)
        controller = self._pages.controller
        if self._files.gate.may_leave_editor(controller):
            controller.grant(make(controller.home.context))

    def _are_for_two(self, positions: Iterable[Position]) -> bool:
        """Or else it says so."""
        try:
            for position in positions:
                require_two_sides(position, tr("A puzzle needs two sides."))
        except FloeError as error:
            self._notice.say(tr("A set is for two sides"), str(error), alarm=True)
            return False
        return True

    def _suggest(self, ending: str) -> str:
        folder = self._pages.controller.home.preferences.folder
        return os.path.splitext(self._path or os.path.join(folder, tr_as("a file’s name", "puzzles")))[0] + ending

    def _unused_name(self, game: AnyGame) -> str:
        folder = os.path.dirname(self._suggest(".txt"))
        name = re.sub(r"\W+", "-", tr("{game} puzzles", game=tr(game.short_title)).lower())
        paths = (os.path.join(folder, f"{name}-{number}.txt") for number in itertools.count(1))
        return next(path for path in paths if not os.path.lexists(path))

    def make(self) -> None:
        controller, seed = self._pages.controller, random.randrange(100_000)
        game, dialog = controller.game, NewSetDialog(self._window, controller.game)
        if not dialog.run():
            return
        count, shape, entries = dialog.count.value(), dialog.shape, list[bytes]()
        if not (path := ask_to_write(self._window, tr("New puzzle set"), self._unused_name(game), tr("Puzzle sets"))):
            return

        def work(monitor: Monitor) -> Iterator[Position | FloeError]:
            try:
                yield from make_set(game, seed, count, monitor, shape)
            except FloeError as error:
                yield error

        def receive(made: Position | FloeError) -> None:
            if isinstance(made, FloeError):
                self._notice.say(tr("Could not make the set"), str(made), alarm=True)
                return
            entries.append(puzzle_set.entry(position_line.of_position(game, made), ""))
            self._notice.show_progress(cancel, len(entries) / count)
            heading = puzzle_set.heading(tr("{game} puzzles", game=tr(game.title)))
            if len(entries) == count and self._files.saver.write(path, [heading, *entries]):
                self._files.open_file(path)

        cancel = partial(controller.solver.cancel, self)
        self._notice.begin_work(tr("Making puzzles…"), cancel)
        controller.solver.submit(self, work, receive)

    def add_position(self) -> None:
        activity, name = self._pages.controller.activity, self._pages.controller.shown.title
        assert activity.position is not None
        if not self._are_for_two([activity.position]):
            return
        entry = puzzle_set.entry(position_line.of_position(activity.game, activity.position), name)
        path = ask_to_extend(self._window, tr("Add to a puzzle set"), self._suggest(".txt"), tr("Puzzle sets"))
        if not path:
            return
        name = printable(os.path.basename(path))
        try:
            old = read_file(path) if os.path.exists(path) else b""
            text = puzzle_set.appended(old, entry, os.path.splitext(name)[0])
            grown = puzzle_set.parse(text.decode())
        except FloeError as error:
            self._notice.say(
                tr("“{name}” is no puzzle set", name=name), sentences(str(error), tr("It is unchanged.")), alarm=True
            )
            return
        if self._are_for_two(each.record.start for each in grown.puzzles) and self._files.saver.write(path, [text]):
            self._set, self._path = grown, path
            told = tr_count(
                "“{name}” now has {count:,} puzzle.",
                "“{name}” now has {count:,} puzzles.",
                len(grown.puzzles),
                name=name,
            )
            choices = [Choice(tr("Open the set"), partial(self._files.open_file, path))]
            self._notice.say(tr("The position is added"), told, choices, temporary=True)

    def export_worksheet(self) -> None:
        """Of the set last opened or added to."""
        if (puzzles := self._set) is None:
            choices = [Choice(tr("Make a set…"), self.make, True), Choice(tr("Open…"), self._files.open)]
            self._notice.say(tr("A worksheet needs a puzzle set"), tr("Make or open one, and then export it."), choices)
            return
        self._export.begin(puzzles, self._suggest(".pdf"))

    @cached_property
    def _export(self) -> "WorksheetExport":
        from desktop.features.worksheets.export import WorksheetExport

        return WorksheetExport(self._window, self._notice, self._pages.controller.solver, self._files.saver)


def _task(puzzle: Document) -> Task:
    heading = (lambda: puzzle.title) if puzzle.title else None
    return Task(id_of(position_line.write(puzzle.game, puzzle.record)), puzzle.game, puzzle.record.position, heading)
