"""What each move of a line lost. Every budget is in nodes, so that a game always gets the same review."""

from collections.abc import Iterator
from itertools import chain

from core.cancelling import Monitor
from core.model.evaluation import Assessment, Budget, Outcome, last
from core.model.game import AnyGame
from core.model.position import Position
from core.model.record import Line
from core.study.loss import Loss

BUDGET = Budget(nodes=600_000)  # about one move, where it is estimated. More hardly changes the report
_SECOND_LOOK = 4  # times as much, for a position that is one move away from a proved one


def known(line: Line, ply: int) -> Assessment | None:
    """The assessment of move number `ply`, with what its player could have had. None until both are found."""
    found = line.assessment(ply) if ply else None
    if found is None or found.best:
        return found
    return found._replace(best=before) if (before := line.outcome(ply - 1)) else None


def loss_of(found: Assessment, side: int) -> Loss:
    assert found.best is not None
    return Loss.of(found.outcome, found.best, side)


def loss(line: Line, ply: int) -> Loss | None:
    """What that move cost its player. None until that is known."""
    return loss_of(found, line.mover(ply)) if (found := known(line, ply)) else None


def mistake(line: Line, ply: int) -> Loss | None:
    """The loss, if that move is known to be a mistake."""
    lost = loss(line, ply)
    return lost if lost and lost.is_mistake else None


def mistakes(line: Line) -> Iterator[int]:
    """The plies of those known so far, in order."""
    return (ply for ply in sorted(_reviewed(line)) if mistake(line, ply))


# What is left to do


def unreviewed(line: Line, first: range, whole: bool = True) -> Iterator[int]:
    """Plies not yet assessed: those in `first`, then ever finer samples, so that a graph takes shape early."""
    strides = (1 << power for power in reversed(range((line.end // 64).bit_length() + 1)))
    plies = chain(first, [line.end], *(range(0, line.end + 1, stride) for stride in strides if whole))
    given = set()  # some of them may still be under way
    for ply in plies:
        if 0 <= ply <= line.end and ply not in given and line.assessment(ply) is None:
            given.add(ply)
            yield ply


def _reviewed(line: Line) -> Iterator[int]:
    end = line.end
    part: Line | None = line
    while part:
        yield from (ply for ply in part.assessments if ply <= end)
        end, part = part.fork, part.parent


def reviewed_count(line: Line) -> int:
    return len(line.assessments) if line.parent is None else sum(1 for _ in _reviewed(line))


def is_complete(line: Line) -> bool:
    return reviewed_count(line) > line.end and blurred(line) is None


# Sharpening


def blurred(line: Line) -> int | None:
    """The last move that has only an estimate, although the position after it is proved."""
    for ply in reversed(range(line.end)):
        found, following = line.assessment(ply), line.assessment(ply + 1)
        if following is None or following.best is None:  # a game that is always proved has no `best`
            return None
        # A side line must not change the review of the line that it leaves.
        if found and following.best.exact and not found.outcome.exact and line.owner(ply) is line.owner(ply + 1):
            return ply
    return None


def second_budget() -> Budget:
    return Budget(nodes=_SECOND_LOOK * (BUDGET.nodes or 0))


def sharpen(
    game: AnyGame, line: Line, ply: int, budget: Budget | None, monitor: Monitor
) -> Iterator[Assessment | None]:
    """A new assessment of a blurred move. Its own outcome is known, so all of `budget` goes to finding a better one.

    It reads the line at once, so the search that it returns may run in another thread.
    """
    found, following = line.assessment(ply), line.assessment(ply + 1)
    assert found and following and following.best
    if ply == 0:
        return iter([Assessment(following.best)])
    position, move = line.position(ply - 1), line.move(ply)
    return _look_again(game, position, move, found._replace(outcome=following.best), budget, monitor)


def _look_again(
    game: AnyGame, position: Position, move: str, found: Assessment, budget: Budget | None, monitor: Monitor
) -> Iterator[Assessment | None]:
    played, best, best_move = found
    assert best is not None
    for evaluation in game.solver.evaluations(position, monitor, budget) if budget and not best.exact else ():
        if evaluation:
            best, best_move = evaluation.outcome, evaluation.best_move
        yield None
    side = position.turn or 0
    if not best.exact and (best_move == move or best.lead(side) <= played.lead(side)):
        best, best_move = Outcome.of_margin(float(played.margin), exact=False), move
    yield Assessment(played, best, best_move)


def complete(game: AnyGame, line: Line, monitor: Monitor, budget: Budget | None = None) -> Iterator[None]:
    """Do what is left, a step at a time. A `budget` is the most for any one move, so it allows no second look."""
    for ply in unreviewed(line, range(0)):
        position, move = line.position(max(0, ply - 1)), line.move(ply) if ply else None
        yield from _file(line, ply, game.solver.assessments(position, move, monitor, budget or BUDGET))
    while (ply_left := blurred(line)) is not None:
        yield from _file(line, ply_left, sharpen(game, line, ply_left, None if budget else second_budget(), monitor))


def _file(line: Line, ply: int, search: Iterator[Assessment | None]) -> Iterator[None]:
    for found in search:
        if found:
            line.owner(ply).assessments[ply] = found
        yield None


# Moves that were not played


def assess(game: AnyGame, position: Position, move: str, monitor: Monitor) -> Assessment:
    """As a review would, with nothing known of what came later."""
    found = last(game.solver.assessments(position, move, monitor, BUDGET))
    return found._replace(best=found.best or game.solver.outcome(position, monitor))


def assess_retry(
    game: AnyGame, position: Position, move: str, played: str, reviewed: Assessment, monitor: Monitor
) -> Assessment:
    """Of `move` in place of the one that was `played`. It never contradicts that one's review."""
    assert reviewed.best is not None
    if move in (played, reviewed.best_move):
        return reviewed if move == played else reviewed._replace(outcome=reviewed.best)
    if reviewed.best.exact:
        return reviewed._replace(outcome=game.solver.outcome(position.play(move), monitor))
    found = assess(game, position, move, monitor)
    both = found, reviewed._replace(outcome=found.outcome)
    return max(both, key=lambda each: loss_of(each, position.turn or 0).amount)
