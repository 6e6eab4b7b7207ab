"""What each move of a line lost, from the margins found so far."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from core.games.catalog import AnyGame
from core.model.game import FIRST, SECOND, lead
from core.model.record import Line
from core.translation import tr


class Tally(NamedTuple):
    mistakes: int = 0
    lost: int = 0


def lost(line: Line, ply: int) -> int | None:
    """What move number `ply` cost its player. None until the margins on both sides of it are known."""
    before, after = line.margin(ply - 1), line.margin(ply)
    if before is None or after is None:
        return None
    return lead(line.mover(ply), before - after)


def unreviewed(line: Line, first: range, whole: bool = True) -> Iterator[int]:
    """Plies with no margin yet: those in `first`, then ever finer samples, so that a graph takes shape early."""
    strides = (1 << power for power in reversed(range((line.end // 64).bit_length() + 1)))
    plies = chain(first, [line.end], *(range(0, line.end + 1, stride) for stride in strides if whole))
    return (ply for ply in plies if 0 <= ply <= line.end and line.margin(ply) is None)


def mistakes(line: Line, sides: tuple[int, ...] = (FIRST, SECOND)) -> list[int]:
    """The plies of those known so far, in order."""
    return sorted(ply for ply in _reviewed(line) if ply and line.mover(ply) in sides and lost(line, ply))


def _reviewed(line: Line) -> Iterator[int]:
    end = line.end
    part: Line | None = line
    while part:
        yield from (ply for ply in part.margins if ply <= end)
        end, part = part.fork, part.parent


def reviewed_count(line: Line) -> int:
    return len(line.margins) if line.parent is None else sum(1 for _ in _reviewed(line))


def tallies(line: Line) -> tuple[Tally, Tally] | None:
    """Each side's mistakes. None until the whole line is reviewed."""
    if reviewed_count(line) <= line.end:
        return None
    sides = [Tally(), Tally()]
    for ply in range(1, line.end + 1):
        if cost := lost(line, ply):
            side = line.mover(ply)
            sides[side] = Tally(sides[side].mistakes + 1, sides[side].lost + cost)
    return sides[FIRST], sides[SECOND]


def summary(game: AnyGame, line: Line) -> str:
    """Empty until the whole line is reviewed."""
    sentences = []
    for side, tally in enumerate(tallies(line) or ()):
        if tally.mistakes == 0:
            text = tr("{side} made no mistakes.")
        elif tally.mistakes == 1:
            text = tr("{side} made 1 mistake, which lost {lost:,}.")
        else:
            text = tr("{side} made {mistakes:,} mistakes, which lost {lost:,}.")
        sentences.append(text.format(side=game.side_name(side), mistakes=tally.mistakes, lost=tally.lost))
    return "\n".join(sentences)
