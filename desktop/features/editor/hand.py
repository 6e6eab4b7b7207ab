"""The mouse and the keys in any game's editor: choosing a cell, and dragging what stands on it."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from desktop.board.hands import Hand
from desktop.board.scene import BoardScene
from desktop.board.stage import Sprites
from desktop.features.editor.activity import Editor
from desktop.ui.choice import Choice
from desktop.ui.theme import GOLD


class EditingHand(Hand):
    """The base of the editor's hands. A press chooses a cell, and a drag moves the cell or its piece."""

    announces_cell = True

    def __init__(self, scene: BoardScene, editor: Editor, view: QWidget) -> None:
        super().__init__(scene)
        self.editor = editor
        self.view = view
        self.holds_whole_cell = False  # A drag moves the cell itself, and not only the piece on it.

    @property
    def chosen_cell(self) -> int:
        """The cell that the keys and the panel's buttons act on."""
        return self.scene.grip.focus

    def choose_cell(self, cell: int) -> None:
        """Make a cell the chosen one, and scroll it into view."""
        self.scene.grip.focus = cell
        self.scene.geometry.reveal(cell)
        self.scene.redraw()

    # What differs from game to game

    @property
    def offered_marks(self) -> list[str]:
        """The ids of the pieces and holes that the user can put on a cell."""
        return list(self.editor.game.words.marks)

    def board_tools(self) -> list[Choice]:
        """Return the panel's buttons that act on the whole board."""
        return []

    def cell_tools(self) -> list[Choice]:
        """Return the panel's buttons that act on the chosen cell."""
        raise NotImplementedError

    def picks_up_whole_cell(self, point: QPointF, cell: int) -> bool:
        """Tell whether a press at `point` picks up the cell itself, and not only the piece on the cell."""
        return False

    def move_held(self, origin: int, target: int) -> None:
        """Change the board, since what was picked up at `origin` has been dropped on `target`."""
        raise NotImplementedError

    # The mouse

    def can_grab(self, point: QPointF) -> bool:
        """Tell whether any cell lies at the point."""
        return self.scene.geometry.cell_at(point) is not None

    def press(self, point: QPointF) -> bool:
        """End any typing, and choose and pick up the cell at the point. Return False if there is no cell."""
        self.editor.end_typing()
        cell = self.scene.geometry.cell_at(point)
        if cell is None:
            return False
        self.scene.grip.focus = cell
        self.scene.grip.piece = cell
        self.holds_whole_cell = self.picks_up_whole_cell(point, cell)
        self.scene.redraw()
        return True

    def click(self, point: QPointF) -> None:
        """Put down what the press picked up, leaving the board unchanged."""
        self.let_go()

    def drop(self, point: QPointF) -> None:
        """Move what is held to the nearest cell, if that is another one, choose that cell, and let go."""
        origin = self.scene.grip.piece
        target = self.scene.geometry.nearest_cell(point)
        if origin is not None and target != origin and target in self.editor.board.span:
            self.move_held(origin, target)
            self.choose_cell(target)
        self.let_go()

    def held_sprite_key(self, piece: int) -> Hashable:
        """Return the key of the cell's sprite if the whole cell is held, and otherwise that of its piece."""
        return ("cell", piece) if self.holds_whole_cell else super().held_sprite_key(piece)

    def draw(self, sprites: Sprites) -> None:
        """Add a gold ring around the chosen cell, or during a drag around the cell nearest to the pointer."""
        super().draw(sprites)
        pointer = self.scene.grip.drag_point
        ringed_cell = self.scene.geometry.nearest_cell(pointer) if pointer else self.chosen_cell
        self.draw_focus_ring(sprites, ringed_cell, GOLD)
