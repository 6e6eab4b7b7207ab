"""Editing a hexagonal board. A typed digit moves on to the next tile, so a table is copied in as one reads it."""

from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent

from core.games.hex import deals
from core.games.hex.grid import MOST_PENGUINS, USUAL_PENGUINS, Ice
from core.model import editing
from core.model.position import FIRST, SIDE_IDS
from core.translation import tr
from desktop.features.editor.hand import EditingHand
from desktop.ui.choice import Choice

_PENGUIN_LETTERS = "BOGV"
_PENGUIN_KEYS = dict(zip(map(ord, _PENGUIN_LETTERS), SIDE_IDS, strict=True))


class HexEditingHand(EditingHand):
    @property
    def _ice(self) -> Ice:
        assert isinstance(self.edit.board.deal, Ice)
        return self.edit.board.deal

    @property
    def marks(self) -> list[str]:
        return list(SIDE_IDS[: self._ice.sides])

    def instruction(self) -> str:
        keys = ", ".join(_PENGUIN_LETTERS[: self._ice.sides])
        return tr("Type each tile’s fish in turn, with 0 for water. The keys {keys} put a penguin on it", keys=keys)

    def cell_tools(self) -> list[Choice]:
        fish = [Choice(str(count), partial(self._set_fish, count)) for count in (1, 2, 3)]
        return [*fish, Choice(tr("Water"), partial(self._set_fish, 0))]

    def board_tools(self) -> list[Choice]:
        return [
            Choice(tr("Blank board"), self._clear),
            Choice(tr("Players: {count}", count=self._ice.sides), self._change_sides),
            Choice(tr("Penguins a side: {count}", count=self._ice.penguins), self._change_penguins),
        ]

    def is_on_a_piece(self, point: QPointF, cell: int) -> bool:
        return True  # tiles stay where they are

    def can_grab(self, point: QPointF) -> bool:
        return self.scene.geometry.cell_at(point) in self.edit.board.pieces

    def move(self, origin: int, cell: int) -> None:
        if origin in self.edit.board.pieces:
            self.edit.change(editing.mark_moved(self.edit.board, origin, cell))

    def key(self, event: QKeyEvent) -> bool:
        if event.text() and event.text() in "0123456789.":
            self._set_fish(int(event.text().replace(".", "0")))
        elif event.key() == Qt.Key.Key_Delete:
            self._set_fish(0)
        elif event.key() == Qt.Key.Key_Backspace:
            self._step(-1)
        elif _PENGUIN_KEYS.get(event.key()) in self.marks:
            self.edit.toggle_mark(self.cell, _PENGUIN_KEYS[event.key()])
        else:
            return False
        return True

    def _set_fish(self, count: int) -> None:
        board = editing.with_value(self.edit.board, self.cell, count)
        self.edit.change(board if count and self.cell in board.pieces else editing.with_mark(board, self.cell, None))
        self._step(1)

    def _step(self, cells: int) -> None:
        order = self._ice.cells
        self.focus_on(order[max(0, min(order.index(self.cell) + cells, len(order) - 1))])

    def _clear(self) -> None:
        ice = Ice.of_rows([[1] * width for width in deals.widths_for(deals.BOXED_TILES)])
        sides = self._ice.sides
        self.edit.change(self.edit.game.rules.blank_board(ice.for_sides(sides, USUAL_PENGUINS[sides])))
        self.focus_on(0)

    def _change_penguins(self) -> None:
        fewer = self._ice.for_sides(self._ice.sides, self._ice.penguins - 1 or MOST_PENGUINS)
        self.edit.change(self.edit.board._replace(deal=fewer))

    def _change_sides(self) -> None:
        """After four come two. The usual number of penguins stays the usual one, while none is placed."""
        ice, board = self._ice, self.edit.board
        sides = ice.sides + 1 if ice.sides + 1 in USUAL_PENGUINS else 2
        is_usual = ice.penguins == USUAL_PENGUINS[ice.sides] and not board.pieces
        self.edit.change(
            board._replace(
                deal=ice.for_sides(sides, USUAL_PENGUINS[sides] if is_usual else ice.penguins),
                pieces={cell: side for cell, side in board.pieces.items() if side < sides},
                banked=(*board.banked, 0)[:sides],
                tiles_taken=(*board.tiles_taken, 0)[:sides],
                turn=board.turn if board.turn in range(sides) else FIRST,
            )
        )
