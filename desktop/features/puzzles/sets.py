"""Puzzle sets: solving one, making one, adding to one, and printing one."""

import itertools
import os
import random
import re
from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtCore import QObject

from core.cancelling import Monitor
from core.errors import FloeError
from core.files import position_line, puzzle_set
from core.files.disk import read_file
from core.files.puzzle_set import PuzzleSet
from core.model.document import TITLE_SHOWN, Document
from core.model.game import AnyGame
from core.model.position import Position, require_two_sides
from core.study.puzzles import make_set
from core.translation import printable, sentences, tr, tr_count
from desktop.features.puzzles.new_set_dialog import NewSetDialog
from desktop.features.puzzles.puzzle import id_of
from desktop.features.puzzles.series import Series, Task
from desktop.files.file_dialogs import ask_to_extend, ask_to_write
from desktop.ui.choice import Choice
from desktop.workspace.workspace import OpenedSet, Workspace


class PuzzleSets(QObject):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._notice = workspace.notice

    def begin(self, puzzles: PuzzleSet, path: str | None) -> None:
        if not self._are_for_two(document.record.start for document in puzzles.puzzles):
            return
        self._workspace.last_set = OpenedSet(puzzles, path)
        Series(self._workspace, list(map(_task, puzzles.puzzles)), puzzles.title[:TITLE_SHOWN]).show(0)

    def _are_for_two(self, positions: Iterable[Position]) -> bool:
        """Or else it says so."""
        try:
            for position in positions:
                require_two_sides(position, tr("A puzzle needs two sides."))
        except FloeError as error:
            self._notice.say(tr("A set is for two sides"), str(error), alarm=True)
            return False
        return True

    def _unused_name(self, game: AnyGame) -> str:
        folder = os.path.dirname(self._workspace.suggested_set_path(".txt"))
        name = re.sub(r"\W+", "-", tr("{game} puzzles", game=tr(game.short_title)).lower())
        paths = (os.path.join(folder, f"{name}-{number}.txt") for number in itertools.count(1))
        return next(path for path in paths if not os.path.lexists(path))

    def make(self) -> None:
        controller, seed = self._workspace.controller, random.randrange(100_000)
        game, dialog = controller.game, NewSetDialog(self._workspace.window, controller.game)
        if not dialog.run():
            return
        count, shape, entries = dialog.count.value(), dialog.shape, list[bytes]()
        if not (
            path := ask_to_write(
                self._workspace.window, tr("New puzzle set"), self._unused_name(game), tr("Puzzle sets")
            )
        ):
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
            if len(entries) == count and self._workspace.saver.write(path, [heading, *entries]):
                self._workspace.open_file(path)

        cancel = partial(controller.solver.cancel, self)
        self._notice.begin_work(tr("Making puzzles…"), cancel)
        controller.solver.submit(self, work, receive)

    def add_position(self) -> None:
        activity, name = self._workspace.controller.activity, self._workspace.controller.shown.title
        assert activity.position is not None
        if not self._are_for_two([activity.position]):
            return
        entry = puzzle_set.entry(position_line.of_position(activity.game, activity.position), name)
        path = ask_to_extend(
            self._workspace.window,
            tr("Add to a puzzle set"),
            self._workspace.suggested_set_path(".txt"),
            tr("Puzzle sets"),
        )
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
        if self._are_for_two(each.record.start for each in grown.puzzles) and self._workspace.saver.write(path, [text]):
            self._workspace.last_set = OpenedSet(grown, path)
            told = tr_count(
                "“{name}” now has {count:,} puzzle.",
                "“{name}” now has {count:,} puzzles.",
                len(grown.puzzles),
                name=name,
            )
            choices = [Choice(tr("Open the set"), partial(self._workspace.open_file, path))]
            self._notice.say(tr("The position is added"), told, choices, temporary=True)


def _task(puzzle: Document) -> Task:
    heading = (lambda: puzzle.title) if puzzle.title else None
    return Task(id_of(position_line.write(puzzle.game, puzzle.record)), puzzle.game, puzzle.record.position, heading)
