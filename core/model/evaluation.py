"""What a solver says about a position, and how long it may think.

A margin is the first side's final total minus the second's under best play, whoever is to move.
"""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from core.model.position import FIRST


class Outcome(NamedTuple):
    """How the game ends with best play. An exact margin is a whole number, and is proved."""

    margin: float
    exact: bool = True
    tie_break: int = 0  # settles an exact margin of 0: 1 for the first side, -1 for the second

    def lead(self, side: int) -> float:
        return self.margin if side == FIRST else -self.margin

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


UNLIMITED = Budget()


class Loss(NamedTuple):
    """How much worse a move is than the best one."""

    amount: float
    exact: bool = True


class Assessment(NamedTuple):
    """What a review knows about a move: the outcome after it, and the best that its player could have had."""

    outcome: Outcome
    best: Outcome | None = None  # from the same search; None where the previous move's outcome says it exactly


class BestLine(NamedTuple):
    moves: Sequence[str]
    totals: tuple[int, int]
    owners: bytes  # who takes each cell from here on: a side, or NOBODY
    exact: bool = True
