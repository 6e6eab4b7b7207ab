"""A small picture of a Hex board."""

from functools import reduce

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter

from core.model.position import Board
from desktop.board.miniature import Miniature
from desktop.games.hex.geometry import HexGeometry
from desktop.games.hex.looks import hexagon
from desktop.ui import paint
from desktop.ui.theme import INK, SNOW

_LAYOUT_SIZE = QSize(400, 400)  # The board is laid out at this size, and then scaled.
_FEWEST_TILES_ACROSS = 4  # A tiny board is drawn no larger than one of this many.
_VALUE_SHARE = 0.62  # of a tile's width


class HexMiniature(Miniature):
    is_tall = True
    least_width_in_lines = 12.5
    height_in_lines = 9

    def draw_cells(self, painter: QPainter, room: QRectF, board: Board) -> None:
        """Draw the tiles that are left, as large as fits, each with its fish as a digit or with its penguin."""
        geometry = HexGeometry()
        geometry.size = _LAYOUT_SIZE
        geometry.fit(board)
        boxes = {cell: geometry.box(cell) for cell in geometry.cells if board.deal[cell] and cell not in board.holes}
        bounds = reduce(QRectF.united, boxes.values())
        least_extent = _FEWEST_TILES_ACROSS * geometry.pitch
        scale = min(
            room.width() / max(bounds.width(), least_extent), room.height() / max(bounds.height(), least_extent)
        )
        painter.translate(room.center())
        painter.scale(scale, scale)
        painter.translate(-bounds.center())
        for cell, box in boxes.items():
            style = self.styles[board.pieces[cell]] if cell in board.pieces else None
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(style.bright if style else SNOW))
            painter.drawPolygon(hexagon(box))
            if style:
                paint.draw_art(painter, style.art, box)
            else:
                paint.draw_text(painter, box, str(board.deal[cell]), box.width() * _VALUE_SHARE, INK)
