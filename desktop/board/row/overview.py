"""A bar chart of the whole of a long row, which scrolls the board to wherever it is clicked."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from core.model.position import Board
from core.translation import tr
from desktop.board.row.geometry import RowGeometry
from desktop.board.row.strip import EDGE
from desktop.board.scene import BoardScene
from desktop.ui import paint
from desktop.ui.theme import GOLD

_HEIGHT = 32
_BASELINE = 26
_NARROWEST_BAR = 3
_LOWEST_BAR = 2
_BAR_HEIGHT_RANGE = 18
_BAR_COLOUR = "#66c3dcee"
_PIECE_WIDTH = 24
_PIECE_HEIGHT = 26
_SAMPLES_PER_BAR = 12  # Sampling makes a million cards cost no more than a few thousand.


class Overview(QWidget):
    """The widget under a row that scrolls. It is hidden while the whole row is in view."""

    def __init__(self, scene: BoardScene, geometry: RowGeometry) -> None:
        super().__init__()
        self._geometry = geometry
        self._scene = scene
        self._backdrop = QPixmap()
        self._backdrop_inputs: tuple[Board, int, float] | None = None
        self._last_scene_state: object = None
        self.setFixedHeight(_HEIGHT)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Overview of the row"))
        self.setToolTip(tr("The whole row. Click or drag to look at another part."))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()
        scene.redrawn.connect(self._follow_scene)

    def _follow_scene(self) -> None:
        """Show or hide the overview, and repaint it if the board, the part in view or the suggestion has changed."""
        self.setVisible(self._geometry.scrolls)
        scene_state = (id(self._scene.board), self._geometry.strip.cells_in_view(), self._scene.picture.suggestion)
        if scene_state != self._last_scene_state:
            self._last_scene_state = scene_state
            self.update()

    @property
    def _chart_width(self) -> int:
        """The widget's width without the free edge at each end."""
        return self.width() - 2 * EDGE

    def _x_of(self, cell: float) -> float:
        """Return the x of a cell's left edge in the overview. Add 0.5 to the cell for its centre."""
        span = self._scene.board.span
        return EDGE + (cell - span.start) / max(1, len(span)) * self._chart_width

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the cached bars and pieces, a frame around the part in view, and a star at any suggested cell."""
        self._refresh_backdrop()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(0, 0, self._backdrop)
            self._draw_frame_around_cells_in_view(painter)
            suggestion = self._scene.picture.suggestion
            if suggestion:
                paint.draw_star(painter, QPointF(self._x_of(suggestion.target + 0.5), 10), 9, GOLD)

    def _draw_frame_around_cells_in_view(self, painter: QPainter) -> None:
        in_view = self._geometry.strip.cells_in_view()
        left = self._x_of(in_view.start)
        right = self._x_of(in_view.stop)
        frame = QRectF(left - 4, 1, right - left + 8, _HEIGHT - 4)
        paint.draw_rounded_rect(painter, frame, 4, fill="#30ffffff", line="white", width=1.5)

    def _refresh_backdrop(self) -> None:
        """Render the bars and the pieces again, if the board, the width or the pixel ratio has changed."""
        board = self._scene.board
        pixel_ratio = self.devicePixelRatioF()
        inputs = (board, self.width(), pixel_ratio)
        if inputs == self._backdrop_inputs:
            return
        self._backdrop_inputs = inputs
        self._backdrop = QPixmap(self.size() * pixel_ratio)
        self._backdrop.setDevicePixelRatio(pixel_ratio)
        _, bottom_colour = self._scene.artist.background_colours
        self._backdrop.fill(QColor(bottom_colour))
        with QPainter(self._backdrop) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_bars(painter, board)
            self._draw_pieces(painter, board)

    def _draw_bars(self, painter: QPainter, board: Board) -> None:
        """Draw a bar for each run of cells, as high as the mean magnitude of the run's values."""
        bar_count = min(len(board.span), self._chart_width // _NARROWEST_BAR)
        runs = _split_evenly(board.span, bar_count)
        means = [_sampled_mean_magnitude(board, run) for run in runs]
        largest_mean = max((mean for mean in means if mean), default=1)
        first_x = self._x_of(board.span.start)
        cell_width = self._x_of(board.span.start + 1) - first_x
        colour = QColor(_BAR_COLOUR)
        for run, mean in zip(runs, means, strict=True):
            if mean is not None:
                left = first_x + cell_width * (run.start - board.span.start)
                height = _LOWEST_BAR + _BAR_HEIGHT_RANGE * mean / largest_mean
                painter.fillRect(QRectF(left, _BASELINE - height, cell_width * len(run), height), colour)

    def _draw_pieces(self, painter: QPainter, board: Board) -> None:
        """Draw each piece's figure at its cell's place in the chart."""
        for cell, side in board.pieces.items():
            box = QRectF(self._x_of(cell + 0.5) - _PIECE_WIDTH / 2, 3, _PIECE_WIDTH, _PIECE_HEIGHT)
            paint.draw_art(painter, self._scene.artist.styles[side].art, box)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Scroll the board so that the part of the row under the pointer is in the middle."""
        span = self._scene.board.span
        share_of_row = (event.position().x() - EDGE) / self._chart_width
        self._geometry.strip.centre_on(span.start + share_of_row * len(span))
        self._scene.redraw()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Keep scrolling the board to the pointer during a drag."""
        self.mousePressEvent(event)


def _split_evenly(cells: range, count: int) -> list[range]:
    """Return `count` consecutive runs of the cells, whose lengths differ by at most one."""
    return [cells[index * len(cells) // count : (index + 1) * len(cells) // count] for index in range(count)]


def _sampled_mean_magnitude(board: Board, cells: range) -> float | None:
    """Return the mean absolute value of a few evenly spaced cells, or None if all the sampled cells are holes."""
    stride = math.ceil(len(cells) / _SAMPLES_PER_BAR)
    values: Sequence[int] = board.deal.values[cells.start : cells.stop : stride]
    if board.holes.nearest_after(cells.start - 1, cells.stop) < cells.stop:
        values = [board.deal[cell] for cell in cells[::stride] if cell not in board.holes]
    if not values:
        return None
    return sum(map(abs, values)) / len(values)
