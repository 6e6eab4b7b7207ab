"""A small picture of a row."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.model.position import Board
from desktop.board.miniature import Miniature
from desktop.ui import paint
from desktop.ui.theme import INK, SNOW

_MOST_CELLS = 16  # A longer row is cut short.
_GAP = 3
_VALUE_SHARE = 0.56  # of a cell's shorter side

# These are shares of the picture's height.
_WIDEST_PITCH = 0.72
_TILE_HEIGHT = 0.54  # The penguins stand in the rest.
_CARD_HEIGHT = 0.8
_FIGURE_HEIGHT = 0.54


class RowMiniature(Miniature):
    least_width_in_lines = 18
    height_in_lines = 3.8

    def draw_cells(self, painter: QPainter, room: QRectF, board: Board) -> None:
        """Draw the cells side by side with their values, with a gap for each hole and a figure on each piece."""
        cells = board.span[:_MOST_CELLS]
        pitch = min(room.width() / len(cells), room.height() * _WIDEST_PITCH)
        box = QRectF(0, 0, pitch - _GAP, room.height() * (_TILE_HEIGHT if board.pieces else _CARD_HEIGHT))
        box.moveCenter(room.center())
        if board.pieces:
            box.moveBottom(room.bottom())
        for index, cell in enumerate(cells):
            box.moveLeft(room.center().x() + (index - len(cells) / 2) * pitch + _GAP / 2)
            if cell == cells[-1] != board.span[-1]:
                paint.draw_text(painter, box, "…", box.width(), SNOW)
            elif cell not in board.holes:
                self._draw_cell(painter, box, board, cell, figure_height=room.height() * _FIGURE_HEIGHT)

    def _draw_cell(self, painter: QPainter, box: QRectF, board: Board, cell: int, figure_height: float) -> None:
        style = self.styles[board.pieces[cell]] if cell in board.pieces else None
        paint.draw_rounded_rect(painter, box, box.width() / 6, style.wash if style else SNOW)
        value = paint.short_number(board.deal[cell], digits=3)
        paint.draw_text(painter, box.adjusted(1, 1, -1, 0), value, min(box.width(), box.height()) * _VALUE_SHARE, INK)
        if style:
            figure_box = QRectF(box.left(), 0, box.width(), figure_height)
            figure_box.moveBottom(box.top() + figure_height / 8)
            paint.draw_art(painter, style.art, figure_box)
