"""Asks the solver about the position in view, and keeps what it says.

Every answer is filed under its own position, so one cannot be shown for another.
"""

from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import QObject, Signal

from core.cancelling import Monitor
from core.model.deal import Deal
from core.model.evaluation import BestLine, Budget
from core.model.game import AnyGame
from core.model.position import Position, has_two_sides
from core.model.words import Words
from core.study.analysis import Analysis
from core.study.rationale import Rationale, find_rationale
from desktop.solving.thinking import Thinking
from desktop.solving.worker import Priority, Worker, in_batches

# Only games that estimate take notice of these budgets.
THINKING = Budget(seconds=5, all_moves=True)
LINE_THINKING = Budget(seconds=1)
LINE_THINKING_ON_ALL_MOVES = LINE_THINKING._replace(all_moves=True)
_THINK_LONGER_FACTOR = 4

_DEALS_KEPT = 3
_POSITIONS_KEPT = 10_000  # This many analyses are kept for each deal.

# These name the jobs that build on an analysis.
_MOVES_JOB = "moves"
_LINE_JOB = "line"
_RATIONALE_JOB = "rationale"


class Answers(QObject):
    """What the solver has said of one game's positions, and the jobs that find out more about the one in view."""

    solved = Signal()  # An analysis, a rationale or the best line has come.
    moves_valued = Signal()  # The outcomes of more moves have come.

    def __init__(self, game: AnyGame, solver: Worker) -> None:
        super().__init__()
        self.game = game
        self.position: Position | None = None
        self.best_line: BestLine | None = None
        self.is_stopped = False  # The user has cancelled the work.
        self._solver = solver
        self._thinking = Thinking(game, solver)
        self._thinking.analysis_found.connect(self._keep_analysis)
        self._analyses: dict[Deal, dict[Position, Analysis]] = {}  # The deal that was used last comes last.
        self._moves_asked: list[str] = []
        self._budget = THINKING
        self._rationale: Rationale | None = None

    # The analysis

    @property
    def analysis(self) -> Analysis | None:
        """The analysis of the position in view, or None if it has not come yet."""
        return None if self.position is None else self.analysis_of(self.position)

    def analysis_of(self, position: Position) -> Analysis | None:
        """Return the analysis of any position, or None if none is kept."""
        return self._analyses.get(position.deal, {}).get(position)

    @property
    def progress(self) -> float | None:
        """How much of the search is done, from 0 to 1, or None if none is running or the result is already exact."""
        if self.analysis and self.analysis.outcome.exact:
            return None
        return self._thinking.progress

    @property
    def is_deepening(self) -> bool:
        """Whether there is an estimate, and the search is still improving it."""
        analysis = self.analysis
        if analysis is None or self.is_stopped:
            return False
        return not (analysis.is_final or analysis.outcome.exact)

    def look_at(self, position: Position | None) -> None:
        """Turn the solver to another position, or with None let it rest."""
        if position == self.position:
            return
        self._cancel_jobs()
        self.position = position
        self.best_line = None
        self._budget = THINKING
        self.resume()

    def resume(self) -> None:
        """Start searching the position in view, unless its analysis is final."""
        self.is_stopped = False
        if self.analysis is None or not self.analysis.is_final:
            self._start_search()

    def think_longer(self) -> None:
        """Search the position in view again, with several times the last budget."""
        budget = self._budget
        if budget.seconds:
            budget = budget._replace(seconds=budget.seconds * _THINK_LONGER_FACTOR)
        if budget.nodes:
            budget = budget._replace(nodes=budget.nodes * _THINK_LONGER_FACTOR)
        self._budget = budget
        self.is_stopped = False
        if self.analysis:
            self.analysis.is_final = False
        self._start_search()

    def stop(self) -> None:
        """Cancel all work, and start none until `resume` or another position."""
        self._cancel_jobs()
        self.is_stopped = True

    def _start_search(self) -> None:
        """Start to analyse the position in view, if there is one, with the current budget."""
        if self.position is not None:
            self._thinking.start(self.position, self._budget)

    def _cancel_jobs(self) -> None:
        """Cancel the analysis, and the jobs for the moves' outcomes, the best line and the rationale."""
        self._moves_asked = []
        self._thinking.cancel()
        for job in (_MOVES_JOB, _LINE_JOB, _RATIONALE_JOB):
            self._solver.cancel((self, job))

    def _is_running(self, job: str) -> bool:
        return self._solver.progress((self, job)) is not None

    def _keep_analysis(self, analysis: Analysis) -> None:
        """Store a new analysis, unless an earlier one of its position is more certain, and emit `solved`."""
        earlier = self.analysis_of(analysis.position)
        if earlier and not analysis.outcome.exact and _certainty(earlier) > _certainty(analysis):
            # A new search has not caught up with the last one yet.
            earlier.is_final = analysis.is_final
            analysis = earlier
        if analysis.is_final and self.best_line and not self.best_line.outcome.exact:
            self.best_line = None  # It was built on a shallower estimate.
        self._remember(analysis)
        self.solved.emit()

    def _remember(self, analysis: Analysis) -> None:
        """File an analysis under its position, and forget the oldest position or deal if there are too many."""
        deal = analysis.position.deal
        by_position = self._analyses.pop(deal, {})
        self._analyses[deal] = by_position
        by_position[analysis.position] = analysis
        if len(by_position) > _POSITIONS_KEPT:
            del by_position[next(iter(by_position))]
        if len(self._analyses) > _DEALS_KEPT:
            del self._analyses[next(iter(self._analyses))]

    # Details that build on the analysis

    def want_outcomes(self, moves: list[str]) -> None:
        """Have the outcomes of these moves added to the analysis, in place of any that were asked for before."""
        analysis = self.analysis
        if analysis is None or self.is_stopped:
            return
        if not has_two_sides(analysis.position):  # With more sides, the search itself values every move.
            return
        missing = [move for move in moves if move not in analysis.outcomes]
        if set(missing) <= set(self._moves_asked):
            return
        self._moves_asked = missing

        def solve(monitor: Monitor) -> Iterator[list[str]]:
            return in_batches(analysis.value_moves(missing, monitor))

        self._solver.submit((self, _MOVES_JOB), solve, lambda moves: self.moves_valued.emit(), Priority.DETAIL)

    def want_best_line(self) -> None:
        """Have `best_line` found, unless it is known or under way."""
        analysis = self.analysis
        if analysis is None or self.best_line is not None or self._is_running(_LINE_JOB):
            return

        def solve(monitor: Monitor) -> Iterator[BestLine]:
            yield analysis.best_line(monitor, LINE_THINKING)

        self._solver.submit((self, _LINE_JOB), solve, self._keep_best_line, Priority.DETAIL)

    def _keep_best_line(self, line: BestLine) -> None:
        """Store the best line, and emit `solved`."""
        self.best_line = line
        self.solved.emit()

    def rationale_text(self, words: Words[Any, Any]) -> str:
        """Say what the suggested move achieves. The text is empty until `want_rationale` has found out."""
        rationale = self._rationale_of_analysis
        return rationale.in_words(words) if rationale else ""

    @property
    def _rationale_of_analysis(self) -> Rationale | None:
        """The rationale that was last found, unless it belongs to another analysis than the current one."""
        if self._rationale and self._rationale.analysis is self.analysis:
            return self._rationale
        return None

    def want_rationale(self) -> None:
        """Have the rationale found once the analysis is final, unless it is known or under way. It needs two sides."""
        analysis = self.analysis
        if analysis is None or not analysis.is_final or not has_two_sides(analysis.position):
            return
        if self.is_stopped or self._rationale_of_analysis or self._is_running(_RATIONALE_JOB):
            return

        def solve(monitor: Monitor) -> Iterator[Rationale]:
            yield find_rationale(analysis, monitor, LINE_THINKING)

        self._solver.submit((self, _RATIONALE_JOB), solve, self._keep_rationale, Priority.DETAIL)

    def _keep_rationale(self, rationale: Rationale) -> None:
        """Store the rationale, and emit `solved`."""
        self._rationale = rationale
        self.solved.emit()


def _certainty(analysis: Analysis) -> tuple[bool, bool, int]:
    """Return a sort key by which an exact result comes above a proved winner, and that above a deeper estimate."""
    return analysis.outcome.exact, analysis.outcome.is_decided, analysis.depth
