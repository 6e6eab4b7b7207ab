"""Which moves of a reviewed line are worth telling of: the one that decided it, the worst, and a hard one."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from core.cancelling import Monitor
from core.model.deal import Deal
from core.model.evaluation import Assessment
from core.model.game import AnyGame
from core.model.position import Position, rival
from core.model.record import Line
from core.study import review
from core.study.analysis import analyse
from core.study.loss import Grade, Loss

FEW = 3  # mistakes, besides the deciding one
LONGEST_SEARCHED = 200  # cells. On a longer row, it would take too long to try other moves
_FIRST_MOVES = 40  # among which a hard one is sought
_GLANCE = 32  # parts of a review's budget, of which a first look at a position has one


class HardMove(NamedTuple):
    ply: int
    avoided: Loss  # what the most tempting move would have cost


def _much(deal: Deal) -> float:
    """More than a few, as a lead or as a loss."""
    return max(5, deal.worth / 12)


def _weight(lost: Loss) -> float:
    return lost.amount * (2 if lost.spoils else 1)


def deciding_move(line: Line, winners: list[int]) -> int | None:
    """Of a finished line, whose review is complete. None if no one move did decide it."""
    ending = line.outcome(line.end)
    if not ending or ending.winners != winners:  # a side resigned that was not behind
        return None
    if not winners:
        return max(
            (ply for ply in review.mistakes(line) if (lost := review.loss(line, ply)) and lost.spoils), default=None
        )
    loser, much = rival(winners[0]), _much(line.position(0).deal)
    weights: dict[int, float] = {}
    for ply in range(line.end, 0, -1):
        found = review.known(line, ply)
        if line.mover(ply) != loser or not (found and found.best):
            continue
        lost, was_losing = review.loss_of(found, loser), found.best.result_for(loser) < 0
        if lost.exact and lost.spoils:
            return ply
        # A small deficit may be the estimate's own error, so a later and far larger mistake can be the one that counts.
        was_close = not found.best.is_decided and -found.best.lead(loser) < min(much, lost.amount / 2)
        if lost.is_mistake and (was_close or not was_losing):
            weights[ply] = _weight(lost)
        if not was_losing:
            break
    return max(weights, key=weights.__getitem__, default=None)


def news(line: Line, sides: Container[int], deciding: int | None) -> list[int]:
    """Those sides' mistakes, worst first, without a few more fish dropped in a game that was decided."""
    deal = line.position(0).deal
    ranks: dict[int, tuple[bool, float]] = {}
    for ply in review.mistakes(line):
        found, side = review.known(line, ply), line.mover(ply)
        assert found and found.best
        lost, is_after = review.loss_of(found, side), deciding is not None and ply > deciding
        is_decided = abs(found.best.margin) >= _much(deal) or (is_after and found.best.is_decided)
        if side in sides and (ply == deciding or lost.spoils or lost.amount >= _much(deal) or not is_decided):
            ranks[ply] = lost.exact and lost.spoils, _weight(lost)
    return sorted(ranks, key=ranks.__getitem__, reverse=True)


def few_worst(line: Line, sides: Container[int], deciding: int | None) -> list[int]:
    """The deciding move comes first. A chance that was missed turn after turn is told once."""
    plies = [deciding] if deciding else []
    for ply in news(line, sides, deciding):
        if len(plies) < FEW + bool(deciding) and not any(_is_same_chance(line, ply, other) for other in plies):
            plies.append(ply)
    return plies


def _is_same_chance(line: Line, ply: int, other: int) -> bool:
    one, two = line.assessment(ply), line.assessment(other)
    return ply == other or bool(one and two and one.best_move and one.best_move == two.best_move)


def hard_move(game: AnyGame, line: Line, sides: Container[int], monitor: Monitor) -> Iterator[HardMove | None]:
    """The good move that gained most by passing up the most on offer.

    It reads the line at once, so the search that it returns may run in another thread.
    """
    plies = range(1, min(line.end, _FIRST_MOVES) + 1) if len(line.position(0).deal) <= LONGEST_SEARCHED else ()
    good = {
        ply: (line.position(ply - 1), line.move(ply), found)
        for ply in plies
        if line.mover(ply) in sides
        and (found := review.known(line, ply))
        and not review.loss_of(found, line.mover(ply)).is_worse
    }
    return _hardest(game, good, monitor)


def _hardest(
    game: AnyGame, good: dict[int, tuple[Position, str, Assessment]], monitor: Monitor
) -> Iterator[HardMove | None]:
    gains: list[tuple[float, int, str]] = []
    for ply, (position, move, _) in good.items():
        if move not in (greedy := game.rules.greedy_moves(position)):
            budget = review.BUDGET.share(_GLANCE)._replace(all_moves=True)
            analysis = analyse(game, position, monitor, budget)
            leads = {
                each: analysis.outcome_after(each, monitor, budget).lead(analysis.side) for each in (*greedy, move)
            }
            tempting = max(greedy, key=leads.__getitem__)
            gains.append((leads[move] - leads[tempting], ply, tempting))
            yield None
    for _, ply, tempting in sorted((each for each in gains if each[0] > 0), reverse=True)[:FEW]:
        position, move, found = good[ply]
        avoided = review.loss_of(
            review.assess_retry(game, position, tempting, move, found, monitor), position.turn or 0
        )
        if avoided.grade(position.deal) >= Grade.MISTAKE:
            yield HardMove(ply, avoided)
            return
        yield None
