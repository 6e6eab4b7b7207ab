"""What a game makes of a click, a drag or a key: the text of a move, for the rules to judge."""

from PySide6.QtCore import QPointF, Qt

from core.model.position import Position
from desktop.board.scene import BoardScene
from desktop.state.shown import Picture


class Gestures:
    """One game's way to turn gestures into moves. A gesture that can mean no move raises IllegalMoveError."""

    def __init__(self, scene: BoardScene) -> None:
        self.scene = scene
        self.game = scene.game

    def piece_at(self, point: QPointF) -> int | None:
        """Return the piece or cell that a press at the point touches, whether or not it can be lifted, or None."""
        return self.scene.geometry.cell_at(point)

    def can_lift(self, picture: Picture, piece: int, side: int) -> bool:
        """Return whether a side may pick a piece up."""
        raise NotImplementedError

    def why_cannot_lift(self, piece: int) -> str:
        """Return a sentence on why the side to move may not pick a piece up, or "" if that needs no saying."""
        raise NotImplementedError

    def stays_in_hand(self, piece: int) -> bool:
        """Return whether a click only picks the piece up, for a second click to say where it goes."""
        raise NotImplementedError

    def move_of_click(self, position: Position, piece: int) -> str:
        """Return the move that is meant by a click on a piece that does not stay in hand."""
        raise NotImplementedError

    def move_to(self, position: Position, piece: int | None, cell: int) -> str:
        """Return the move that is meant by choosing a cell with `piece` in hand, or with an empty hand for None."""
        raise NotImplementedError

    def move_of_drop(self, position: Position, piece: int, point: QPointF) -> str | None:
        """Return the move that is meant by dropping a piece at the point, or None if the piece just goes back."""
        raise NotImplementedError

    def next_focus(self, key: int, modifiers: Qt.KeyboardModifier) -> int | None:
        """Return the cell to which a key moves the focus, or None if the key does not move the focus."""
        return self.scene.geometry.cell_after_key(self.scene.grip.focus, key, modifiers)

    def instruction(self) -> str:
        """Return a line that tells the user how to make a move, or how to finish the one that is begun."""
        raise NotImplementedError
