"""What a game's solver answers. Any of its work raises CancelledError once the monitor is cancelled.

A search is a generator that yields None now and then, so that its thread can turn to other work.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Generic

from core.cancelling import Monitor
from core.model.evaluation import UNLIMITED, Assessment, BestLine, Budget, Evaluation, Outcome, last
from core.model.position import P
from core.model.rules import RowRules


class Solver(ABC, Generic[P]):
    quick_assessments = 0  # how many take no more than a moment

    @abstractmethod
    def evaluations(self, position: P, monitor: Monitor, budget: Budget) -> Iterator[Evaluation | None]:
        """Better and better ones, up to a final one."""

    def outcome(self, position: P, monitor: Monitor, budget: Budget = UNLIMITED) -> Outcome:
        return last(self.evaluations(position, monitor, budget)).outcome

    def assessments(
        self, position: P, move: str | None, monitor: Monitor, budget: Budget
    ) -> Iterator[Assessment | None]:
        """One assessment of `move`, or with None, of the position itself."""
        yield Assessment(self.outcome(position.play(move) if move else position, monitor, budget))

    def outcomes_along(self, position: P, moves: Sequence[str], monitor: Monitor) -> list[Outcome]:
        """Here and after each move. Empty unless they are found faster together than one by one."""
        return []

    @abstractmethod
    def best_line(self, position: P, monitor: Monitor, budget: Budget = UNLIMITED) -> BestLine: ...


class RowSolver(Solver[P]):
    """It has one exact answer for every position, and takes no notice of a budget."""

    quick_assessments = 32

    def __init__(self, rules: RowRules[P]) -> None:
        self._rules = rules

    @abstractmethod
    def margin(self, position: P, monitor: Monitor) -> int: ...

    @abstractmethod
    def solve(self, position: P, monitor: Monitor) -> tuple[int, str | None]:
        """The margin, and the most natural of the best moves."""

    def outcome(self, position: P, monitor: Monitor, budget: Budget = UNLIMITED) -> Outcome:
        return self._rules.outcome(self.margin(position, monitor))

    def evaluations(self, position: P, monitor: Monitor, budget: Budget) -> Iterator[Evaluation]:
        margin, best_move = self.solve(position, monitor)
        yield Evaluation(self._rules.outcome(margin), best_move)
