"""What comes of a move, and what idea it misses if it is a mistake."""

from typing import Any, NamedTuple

from core.cancelling import Monitor
from core.model.evaluation import Assessment, Budget, Outcome
from core.model.game import AnyGame
from core.model.pattern import LONGEST_PATTERN_LINE, Pattern, PatternTexts
from core.model.position import Position
from core.model.reason import Fault, Reason
from core.model.words import Words
from core.study import review
from core.study.analysis import analyse
from core.study.loss import Loss
from core.study.remembering import remembered

LINE_SHARE = 32  # Each move of a likely line gets a review's budget divided by this.


class Story(NamedTuple):
    """A move beside the best one. On a row it has a reason, and a mistake has a fault. In Hex it may have a pattern."""

    game: AnyGame
    position: Position  # This is the position before the move.
    best_move: str
    pattern: Pattern | None = None
    reason: Reason | None = None
    fault: Fault | None = None

    @property
    def idea(self) -> str:
        """The name of the fault or the pattern, which is the same in every language. Empty if there is neither."""
        missed = self.fault or self.pattern
        return missed.name if missed else ""

    def texts(self, words: Words[Any, Any], is_yours: bool = False) -> PatternTexts | None:
        """Return the texts of the fault or the pattern, if there is one. `is_yours` lets them say "you"."""
        if self.fault:
            return self.fault.texts(words)
        if self.pattern and self.game.coach:
            return self.game.coach.describe_pattern(words, self.position, self.pattern, is_yours)
        return None


def story_of(
    game: AnyGame,
    position: Position,
    move: str,
    assessment: Assessment,
    monitor: Monitor,
    budget: Budget | None = None,
) -> Story:
    """Return the story of an assessed move. `budget` is the one that it was assessed with, by default the review's."""
    loss = review.loss_of(assessment, position.turn or 0)
    if reason := game.solver.reason(position, move, monitor):
        best_reason = game.solver.reason(position, assessment.best_move, monitor) if loss.is_worse else reason
        assert best_reason is not None
        return story_of_reasons(game, reason, best_reason)
    best_move = assessment.best_move or analyse(game, position, monitor).best_move
    assert best_move is not None
    if game.coach is None or not loss.is_mistake:
        return Story(game, position, best_move)
    assert assessment.best is not None
    played = remembered(short_line, game, position, move, _move_budget(assessment.outcome, budget), monitor=monitor)
    better = remembered(short_line, game, position, best_move, _move_budget(assessment.best, budget), monitor=monitor)
    return Story(game, position, best_move, game.coach.find_pattern(position, played, better, loss.amount, monitor))


def _move_budget(outcome: Outcome, budget: Budget | None) -> Budget:
    """Return the budget for each move of a short line. Unless `budget` limits that, a proved line gets enough."""
    if outcome.exact and budget is None:
        return review.second_look_budget()  # On less, the line could end otherwise than is proved.
    return (budget or review.BUDGET).divided_by(LINE_SHARE)


def story_of_reasons(game: AnyGame, reason: Reason, best_reason: Reason) -> Story:
    """Return the story of a move on a row, given its reason and that of the best move."""
    assert best_reason.move is not None
    loss = Loss.of(reason.line.outcome, best_reason.line.outcome, reason.position.turn or 0)
    fault = reason.fault_against(best_reason) if loss.is_worse else None
    return Story(game, reason.position, best_reason.move, reason=reason, fault=fault)


def short_line(game: AnyGame, position: Position, first_move: str, move_budget: Budget, monitor: Monitor) -> list[str]:
    """Return `first_move` and the next few best moves."""
    moves = [first_move]
    position = position.play(first_move)
    while position.turn is not None and len(moves) < LONGEST_PATTERN_LINE:
        move = analyse(game, position, monitor, move_budget).best_move
        assert move is not None
        moves.append(move)
        position = position.play(move)
    return moves
