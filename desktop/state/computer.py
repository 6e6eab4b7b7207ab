"""The computer's turn: it chooses a move on the solver's thread, and plays it after a short pause."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from core.model.game import AnyGame
from core.model.level import Level
from core.model.position import Position
from core.study.opponent import choose_move
from desktop.solving.worker import Priority, Worker

PAUSE_MS = 500  # long enough to see one's own move land


class Computer(QObject):
    moved = Signal(str)

    def __init__(self, game: AnyGame, solver: Worker) -> None:
        super().__init__()
        self.thinking = False
        self._game = game
        self._solver = solver
        self._random = Random()
        self._move: str | None = None
        self._holds = 0
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._move_if_ready)

    def think(self, position: Position, level: Level) -> None:
        self.thinking, self._move = True, None
        self._pause.start()
        work = partial(choose_move, self._game, position, level, self._random)
        self._solver.submit(self, work, self._keep, Priority.REPLY)

    def stop(self) -> None:
        self.thinking, self._move = False, None
        self._pause.stop()
        self._solver.cancel(self)

    def skip_pause(self) -> None:
        self._pause.stop()
        self._move_if_ready()

    @contextmanager
    def held(self) -> Iterator[None]:
        """It makes no move meanwhile, so that the game that a dialog asks about stays as it is."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            if self._move:
                self._pause.start()

    def _keep(self, move: str) -> None:
        self._move = move
        self._move_if_ready()

    def _move_if_ready(self) -> None:
        if (move := self._move) and not self._pause.isActive() and not self._holds:
            self.stop()
            self.moved.emit(move)
