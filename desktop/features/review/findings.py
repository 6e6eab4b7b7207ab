"""What a review has to tell of one line: which moves, and the story of each. The stories come from the solver."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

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
_LISTED_EACH_WAY = 10  # mistakes of a game that is not over, before and after the move in view


class Findings(QObject):
    changed = Signal()

    def __init__(self, document: Document, solver: Worker) -> None:
        super().__init__()
        self.line: Line = document.record.line
        self.people = document.match.people or list(document.sides)
        self.deciding: int | None = None
        # Of a finished game, the deciding move and then the people's worst. Of any other, all near the move in view.
        self.mistakes: list[int] = []
        self.hard: HardMove | None = None
        self.is_listed = self.is_done = False
        self._game, self._solver = document.game, solver
        ending = document.match.ending_at(self.line, self.line.end)
        self._winners = list(ending.winners) if ending else None
        self._stories: dict[tuple[int, Assessment], Story] = {}  # a sharper assessment needs a new story
        self._asked: object = None
        self._listed_around: int | None = None
        self._first_mistake: int | None = None

    @property
    def is_under_way(self) -> bool:
        """Whether the game is not over. Then no move has decided it, and so every mistake matters."""
        return self._winners is None

    @property
    def plies(self) -> list[int]:
        return [*self.mistakes, *([self.hard.ply] if self.hard else [])]

    def story(self, ply: int) -> Story | None:
        found = review.known(self.line, ply)
        return self._stories.get((ply, found)) if found else None

    def following(self, ply: int, is_in_view: bool) -> int:
        """Return the move to tell of after that one. There must be one in the list."""
        plies = self.plies
        later = [mistake for mistake in self.mistakes if mistake > ply]
        if self.is_under_way:
            return min(later, default=self._first_mistake or plies[0])
        if is_in_view and ply in plies:
            return plies[(plies.index(ply) + 1) % len(plies)]
        return min(later) if later and ply else plies[0]

    def list_moves(self, ply: int) -> None:
        """Make the list once the review has got far enough. That of a finished game then stays as it is."""
        line = self.line
        if self.is_listed and (not self.is_under_way or ply == self._listed_around):
            return
        is_complete = review.is_complete(line)
        if not is_complete and line.end <= _LONGEST_AWAITED:
            return
        if self._winners is None:
            self._list_around(ply)
        else:
            self.deciding = report.deciding_move(line, self._winners) if is_complete else None
            self.mistakes = report.few_worst(line, self.people, self.deciding)
        self.is_listed = is_complete or bool(self.mistakes)
        self.is_done |= self.is_listed and self.is_under_way

    def _list_around(self, ply: int) -> None:
        earlier = list(islice(self._mistakes_among(range(ply, 0, -1)), _LISTED_EACH_WAY))
        later = list(islice(self._mistakes_among(range(ply + 1, self.line.end + 1)), _LISTED_EACH_WAY))
        self.mistakes = [*reversed(earlier), *later]
        self._listed_around = ply
        if self.mistakes:
            self._first_mistake = next(self._mistakes_among(range(1, self.mistakes[0] + 1)))

    def _mistakes_among(self, plies: range) -> Iterator[int]:
        return (ply for ply in plies if review.mistake(self.line, ply))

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
