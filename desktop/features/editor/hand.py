"""The mouse and the keys in any game's editor: choosing a cell, and dragging what stands on it."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from core.model import editing
from desktop.board.hands import Hand
from desktop.board.scene import BoardScene
from desktop.board.stage import Sprites
from desktop.features.editor.activity import Edit
from desktop.ui.choice import Choice
from desktop.ui.theme import GOLD


class EditingHand(Hand):
    tells_cell = True

    def __init__(self, scene: BoardScene, edit: Edit, view: QWidget) -> None:
        super().__init__(scene)
        self.edit = edit
        self.view = view
        self.holds_cell = False  # and not only the piece on it

    @property
    def cell(self) -> int:
        return self.scene.grip.focus

    @property
    def marks(self) -> list[str]:
        """Those that the panel offers."""
        return list(self.edit.game.words.marks)

    def board_tools(self) -> list[Choice]:
        """The panel's buttons for the whole board."""
        return []

    def cell_tools(self) -> list[Choice]:
        """The panel's buttons for the chosen cell."""
        raise NotImplementedError

    def can_grab(self, point: QPointF) -> bool:
        return self.scene.geometry.cell_at(point) is not None

    def press(self, point: QPointF) -> bool:
        self.edit.end_typing()
        cell = self.scene.geometry.cell_at(point)
        if cell is not None:
            self.scene.grip.focus = self.scene.grip.piece = cell
            self.holds_cell = not self.is_on_a_piece(point, cell)
            self.scene.redraw()
        return cell is not None

    def is_on_a_piece(self, point: QPointF, cell: int) -> bool:
        sprite = self.scene.stage.sprites.get(self.scene.artist.piece_key(cell))
        return cell in self.edit.board.pieces and sprite is not None and point.y() < sprite.y + sprite.look.height

    def click(self, point: QPointF) -> None:
        self.let_go()

    def drop(self, point: QPointF) -> None:
        origin, cell = self.scene.grip.piece, self.scene.geometry.nearest(point)
        if origin is not None and cell != origin and cell in self.edit.board.span:
            self.move(origin, cell)
            self.focus_on(cell)
        self.let_go()

    def move(self, origin: int, cell: int) -> None:
        self.edit.change(editing.mark_moved(self.edit.board, origin, cell))

    def focus_on(self, cell: int) -> None:
        self.scene.grip.focus = cell
        self.scene.geometry.reveal(cell)
        self.scene.redraw()

    def held_key(self, piece: int) -> Hashable:
        return ("cell", piece) if self.holds_cell else super().held_key(piece)

    def draw(self, sprites: Sprites) -> None:
        super().draw(sprites)
        pointer = self.scene.grip.pointer
        self.draw_ring(sprites, self.scene.geometry.nearest(pointer) if pointer else self.cell, GOLD)
