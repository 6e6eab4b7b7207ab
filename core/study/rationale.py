"""The sentence under a suggested move. The richer a move, the more its target cell is worth."""

from typing import Any, NamedTuple

from core.cancelling import Monitor
from core.model.evaluation import Budget
from core.model.reason import Reason
from core.model.words import Words
from core.study.analysis import Analysis
from core.study.result_words import result_clause
from core.translation import capitalised, tr

QUICK_SHARE = 8  # A search that is one of many gets the budget divided by this.
_FEWEST_TEMPTATIONS = 2  # Of this many moves, at least one is not the suggested move.
_MOST_TEMPTATIONS = 12  # The search for a tempting move tries this many of the richest moves.
_LONG_ROW = 2000  # From this many cells on, the fewest moves are tried, since each takes a solve.


class Rationale(NamedTuple):
    """What is known of why the suggested move is the best: on a row its reason, and in Hex a tempting wrong move."""

    analysis: Analysis
    reason: Reason | None = None
    tempting_move: str | None = None

    def in_words(self, words: Words[Any, Any]) -> str:
        """Say what the suggested move achieves. Where that is nothing striking, give the tempting move's result too."""
        if self.reason:
            return self.reason.point(words)
        analysis = self.analysis
        if analysis.best_move is None:
            return ""
        if point := words.explain_move(analysis.position, analysis.best_move):
            return point
        if self.tempting_move is None:
            return tr("Every move here ends the same.") if _are_all_moves_best(analysis) else ""
        name = words.move_as_noun(analysis.position, self.tempting_move)
        clause = result_clause(name, analysis.outcomes[self.tempting_move], analysis.side)
        return capitalised(tr("It is better than the tempting move: {result}.", result=clause))


def find_rationale(analysis: Analysis, monitor: Monitor, budget: Budget) -> Rationale:
    """Work out the suggested move's reason, or in a game that has none, search for the most tempting wrong move."""
    if reason := analysis.game.solver.reason(analysis.position, analysis.best_move, monitor):
        return Rationale(analysis, reason)
    return Rationale(analysis, tempting_move=_tempting_move(analysis, monitor, budget))


def move_to_compare(analysis: Analysis, monitor: Monitor, budget: Budget) -> str | None:
    """Return the most tempting wrong move, or else the richest other move. Return None if there is no other."""
    if move := _tempting_move(analysis, monitor, budget):
        return move
    return next(iter(_richest_other_moves(analysis, _FEWEST_TEMPTATIONS)), None)


def _tempting_move(analysis: Analysis, monitor: Monitor, budget: Budget) -> str | None:
    """Return the richest move that is worse than the best, or None if none of the richest few is."""
    is_long_row = len(analysis.position.deal) >= _LONG_ROW
    count = _FEWEST_TEMPTATIONS if is_long_row else _MOST_TEMPTATIONS
    for move in _richest_other_moves(analysis, count):
        if analysis.loss(move, monitor, budget.divided_by(QUICK_SHARE)).is_worse:
            return move
    return None


def _richest_other_moves(analysis: Analysis, count: int) -> list[str]:
    """Return the `count` richest moves, less the suggested move if it is among them."""
    moves = analysis.game.rules.richest_moves(analysis.position, count)
    return [move for move in moves if move != analysis.best_move]


def _are_all_moves_best(analysis: Analysis) -> bool:
    """Return whether there are several moves, few enough to have all been tried, and each is proved to be best."""
    moves = analysis.game.rules.richest_moves(analysis.position, _MOST_TEMPTATIONS)
    return 1 < len(moves) < _MOST_TEMPTATIONS and all(analysis.is_best(move) for move in moves)
