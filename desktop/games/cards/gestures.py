"""The gestures that take a card."""

from PySide6.QtCore import QPointF, Qt

from core.errors import IllegalMoveError
from core.model.position import Position
from core.translation import tr
from desktop.board.gestures import Gestures
from desktop.state.shown import Picture

_END_KEY_BY_ARROW = {Qt.Key.Key_Left.value: Qt.Key.Key_Home.value, Qt.Key.Key_Right.value: Qt.Key.Key_End.value}


class CardGestures(Gestures):
    """The gestures of Cards: a click on an end card takes it, and so does a drag off the row."""

    def can_lift(self, picture: Picture, piece: int, side: int) -> bool:
        """Return whether the card is at either end of the row."""
        return piece in (picture.board.span.start, picture.board.span.stop - 1)

    def why_cannot_lift(self, piece: int) -> str:
        return tr("Only the card at either end can be taken.")

    def stays_in_hand(self, piece: int) -> bool:
        """Return False, since one click takes a card."""
        return False

    def move_of_click(self, position: Position, piece: int) -> str:
        """Return the move that takes the clicked card."""
        return self.game.rules.move_between(position, piece, piece)

    def move_to(self, position: Position, piece: int | None, cell: int) -> str:
        """Always raise IllegalMoveError. An end card is lifted when it is chosen, so this cell is in the middle."""
        raise IllegalMoveError(self.why_cannot_lift(cell))

    def move_of_drop(self, position: Position, piece: int, point: QPointF) -> str | None:
        """Return the move that takes a card which was dragged off the row, or None if it was dropped on itself.

        Raise IllegalMoveError if it was dropped on another card.
        """
        card_under_pointer = self.scene.geometry.cell_at(point)
        box = self.scene.geometry.box(piece)
        is_level_with_row = box.top() <= point.y() <= box.bottom()
        if card_under_pointer is None or not is_level_with_row:
            return self.move_of_click(position, piece)
        if card_under_pointer != piece:
            raise IllegalMoveError(tr("To take a card, drag it off the row or click it."))
        return None

    def next_focus(self, key: int, modifiers: Qt.KeyboardModifier) -> int | None:
        """Return the cell to which a key moves the focus. Without Ctrl, Left and Right jump to the end cards."""
        if not modifiers & Qt.KeyboardModifier.ControlModifier:
            key = _END_KEY_BY_ARROW.get(key, key)
        return super().next_focus(key, modifiers)

    def instruction(self) -> str:
        """Return the line that tells the user to take an end card."""
        return tr("Take the card at either end")
