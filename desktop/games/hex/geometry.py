"""Where the hexagons lie. They stand on a corner, and the whole board is always in view."""

import math
from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, QSize, Qt

from core.games.hex.grid import SIZE, Ice
from core.model.position import Board
from desktop.board.geometry import Geometry

_TALLNESS = 2 / math.sqrt(3)  # of a hexagon, in widths
_ROW_STEP = 0.75 * _TALLNESS
_LARGEST_PITCH = 150
_PAPER_PITCH = 48  # so small that the tiles' names are as large, against them, as they ever get
_EDGE = 12


def _height_of(ice: Ice) -> float:
    """In tiles' widths."""
    return _TALLNESS + _ROW_STEP * (len(ice.widths) - 1)


class HexGeometry(Geometry):
    header = 58
    tray_size = (30, 44)

    def __init__(self) -> None:
        self.pitch = 60
        self._centres: dict[int, QPointF] = {}

    def fit(self, board: Board) -> None:
        ice = board.deal
        assert isinstance(ice, Ice)
        places = {cell: cell % SIZE + 0.5 * ice.is_shifted(cell // SIZE) for cell in ice.cells}
        left, across = min(places.values()), max(places.values()) - min(places.values()) + 1
        down = _height_of(ice)
        room = QRectF(_EDGE, self.header, self.size.width() - 2 * _EDGE, self.size.height() - self.header - _EDGE)
        pitch = self.pitch = max(20, min(_LARGEST_PITCH, int(room.width() / across), int(room.height() / down)))
        first = room.center() - QPointF(across - 1, down - _TALLNESS) * pitch / 2
        self._centres = {
            cell: first + QPointF(place - left, _ROW_STEP * (cell // SIZE)) * pitch for cell, place in places.items()
        }

    @property
    def cells(self) -> Collection[int]:
        return self._centres

    @property
    def cell_size(self) -> tuple[int, int]:
        return round(self.pitch * 0.94), round(self.pitch * 0.94 * _TALLNESS)

    def box(self, cell: int) -> QRectF:
        box = QRectF(0, 0, *self.cell_size)
        box.moveCenter(self._centres.get(cell, QPointF()))
        return box

    def nearest(self, point: QPointF) -> int:
        return min(self._centres, key=lambda cell: self._distance(cell, point))

    def _distance(self, cell: int, point: QPointF) -> float:
        return math.hypot(self._centres[cell].x() - point.x(), self._centres[cell].y() - point.y())

    def cell_at(self, point: QPointF) -> int | None:
        cell = self.nearest(point) if self._centres else None
        return cell if cell is not None and self._distance(cell, point) <= self.pitch * _TALLNESS / 2 else None

    def neighbour(self, cell: int, key: int, modifiers: Qt.KeyboardModifier) -> int | None:
        """Up and Down keep the tile's letter, so with Left and Right they reach all six neighbours."""
        row, place = divmod(cell, SIZE)
        rows = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(key, 0)
        keys = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Home: -SIZE, Qt.Key.Key_End: SIZE}
        places = next((step for each, step in keys.items() if each.value == key), 0)
        if not (rows or places):
            return None
        in_row = [each for each in self._centres if each // SIZE == row + rows]
        return min(in_row, key=lambda each: abs(each % SIZE - place - places), default=cell)

    def on_paper(self, board: Board) -> QSize:
        assert isinstance(board.deal, Ice)
        return QSize(9 * _PAPER_PITCH + 2 * _EDGE, math.ceil(_height_of(board.deal) * _PAPER_PITCH) + _EDGE)

    def tray(self, side: int, slot: int) -> QPointF:
        x = _EDGE + 16 + 31 * slot
        return QPointF(self.size.width() - x if side % 2 else x, 7)
