"""Taking a card."""

from PySide6.QtCore import QPointF, Qt

from core.errors import IllegalMoveError
from core.model.position import Position
from core.translation import tr
from desktop.board.gestures import Gestures
from desktop.state.shown import Picture


class CardGestures(Gestures):
    def can_lift(self, picture: Picture, piece: int, side: int) -> bool:
        return piece in (picture.board.span.start, picture.board.span.stop - 1)

    def stays_in_hand(self, piece: int) -> bool:
        return False

    def move_of_click(self, position: Position, piece: int) -> str:
        return self.game.rules.move_between(position, piece, piece)

    def move_to(self, position: Position, piece: int | None, cell: int) -> str:
        raise IllegalMoveError(tr("Only the card at either end can be taken."))

    def move_of_drop(self, position: Position, piece: int, point: QPointF) -> str | None:
        """A card is taken by pulling it off the row."""
        under = self.scene.geometry.cell_at(point)
        box = self.scene.geometry.box(piece)
        if under is None or not box.top() <= point.y() <= box.bottom():
            return self.move_of_click(position, piece)
        if under != piece:
            raise IllegalMoveError(tr("To take a card, drag it off the row or click it."))
        return None

    def next_focus(self, key: int, modifiers: Qt.KeyboardModifier) -> int | None:
        """Left and Right go straight to the ends, which are all that can be taken."""
        ends = {Qt.Key.Key_Left.value: Qt.Key.Key_Home.value, Qt.Key.Key_Right.value: Qt.Key.Key_End.value}
        return super().next_focus(
            key if modifiers & Qt.KeyboardModifier.ControlModifier else ends.get(key, key), modifiers
        )

    def instruction(self) -> str:
        return tr("Take the card at either end")
