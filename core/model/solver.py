"""What a game's solver answers. Any of its work raises CancelledError once the monitor is cancelled.

A search is a generator that yields None now and then, so that its thread can turn to other work.
"""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from random import Random
from typing import Generic

from core.cancelling import Monitor
from core.model.evaluation import UNLIMITED, Assessment, BestLine, Budget, Evaluation, Outcome, Proved, last
from core.model.level import Level
from core.model.position import P
from core.model.rules import RowRules

MOST_THREADS = 4  # each has tables of its own


def thread_count() -> int:
    """How many searches to run at once: one for each core that this process may use."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_THREADS)


class Solver(ABC, Generic[P]):
    quick_assessments = 0  # how many take no more than a moment
    is_parallel = False  # its searches can run in several threads at once, if each stays in its own

    @abstractmethod
    def evaluations(self, position: P, monitor: Monitor, budget: Budget) -> Iterator[Evaluation | None]:
        """Better and better ones, up to a final one."""

    def can_prove(self, position: P) -> bool:
        """Return whether `proofs` has anything to say about the position."""
        return False

    def proofs(self, position: P, monitor: Monitor, budget: Budget) -> Iterator[Proved | None]:
        """More and more, up to a final one; for the evaluations of a budget that `proves` nothing, if `can_prove`."""
        return iter(())

    def outcome(self, position: P, monitor: Monitor, budget: Budget = UNLIMITED) -> Outcome:
        return last(self.evaluations(position, monitor, budget)).outcome

    def choices(self, position: P, monitor: Monitor, level: Level, random: Random) -> Iterator[str | None]:
        """Ends with the move that looks best to that level."""
        yield last(self.evaluations(position, monitor, level.budget)).best_move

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
