"""The search of one position. Where it begins as an estimate, the estimate and the proof run side by side."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from core.cancelling import Monitor
from core.model.evaluation import Budget, Evaluation, ProofSoFar
from core.model.game import AnyGame
from core.model.position import Position
from core.study.analysis import Analysis
from desktop.solving.worker import Priority, Worker

T = TypeVar("T")
Search = Callable[[Monitor, Budget], Iterator[T]]

_ESTIMATE_JOB = "estimate"
_PROOF_JOB = "proof"
_JOBS = (_ESTIMATE_JOB, _PROOF_JOB)

# If estimates came any sooner, the panel would flicker.
_FIRST_ESTIMATE_MS = 50
_BETWEEN_ESTIMATES_MS = 250


class Thinking(QObject):
    """The estimate and the proof of one position, merged into one analysis that gets better over time."""

    analysis_found = Signal(object)  # It carries the best Analysis so far, now and then, and at last a final one.

    def __init__(self, game: AnyGame, solver: Worker) -> None:
        super().__init__()
        self._game = game
        self._solver = solver
        self._position: Position | None = None
        self._evaluation: Evaluation | None = None
        self._proved: ProofSoFar | None = None
        self._is_proving = False
        self._last_published: Evaluation | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._publish_if_due)

    @property
    def progress(self) -> float | None:
        """The share that the slower of the two searches has done, or None if neither is running."""
        shares = (self._solver.progress((self, job)) for job in _JOBS)
        return min((share for share in shares if share is not None), default=None)

    def start(self, position: Position, budget: Budget) -> None:
        """Start to search a position, in place of any earlier one. The results come through `analysis_found`."""
        self.cancel()
        game_solver = self._game.solver
        self._position = position
        self._evaluation = None
        self._proved = None
        self._last_published = None
        self._is_proving = game_solver.can_prove(position)
        self._pause.start(_FIRST_ESTIMATE_MS)

        estimate_lane = self._solver.lanes[-1] if game_solver.is_parallel else 0
        estimate_budget = budget._replace(proves=False)
        self._submit(_ESTIMATE_JOB, partial(game_solver.evaluations, position), estimate_budget, estimate_lane)
        if self._is_proving:
            # The best line and the computer use the first lane's transposition tables too.
            self._submit(_PROOF_JOB, partial(game_solver.proofs, position), budget, lane=0)

    def _submit(self, job: str, search: Search[Evaluation | ProofSoFar | None], budget: Budget, lane: int) -> None:
        """Give the solver a search that is urgent until its first result, and then takes turns with the review."""
        work = partial(_with_time_as_progress, search, budget)
        self._solver.submit(
            (self, job), work, self._on_result, Priority.RESULT, later_priority=Priority.REVIEW, lane=lane
        )

    def cancel(self) -> None:
        """Cancel the estimate and the proof, and any result that is waiting to be published."""
        self._pause.stop()
        for job in _JOBS:
            self._solver.cancel((self, job))

    def _on_result(self, result: Evaluation | ProofSoFar) -> None:
        """Keep the latest estimate or proof, and publish the merged analysis if that is due."""
        if isinstance(result, ProofSoFar):
            self._proved = result
            self._is_proving = not result.is_final
        else:
            self._evaluation = result
        self._publish_if_due()

    def _publish_if_due(self) -> None:
        """Emit `analysis_found` if the evaluation has changed, after the pause unless it is final or newly exact."""
        if self._evaluation is None or self._position is None:
            return
        evaluation = self._merged_with_proof(self._evaluation)
        if evaluation == self._last_published:
            return
        was_exact = self._last_published is not None and self._last_published.outcome.exact
        is_newly_exact = evaluation.outcome.exact and not was_exact
        is_urgent = evaluation.is_final or is_newly_exact
        if self._pause.isActive() and not is_urgent:
            return
        self._last_published = evaluation
        if evaluation.is_final:
            self.cancel()
        else:
            self._pause.start(_BETWEEN_ESTIMATES_MS)
        self.analysis_found.emit(Analysis(self._game, self._position, evaluation))

    def _merged_with_proof(self, evaluation: Evaluation) -> Evaluation:
        """Return an evaluation corrected by all that is proved, and marked as final if neither search can add to it."""
        is_final = evaluation.is_final and not self._is_proving
        if self._proved:
            evaluation = evaluation.corrected_by(self._proved)
            if self._proved.is_final and _is_wholly_exact(evaluation):
                is_final = True
        return evaluation._replace(is_final=is_final)


def _is_wholly_exact(evaluation: Evaluation) -> bool:
    """Tell whether the outcomes of the position and of all its valued moves are exact."""
    return evaluation.outcome.exact and all(outcome.exact for outcome in evaluation.moves.values())


def _with_time_as_progress(search: Search[T], budget: Budget, monitor: Monitor) -> Iterator[T]:
    """Yield the results of a search, and after each tell the monitor how much of the budget's time has gone."""
    started = time.monotonic()
    budget_ms = round(1000 * (budget.seconds or 0))
    for result in search(monitor, budget):
        yield result
        elapsed_ms = round(1000 * (time.monotonic() - started))
        monitor.set_progress(elapsed_ms, budget_ms)
