"""What comes of a mistake, and of the better move."""

from typing import NamedTuple

from core.cancelling import Monitor
from core.model.evaluation import Assessment, Budget
from core.model.game import AnyGame
from core.model.pattern import LONGEST_PATTERN_LINE, Pattern
from core.model.position import Position
from core.study import review
from core.study.analysis import analyse

_LINE_SHARE = 32  # Each move of a line gets a review's budget divided by this.
_MOVE_AND_REPLY = 2  # With no patterns to look for, a line needs only this many moves.


class Story(NamedTuple):
    """The likely play after a move and after the best move, and the pattern that explains the difference."""

    played: list[str]  # This line starts with the move that was played.
    better: list[str]  # This line starts with the best move.
    pattern: Pattern | None


def story_of(
    game: AnyGame,
    position: Position,
    move: str,
    assessment: Assessment,
    monitor: Monitor,
    budget: Budget | None = None,
) -> Story:
    """Return the likely next moves after `move` and after the best move, and any pattern that explains the loss.

    `budget` is the one that `assessment` was made with. None means the review's.
    """
    best_move = assessment.best_move or analyse(game, position, monitor).best_move
    assert best_move is not None
    move_budget = (budget or review.BUDGET).divided_by(_LINE_SHARE)
    played = _short_line(game, position, move, monitor, move_budget)
    better = _short_line(game, position, best_move, monitor, move_budget)
    if game.coach is None:
        return Story(played, better, pattern=None)
    loss = review.loss_of(assessment, position.turn or 0)
    return Story(played, better, game.coach.find_pattern(position, played, better, loss.amount, monitor))


def _short_line(game: AnyGame, position: Position, first_move: str, monitor: Monitor, move_budget: Budget) -> list[str]:
    """Return `first_move` and the next few best moves, or only the reply in a game with no coach."""
    length = LONGEST_PATTERN_LINE if game.coach else _MOVE_AND_REPLY
    moves = [first_move]
    position = position.play(first_move)
    while position.turn is not None and len(moves) < length:
        move = analyse(game, position, monitor, move_budget).best_move
        assert move is not None
        moves.append(move)
        position = position.play(move)
    return moves
