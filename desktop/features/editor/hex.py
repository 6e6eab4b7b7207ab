"""Editing a Hex board. A typed digit moves on to the next tile, so a real board is copied in as one reads it."""

from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent

from core.games.hex import dealing
from core.games.hex.grid import MOST_PENGUINS, USUAL_PENGUINS, Ice
from core.model import editing
from core.model.position import FIRST, SIDE_IDS
from core.translation import tr
from desktop.features.editor.hand import EditingHand
from desktop.ui.choice import Choice

_WATER = 0
_FISH_BY_CHARACTER = {str(fish): fish for fish in range(10)} | {".": _WATER}
_PENGUIN_LETTERS = "BOGV"  # These stand for Blue, Orange, Green and Violet.
_MARK_BY_KEY = {ord(letter): mark for letter, mark in zip(_PENGUIN_LETTERS, SIDE_IDS, strict=True)}
_FEWEST_SIDES = 2


class HexEditingHand(EditingHand):
    """The editor's hand on a Hex board, where keys set fish and penguins, and only penguins are dragged."""

    @property
    def _ice(self) -> Ice:
        """The deal of the board that is being edited."""
        assert isinstance(self.editor.board.deal, Ice)
        return self.editor.board.deal

    @property
    def offered_marks(self) -> list[str]:
        """The id of each side that plays on this board, for its penguins."""
        return list(SIDE_IDS[: self._ice.sides])

    def instruction(self) -> str:
        """Tell the user to type each tile's fish, and which letters place penguins."""
        keys = ", ".join(_PENGUIN_LETTERS[: self._ice.sides])
        return tr("Type each tile’s fish in turn, with 0 for water. The keys {keys} put a penguin on it", keys=keys)

    def cell_tools(self) -> list[Choice]:
        """Return the buttons that give the chosen tile 1, 2 or 3 fish, or make it water."""
        fish_tools = [Choice(str(fish), partial(self._set_fish_and_go_on, fish)) for fish in (1, 2, 3)]
        return [*fish_tools, Choice(tr("Water"), partial(self._set_fish_and_go_on, _WATER))]

    def board_tools(self) -> list[Choice]:
        """Return the buttons for a blank board, for the number of sides, and for the number of penguins."""
        return [
            Choice(tr("Blank board"), self._reset_board),
            Choice(tr("Players: {count}", count=self._ice.sides), self._cycle_side_count),
            Choice(tr("Penguins a side: {count}", count=self._ice.penguins), self._cycle_penguin_count),
        ]

    def can_grab(self, point: QPointF) -> bool:
        """Tell whether a penguin stands on the tile at the point."""
        return self.scene.geometry.cell_at(point) in self.editor.board.pieces

    def move_held(self, origin: int, target: int) -> None:
        """Swap what stands on the two tiles, if a penguin stands on `origin`."""
        if origin in self.editor.board.pieces:  # Only penguins move, and tiles stay where they are.
            self.editor.set_board(editing.with_marks_swapped(self.editor.board, origin, target))

    def handle_key(self, event: QKeyEvent) -> bool:
        """Set fish for a digit, water for Delete, or a penguin for its letter. Backspace goes back a tile."""
        if event.text() in _FISH_BY_CHARACTER:
            self._set_fish_and_go_on(_FISH_BY_CHARACTER[event.text()])
        elif event.key() == Qt.Key.Key_Delete:
            self._set_fish_and_go_on(_WATER)
        elif event.key() == Qt.Key.Key_Backspace:
            self._choose_in_reading_order(-1)
        elif _MARK_BY_KEY.get(event.key()) in self.offered_marks:
            self.editor.toggle_mark(self.chosen_cell, _MARK_BY_KEY[event.key()])
        else:
            return False
        return True

    def _set_fish_and_go_on(self, fish: int) -> None:
        """Set the chosen tile's fish, and choose the next tile. A hole is filled, and water loses its penguin."""
        cell = self.chosen_cell
        board = editing.with_value(self.editor.board, cell, fish)
        keeps_penguin = fish != _WATER and cell in board.pieces
        if not keeps_penguin:
            board = editing.with_mark(board, cell, None)
        self.editor.set_board(board)
        self._choose_in_reading_order(1)

    def _choose_in_reading_order(self, offset: int) -> None:
        """Choose the tile that lies `offset` places after the chosen one, stopping at the first and the last."""
        cells = self._ice.cells
        index = cells.index(self.chosen_cell) + offset
        self.choose_cell(cells[max(0, min(index, len(cells) - 1))])

    def _reset_board(self) -> None:
        """Replace the board by one of the boxed game's shape, with one fish on each tile and no penguins."""
        sides = self._ice.sides
        rows = [[1] * width for width in dealing.row_widths_for(dealing.BOXED_TILES)]
        ice = Ice.of_rows(rows).for_sides(sides, USUAL_PENGUINS[sides])
        self.editor.set_board(self.editor.game.rules.blank_board(ice))
        self.choose_cell(0)

    def _cycle_penguin_count(self) -> None:
        """Give each side one penguin fewer. After one comes the most that a side can have."""
        ice = self._ice
        penguins = ice.penguins - 1 if ice.penguins > 1 else MOST_PENGUINS
        self.editor.set_board(self.editor.board._replace(deal=ice.for_sides(ice.sides, penguins)))

    def _cycle_side_count(self) -> None:
        """Add a side, or go back to two after four, dropping the penguins and scores of any side that goes.

        If no penguin is placed and each side has the usual number, each gets the usual number for the new sides.
        """
        ice = self._ice
        board = self.editor.board
        sides = ice.sides + 1 if ice.sides + 1 in USUAL_PENGUINS else _FEWEST_SIDES
        keeps_usual_penguins = ice.penguins == USUAL_PENGUINS[ice.sides] and not board.pieces
        penguins = USUAL_PENGUINS[sides] if keeps_usual_penguins else ice.penguins
        new_board = board._replace(
            deal=ice.for_sides(sides, penguins),
            pieces={cell: side for cell, side in board.pieces.items() if side < sides},
            banked=(*board.banked, 0)[:sides],
            tiles_taken=(*board.tiles_taken, 0)[:sides],
            turn=board.turn if board.turn in range(sides) else FIRST,
        )
        self.editor.set_board(new_board)
