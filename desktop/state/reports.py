"""The words in the result panel."""

from typing import NamedTuple

from core.model.evaluation import Outcome
from core.model.game import AnyGame
from core.model.position import SIDES, Board, Position
from core.model.record import Line
from core.study import review
from core.study.analysis import Analysis
from core.translation import tr, tr_count
from desktop.ui.choice import Choice


class Report(NamedTuple):
    heading: str
    headline: str
    side: int | None = None  # whose colour the headline has
    detail: str = ""
    advice: str = ""
    reason: str = ""
    others: str = ""
    choices: tuple[Choice, ...] = ()
    is_pending: bool = False  # the answer is on its way, so this is not worth saying aloud
    aside: Choice | None = None  # a small button beside the heading


def _outcome_report(game: AnyGame, heading: str, outcome: Outcome) -> Report:
    return Report(heading, game.result(outcome), game.winner(outcome))


def game_over_report(game: AnyGame, position: Position) -> Report:
    first, second = position.banked
    detail = tr("Final score: {first:,} to {second:,}", first=first, second=second)
    if game.counts_tiles and first == second:
        detail += tr(", and in tiles {0} to {1}").format(*position.board().tiles_taken)
    return _outcome_report(game, tr("Game over"), game.final_outcome(position))._replace(detail=detail)


def analysis_report(analysis: Analysis, contrast: str) -> Report:
    assert analysis.best_move is not None
    game, heading, detail = analysis.game, tr("Best result"), tr("with best play by both from here")
    others = [f"{move} ({game.brief_result(analysis.outcomes[move])})" for move in analysis.runners_up(2)]
    if not analysis.outcome.exact:
        heading, detail = tr_count("Estimate, {count} move deep", "Estimate, {count} moves deep", analysis.depth), ""
    elif not game.is_always_exact:
        heading, detail = tr("Best result · proved"), ""
    return _outcome_report(game, heading, analysis.outcome)._replace(
        detail=detail,
        advice=tr("Suggested: {move}", move=game.describe(analysis.position, analysis.best_move)),
        reason=f"{analysis.reason()} {contrast}".strip(),
        others=tr("Next best: {moves}", moves=", ".join(others)) if others and not game.is_always_exact else "",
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
        tr("{side} lost {lost} here", side=game.side_name(side), lost=lost),
        side,
        advice=tr("Move {ply:,}: {move}", ply=ply, move=move),
        reason=text.format(before=game.result(before), after=game.result(after)),
    )


def move_in_words(game: AnyGame, line: Line, ply: int) -> str:
    if ply == 0:
        return ""
    before, move, side = line.position(ply - 1), line.move(ply), game.side_name(line.mover(ply))
    text = tr("Move {ply:,}, {side}: {move}.", ply=ply, side=side, move=game.describe(before, move))
    return f"{text} {stuck_note(game, before, move)}".strip()


def stuck_note(game: AnyGame, position: Position, move: str) -> str:
    stuck = game.stuck_sides(position, move).items()
    return " ".join(
        tr("{side} is stuck and takes {fish:,}.", side=game.side_name(side), fish=fish) for side, fish in stuck
    )


def scores_in_words(game: AnyGame, board: Board) -> str:
    return ", ".join(f"{game.side_name(side)} {board.banked[side]:,}" for side in SIDES)
