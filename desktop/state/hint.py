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
    found = Signal()

    def __init__(self, game: AnyGame, solver: Worker) -> None:
        super().__init__()
        self._game, self._solver = game, solver
        self.is_asked = False
        self.move: str | None = None

    def ask(self, position: Position) -> None:
        """It is the move that full strength would play, so it does not change as a suggestion can."""
        self.is_asked, strongest = True, Level("", budget=answers.LINE_THINKING)
        self._solver.submit(self, partial(choose_move, self._game, position, strongest, Random()), self._keep)

    def forget(self) -> None:
        self.is_asked, self.move = False, None
        self._solver.cancel(self)

    def _keep(self, move: str) -> None:
        self.move = move
        self.found.emit()
