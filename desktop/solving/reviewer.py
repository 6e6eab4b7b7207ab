"""Fills in the assessment of each move of a line, several at once, starting with the moves in view."""

import time
from collections.abc import Iterator
from functools import partial
from itertools import islice

from PySide6.QtCore import QObject, Signal

from core.cancelling import Monitor
from core.model.evaluation import Assessment
from core.model.game import AnyGame
from core.model.record import Line
from core.study import review
from desktop.solving.worker import Priority, Worker

_SHOW_EVERY = 0.3  # seconds


class Reviewer(QObject):
    advanced = Signal()

    def __init__(self, game: AnyGame, solver: Worker) -> None:
        super().__init__()
        self.stopped = False  # by the user
        self._game = game
        self._shown_at = 0.0
        self._solver = solver
        self._lanes = solver.lanes if game.solver.is_parallel else range(1)
        self._busy: set[int] = set()  # lanes
        self._line: Line | None = None
        self._plies: Iterator[int] = iter(())
        self._is_whole = False

    @property
    def progress(self) -> float | None:
        if self._line is None or not self._busy:
            return None
        return review.reviewed_count(self._line) / (self._line.end + 1)

    def review(self, line: Line, ply: int, whole: bool) -> None:
        """Must be called again whenever the tree changes, since results are filed by ply."""
        self.pause()
        self.stopped &= line is self._line
        self._line = line
        near = self._quick if self.stopped else max(1, self._quick)
        self._is_whole = whole and not self.stopped
        self._plies = review.unreviewed(line, range(ply + near - 1, ply - near - 1, -1), self._is_whole)
        for lane in reversed(self._lanes):
            self._ask(lane)

    @property
    def _quick(self) -> int:
        return self._game.solver.quick_assessments

    def postpone_update(self) -> None:
        """A long review is shown now and then, and not while the board moves, whose frames come first."""
        self._shown_at = time.monotonic()

    def pause(self) -> None:
        while self._busy:
            self._solver.cancel((self, self._busy.pop()))

    def stop(self) -> None:
        self.pause()
        self.stopped = True

    def _ask(self, lane: int) -> None:
        line, game = self._line, self._game
        assert line is not None
        plies = islice(self._plies, max(1, self._quick))
        moves = {ply: (line.route(max(0, ply - 1)), line.move(ply) if ply else None) for ply in plies}

        def assess(monitor: Monitor) -> Iterator[dict[int, Assessment] | None]:
            found = {}
            for ply, (route, move) in moves.items():
                for assessment in game.solver.assessments(route.follow(), move, monitor, review.BUDGET):
                    if assessment:
                        found[ply] = assessment
                    yield None  # lets a more urgent job in
            yield found

        if moves:
            self._busy.add(lane)
            self._solver.submit((self, lane), assess, partial(self._keep, lane), Priority.REVIEW, lane=lane)
        else:
            self._busy.discard(lane)
            if not self._busy and self._is_whole and (ply := review.blurred(line)) is not None:
                self._sharpen(line, ply)

    def _sharpen(self, line: Line, ply: int) -> None:
        """One at a time, since each builds on the one after it."""

        def work(monitor: Monitor) -> Iterator[dict[int, Assessment] | None]:
            search = review.sharpen(self._game, line, ply, review.second_budget(), monitor)
            return (found and {ply: found} for found in search)

        self._busy.add(0)
        self._solver.submit((self, 0), work, partial(self._keep, 0), Priority.REVIEW)

    def _keep(self, lane: int, found: dict[int, Assessment]) -> None:
        if self._line:
            for ply, assessment in found.items():
                self._line.owner(ply).assessments[ply] = assessment
            self._ask(lane)
            if not self._busy or not self._quick or time.monotonic() > self._shown_at + _SHOW_EVERY:
                self.postpone_update()
                self.advanced.emit()
