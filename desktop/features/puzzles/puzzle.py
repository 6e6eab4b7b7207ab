"""Single puzzles: the ones that are bundled with Floe, and endless fresh ones that are made from a seed."""

import random
import zlib
from collections.abc import Iterator
from functools import cache

import resources
from core.cancelling import Monitor
from core.files import position_line
from core.model.document import Document
from core.model.position import Position
from core.model.record import Record
from core.study.puzzles import HARDEST, make_puzzle, theme_of
from core.study.story import Story
from core.translation import tr
from desktop.state.activity import Activity, Context, Wording
from desktop.state.challenge import Challenge, PlayedMove
from desktop.storage.preferences import Mark
from desktop.ui.choice import Choice

_RANDOM_SEEDS = 100_000


def puzzle_id_of(line: str) -> str:
    """Return a puzzle's id, which is made from its `floe:` line so that progress outlives a reordering."""
    return f"{zlib.crc32(line.encode()):08x}"


@cache
def bundled_puzzles(game_id: str) -> dict[str, str]:
    """Return the `floe:` lines of a game's bundled puzzles, by their ids and in their order."""
    with open(resources.path("puzzles", f"{game_id}.txt"), encoding="utf-8") as file:
        return {puzzle_id_of(line): line for line in file.read().splitlines()}


def random_seed() -> int:
    """Return a seed for a fresh puzzle, short enough to pass on to somebody else."""
    return random.randrange(1, _RANDOM_SEEDS)


def begin_next_puzzle(in_view: Activity) -> None:
    """Go on from the puzzle in view, solved or not. From any other activity, begin the first unsolved puzzle."""
    if isinstance(in_view, Puzzle):
        in_view.go_on()
    else:
        _begin_unsolved_puzzle(in_view, after=0)


def _begin_unsolved_puzzle(in_view: Activity, after: int) -> None:
    """Begin the first unsolved bundled puzzle after number `after`, going round at the end.

    If there is none, begin one that was solved with help, and if there is none of those either, a fresh one.
    """
    marks = in_view.preferences.marks(in_view.game.id)
    puzzle_ids = list(bundled_puzzles(in_view.game.id))
    numbers_going_round = [*range(after + 1, len(puzzle_ids) + 1), *range(1, after)]
    for wanted_mark in (None, Mark.HELPED):
        for number in numbers_going_round:
            if marks.get(puzzle_ids[number - 1]) is wanted_mark:
                begin_bundled_puzzle(in_view, number)
                return
    begin_fresh_puzzle(in_view, random_seed(), HARDEST)


def begin_bundled_puzzle(in_view: Activity, number: int) -> None:
    """Begin the bundled puzzle with that number, which counts from 1."""
    in_view.begin(BundledPuzzle(in_view.context, number))


def begin_fresh_puzzle(in_view: Activity, seed: int, difficulty: int) -> None:
    """Have the solver make a puzzle, and then begin it, unless the user has left `in_view` meanwhile."""
    game = in_view.game

    def make(monitor: Monitor) -> Iterator[Position]:
        yield make_puzzle(game, seed, difficulty, monitor)

    def begin(start: Position) -> None:
        in_view.begin(FreshPuzzle(in_view.context, start, seed, difficulty))

    in_view.solver.submit((game, FreshPuzzle), make, begin)


class Puzzle(Challenge):
    """A challenge with a document of its own, so that Save and Export take the puzzle and not the user's game."""

    plays_on = True

    def __init__(self, context: Context, start: Position, heading: Wording, played: PlayedMove | None = None) -> None:
        """Begin on a new record and document. In a puzzle from a real game, `played` is the move that was made."""
        record = Record(start)
        super().__init__(context, Document(context.game, record, heading), record, heading, played)

    def go_on(self) -> None:
        """Begin the puzzle that follows this one."""
        raise NotImplementedError

    def choices_when_solved(self) -> tuple[Choice, ...]:
        """Return the button that goes on to the next puzzle."""
        return (Choice(tr("Next puzzle"), self.go_on, primary=True),)

    def choices_for_studying(self) -> tuple[Choice, ...]:
        """Return the button that explains the puzzle, and before it one that plays on, if moves are left."""
        why = super().choices_for_studying()
        if self.record.position.turn is None:
            return why
        return self.command_choice(tr("Play it out"), "play out"), *why

    def choices_while_unsolved(self) -> tuple[Choice, ...]:
        """Return the button that skips this puzzle."""
        return (Choice(tr("Skip"), self.go_on),)

    def find_theme(self, monitor: Monitor) -> Story | None:
        """Return the story of the idea that the puzzle's starting position is about, if any."""
        return theme_of(self.game, self.record.start, monitor)


class MarkedPuzzle(Puzzle):
    """A puzzle whose solve is remembered in the preferences.

    A wrong try is remembered too, so that opening the puzzle again does not give a clean start.
    """

    def __init__(
        self,
        context: Context,
        start: Position,
        heading: Wording,
        mark_group: str,
        puzzle_id: str,
        played: PlayedMove | None = None,
    ) -> None:
        super().__init__(context, start, heading, played)
        self._mark_group = mark_group
        self._puzzle_id = puzzle_id

    def on_slip(self) -> None:
        """Count the solve as helped, and store the slip in the preferences."""
        super().on_slip()
        self.preferences.add_slip(self._mark_group, self._puzzle_id)

    def on_solved(self) -> None:
        """Store the puzzle's mark: clean, or helped if the user has slipped in it now or earlier."""
        if self.preferences.has_slip(self._mark_group, self._puzzle_id):
            self._is_helped = True
        self.preferences.add_mark(self._mark_group, self._puzzle_id, is_clean=not self._is_helped)


class BundledPuzzle(MarkedPuzzle):
    """One of the numbered puzzles that come with Floe."""

    def __init__(self, context: Context, number: int) -> None:
        puzzles = list(bundled_puzzles(context.game.id).items())
        puzzle_id, line = puzzles[number - 1]

        def heading() -> str:
            return tr("Puzzle {number} of {count}", number=number, count=len(puzzles))

        start = position_line.load(line).record.position
        super().__init__(context, start, heading, context.game.id, puzzle_id)
        self._number = number

    def go_on(self) -> None:
        """Begin the next bundled puzzle that is unsolved or was helped, or else a fresh one."""
        _begin_unsolved_puzzle(self, after=self._number)


class FreshPuzzle(Puzzle):
    """A puzzle that was made from a seed. Its solve is not remembered."""

    def __init__(self, context: Context, start: Position, seed: int, difficulty: int) -> None:
        def heading() -> str:
            return tr("Fresh puzzle: seed {seed}, difficulty {number}", seed=seed, number=difficulty)

        super().__init__(context, start, heading)
        self._seed = seed
        self._difficulty = difficulty

    def go_on(self) -> None:
        """Begin the fresh puzzle of the next seed, at the same difficulty."""
        begin_fresh_puzzle(self, self._seed + 1, self._difficulty)
