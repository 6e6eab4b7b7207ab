"""Where the hexagons lie. They stand on a corner, and the whole board is always in view."""

import math
from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, QSize, Qt

from core.games.hex.grid import GRID_SIZE, Ice
from core.model.position import Board
from desktop.board.geometry import Geometry

# These three are measured in pitches. The pitch is the distance between the centres of neighbouring tiles.
_HEXAGON_HEIGHT = 2 / math.sqrt(3)
_ROW_SPACING = 0.75 * _HEXAGON_HEIGHT
_TILE_WIDTH = 0.94  # The rest is the gap between tiles.

_SMALLEST_PITCH = 20
_LARGEST_PITCH = 150
_PAPER_PITCH = 48  # At so small a pitch, the tiles' names are at their largest relative to the tiles.
_EDGE = 12  # This many pixels are kept free beside and below the board.
_TRAY_TOP = 7
_TRAY_INDENT = _EDGE + 16
_TRAY_PITCH = 31
_TRAY_PIECE_SIZE = (30, 44)
_TRAY_WIDTH = 140
_CARD_SPACING = 70  # The players' cards beside the board are about this far apart.

# This says how far each key moves the focus, in rows and in columns.
_SHIFT_BY_KEY = {
    Qt.Key.Key_Up.value: (-1, 0),
    Qt.Key.Key_Down.value: (1, 0),
    Qt.Key.Key_Left.value: (0, -1),
    Qt.Key.Key_Right.value: (0, 1),
    Qt.Key.Key_Home.value: (0, -GRID_SIZE),
    Qt.Key.Key_End.value: (0, GRID_SIZE),
}


def distance(start: QPointF, end: QPointF) -> float:
    return math.hypot(end.x() - start.x(), end.y() - start.y())


def _height_in_pitches(ice: Ice) -> float:
    """Return the height of all the rows of hexagons together, measured in pitches."""
    return _HEXAGON_HEIGHT + _ROW_SPACING * (len(ice.widths) - 1)


class HexGeometry(Geometry):
    """The layout of a board of hexagons, which never scrolls or zooms."""

    header_height = 58

    def __init__(self) -> None:
        self.pitch = 60
        self._centres: dict[int, QPointF] = {}

    def fit(self, board: Board) -> None:
        """Choose the largest pitch at which the board fits below the header, and centre the cells there."""
        ice = board.deal
        assert isinstance(ice, Ice)
        x_by_cell = {cell: ice.x_of(cell) for cell in ice.cells}
        leftmost_x = min(x_by_cell.values())
        pitches_across = max(x_by_cell.values()) - leftmost_x + 1
        pitches_down = _height_in_pitches(ice)
        room = QRectF(
            _EDGE, self.header_height, self.size.width() - 2 * _EDGE, self.size.height() - self.header_height - _EDGE
        )
        fitting_pitch = int(min(room.width() / pitches_across, room.height() / pitches_down))
        self.pitch = max(_SMALLEST_PITCH, min(fitting_pitch, _LARGEST_PITCH))
        top_left_centre = room.center() - QPointF(pitches_across - 1, pitches_down - _HEXAGON_HEIGHT) * self.pitch / 2
        self._centres = {
            cell: top_left_centre + QPointF(x - leftmost_x, _ROW_SPACING * (cell // GRID_SIZE)) * self.pitch
            for cell, x in x_by_cell.items()
        }

    @property
    def cells(self) -> Collection[int]:
        """The number of every cell that is laid out, whether it holds a tile or water."""
        return self._centres

    @property
    def cell_size(self) -> tuple[int, int]:
        """The width and the height of a tile, in pixels."""
        width = self.pitch * _TILE_WIDTH
        return round(width), round(width * _HEXAGON_HEIGHT)

    def box(self, cell: int) -> QRectF:
        """Return the rectangle around a cell's hexagon. For a cell that is not on the board, it is around (0, 0)."""
        box = QRectF(0, 0, *self.cell_size)
        box.moveCenter(self._centres.get(cell, QPointF()))
        return box

    def centre(self, cell: int) -> QPointF:
        return self.box(cell).center()

    def nearest_cell(self, point: QPointF) -> int:
        """Return the cell whose centre is closest to the point in a straight line."""
        return min(self._centres, key=lambda cell: distance(point, self._centres[cell]))

    def cell_at(self, point: QPointF) -> int | None:
        """Return the nearest cell, or None if the point is farther from its centre than a hexagon's corner is."""
        if not self._centres:
            return None
        cell = self.nearest_cell(point)
        corner_distance = self.pitch * _HEXAGON_HEIGHT / 2
        return cell if distance(point, self._centres[cell]) <= corner_distance else None

    def cell_after_key(self, cell: int, key: int, modifiers: Qt.KeyboardModifier) -> int | None:
        """Move along the row, or for Up and Down to the same letter in the next row. That reaches every neighbour."""
        if key not in _SHIFT_BY_KEY:
            return None
        row, column = divmod(cell, GRID_SIZE)
        row_shift, column_shift = _SHIFT_BY_KEY[key]
        wanted_column = column + column_shift
        cells_in_row = [other for other in self._centres if other // GRID_SIZE == row + row_shift]
        return min(cells_in_row, key=lambda other: abs(other % GRID_SIZE - wanted_column), default=cell)

    def size_on_paper(self, board: Board) -> QSize:
        """Return a size for a worksheet that is as wide as the largest board, and as high as this board's rows."""
        assert isinstance(board.deal, Ice)
        width = (GRID_SIZE + 1) * _PAPER_PITCH + 2 * _EDGE
        height = math.ceil(_height_in_pitches(board.deal) * _PAPER_PITCH) + _EDGE
        return QSize(width, height)

    def prompt_box(self, has_trays: bool) -> QRectF:
        margin = _TRAY_WIDTH if has_trays else _EDGE
        return QRectF(margin, 0, self.size.width() - 2 * margin, self.header_height)

    def tray_box(self, side: int, slot: int) -> QRectF:
        """Return the rectangle of a waiting penguin: at the top left for an even side, or else at the top right."""
        from_edge = _TRAY_INDENT + _TRAY_PITCH * slot
        is_at_left = side % 2 == 0
        x = from_edge if is_at_left else self.size.width() - from_edge
        width, height = _TRAY_PIECE_SIZE
        return QRectF(x - width / 2, _TRAY_TOP, width, height)

    def score_point(self, side: int) -> QPointF:
        """Return a point on the board's right edge, level with a side's card."""
        return QPointF(self.size.width(), _CARD_SPACING * (side // 2 + 0.5))
