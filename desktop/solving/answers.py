"""Asks the solver thread about the position in view, and keeps what it says.

Every answer is filed under its own position, so one cannot be shown for another.
"""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Signal

from core.cancelling import Monitor
from core.model.deal import Deal
from core.model.evaluation import UNLIMITED, BestLine, Outcome
from core.model.game import AnyGame
from core.model.position import Position
from core.study.analysis import Analysis
from desktop.solving.worker import Priority, Worker, in_batches

_DEALS_KEPT, _POSITIONS_KEPT = 3, 10_000
_JOBS = _RESULT, _MOVES, _LINE = "result", "moves", "line"


class Answers(QObject):
    solved = Signal()  # an analysis or the best line has come
    moves_valued = Signal()

    def __init__(self, game: AnyGame, solver: Worker) -> None:
        super().__init__()
        self.game = game
        self.position: Position | None = None
        self.best_line: BestLine | None = None
        self.stopped = False  # by the user
        self._solver = solver
        self._known: dict[Deal, dict[Position, Analysis]] = {}
        self._moves_asked: list[str] = []

    @property
    def analysis(self) -> Analysis | None:
        return None if self.position is None else self.of(self.position)

    def of(self, position: Position) -> Analysis | None:
        return self._known.get(position.deal, {}).get(position)

    @property
    def progress(self) -> float | None:
        return self._solver.progress((self, _RESULT))

    def look_at(self, position: Position | None) -> None:
        if position != self.position:
            self._cancel()
            self.position, self.best_line = position, None
            self.resume()

    def resume(self) -> None:
        self.stopped = False
        game, position = self.game, self.position
        if position is not None and self.analysis is None:

            def solve(monitor: Monitor) -> Iterator[Analysis | None]:
                for evaluation in game.evaluations(position, monitor, UNLIMITED):
                    yield Analysis(game, position, evaluation) if evaluation else None

            self._solver.submit((self, _RESULT), solve, self._keep, Priority.RESULT)

    def stop(self) -> None:
        self._cancel()
        self.stopped = True

    def want_outcomes(self, moves: list[str]) -> None:
        """In place of those asked for before."""
        analysis = self.analysis
        if analysis is None or self.stopped:
            return
        missing = [move for move in moves if move not in analysis.outcomes]
        if not set(missing) <= set(self._moves_asked):
            self._moves_asked = missing

            def find(monitor: Monitor) -> Iterator[list[Outcome]]:
                return in_batches(analysis.outcome_after(move, monitor) for move in missing)

            self._solver.submit((self, _MOVES), find, lambda _: self.moves_valued.emit(), Priority.DETAIL)

    def want_best_line(self) -> None:
        analysis = self.analysis
        if analysis and self.best_line is None and self._solver.progress((self, _LINE)) is None:

            def find(monitor: Monitor) -> Iterator[BestLine]:
                yield analysis.game.best_line(analysis.position, monitor)

            self._solver.submit((self, _LINE), find, self._keep_line, Priority.DETAIL)

    def _cancel(self) -> None:
        self._moves_asked = []
        for job in _JOBS:
            self._solver.cancel((self, job))

    def _keep(self, analysis: Analysis) -> None:
        deal = analysis.position.deal
        positions = self._known[deal] = self._known.pop(deal, {})
        positions[analysis.position] = analysis
        if len(positions) > _POSITIONS_KEPT:
            del positions[next(iter(positions))]
        if len(self._known) > _DEALS_KEPT:
            del self._known[next(iter(self._known))]
        self.solved.emit()

    def _keep_line(self, line: BestLine) -> None:
        self.best_line = line
        self.solved.emit()
