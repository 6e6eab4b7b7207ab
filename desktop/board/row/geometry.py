"""A row of cells, with room above for what stands on them, and below for their numbers and labels."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, QSize, Qt

from core.model.deal import Row
from core.model.position import Board
from desktop.board.geometry import Geometry
from desktop.board.row.strip import EDGE, Strip

PILL_HEIGHT, SHARED_PILL_HEIGHT = 22, 18
_LARGEST_PITCH = 170
_PAPER_PITCH, _LONGEST_ON_PAPER, _LARGEST_ON_PAPER = 54, 13, 999  # a cell that narrow shortens a larger number


class RowGeometry(Geometry):
    cell_shape: tuple[float, float]  # width and height, in pitches
    headroom: float  # in pitches
    pill_rows: int  # the most moves that can go to one cell

    def __init__(self) -> None:
        self.strip = self.new_strip()
        self.places: dict[int, float] = {}
        self.top = 0.0  # of the cells
        self.board = Board(Row(()), range(0))

    def new_strip(self) -> Strip:
        return Strip()

    def laid_out_span(self) -> range:
        return self.board.span

    @property
    def cell_size(self) -> tuple[int, int]:
        return round(self.strip.pitch * self.cell_shape[0]), round(self.strip.pitch * self.cell_shape[1])

    @property
    def _foot(self) -> int:
        return 28 + max(PILL_HEIGHT, self.pill_rows * (SHARED_PILL_HEIGHT + 2))

    @property
    def _tallness(self) -> float:
        return self.headroom + self.cell_shape[1]

    @property
    def _room(self) -> int:
        return self.size.height() - self.header - self._foot

    @property
    def _largest_pitch(self) -> int:
        return min(_LARGEST_PITCH, int(self._room / self._tallness))

    def fit(self, board: Board) -> None:
        self.board = board
        self.strip.fit(self.laid_out_span(), self.size.width(), self._largest_pitch)
        pitch = self.strip.pitch
        top = round(self.header + (self._room - self._tallness * pitch) * 0.55 + self.headroom * pitch)
        self.top = min(top, self.size.height() - self._foot - self.cell_size[1])
        self.places = self.strip.places()

    @property
    def cells(self) -> Collection[int]:
        return self.places

    def box(self, cell: int) -> QRectF:
        width, height = self.cell_size
        return QRectF(self.places.get(cell, self.strip.x_of(cell)) - width / 2, self.top, width, height)

    def cell_at(self, point: QPointF) -> int | None:
        """Generous above and below, so that a click on a label counts."""
        reach = self.top - self.headroom * self.strip.pitch <= point.y() <= self.top + self.cell_size[1] + self._foot
        cell = self.strip.index_at(point.x()) if reach else None
        return cell if cell is not None and cell in self.board.span else None

    def neighbour(self, cell: int, key: int, modifiers: Qt.KeyboardModifier) -> int | None:
        far = len(self.board.deal)
        stride = max(1, len(self.strip.window()) - 3) if modifiers & Qt.KeyboardModifier.ControlModifier else 1
        keys = {Qt.Key.Key_Left: -stride, Qt.Key.Key_Right: stride, Qt.Key.Key_Home: -far, Qt.Key.Key_End: far}
        return next((cell + step for each, step in keys.items() if each.value == key), None)

    def on_paper(self, board: Board) -> QSize | None:
        if len(board.span) > _LONGEST_ON_PAPER or max(map(abs, board.deal.values)) > _LARGEST_ON_PAPER:
            return None
        return QSize(2 * EDGE + _PAPER_PITCH * len(board.span), 250)

    @property
    def scrolls(self) -> bool:
        return self.strip.overflow > 0

    def can_zoom(self, factor: float | None) -> bool:
        strip = self.strip
        wanted = None if factor is None else strip.pitch * factor
        return strip.pitch_for(len(strip.span), strip.width, self._largest_pitch, wanted) != strip.pitch

    def reset(self) -> None:
        self.strip = self.new_strip()

    def scroll(self, pixels: float) -> None:
        self.strip.scroll(pixels)

    def zoom(self, factor: float | None, around: float | None) -> None:
        strip, window = self.strip, self.strip.window()
        anchor = (window.start + window.stop - 1) / 2 if around is None else strip.index_at(around)
        strip.wanted_pitch = None if factor is None else strip.pitch * factor
        self.fit(self.board)
        if anchor is not None:
            strip.centre_on(anchor)
        strip.scroll(0 if around is None else strip.width / 2 - around)

    def reveal(self, cell: int) -> None:
        self.strip.reveal(cell)
