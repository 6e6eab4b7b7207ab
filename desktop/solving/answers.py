"""Asks the solver about the position in view, and keeps what it says.

Every answer is filed under its own position, so one cannot be shown for another.
"""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Signal

from core.cancelling import Monitor
from core.model.deal import Deal
from core.model.evaluation import BestLine, Budget, Outcome
from core.model.game import AnyGame
from core.model.position import Position, has_two_sides
from core.study import comparison
from core.study.analysis import Analysis
from desktop.solving.thinking import Thinking
from desktop.solving.worker import Priority, Worker, in_batches

_DEALS_KEPT, _POSITIONS_KEPT = 3, 10_000
_JOBS = _MOVES, _LINE, _CONTRAST = "moves", "line", "contrast"
# Only games that estimate take notice of these.
THINKING = Budget(seconds=5, all_moves=True)
LINE_THINKING = Budget(seconds=1)
_LONGER = 4  # times as long, each time that the user asks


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
        self._thinking = Thinking(game, solver)
        self._thinking.found.connect(self._keep)
        self._known: dict[Deal, dict[Position, Analysis]] = {}
        self._moves_asked: list[str] = []
        self._budget = THINKING
        self._contrast: tuple[Analysis | None, str] = None, ""

    @property
    def analysis(self) -> Analysis | None:
        return None if self.position is None else self.of(self.position)

    def of(self, position: Position) -> Analysis | None:
        return self._known.get(position.deal, {}).get(position)

    @property
    def progress(self) -> float | None:
        return None if self.analysis and self.analysis.outcome.exact else self._thinking.progress

    @property
    def is_deepening(self) -> bool:
        analysis = self.analysis
        return analysis is not None and not analysis.is_final and not analysis.outcome.exact and not self.stopped

    def look_at(self, position: Position | None) -> None:
        if position != self.position:
            self._cancel()
            self.position, self.best_line, self._budget = position, None, THINKING
            self.resume()

    def resume(self) -> None:
        self.stopped = False
        if (analysis := self.analysis) is None or not analysis.is_final:
            self._think()

    def think_longer(self) -> None:
        seconds, nodes = self._budget.seconds, self._budget.nodes
        self._budget = self._budget._replace(seconds=seconds and seconds * _LONGER, nodes=nodes and nodes * _LONGER)
        self.stopped = False
        if analysis := self.analysis:
            analysis.is_final = False
        self._think()

    def _think(self) -> None:
        if self.position is not None:
            self._thinking.start(self.position, self._budget)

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
                yield analysis.best_line(monitor, LINE_THINKING)

            self._solver.submit((self, _LINE), find, self._keep_line, Priority.DETAIL)

    @property
    def contrast(self) -> str:
        """Why the tempting move is not the suggestion. Empty until it has been asked for and has come."""
        about, sentence = self._contrast
        return sentence if about is self.analysis else ""

    def want_contrast(self) -> None:
        analysis, is_asked = self.analysis, self._solver.progress((self, _CONTRAST)) is not None
        is_wanted = not (self.stopped or is_asked or self._contrast[0] is analysis)
        if analysis and has_two_sides(analysis.position) and analysis.is_final and is_wanted:

            def find(monitor: Monitor) -> Iterator[tuple[Analysis, str]]:
                yield analysis, comparison.contrast(analysis, monitor, LINE_THINKING)

            self._solver.submit((self, _CONTRAST), find, self._keep_contrast, Priority.DETAIL)

    def forget_contrast(self) -> None:
        self._solver.cancel((self, _CONTRAST))
        self._contrast = None, ""

    def _keep_contrast(self, found: tuple[Analysis, str]) -> None:
        self._contrast = found
        self.solved.emit()

    def _cancel(self) -> None:
        self._moves_asked = []
        self._thinking.cancel()
        for job in _JOBS:
            self._solver.cancel((self, job))

    def _keep(self, analysis: Analysis) -> None:
        deal, known = analysis.position.deal, self.of(analysis.position)
        if known and not analysis.outcome.exact and _certainty(known) > _certainty(analysis):
            known.is_final, analysis = analysis.is_final, known  # a new search has not caught up with the last
        if analysis.is_final and self.best_line and not self.best_line.outcome.exact:
            self.best_line = None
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


def _certainty(analysis: Analysis) -> tuple[bool, bool, int]:
    return analysis.outcome.exact, analysis.outcome.is_decided, analysis.depth
