"""One good move for a player whose answers are hidden."""

from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal

from core.model.game import AnyGame
from core.model.level import Level
from core.model.position import Position
from core.study.opponent import choose_move
from desktop.solving import answers
from desktop.solving.worker import Worker


class Hint(QObject):
    """The hint for the current move, which is searched for on the solver's thread when the user asks."""

    found = Signal()

    def __init__(self, game: AnyGame, solver: Worker) -> None:
        super().__init__()
        self._game = game
        self._solver = solver
        self.is_asked = False
        self.move: str | None = None  # It is None until the move has been asked for and found.

    def ask(self, position: Position) -> None:
        """Start to look for the move that full strength would play. Unlike a suggestion, it never changes later."""
        self.is_asked = True
        full_strength = Level("", budget=answers.LINE_THINKING)
        choose = partial(choose_move, self._game, position, full_strength, Random())
        self._solver.submit(self, choose, self._on_move_found)

    def forget(self) -> None:
        """Drop the hint, and cancel any search for it."""
        self.is_asked = False
        self.move = None
        self._solver.cancel(self)

    def _on_move_found(self, move: str) -> None:
        """Keep the solver's move, and emit `found`."""
        self.move = move
        self.found.emit()
