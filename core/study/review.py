"""What each move of a line lost, from the assessments found so far."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from core.model.evaluation import Budget, Outcome
from core.model.record import Line
from core.model.words import Words
from core.study.loss import Loss
from core.translation import tr, tr_count

BUDGET = Budget(nodes=2_000_000)  # about one move, where it is estimated; in nodes, so that every review is the same


def best_before(line: Line, ply: int) -> Outcome | None:
    """What the player of move number `ply` could have had."""
    assessment = line.assessment(ply) if ply else None
    return assessment and (assessment.best or line.outcome(ply - 1))


def loss(line: Line, ply: int) -> Loss | None:
    """What that move cost its player. None until that is known."""
    best = best_before(line, ply)
    return Loss.of(played, best, line.mover(ply)) if best and (played := line.outcome(ply)) else None


def mistake(line: Line, ply: int) -> Loss | None:
    """The loss, if that move is known to be a mistake."""
    lost = loss(line, ply)
    return lost if lost and lost.is_mistake else None


def unreviewed(line: Line, first: range, whole: bool = True) -> Iterator[int]:
    """Plies not yet assessed: those in `first`, then ever finer samples, so that a graph takes shape early."""
    strides = (1 << power for power in reversed(range((line.end // 64).bit_length() + 1)))
    plies = chain(first, [line.end], *(range(0, line.end + 1, stride) for stride in strides if whole))
    given = set()  # some of them may still be under way
    for ply in plies:
        if 0 <= ply <= line.end and ply not in given and line.assessment(ply) is None:
            given.add(ply)
            yield ply


def mistakes(line: Line) -> Iterator[int]:
    """The plies of those known so far, in order."""
    return (ply for ply in sorted(_reviewed(line)) if mistake(line, ply))


def _reviewed(line: Line) -> Iterator[int]:
    end = line.end
    part: Line | None = line
    while part:
        yield from (ply for ply in part.assessments if ply <= end)
        end, part = part.fork, part.parent


def reviewed_count(line: Line) -> int:
    return len(line.assessments) if line.parent is None else sum(1 for _ in _reviewed(line))


def summary(words: Words[Any, Any], line: Line) -> str:
    """Empty until the whole line is reviewed."""
    if reviewed_count(line) <= line.end:
        return ""
    losses: list[list[Loss]] = [[] for _ in line.position(0).banked]
    for ply in range(1, line.end + 1):
        if (lost := loss(line, ply)) and (lost.is_mistake or not lost.exact):
            losses[line.mover(ply)].append(lost)
    return "\n".join(_tally(words.side(side), own) for side, own in enumerate(losses))


def _tally(side: str, losses: list[Loss]) -> str:
    clear, exact = [each for each in losses if each.is_mistake], all(each.exact for each in losses)
    if not clear:
        return (tr("{side} made no mistakes.") if exact else tr("{side} made no clear mistakes.")).format(side=side)
    lost = Loss(sum(each.amount for each in clear), exact, all(each.is_tie_break for each in clear))
    return tr_count(
        "{side} made {count:,} mistake, which lost {lost}.",
        "{side} made {count:,} mistakes, which lost {lost}.",
        len(clear),
        side=side,
        lost=lost,
    )
