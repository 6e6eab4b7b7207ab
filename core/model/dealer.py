"""Where a game's deals and puzzle positions come from."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import TYPE_CHECKING, Generic, NamedTuple

from core.cancelling import Monitor
from core.errors import ImpossiblePositionError
from core.model.deal import D, Row
from core.model.position import P
from core.model.rules import RowRules
from core.translation import tr

if TYPE_CHECKING:
    from random import Random


class Shape(NamedTuple):
    """What is asked of a puzzle's deal. None leaves it to the difficulty and the game."""

    size: int | None = None
    least: int | None = None
    most: int | None = None
    is_fresh: bool | None = None  # no move has been made


ANY_SHAPE = Shape()


class Dealer(ABC, Generic[P, D]):
    sample: tuple[int, ...] = ()  # a well-known row
    puzzle_sizes: range  # that are offered
    has_fresh_puzzles = False  # in which no move has been made

    @abstractmethod
    def random_deal(self, seed: int | None, size: int | None = None) -> D:
        """By default of the usual size."""

    @abstractmethod
    def deal_again(self, deal: D, seed: int | None) -> D:
        """For the next game: one of its size, or with no seed the same one, if a game can start on that."""

    def match_candidates(self, random: "Random") -> Iterator[D]:
        """Endless deals from which to pick a fair one, or none if they are too large to solve."""
        return iter(())

    def is_of_match_size(self, deal: D) -> bool:
        """Whether one of those could take its place."""
        return False

    @abstractmethod
    def puzzle_candidates(self, seed: int, difficulty: int, shape: Shape, monitor: Monitor) -> Iterator[P]:
        """Many positions that can be solved exactly. The greater the difficulty, the more there is to see ahead."""


class RowDealer(Dealer[P, Row]):
    usual_size: int
    usual_values: tuple[int, int]
    usual_check_size: int  # the longest row that `floe check` tries unless it is told
    wide_check: tuple[int, int, int]  # the size and values that it then suggests, as judges often have them
    has_fresh_puzzles = True

    def __init__(self, rules: RowRules[P]) -> None:
        self._rules = rules

    def random_rows(self, size: int, least: int, most: int, seed: int | None) -> Iterator[Row]:
        """Endless rows. The arguments are checked at once."""
        from random import Random  # kept off the start-up of `solve`

        self._rules.check_size(size)
        for name, value in ((tr("The smallest value"), least), (tr("The largest value"), most)):
            if fault := self._rules.value_fault(value, name):
                raise ImpossiblePositionError(fault)
        if least > most:
            text = tr("The smallest value, {least:,}, is above the largest, {most:,}.", least=least, most=most)
            raise ImpossiblePositionError(text)
        # Of Random's methods, Python promises only of random() that a seed gives the same numbers in every version.
        draw = Random(seed).random
        choices = most - least + 1
        return iter(lambda: Row(least + int(draw() * choices) for _ in range(size)), None)

    def random_deal(self, seed: int | None, size: int | None = None) -> Row:
        return next(self.random_rows(self.usual_size if size is None else size, *self.usual_values, seed))

    def deal_again(self, deal: Row, seed: int | None) -> Row:
        return Row(deal.values) if seed is None else self.random_deal(seed, len(deal))

    def match_candidates(self, random: "Random") -> Iterator[Row]:
        """The length varies, since with an even number of cards the first player cannot lose."""
        while True:
            yield self.random_deal(random.getrandbits(40), self.usual_size + random.randrange(2))

    def is_of_match_size(self, deal: Row) -> bool:
        return len(deal) - self.usual_size in range(2)

    def puzzle_candidates(self, seed: int, difficulty: int, shape: Shape, monitor: Monitor) -> Iterator[P]:
        """With the difficulty the row grows, and fewer moves are played."""
        from random import Random

        random = Random(seed)
        size = self.usual_size + difficulty - 3 if shape.size is None else shape.size
        longest = 0 if shape.is_fresh else self._opening_length(difficulty)
        least = self.usual_values[0] if shape.least is None else shape.least
        most = self.usual_values[1] + difficulty - 1 if shape.most is None else shape.most
        for row in self.random_rows(size, least, most, seed):
            position = self._rules.start(row)
            for _ in range(longest - int(random.random() * 2)):
                if moves := position.moves():
                    position = position.play(moves[int(random.random() * len(moves))])
            yield position

    def _opening_length(self, difficulty: int) -> int:
        return max(0, 6 - difficulty)
