"""The mistakes of a finished game that are worth trying again."""

from collections.abc import Container
from typing import NamedTuple

from core.model.document import Document
from core.model.evaluation import Assessment
from core.model.position import Position, has_two_sides
from core.study import report, review


class Mistake(NamedTuple):
    ply: int
    position: Position  # before it
    move: str
    found: Assessment

    @property
    def is_proved(self) -> bool:
        return review.loss_of(self.found, self.position.turn or 0).exact


def can_be_practised(start: Position) -> bool:
    return has_two_sides(start) and len(start.deal) <= report.LONGEST_SEARCHED


def mistakes_of(document: Document, played_by_people: Container[int]) -> list[Mistake]:
    """Those of its main line that its report tells of. The review must be complete."""
    line, people = document.record.main, [side for side in document.match.people if side in played_by_people]
    ending = document.match.ending_at(line, line.end)
    deciding = report.deciding_move(line, list(ending.winners)) if ending else None
    return [
        Mistake(ply, line.position(ply - 1), line.move(ply), found)
        for ply in report.few_worst(line, people, deciding)
        if line.mover(ply) in people and (found := review.known(line, ply))
    ]
