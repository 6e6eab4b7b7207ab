"""Ice tiles and holes."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from desktop.board.looks import Look
from desktop.ui import paint
from desktop.ui.paint import SideStyle
from desktop.ui.theme import INK, SNOW

# Where one, two or three fish lie on a tile, as shares of its width. More are drawn as three.
_SHOALS = ((), ((0.5, 0.45),), ((0.33, 0.4), (0.67, 0.5)), ((0.29, 0.37), (0.71, 0.37), (0.5, 0.54)))


@dataclass(frozen=True)
class Tile(Look):
    value: int
    owner: SideStyle | None

    def draw(self, painter: QPainter) -> None:
        size, owner = self.width, self.owner
        paint.draw_rounded(painter, self.box, size * 0.15, owner.bright if owner else "#9cc8e6")
        paint.draw_rounded(
            painter,
            QRectF(0, 0, size, self.height * 0.91),
            size * 0.15,
            owner.tint if owner else SNOW,
            owner.bright if owner else "#9cc8e6",
        )
        for x, y in _SHOALS[min(self.value, 3)]:
            paint.draw_art(painter, "fish", QRectF((x - 0.17) * size, (y - 0.1) * size, 0.34 * size, 0.2 * size))
        text = paint.short(self.value, 5 if size > 56 else 3)
        paint.draw_text(
            painter, QRectF(size * 0.06, size * 0.66, size * 0.88, size * 0.28), text, max(12, size * 0.21), INK
        )
        if owner:
            paint.draw_art(painter, owner.art, QRectF(size * 0.03, size * 0.02, size * 0.22, size * 0.28))


@dataclass(frozen=True)
class Hole(Look):
    def draw(self, painter: QPainter) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for share, alpha in ((0.42, 60), (0.27, 95), (0.12, 130)):
            painter.setPen(QPen(QColor(140, 190, 230, alpha + 25), 1.5))
            painter.drawEllipse(QPointF(self.width / 2, self.height / 2), self.width * share, self.width * share * 0.42)
