"""What comes of a mistake, and of the better move."""

from typing import NamedTuple

from core.cancelling import Monitor
from core.model.evaluation import Assessment, Budget
from core.model.game import AnyGame
from core.model.pattern import LONGEST_LINE, Pattern
from core.model.position import Position
from core.study import review
from core.study.analysis import analyse

_LINE_SHARE = 32  # of a review's budget, for each move of a line


class Story(NamedTuple):
    played: list[str]  # the move, and the likely play after it
    better: list[str]
    pattern: Pattern | None


def story_of(
    game: AnyGame, position: Position, move: str, found: Assessment, monitor: Monitor, budget: Budget | None = None
) -> Story:
    """`found` is that move's assessment, on `budget` or else the review's."""
    best_move, budget = found.best_move or analyse(game, position, monitor).best_move, budget or review.BUDGET
    played, better = (_line(game, position, first or move, monitor, budget) for first in (move, best_move))
    loss = review.loss_of(found, position.turn or 0).amount
    return Story(played, better, game.coach.pattern(position, played, better, loss, monitor) if game.coach else None)


def _line(game: AnyGame, position: Position, first: str, monitor: Monitor, budget: Budget) -> list[str]:
    """With no patterns to look for, it is only the move and the reply."""
    moves, length = [first], LONGEST_LINE if game.coach else 2
    while (position := position.play(moves[-1])).turn is not None and len(moves) < length:
        moves.append(analyse(game, position, monitor, budget.share(_LINE_SHARE)).best_move or "")
    return moves
