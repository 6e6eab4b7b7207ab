"""Puzzle sets: solving one, making one, and adding a position to one."""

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
from core.model.dealer import PuzzleShape
from core.model.document import LONGEST_SHOWN_TITLE, Document
from core.model.game import AnyGame
from core.model.position import Position, require_two_sides
from core.study.puzzles import make_puzzle_set
from core.translation import join_sentences, make_printable, tr, tr_count
from desktop.features.puzzles.bundled import puzzle_id_of
from desktop.features.puzzles.new_set_dialog import NewSetDialog
from desktop.features.puzzles.series import Series, Task
from desktop.files.file_dialogs import ask_to_append, ask_to_write
from desktop.ui.choice import Choice
from desktop.workspace.workspace import OpenedSet, Workspace

_RANDOM_SEEDS = 100_000


class PuzzleSets(QObject):
    """The commands for solving a puzzle set, making a new one, and adding a position to one."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._notice = workspace.notice

    def begin_solving(self, puzzles: PuzzleSet, path: str | None) -> None:
        """Open the first puzzle of a set that has been read from `path`, or pasted if that is None."""
        if not self._check_two_sides(puzzle.record.start for puzzle in puzzles.puzzles):
            return
        self._workspace.last_set = OpenedSet(puzzles, path)
        tasks = [_task_for(puzzle) for puzzle in puzzles.puzzles]
        Series(self._workspace, tasks, puzzles.title[:LONGEST_SHOWN_TITLE]).open_puzzle(0)

    def _check_two_sides(self, positions: Iterable[Position]) -> bool:
        """Tell whether all the positions are for two sides. If one is not, also show a notice that says so."""
        try:
            for position in positions:
                require_two_sides(position, tr("A puzzle needs two sides."))
        except FloeError as error:
            self._notice.say(tr("A set is for two sides"), str(error), alarm=True)
            return False
        return True

    # Making a set

    def ask_and_make_set(self) -> None:
        """Ask what puzzles to make for the game in view and for a file, and then make, write and open the set."""
        window = self._workspace.window
        game = self._workspace.controller.game
        dialog = NewSetDialog(window, game)
        if not dialog.run():
            return
        count = dialog.count_box.value()
        shape = dialog.shape  # The dialog is deleted while the next one is open.
        path = ask_to_write(window, tr("New puzzle set"), self._unused_path(game), tr("Puzzle sets"))
        if path:
            self._make_set(game, count, shape, path)

    def _unused_path(self, game: AnyGame) -> str:
        """Return a path such as "cards-puzzles-1.txt", in the last set's folder, at which there is no file yet."""
        folder = os.path.dirname(self._workspace.suggested_set_path(".txt"))
        stem = re.sub(r"\W+", "-", tr("{game} puzzles", game=tr(game.short_title)).lower())
        number = 1
        while True:
            path = os.path.join(folder, f"{stem}-{number}.txt")
            if not os.path.lexists(path):
                return path
            number += 1

    def _make_set(self, game: AnyGame, count: int, shape: PuzzleShape, path: str) -> None:
        """Have the solver make puzzles, with its progress in a notice. Write and open the set when the last comes."""
        solver = self._workspace.controller.solver
        cancel = partial(solver.cancel, self)
        seed = random.randrange(_RANDOM_SEEDS)
        entries: list[bytes] = []

        def make_puzzles(monitor: Monitor) -> Iterator[Position | FloeError]:
            try:
                yield from make_puzzle_set(game, seed, count, monitor, shape)
            except FloeError as error:
                yield error

        def on_made(result: Position | FloeError) -> None:
            if isinstance(result, FloeError):
                self._notice.say(tr("Could not make the set"), str(result), alarm=True)
                return
            entries.append(puzzle_set.encode_entry(position_line.of_position(game, result), ""))
            self._notice.show_progress(cancel, len(entries) / count)
            if len(entries) == count:
                self._write_and_open(game, entries, path)

        self._notice.show_work_in_progress(tr("Making puzzles…"), cancel)
        solver.submit(self, make_puzzles, on_made)

    def _write_and_open(self, game: AnyGame, entries: list[bytes], path: str) -> None:
        """Write a set's file from a heading and the entries, and open the file if that worked."""
        heading = puzzle_set.encode_heading(tr("{game} puzzles", game=tr(game.title)))
        if self._workspace.saver.write(path, [heading, *entries]):
            self._workspace.open_file(path)

    # Adding to a set

    def add_position_in_view(self) -> None:
        """Ask for a set's file, which may be a new one, and add the position in view to it as a puzzle."""
        workspace = self._workspace
        activity = workspace.controller.activity
        position = activity.position
        assert position is not None
        if not self._check_two_sides([position]):
            return
        entry = puzzle_set.encode_entry(
            position_line.of_position(activity.game, position), workspace.controller.shown.title
        )
        suggested_path = workspace.suggested_set_path(".txt")
        path = ask_to_append(workspace.window, tr("Add to a puzzle set"), suggested_path, tr("Puzzle sets"))
        if path:
            self._append_entry(entry, path)

    def _append_entry(self, entry: bytes, path: str) -> None:
        """Add a puzzle to the set at `path`, or start a new set there, and show how that went.

        A file that is not a set of puzzles for two sides is left unchanged.
        """
        name = make_printable(os.path.basename(path))
        title_if_new, _ = os.path.splitext(name)
        try:
            old_contents = read_file(path) if os.path.exists(path) else b""
            new_contents = puzzle_set.with_entry_appended(old_contents, entry, title_if_new)
            new_set = puzzle_set.parse(new_contents.decode())
        except FloeError as error:
            detail = join_sentences(str(error), tr("It is unchanged."))
            self._notice.say(tr("“{name}” is no puzzle set", name=name), detail, alarm=True)
            return
        if not self._check_two_sides(puzzle.record.start for puzzle in new_set.puzzles):
            return
        if self._workspace.saver.write(path, [new_contents]):
            self._workspace.last_set = OpenedSet(new_set, path)
            self._say_position_added(name, len(new_set.puzzles), path)

    def _say_position_added(self, name: str, puzzle_count: int, path: str) -> None:
        """Show a notice that says how many puzzles the set now has, with a button that opens the set."""
        detail = tr_count(
            "“{name}” now has {count:,} puzzle.", "“{name}” now has {count:,} puzzles.", puzzle_count, name=name
        )
        open_set = Choice(tr("Open the set"), partial(self._workspace.open_file, path))
        self._notice.say(tr("The position is added"), detail, [open_set], temporary=True)


def _task_for(puzzle: Document) -> Task:
    """Return the task for one of a set's puzzles, headed by the puzzle's title if it has one."""

    def heading() -> str:
        return puzzle.title

    puzzle_id = puzzle_id_of(position_line.of_record(puzzle.game, puzzle.record))
    return Task(puzzle_id, puzzle.game, puzzle.record.position, heading if puzzle.title else None)
