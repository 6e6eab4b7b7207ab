"""The words in the result panel."""

from core.model.evaluation import Outcome
from core.model.game import AnyGame
from core.model.position import Position
from core.model.record import Line
from core.study import review
from core.study.analysis import Analysis
from core.translation import tr, tr_count
from desktop.state.shown import Report


def _outcome_report(game: AnyGame, heading: str, outcome: Outcome) -> Report:
    return Report(heading, game.words.result(outcome), outcome.winner)


def game_over_report(game: AnyGame, position: Position) -> Report:
    first, second = position.banked
    detail = tr("Final score: {first:,} to {second:,}", first=first, second=second)
    if first == second and (tiles := position.board().tiles_taken):
        detail += tr(", and in tiles {0} to {1}").format(*tiles)
    return _outcome_report(game, tr("Game over"), game.rules.final_outcome(position))._replace(detail=detail)


def analysis_report(analysis: Analysis, contrast: str) -> Report:
    assert analysis.best_move is not None
    game, heading, detail = analysis.game, tr("Best result"), tr("with best play by both from here")
    others = []
    if analysis.depth:  # it began as an estimate
        estimate = tr_count("Estimate, {count} move deep", "Estimate, {count} moves deep", analysis.depth)
        if analysis.outcome.is_decided:
            estimate = tr("Winner proved · margin estimated")
        heading, detail = tr("Best result · proved") if analysis.outcome.exact else estimate, ""
        others = [f"{move} ({game.words.brief_result(analysis.outcomes[move])})" for move in analysis.runners_up(2)]
    return _outcome_report(game, heading, analysis.outcome)._replace(
        detail=detail,
        advice=tr("Suggested: {move}", move=game.words.describe(analysis.position, analysis.best_move)),
        reason=f"{analysis.reason()} {contrast}".strip(),
        others=tr("Next best: {moves}", moves=", ".join(others)) if others else "",
    )


def mistake_report(game: AnyGame, line: Line, ply: int, mistakes: list[int]) -> Report:
    """It does not name the better move, which is for the retry to find."""
    side, move = line.mover(ply), game.words.describe(line.position(ply - 1), line.move(ply))
    before, after, lost = review.best_before(line, ply), line.outcome(ply), review.loss(line, ply)
    assert before and after
    text = tr("With best play before it: {before}.\nAfter it: {after}.")
    return Report(
        tr("Mistake {number:,} of {count:,}", number=mistakes.index(ply) + 1, count=len(mistakes)),
        tr("{side} lost {lost} here", side=game.words.side(side), lost=lost),
        side,
        advice=tr("Move {ply:,}: {move}", ply=ply, move=move),
        reason=text.format(before=game.words.result(before), after=game.words.result(after)),
    )


def move_in_words(game: AnyGame, line: Line, ply: int) -> str:
    if ply == 0:
        return ""
    before, move, side = line.position(ply - 1), line.move(ply), game.words.side(line.mover(ply))
    text = tr("Move {ply:,}, {side}: {move}.", ply=ply, side=side, move=game.words.describe(before, move))
    return f"{text} {stuck_note(game, before, move)}".strip()


def stuck_note(game: AnyGame, position: Position, move: str) -> str:
    return game.words.stuck(game.rules.stuck_sides(position, move))
