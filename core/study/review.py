"""What each move of a line lost, from the assessments found so far."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from core.model.evaluation import Loss
from core.model.game import AnyGame
from core.model.position import FIRST, SECOND, SIDES
from core.model.record import Line
from core.translation import tr, tr_count

CLEAR_LOSS = 3  # an estimated loss below this is within what estimates get wrong


class Tally(NamedTuple):
    mistakes: int = 0
    lost: float = 0
    exact: bool = True


def loss(line: Line, ply: int) -> Loss | None:
    """What move number `ply` cost its player. None until that is known."""
    assessment = line.assessment(ply) if ply else None
    if assessment is None or (best := assessment.best or line.outcome(ply - 1)) is None:
        return None
    side, played = line.mover(ply), assessment.outcome
    return Loss(max(0, round(best.lead(side) - played.lead(side), 1)), best.exact and played.exact)


def is_clear(lost: Loss) -> bool:
    return lost.amount >= (1 if lost.exact else CLEAR_LOSS)


def mistake(line: Line, ply: int) -> Loss | None:
    """The loss, if that move is known to be a mistake."""
    lost = loss(line, ply)
    return lost if lost and is_clear(lost) else None


def unreviewed(line: Line, first: range, whole: bool = True) -> Iterator[int]:
    """Plies not yet assessed: those in `first`, then ever finer samples, so that a graph takes shape early."""
    strides = (1 << power for power in reversed(range((line.end // 64).bit_length() + 1)))
    plies = chain(first, [line.end], *(range(0, line.end + 1, stride) for stride in strides if whole))
    return (ply for ply in plies if 0 <= ply <= line.end and line.assessment(ply) is None)


def mistakes(line: Line, sides: tuple[int, ...] = SIDES) -> Iterator[int]:
    """The plies of those known so far, in order."""
    return (ply for ply in sorted(_reviewed(line)) if mistake(line, ply) and line.mover(ply) in sides)


def _reviewed(line: Line) -> Iterator[int]:
    end = line.end
    part: Line | None = line
    while part:
        yield from (ply for ply in part.assessments if ply <= end)
        end, part = part.fork, part.parent


def reviewed_count(line: Line) -> int:
    return len(line.assessments) if line.parent is None else sum(1 for _ in _reviewed(line))


def tallies(line: Line) -> tuple[Tally, Tally] | None:
    """Each side's mistakes. None until the whole line is reviewed."""
    if reviewed_count(line) <= line.end:
        return None
    sides = [Tally(), Tally()]
    for ply in range(1, line.end + 1):
        count, total, exact = sides[line.mover(ply)]
        if lost := mistake(line, ply):
            count, total = count + 1, total + lost.amount
        sides[line.mover(ply)] = Tally(count, total, exact and (loss(line, ply) or Loss(0)).exact)
    return sides[FIRST], sides[SECOND]


def summary(game: AnyGame, line: Line) -> str:
    """Empty until the whole line is reviewed."""
    sentences = []
    for side, tally in enumerate(tallies(line) or ()):
        name, lost = game.side_name(side), Loss(tally.lost, tally.exact)
        if tally.mistakes:
            sentences.append(
                tr_count(
                    "{side} made {count:,} mistake, which lost {lost}.",
                    "{side} made {count:,} mistakes, which lost {lost}.",
                    tally.mistakes,
                    side=name,
                    lost=lost,
                )
            )
        else:
            text = tr("{side} made no mistakes.") if tally.exact else tr("{side} made no clear mistakes.")
            sentences.append(text.format(side=name))
    return "\n".join(sentences)


def takers(game: AnyGame, line: Line) -> bytes:
    """Who took each cell in a line that is played out."""
    position = line.position(0)
    owners = position.board().owners()
    for ply in range(1, line.end + 1):
        owners[game.step(position, line.move(ply)).target] = line.mover(ply)
        position = position.play(line.move(ply))
    return bytes(owners)
