"""A strip that shows the whole of a long row, and scrolls the board to wherever it is clicked."""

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

_BAR = 3  # pixels
_SAMPLES = 12  # per bar, so that a million cards cost no more than a few thousand


class Overview(QWidget):
    def __init__(self, scene: BoardScene, geometry: RowGeometry) -> None:
        super().__init__()
        self._geometry = geometry
        self._scene = scene
        self._drawn: tuple[Board, int, float] | None = None
        self._backdrop = QPixmap()
        self._shown: object = None
        self.setFixedHeight(32)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Overview of the row"))
        self.setToolTip(tr("The whole row. Click or drag to look at another part."))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()
        scene.redrawn.connect(self._follow)

    def _follow(self) -> None:
        scene = self._scene
        self.setVisible(self._geometry.scrolls)
        shown = id(scene.board), self._geometry.strip.window(), scene.picture.suggestion
        if shown != self._shown:
            self._shown = shown
            self.update()

    def _x_of(self, index: float) -> float:
        span = self._scene.board.span
        return EDGE + (index - span.start) / max(1, len(span)) * (self.width() - 2 * EDGE)

    def paintEvent(self, event: QPaintEvent) -> None:
        scene = self._scene
        if self._drawn != (drawn := (scene.board, self.width(), self.devicePixelRatioF())):
            self._drawn, self._backdrop = drawn, self._draw_backdrop(scene.board)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(0, 0, self._backdrop)
            window = self._geometry.strip.window()
            left, right = self._x_of(window.start), self._x_of(window.stop)
            paint.draw_rounded(painter, QRectF(left - 4, 1, right - left + 8, 28), 4, "#30ffffff", "white", 1.5)
            if best := scene.picture.suggestion:
                paint.draw_star(painter, QPointF(self._x_of(best.target + 0.5), 10), 9, GOLD)

    def _draw_backdrop(self, board: Board) -> QPixmap:
        pixmap = QPixmap(self.size() * self.devicePixelRatioF())
        pixmap.setDevicePixelRatio(self.devicePixelRatioF())
        pixmap.fill(QColor(self._scene.artist.sky[1]))
        count = min(len(board.span), (self.width() - 2 * EDGE) // _BAR)
        parts = [
            board.span[bar * len(board.span) // count : (bar + 1) * len(board.span) // count] for bar in range(count)
        ]
        sizes = [_mean_size(board, part[:: -(-len(part) // _SAMPLES)]) for part in parts]
        largest = max((size or 0 for size in sizes), default=0) or 1
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for part, size in zip(parts, sizes, strict=True):
                if size is not None:
                    left, height = self._x_of(part.start), 2 + 18 * size / largest
                    painter.fillRect(
                        QRectF(left, 26 - height, self._x_of(part.stop) - left, height), QColor("#66c3dcee")
                    )
            for index, side in board.pieces.items():
                box = QRectF(self._x_of(index + 0.5) - 12, 3, 24, 26)
                paint.draw_art(painter, self._scene.artist.styles[side].art, box)
        return pixmap

    def mousePressEvent(self, event: QMouseEvent) -> None:
        span = self._scene.board.span
        self._geometry.strip.centre_on(
            span.start + (event.position().x() - EDGE) / (self.width() - 2 * EDGE) * len(span)
        )
        self._scene.redraw()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


def _mean_size(board: Board, indexes: range) -> float | None:
    """None if nothing is left there."""
    sizes = [abs(board.deal.values[index]) for index in indexes if index not in board.holes]
    return sum(sizes) / len(sizes) if sizes else None
