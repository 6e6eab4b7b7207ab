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

PAUSE_MS = 500  # This is long enough to see one's own move land.


class Computer(QObject):
    """The computer as a player. It moves once its move is chosen, the pause is over, and nothing holds it back."""

    moved = Signal(str)

    def __init__(self, game: AnyGame, solver: Worker) -> None:
        super().__init__()
        self.is_thinking = False
        self._game = game
        self._solver = solver
        self._random = Random()
        self._chosen_move: str | None = None
        self._hold_count = 0
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._move_if_ready)

    def think(self, position: Position, level: Level) -> None:
        """Start the pause, and the search for the move that `level` plays. The move comes through `moved`."""
        self.is_thinking = True
        self._chosen_move = None
        self._pause.start()
        choose = partial(choose_move, self._game, position, level, self._random)
        self._solver.submit(self, choose, self._on_move_chosen, Priority.REPLY)

    def stop(self) -> None:
        """Give up the current turn without moving."""
        self.is_thinking = False
        self._chosen_move = None
        self._pause.stop()
        self._solver.cancel(self)

    def skip_pause(self) -> None:
        """End the pause, so that the move is played as soon as it is chosen."""
        self._pause.stop()
        self._move_if_ready()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep the computer from moving inside a `with` block, so that a game stays as it is during a dialog."""
        self._hold_count += 1
        try:
            yield
        finally:
            self._hold_count -= 1
            if self._chosen_move:
                self._pause.start()

    def _on_move_chosen(self, move: str) -> None:
        """Keep the solver's move, and play it unless it still has to wait."""
        self._chosen_move = move
        self._move_if_ready()

    def _move_if_ready(self) -> None:
        """End the turn and emit `moved`, if a move is chosen, the pause is over and no hold is in force."""
        move = self._chosen_move
        must_wait = self._pause.isActive() or self._hold_count > 0
        if move and not must_wait:
            self.stop()
            self.moved.emit(move)
