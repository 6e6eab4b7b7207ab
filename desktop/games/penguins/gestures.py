"""Placing and sliding penguins."""

from PySide6.QtCore import QPointF, QRectF

from core.errors import IllegalMoveError
from core.model.position import FIRST, Position
from core.translation import tr
from desktop.board.gestures import Gestures
from desktop.games.penguins.figures import side_of_tray, trays
from desktop.state.shown import Picture


class PenguinGestures(Gestures):
    @property
    def placing(self) -> bool:
        return any(self.scene.picture.unplaced)

    @property
    def mover(self) -> str:
        return self.game.words.side(self.scene.board.turn or FIRST)

    def piece_at(self, point: QPointF) -> int | None:
        for piece, sprite in trays(self.scene.picture, self.scene.geometry).items():
            width, height = sprite.look.width + 2, sprite.look.height + 12
            if QRectF(sprite.x - width / 2, sprite.y - 6, width, height).contains(point):
                return piece
        return super().piece_at(point)

    def can_lift(self, picture: Picture, piece: int, side: int) -> bool:
        if piece < 0:
            return side_of_tray(piece) == side and piece in trays(picture, self.scene.geometry)
        return picture.board.pieces.get(piece) == side

    def stays_in_hand(self, piece: int) -> bool:
        return piece < 0 or not self.placing

    def move_of_click(self, position: Position, piece: int) -> str:
        """The penguin is already placed, so the rules will say that its tile is taken."""
        return self.game.rules.move_between(position, None, piece)

    def move_to(self, position: Position, piece: int | None, cell: int) -> str:
        if piece is None and not self.placing:
            raise IllegalMoveError(tr("It is {side}’s turn: first pick one of that side’s penguins.", side=self.mover))
        origin = piece if piece is not None and piece >= 0 else None
        return self.game.rules.move_between(position, origin, cell)

    def move_of_drop(self, position: Position, piece: int, point: QPointF) -> str | None:
        tile = self.scene.geometry.cell_at(point)
        if tile is None:
            raise IllegalMoveError(tr("Drop the penguin on a tile."))
        return None if tile == piece else self.move_to(position, piece, tile)

    def instruction(self) -> str:
        return tr("Drag a penguin onto a lit tile") if self.placing else tr("Drag a penguin along the ice")
