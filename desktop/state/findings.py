"""What a review has to tell of one line: which moves, and the story of each. The stories come from the solver."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, Signal

from core.cancelling import Monitor
from core.model.document import Document
from core.model.evaluation import Assessment
from core.model.record import Line
from core.study import report, review
from core.study.report import HardMove
from core.study.story import Story, story_of
from desktop.solving.worker import Priority, Worker

_LONGEST_AWAITED = 2000  # moves. Of a longer line, the mistakes found so far are told


class Findings(QObject):
    changed = Signal()

    def __init__(self, document: Document, solver: Worker) -> None:
        super().__init__()
        self.line: Line = document.record.line
        self.people = document.match.people or list(document.sides)
        self.deciding: int | None = None
        self.mistakes: list[int] = []  # the deciding move, and then the people's worst
        self.hard: HardMove | None = None
        self.is_listed = self.is_done = False
        self._game, self._solver = document.game, solver
        ending = document.match.ending_at(self.line, self.line.end)
        self._winners = list(ending.winners) if ending else None
        self._stories: dict[tuple[int, Assessment], Story] = {}  # a sharper assessment needs a new story
        self._asked: object = None

    @property
    def plies(self) -> list[int]:
        return [*self.mistakes, *([self.hard.ply] if self.hard else [])]

    def story(self, ply: int) -> Story | None:
        found = review.known(self.line, ply)
        return self._stories.get((ply, found)) if found else None

    def list_moves(self) -> None:
        """Once the review has got far enough. The list then stays as it is."""
        line = self.line
        if self.is_listed:
            return
        if review.is_complete(line):
            self.deciding = None if self._winners is None else report.deciding_move(line, self._winners)
            self.mistakes, self.is_listed = report.few_worst(line, self.people, self.deciding), True
        elif line.end > _LONGEST_AWAITED:
            self.mistakes = report.few_worst(line, self.people, None)
            self.is_listed = bool(self.mistakes)

    def work(self, first: int | None) -> None:
        """Ask for the next thing that is lacking, starting with the story of move number `first`."""
        line, game = self.line, self._game
        for ply in filter(None, (first, *self.mistakes)):
            if (found := review.known(line, ply)) and review.mistake(line, ply) and not self.story(ply):
                self._ask_for_story(ply, found, first)
                return
        if self.is_listed and not self.is_done and self._asked is not HardMove:
            self._asked = HardMove

            def search(monitor: Monitor) -> Iterator[list[HardMove] | None]:
                return _gathered(report.hard_move(game, line, self.people, monitor))

            self._solver.submit(self, search, self._keep_hard_move, Priority.DETAIL)

    def pause(self) -> None:
        self._solver.cancel(self)
        self._asked = None

    def _ask_for_story(self, ply: int, found: Assessment, first: int | None) -> None:
        game, route, move = self._game, self.line.route(ply - 1), self.line.move(ply)

        def tell(monitor: Monitor) -> Iterator[Story]:
            yield story_of(game, route.follow(), move, found, monitor)

        if self._asked != (ply, found):
            self._asked = ply, found
            priority = Priority.RESULT if ply == first else Priority.DETAIL
            self._solver.submit(self, tell, partial(self._keep_story, ply, found), priority)

    def _keep_story(self, ply: int, found: Assessment, story: Story) -> None:
        self._stories[ply, found] = story
        self.changed.emit()

    def _keep_hard_move(self, found: list[HardMove]) -> None:
        self.hard, self.is_done = next(iter(found), None), True
        self.changed.emit()


def _gathered(search: Iterator[HardMove | None]) -> Iterator[list[HardMove] | None]:
    """So that finding nothing is heard of too."""
    found = []
    for each in search:
        found += [each] if each else []
        yield None
    yield found
