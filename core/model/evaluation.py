"""What a solver says about a position, and how long it may think.

A margin is the first side's final total minus the second's under best play, whoever is to move.
"""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, TypeVar, overload

from core.model.position import FIRST
from core.translation import tr

T = TypeVar("T")


class Outcome(NamedTuple):
    """How the game ends with best play. An exact margin is a whole number, and is proved."""

    margin: float
    exact: bool = True
    tie_break: int = 0  # settles an exact margin of 0: 1 for the first side, -1 for the second

    def lead(self, side: int) -> float:
        return self.margin if side == FIRST else -self.margin

    def text(self, sign: str = "") -> str:
        """As the command line prints it: 3, or ~3 for an estimate. With `sign` "+", also +3."""
        return f"{self.margin:{sign}}" if self.exact else f"~{round(self.margin):{sign}}"

    def rank(self, side: int) -> tuple[float, int]:
        """The greater, the better for `side`."""
        return self.lead(side), self.tie_break if side == FIRST else -self.tie_break


class Evaluation(NamedTuple):
    outcome: Outcome
    best_move: str | None  # None once the game is over
    depth: int = 0  # of an estimate, in moves
    moves: Mapping[str, Outcome] = MappingProxyType({})  # after those moves that the search has valued


class Budget(NamedTuple):
    """The most that a search may spend. A game that is always solved exactly takes no notice."""

    seconds: float | None = None
    nodes: int | None = None
    depth: int | None = None
    all_moves: bool = False  # it is to be spent on the outcome of every move, and not only of the best

    def share(self, parts: int) -> "Budget":
        """What each of that many searches may spend."""
        return self._replace(
            seconds=self.seconds and self.seconds / parts, nodes=self.nodes and -(-self.nodes // parts)
        )


UNLIMITED = Budget()


class Loss(NamedTuple):
    """How much worse a move is than the best one."""

    amount: float
    exact: bool = True

    def __str__(self) -> str:
        return f"{self.amount:,}" if self.exact else tr("about {amount:,}", amount=round(self.amount))


class Assessment(NamedTuple):
    """What a review knows about a move: the outcome after it, and the best that its player could have had."""

    outcome: Outcome
    best: Outcome | None = None  # from the same search; None where the previous move's outcome says it exactly


class LazyMoves(Sequence[str]):
    """Moves that are written when asked for. A million strings would take 70 MiB."""

    def __init__(self, length: int, move: Callable[[int], str]) -> None:
        self._numbers, self._move = range(length), move

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[str]:
        return map(self._move, self._numbers)

    @overload
    def __getitem__(self, index: int) -> str: ...

    @overload
    def __getitem__(self, index: slice) -> list[str]: ...

    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            return list(map(self._move, self._numbers[index]))
        return self._move(self._numbers[index])


def joined(first: list[str], rest: Sequence[str]) -> Sequence[str]:
    if not isinstance(rest, LazyMoves):
        return [*first, *rest]
    count, move = len(first), rest._move
    return LazyMoves(count + len(rest), lambda number: first[number] if number < count else move(number - count))


class BestLine(NamedTuple):
    moves: Sequence[str]
    totals: tuple[int, int]
    owners: bytes  # who takes each cell from here on: a side, or NOBODY
    exact: bool = True


def last(search: Iterator[T | None]) -> T:
    """Run a search to its end, and give its last answer."""
    return deque((answer for answer in search if answer is not None), maxlen=1)[0]
