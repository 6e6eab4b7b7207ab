"""The search of one position. Where it begins as an estimate, that and the proof run side by side."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from core.cancelling import Monitor
from core.model.evaluation import Budget, Evaluation, Proved
from core.model.game import AnyGame
from core.model.position import Position
from core.study.analysis import Analysis
from desktop.solving.worker import Priority, Worker

T = TypeVar("T")
_JOBS = _ESTIMATE, _PROOF = "estimate", "proof"
_FIRST_ESTIMATE_MS, _BETWEEN_ESTIMATES_MS = 50, 250  # any sooner and the panel would flicker


class Thinking(QObject):
    found = Signal(object)  # the best Analysis so far, now and then, and a final one

    def __init__(self, game: AnyGame, solver: Worker) -> None:
        super().__init__()
        self._game, self._solver = game, solver
        self._position: Position | None = None
        self._evaluation: Evaluation | None = None
        self._proved: Proved | None = None
        self._is_proving = False
        self._shown: Evaluation | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._show)

    @property
    def progress(self) -> float | None:
        shares = (self._solver.progress((self, job)) for job in _JOBS)
        return min((share for share in shares if share is not None), default=None)

    def start(self, position: Position, budget: Budget) -> None:
        self.cancel()
        solver, submit = self._game.solver, partial(self._solver.submit, priority=Priority.RESULT, then=Priority.REVIEW)
        self._position, self._evaluation, self._proved, self._shown = position, None, None, None
        self._is_proving = solver.can_prove(position)
        self._pause.start(_FIRST_ESTIMATE_MS)
        evaluations = partial(_timed, partial(solver.evaluations, position), budget._replace(proves=False))
        submit((self, _ESTIMATE), evaluations, self._keep, lane=self._solver.lanes[-1] if solver.is_parallel else 0)
        if self._is_proving:  # in the first lane, whose tables the best line and the computer use too
            submit((self, _PROOF), partial(_timed, partial(solver.proofs, position), budget), self._keep)

    def cancel(self) -> None:
        self._pause.stop()
        for job in _JOBS:
            self._solver.cancel((self, job))

    def _keep(self, found: Evaluation | Proved) -> None:
        if isinstance(found, Proved):
            self._proved, self._is_proving = found, not found.is_final
        else:
            self._evaluation = found
        self._show()

    def _show(self) -> None:
        if (evaluation := self._evaluation) is None or self._position is None:
            return
        is_final = evaluation.is_final and not self._is_proving
        if proved := self._proved:
            evaluation = evaluation.within(proved)
            is_final |= proved.is_final and all(each.exact for each in (evaluation.outcome, *evaluation.moves.values()))
        evaluation = evaluation._replace(is_final=is_final)
        is_newly_exact = evaluation.outcome.exact and not (self._shown and self._shown.outcome.exact)
        if evaluation == self._shown or (self._pause.isActive() and not is_final and not is_newly_exact):
            return
        self._shown = evaluation
        if is_final:
            self.cancel()
        else:
            self._pause.start(_BETWEEN_ESTIMATES_MS)
        self.found.emit(Analysis(self._game, self._position, evaluation))


def _timed(search: Callable[[Monitor, Budget], Iterator[T]], budget: Budget, monitor: Monitor) -> Iterator[T]:
    """Between the steps of a search, report how much of its time has gone."""
    started = time.monotonic()
    for found in search(monitor, budget):
        yield found
        monitor.report(round(1000 * (time.monotonic() - started)), round(1000 * (budget.seconds or 0)))
