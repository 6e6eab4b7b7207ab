"""The bundled puzzles, and endless fresh ones."""

import random
import zlib
from collections.abc import Iterator
from functools import cache, partial

import resources
from core.cancelling import Monitor
from core.files import position_line
from core.model.document import Document
from core.model.pattern import Pattern
from core.model.position import Position
from core.model.record import Record
from core.study.puzzles import HARDEST, make_puzzle, theme_of
from core.translation import tr, tr_later
from desktop.state.activity import Activity, Context, Wording
from desktop.state.challenge import Challenge, PlayedMove
from desktop.storage.preferences import Mark
from desktop.ui.choice import Choice


def id_of(line: str) -> str:
    """Made from the position's line, so that progress outlives a reordering."""
    return f"{zlib.crc32(line.encode()):08x}"


@cache
def bundled(game_id: str) -> dict[str, str]:
    """In their order, by id."""
    with open(resources.path("puzzles", f"{game_id}.txt"), encoding="utf-8") as file:
        return {id_of(line): line for line in file.read().splitlines()}


def begin_next(asker: Activity) -> None:
    """From a puzzle, solved or not, it is the one that follows."""
    if isinstance(asker, Puzzle):
        asker.go_on()
    else:
        _begin_unsolved(asker, 0)


def _begin_unsolved(asker: Activity, after: int) -> None:
    """The first after number `after`, going round. Then come those that took help, and then fresh ones."""
    marks = asker.preferences.marks(asker.game.id)
    left = {
        number: (key in marks, number < after, number)
        for number, key in enumerate(bundled(asker.game.id), 1)
        if marks.get(key) is not Mark.CLEAN and number != after
    }
    if left:
        begin_bundled(asker, min(left, key=left.__getitem__))
    else:
        begin_fresh(asker, random.randrange(1, 100_000), HARDEST)


def begin_bundled(asker: Activity, number: int) -> None:
    asker.begin(BundledPuzzle(asker.context, number))


def begin_fresh(asker: Activity, seed: int, difficulty: int) -> None:
    game = asker.game

    def make(monitor: Monitor) -> Iterator[Position]:
        yield make_puzzle(game, seed, difficulty, monitor)

    def begin(start: Position) -> None:
        asker.begin(FreshPuzzle(asker.context, start, seed, difficulty))

    asker.solver.submit((game, FreshPuzzle), make, begin)


class Puzzle(Challenge):
    """It has a document of its own, so Save and export take the puzzle and leave the user's game alone."""

    plays_on = True

    def __init__(self, context: Context, start: Position, heading: Wording, played: PlayedMove | None = None) -> None:
        record = Record(start)
        super().__init__(context, Document(context.game, record, heading), record, heading, played)

    def go_on(self) -> None:
        """To the next puzzle."""
        raise NotImplementedError

    def choices_when_solved(self) -> tuple[Choice, ...]:
        return (Choice(tr("Next puzzle"), self.go_on, primary=True),)

    def choices_while_unsolved(self) -> tuple[Choice, ...]:
        return (Choice(tr("Skip"), self.go_on),)

    def find_theme(self, monitor: Monitor) -> Pattern | None:
        return theme_of(self.game, self.record.start, monitor)


class MarkedPuzzle(Puzzle):
    """A puzzle whose solve is remembered. So is a slip, or opening it again would make the next try a first one."""

    def __init__(
        self,
        context: Context,
        start: Position,
        heading: Wording,
        group: str,
        key: str,
        played: PlayedMove | None = None,
    ) -> None:
        super().__init__(context, start, heading, played)
        self._group = group
        self._key = key

    def on_slip(self) -> None:
        super().on_slip()
        self.preferences.add_slip(self._group, self._key)

    def on_solved(self) -> None:
        self._is_helped |= self.preferences.has_slip(self._group, self._key)
        self.preferences.add_mark(self._group, self._key, is_clean=not self._is_helped)


class BundledPuzzle(MarkedPuzzle):
    def __init__(self, context: Context, number: int) -> None:
        puzzles = list(bundled(context.game.id).items())
        self._number = number
        key, line = puzzles[number - 1]
        heading = partial(tr, tr_later("Puzzle {number} of {count}"), number=number, count=len(puzzles))
        super().__init__(context, position_line.load(line).record.position, heading, context.game.id, key)

    def go_on(self) -> None:
        _begin_unsolved(self, self._number)


class FreshPuzzle(Puzzle):
    def __init__(self, context: Context, start: Position, seed: int, difficulty: int) -> None:
        heading = partial(tr, tr_later("Fresh puzzle: seed {seed}, difficulty {number}"), seed=seed, number=difficulty)
        super().__init__(context, start, heading)
        self._next = seed + 1, difficulty

    def go_on(self) -> None:
        begin_fresh(self, *self._next)
