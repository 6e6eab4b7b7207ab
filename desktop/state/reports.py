"""The words in the result panel."""

from typing import NamedTuple

from core.model.evaluation import Outcome
from core.model.game import AnyGame
from core.model.position import Position
from core.model.record import Line
from core.study import review
from core.study.analysis import Analysis
from core.translation import tr
from desktop.ui.choice import Choice


class Report(NamedTuple):
    heading: str
    headline: str
    side: int | None = None  # whose colour the headline has
    detail: str = ""
    advice: str = ""
    reason: str = ""
    choices: tuple[Choice, ...] = ()


def _outcome_report(game: AnyGame, heading: str, outcome: Outcome) -> Report:
    return Report(heading, game.result(outcome), game.winner(outcome))


def game_over_report(game: AnyGame, position: Position) -> Report:
    first, second = position.banked
    detail = tr("Final score: {first:,} to {second:,}", first=first, second=second)
    return _outcome_report(game, tr("Game over"), game.final_outcome(position))._replace(detail=detail)


def analysis_report(analysis: Analysis) -> Report:
    assert analysis.best_move is not None
    return _outcome_report(analysis.game, tr("Best result"), analysis.outcome)._replace(
        detail=tr("with best play by both from here"),
        advice=tr("Suggested: {move}", move=analysis.game.describe(analysis.position, analysis.best_move)),
        reason=analysis.reason(),
    )


def mistake_report(game: AnyGame, line: Line, ply: int, mistakes: list[int]) -> Report:
    """It does not name the better move, which is for the retry to find."""
    side, move = line.mover(ply), game.describe(line.position(ply - 1), line.move(ply))
    assessment, lost = line.assessment(ply), review.loss(line, ply)
    assert assessment and lost
    before, after = assessment.best or line.outcome(ply - 1), assessment.outcome
    assert before
    text = tr("With best play before it: {before}.\nAfter it: {after}.")
    return Report(
        tr("Mistake {number:,} of {count:,}", number=mistakes.index(ply) + 1, count=len(mistakes)),
        tr("{side} lost {lost:,} here", side=game.side_name(side), lost=lost.amount),
        side,
        advice=tr("Move {ply:,}: {move}", ply=ply, move=move),
        reason=text.format(before=game.result(before), after=game.result(after)),
    )


def move_in_words(game: AnyGame, line: Line, ply: int) -> str:
    if ply == 0:
        return ""
    move = game.describe(line.position(ply - 1), line.move(ply))
    return tr("Move {ply:,}, {side}: {move}.", ply=ply, side=game.side_name(line.mover(ply)), move=move)
