"""The bundled puzzles, endless fresh ones, and those of a set."""

import random
import zlib
from collections.abc import Callable, Iterator
from functools import cache, partial

import resources
from core.cancelling import Monitor
from core.files import position_line
from core.files.puzzle_set import PuzzleSet
from core.model.document import Document
from core.model.position import Position
from core.model.record import Record
from core.study.puzzles import HARDEST, make_puzzle
from core.translation import tr
from desktop.state.activities.activity import Activity, Context
from desktop.state.activities.challenge import Challenge
from desktop.state.shown import Pager, Shown
from desktop.ui.choice import Choice

_SETS = "sets"  # progress in every set is kept under this name, as a game's is under its id


@cache
def bundled(game_id: str) -> dict[str, str]:
    """Easiest first, by an id made from the position, so that progress outlives a reordering."""
    with open(resources.path("puzzles", f"{game_id}.txt"), "rb") as file:
        return {f"{zlib.crc32(line):08x}": line.decode() for line in file.read().splitlines()}


def begin_next(asker: Activity, after: int = 0) -> None:
    """The first unsolved puzzle after number `after`, going round; with none left, a fresh one."""
    solved = asker.preferences.solved_puzzles(asker.game.id)
    numbers = [number for number, key in enumerate(bundled(asker.game.id), 1) if key not in solved]
    if numbers:
        begin_bundled(asker, min(numbers, key=lambda number: (number <= after, number)))
    else:
        begin_fresh(asker, random.randrange(1, 100_000), HARDEST)


def begin_bundled(asker: Activity, number: int) -> None:
    asker.requested.emit(BundledPuzzle(asker.context, number))


def begin_fresh(asker: Activity, seed: int, difficulty: int) -> None:
    game = asker.game

    def make(monitor: Monitor) -> Iterator[Position]:
        yield make_puzzle(game, seed, difficulty, monitor)

    def begin(start: Position) -> None:
        asker.requested.emit(FreshPuzzle(asker.context, start, seed, difficulty))

    asker.solver.submit((game, FreshPuzzle), make, begin)


class Puzzle(Challenge):
    """It has a document of its own, so Save and export take the puzzle and leave the user's game alone."""

    plays_on = True

    def __init__(self, context: Context, start: Position, heading: str) -> None:
        record = Record(start)
        super().__init__(context, Document(context.game, record, heading), record, heading)


class BundledPuzzle(Puzzle):
    def __init__(self, context: Context, number: int) -> None:
        puzzles = list(bundled(context.game.id).items())
        self._number = number
        self._id, line = puzzles[number - 1]
        heading = tr("Puzzle {number} of {count}", number=number, count=len(puzzles))
        super().__init__(context, position_line.load(line).record.position, heading)

    def on_solved(self) -> None:
        self.preferences.add_solved_puzzle(self.game.id, self._id)

    def onward(self) -> tuple[Choice, ...]:
        return (Choice(tr("Next puzzle"), partial(begin_next, self, self._number), primary=True),)


class FreshPuzzle(Puzzle):
    def __init__(self, context: Context, start: Position, seed: int, difficulty: int) -> None:
        super().__init__(context, start, tr("Fresh puzzle: seed {seed}, level {level}", seed=seed, level=difficulty))
        self._next = seed + 1, difficulty

    def onward(self) -> tuple[Choice, ...]:
        return (Choice(tr("Next puzzle"), partial(begin_fresh, self, *self._next), primary=True),)


def id_in_set(document: Document) -> str:
    return f"{zlib.crc32(position_line.write(document.game, document.record).encode()):08x}"


class SetPuzzle(Puzzle):
    """Number `index` of a set, from 0. `show` begins another, which may be of another game."""

    def __init__(
        self, context: Context, puzzles: PuzzleSet, ids: list[str], index: int, show: Callable[[int], object]
    ) -> None:
        document, count = puzzles.puzzles[index], len(ids)
        place = tr("Puzzle {number} of {count}", number=index + 1, count=count)
        super().__init__(context, document.record.position, document.title or place)
        self._title, self._ids, self._pager = puzzles.title, ids, Pager(place, index, count, show)
        self._solved = set(self.preferences.solved_puzzles(_SETS))

    def show(self) -> Shown:
        mark = " ✓" if self._ids[self._pager.page] in self._solved else ""
        solved = sum(key in self._solved for key in self._ids)
        text = tr("{place}{mark} · {solved} solved", place=self._pager.text, mark=mark, solved=solved)
        return super().show()._replace(title=self._title, pager=self._pager._replace(text=text))

    def on_solved(self) -> None:
        self.preferences.add_solved_puzzle(_SETS, self._ids[self._pager.page])
        self._solved.add(self._ids[self._pager.page])

    def onward(self) -> tuple[Choice, ...]:
        forward = self._pager.turn(1)
        return (Choice(tr("Next puzzle"), forward, primary=True),) if forward else ()
