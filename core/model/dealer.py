"""Where a game's deals and puzzle positions come from."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Generic, NamedTuple

from core.cancelling import Monitor
from core.errors import ImpossiblePositionError
from core.model.deal import D, Row
from core.model.position import P
from core.model.rules import RowRules
from core.translation import tr

if TYPE_CHECKING:
    from random import Random

_SEED_BITS = 40
_USUAL_DIFFICULTY = 3  # At this difficulty, a puzzle's row has the usual size.
_LONGEST_OPENING = 5  # The easiest puzzles come after this many moves.


class PuzzleShape(NamedTuple):
    """What is asked of a puzzle: its number of cells, and its least and greatest values.

    None leaves the figure to the difficulty and the game.
    """

    size: int | None = None
    least: int | None = None
    most: int | None = None
    is_fresh: bool = False  # True asks for a position in which no move has been made.


ANY_SHAPE = PuzzleShape()


class Dealer(ABC, Generic[P, D]):
    """The part of a game that makes random deals. A seed of None gives another deal each time."""

    sample: tuple[int, ...] = ()  # This is a well-known row, or empty if the game has none.
    puzzle_sizes: range  # The window offers these sizes for a puzzle set.
    has_fresh_puzzles = False  # This says whether the dealer heeds `PuzzleShape.is_fresh`.

    @abstractmethod
    def random_deal(self, seed: int | None, size: int | None = None) -> D:
        """Return a random deal of `size` cells, or by default of the game's usual size."""

    @abstractmethod
    def deal_again(self, deal: D, seed: int | None) -> D:
        """Return a deal like `deal` for the next game. With no seed, copy `deal` if a game can start on it."""

    def match_candidates(self, random: "Random") -> Iterator[D]:
        """Yield endless deals from which to pick a fair one, or none if the game's deals are too large to solve."""
        return iter(())

    def is_of_match_size(self, deal: D) -> bool:
        """Return whether `deal` has a size that `match_candidates` also deals."""
        return False

    @abstractmethod
    def puzzle_candidates(self, seed: int, difficulty: int, shape: PuzzleShape, monitor: Monitor) -> Iterator[P]:
        """Yield many positions that can be solved exactly. The greater the difficulty, the more is left to foresee."""


class RowDealer(Dealer[P, Row]):
    """The dealer of a game on one row, which draws each value evenly from a range."""

    usual_size: int
    usual_values: tuple[int, int]  # These are the least and the greatest.
    usual_check_size: int  # By default `floe check` tries no longer row.
    # After a pass, `floe check` suggests this size, least value and greatest value, since judges often have them.
    suggested_check_limits: tuple[int, int, int]
    has_fresh_puzzles = True

    def __init__(self, rules: RowRules[P]) -> None:
        self._rules = rules

    def random_rows(self, size: int, least: int, most: int, seed: int | None) -> Iterator[Row]:
        """Return an endless iterator of rows with `size` values from `least` to `most`.

        Raises ImpossiblePositionError at once if the game does not allow such rows.
        """
        from random import Random  # Importing it here keeps it off the start-up of `solve`.

        self._rules.check_size(size)
        self._check_values(least, most)
        # random() is the only method of Random whose numbers for a seed stay the same in every version of Python.
        return _endless_rows(size, least, most, Random(seed).random)

    def _check_values(self, least: int, most: int) -> None:
        """Raise ImpossiblePositionError unless the game allows both values, and `least` is at most `most`."""
        for name, value in ((tr("The smallest value"), least), (tr("The largest value"), most)):
            if fault := self._rules.value_fault(value, name):
                raise ImpossiblePositionError(fault)
        if least > most:
            message = tr("The smallest value, {least:,}, is above the largest, {most:,}.", least=least, most=most)
            raise ImpossiblePositionError(message)

    def random_deal(self, seed: int | None, size: int | None = None) -> Row:
        """Return a random row of the game's usual values, with `size` cells or by default the usual number."""
        if size is None:
            size = self.usual_size
        least, most = self.usual_values
        return next(self.random_rows(size, least, most, seed))

    def deal_again(self, deal: Row, seed: int | None) -> Row:
        """Return a random row as long as `deal`, or with no seed a copy of `deal`."""
        if seed is None:
            return Row(deal.values)
        return self.random_deal(seed, len(deal))

    def match_candidates(self, random: "Random") -> Iterator[Row]:
        """Yield rows of the usual size or one more, since with an even number of cards the first side cannot lose."""
        while True:
            seed = random.getrandbits(_SEED_BITS)
            size = self.usual_size + random.randrange(2)
            yield self.random_deal(seed, size)

    def is_of_match_size(self, deal: Row) -> bool:
        """Return whether the row has the usual number of cells, or one more."""
        return len(deal) in (self.usual_size, self.usual_size + 1)

    def puzzle_candidates(self, seed: int, difficulty: int, shape: PuzzleShape, monitor: Monitor) -> Iterator[P]:
        """Yield random rows after a few random moves. A greater difficulty has a longer row and fewer moves."""
        from random import Random

        random = Random(seed)
        longest_opening = 0 if shape.is_fresh else self._longest_opening(difficulty)
        for row in self._puzzle_rows(seed, difficulty, shape):
            # Half of the openings are a move shorter, so that either side can be the one to move.
            opening_length = longest_opening - int(random.random() * 2)
            position = self._rules.start(row)
            for _ in range(opening_length):
                if moves := position.moves():
                    position = position.play(moves[int(random.random() * len(moves))])
            yield position

    def _puzzle_rows(self, seed: int, difficulty: int, shape: PuzzleShape) -> Iterator[Row]:
        """Return endless rows of the shape. Where the shape leaves them open, size and values grow with difficulty."""
        usual_least, usual_most = self.usual_values
        size = self.usual_size + difficulty - _USUAL_DIFFICULTY if shape.size is None else shape.size
        least = usual_least if shape.least is None else shape.least
        most = usual_most + difficulty - 1 if shape.most is None else shape.most
        return self.random_rows(size, least, most, seed)

    def _longest_opening(self, difficulty: int) -> int:
        """Return the most random moves that are played before a puzzle of this difficulty."""
        return max(0, _LONGEST_OPENING - (difficulty - 1))


def _endless_rows(size: int, least: int, most: int, draw_fraction: Callable[[], float]) -> Iterator[Row]:
    """Yield rows of `size` random values from `least` to `most`. `draw_fraction` gives a number from 0 up to 1."""
    value_count = most - least + 1
    while True:
        yield Row(least + int(draw_fraction() * value_count) for _ in range(size))
