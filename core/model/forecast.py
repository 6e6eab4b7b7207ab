"""What is said about a game for three or four. It has no margin, since "best" then has no single value."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import Generic, NamedTuple

from core.cancelling import Monitor
from core.model.evaluation import Budget, Outcome
from core.model.level import Level
from core.model.position import BySide, P


class Standings(NamedTuple):
    """How the game ends. Exact totals are whole numbers, and no side's play can change another's."""

    totals: tuple[float, ...]
    exact: bool = True
    tie_breaks: BySide = ()  # of exact totals, the greater wins between those that are level
    # Of an estimate for a move: how far its side then expects to be ahead of its rivals. The choice goes by this.
    lead: float | None = None

    @property
    def winners(self) -> list[int]:
        """Of an estimate, the sides that lead."""
        ranks = list(zip(map(round, self.totals), self.tie_breaks or [0] * len(self.totals), strict=True))
        return [side for side, rank in enumerate(ranks) if rank == max(ranks)]

    @property
    def winner(self) -> int | None:
        """None if the win is shared."""
        return winners[0] if len(winners := self.winners) == 1 else None

    @property
    def is_decided(self) -> bool:
        return self.exact

    def rank(self, side: int) -> tuple[float, int]:
        """Return a key by which the best move for `side`, which is to move, is the greatest."""
        if self.lead is not None:
            return self.lead, 0
        return self.totals[side], self.tie_breaks[side] if self.tie_breaks else 0

    def texts(self) -> list[str]:
        """As the command line prints them: 33, or ~33 for an estimate."""
        return [f"{'' if self.exact else '~'}{round(total)}" for total in self.totals]


Result = Outcome | Standings  # how a game ends, whatever its number of sides


class LikelyLine(NamedTuple):
    """A `BestLine` for three or four sides."""

    moves: Sequence[str]
    totals: BySide
    owners: bytes
    outcome: Standings


class Forecast(NamedTuple):
    outcome: Standings
    best_move: str | None  # None once the game is over
    moves: Mapping[str, Standings] = MappingProxyType({})  # after each move, if the budget was for all of them
    is_final: bool = True  # or else the search goes on


class Forecaster(ABC, Generic[P]):
    """A `Solver` for three or four sides."""

    @abstractmethod
    def forecasts(self, position: P, monitor: Monitor, budget: Budget) -> Iterator[Forecast | None]:
        """Better and better ones, up to a final one."""

    @abstractmethod
    def choices(self, position: P, monitor: Monitor, level: Level, random: Random) -> Iterator[str | None]:
        """Ends with the move that looks best to that level."""

    @abstractmethod
    def likely_line(self, position: P, monitor: Monitor, budget: Budget) -> tuple[Sequence[str], Standings]:
        """To the end of the game, within the budget in all."""
