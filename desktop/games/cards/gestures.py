"""The gestures that take a card."""

from PySide6.QtCore import QPointF, Qt

from core.errors import IllegalMoveError
from core.model.position import Position
from core.translation import tr
from desktop.board.gestures import Gestures
from desktop.state.shown import Picture

_END_KEY_BY_ARROW = {Qt.Key.Key_Left.value: Qt.Key.Key_Home.value, Qt.Key.Key_Right.value: Qt.Key.Key_End.value}


class CardGestures(Gestures):
    def can_lift(self, picture: Picture, piece: int, side: int) -> bool:
        return piece in (picture.board.span.start, picture.board.span.stop - 1)

    def stays_in_hand(self, piece: int) -> bool:
        return False

    def move_of_click(self, position: Position, piece: int) -> str:
        return self.game.rules.move_between(position, piece, piece)

    def move_to(self, position: Position, piece: int | None, cell: int) -> str:
        """Raise IllegalMoveError, since a cell is chosen without being lifted only if it is no end card."""
        raise IllegalMoveError(tr("Only the card at either end can be taken."))

    def move_of_drop(self, position: Position, piece: int, point: QPointF) -> str | None:
        """Take a card that was pulled off the row. Return None if it is dropped on itself, and raise if on another."""
        card_under_pointer = self.scene.geometry.cell_at(point)
        box = self.scene.geometry.box(piece)
        is_level_with_row = box.top() <= point.y() <= box.bottom()
        if card_under_pointer is None or not is_level_with_row:
            return self.move_of_click(position, piece)
        if card_under_pointer != piece:
            raise IllegalMoveError(tr("To take a card, drag it off the row or click it."))
        return None

    def next_focus(self, key: int, modifiers: Qt.KeyboardModifier) -> int | None:
        """Send Left and Right straight to the ends, which are all that can be taken, unless Ctrl is held."""
        if not modifiers & Qt.KeyboardModifier.ControlModifier:
            key = _END_KEY_BY_ARROW.get(key, key)
        return super().next_focus(key, modifiers)

    def instruction(self) -> str:
        return tr("Take the card at either end")
