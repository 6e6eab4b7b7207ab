"""What a solver says about a position, and how long it may think.

A margin is the first side's final total minus the second's under best play, whoever is to move.
"""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from core.model.position import FIRST, SECOND, BySide

T = TypeVar("T")


class Outcome(NamedTuple):
    """How the game ends with best play. An exact margin is a whole number, and is proved."""

    margin: float
    exact: bool = True
    tie_break: int = 0  # settles an exact margin of 0: 1 for the first side, -1 for the second
    bounds: tuple[int, int] | None = None  # of an estimate, the least and the most that the margin is proved to be

    @property
    def is_decided(self) -> bool:
        """Whether `winner` is proved."""
        return self.exact or (self.bounds is not None and not self.bounds[0] <= 0 <= self.bounds[1])

    @property
    def winner(self) -> int | None:
        """Of an estimate, the side that leads."""
        decider = (self.margin or self.tie_break) if self.exact else round(self.margin)
        return None if decider == 0 else FIRST if decider > 0 else SECOND

    @property
    def winners(self) -> list[int]:
        return [] if self.winner is None else [self.winner]

    def lead(self, side: int) -> float:
        return self.margin if side == FIRST else -self.margin

    def result_for(self, side: int) -> int:
        """1 for a win, 0 for a draw and -1 for a loss."""
        return 0 if self.winner is None else 1 if self.winner == side else -1

    def text(self, sign: str = "") -> str:
        """As the command line prints it: 3, or ~3 for an estimate. With `sign` "+", also +3."""
        return f"{self.margin:{sign}}" if self.exact else f"~{round(self.margin):{sign}}"

    def rank(self, side: int) -> tuple[float, int]:
        """The greater, the better for `side`."""
        return self.lead(side), self.tie_break if side == FIRST else -self.tie_break


class Proved(NamedTuple):
    """What a proof has found so far."""

    side: int  # to move
    bounds: tuple[int, int]  # of the margin
    move: str | None = None  # one that gets that side its bound; None if any does
    outcomes: Mapping[str, Outcome] = MappingProxyType({})  # after moves; once there are any, `move` is a best one
    is_final: bool = False  # or else the proof goes on


class Evaluation(NamedTuple):
    outcome: Outcome
    best_move: str | None  # None once the game is over
    depth: int = 0  # of an estimate, in moves
    moves: Mapping[str, Outcome] = MappingProxyType({})  # after those moves that the search has valued
    is_final: bool = True  # or else the search goes on

    def within(self, proved: Proved) -> "Evaluation":
        """These estimates, corrected by what is proved."""
        side, (low, high), best_move = proved.side, proved.bounds, self.best_move
        if proved.move and proved.outcomes:
            best, best_move = proved.outcomes[proved.move], proved.move
        else:
            best = Outcome(float(max(low, min(high, self.outcome.margin))), exact=False, bounds=proved.bounds)
            if best.is_decided and best.winner == side:  # the suggestion must keep a win that is called proved
                best_move = proved.move or best_move
        ceiling = Outcome(float(best.margin), exact=False)
        moves = {move: min(each, ceiling, key=lambda each: each.lead(side)) for move, each in self.moves.items()}
        moves = {move: best if move == best_move else proved.outcomes.get(move, each) for move, each in moves.items()}
        return self._replace(outcome=best, best_move=best_move, moves=moves)


class Budget(NamedTuple):
    """The most that a search may spend. A game that is always solved exactly takes no notice."""

    seconds: float | None = None
    nodes: int | None = None
    depth: int | None = None
    all_moves: bool = False  # it is to be spent on the outcome of every move, and not only of the best
    proves: bool = True  # or else it is all for estimates, since the proof is sought elsewhere

    def share(self, parts: int) -> "Budget":
        """What each of that many searches may spend."""
        return self._replace(
            seconds=self.seconds and self.seconds / parts, nodes=self.nodes and -(-self.nodes // parts)
        )


UNLIMITED = Budget()


class Assessment(NamedTuple):
    """What a review knows about a move: the outcome after it, and the best that its player could have had."""

    outcome: Outcome
    best: Outcome | None = None  # None where the previous move's outcome says it exactly
    best_move: str | None = None  # that has that outcome


class LazyMoves(Sequence[str]):
    """Moves that are written when asked for. A million strings would take 70 MiB."""

    def __init__(self, length: int, move: Callable[[int], str]) -> None:
        self._numbers, self._move = range(length), move

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[str]:
        return map(self._move, self._numbers)

    def __getitem__(self, index: Any) -> Any:
        numbers = self._numbers[index]
        return list(map(self._move, numbers)) if isinstance(numbers, range) else self._move(numbers)


def joined(first: list[str], rest: Sequence[str]) -> Sequence[str]:
    if isinstance(rest, list):
        return first + rest
    count, move = len(first), rest._move if isinstance(rest, LazyMoves) else rest.__getitem__
    return LazyMoves(count + len(rest), lambda number: first[number] if number < count else move(number - count))


class BestLine(NamedTuple):
    moves: Sequence[str]
    totals: BySide
    owners: bytes  # who takes each cell from here on: a side, or NOBODY
    outcome: Outcome  # exact if every move is proved best


def last(search: Iterator[T | None]) -> T:
    """Run a search to its end, and give its last answer."""
    return deque((answer for answer in search if answer is not None), maxlen=1)[0]
