"""The result panel at a mistake that the review has led to."""

from core.games.catalog import AnyGame
from core.model.record import Line
from core.study import review
from core.translation import tr
from desktop.state.activities.activity import Choice, Report


def mistake_report(game: AnyGame, line: Line, ply: int, mistakes: list[int], choices: tuple[Choice, ...]) -> Report:
    """It does not name the better move, which is for the retry to find."""
    side, move = line.mover(ply), game.describe(line.position(ply - 1), line.move(ply))
    before, after = (game.result(line.margin(each) or 0) for each in (ply - 1, ply))
    return Report(
        tr("Mistake {number:,} of {count:,}", number=mistakes.index(ply) + 1, count=len(mistakes)),
        tr("{side} lost {lost:,} here", side=game.side_name(side), lost=review.lost(line, ply)),
        side,
        advice=tr("Move {ply:,}: {move}", ply=ply, move=move),
        reason=tr("With best play before it: {before}.\nAfter it: {after}.", before=before, after=after),
        choices=choices,
    )
