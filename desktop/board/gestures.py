"""What a game makes of a click, a drag or a key: move text, for the rules to judge."""

from PySide6.QtCore import QPointF, Qt

from core.model.position import Position
from desktop.board.scene import BoardScene
from desktop.state.shown import Picture


class Gestures:
    """A method that gives a move raises IllegalMoveError if the gesture names none."""

    def __init__(self, scene: BoardScene) -> None:
        self.scene = scene
        self.game = scene.game

    def piece_at(self, point: QPointF) -> int | None:
        return self.scene.geometry.cell_at(point)

    def can_lift(self, picture: Picture, piece: int, side: int) -> bool:
        raise NotImplementedError

    def stays_in_hand(self, piece: int) -> bool:
        """Tell whether a click only picks the piece up, for a second click to say where it goes."""
        raise NotImplementedError

    def move_of_click(self, position: Position, piece: int) -> str:
        """Return the move that a click on a piece means, where that does not stay in hand."""
        raise NotImplementedError

    def move_to(self, position: Position, piece: int | None, cell: int) -> str:
        raise NotImplementedError

    def move_of_drop(self, position: Position, piece: int, point: QPointF) -> str | None:
        """None if the piece just goes back."""
        raise NotImplementedError

    def next_focus(self, key: int, modifiers: Qt.KeyboardModifier) -> int | None:
        return self.scene.geometry.neighbour(self.scene.grip.focus, key, modifiers)

    def instruction(self) -> str:
        """How to make a move."""
        raise NotImplementedError
