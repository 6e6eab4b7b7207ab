"""Small pictures of a position, for lists and previews."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from core.model.position import Board
from desktop.ui import paint
from desktop.ui.paint import SideStyle

_CORNER_RADIUS = 7
_PADDING = 5


class Miniature:
    """The painter of one game's small pictures. They have the board's own background in both themes."""

    is_tall = False  # A tall picture stands beside a text, and any other under it.
    least_width_in_lines: float  # Narrower than this many lines of text are high, a puzzle is hard to read.
    height_in_lines: float

    def __init__(self, styles: Sequence[SideStyle], background_colours: tuple[str, str]) -> None:
        self.styles = styles
        self._background_colours = background_colours

    def draw(self, painter: QPainter, box: QRectF, board: Board | None) -> None:
        """Fill the box with a picture of the board, or with None of the first two sides' figures."""
        top_colour, bottom_colour = self._background_colours
        background = QLinearGradient(box.topLeft(), box.bottomLeft())
        background.setColorAt(0, QColor(top_colour))
        background.setColorAt(1, QColor(bottom_colour))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(background)
        painter.drawRoundedRect(box, _CORNER_RADIUS, _CORNER_RADIUS)
        room = box.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        if board:
            self.draw_cells(painter, room, board)
        else:
            self._draw_figures(painter, room)
        painter.restore()

    def _draw_figures(self, painter: QPainter, room: QRectF) -> None:
        width = min(room.height(), room.width() / 2)
        for side, left in enumerate((room.center().x() - width, room.center().x())):
            paint.draw_art(painter, self.styles[side].art, QRectF(left, room.top(), width, room.height()))

    def draw_cells(self, painter: QPainter, room: QRectF, board: Board) -> None:
        raise NotImplementedError
