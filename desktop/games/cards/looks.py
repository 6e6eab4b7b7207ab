"""Cards, and the stack that stands for those folded away."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.translation import tr_as
from desktop.board.looks import Look
from desktop.ui import paint
from desktop.ui.paint import SideStyle
from desktop.ui.theme import INK


@dataclass(frozen=True)
class Card(Look):
    value: int
    owner: SideStyle | None

    def draw(self, painter: QPainter) -> None:
        width, height = self.width, self.height
        paint.draw_art(painter, "card", self.box)
        paint.draw_rounded(painter, self.box, width * 0.1, line="#8a97a5")  # its edge, on a white page
        if self.owner:
            face = self.box.adjusted(width * 0.06, width * 0.06, -width * 0.06, -width * 0.1)
            paint.draw_rounded(painter, face, width * 0.07, self.owner.tint)
            paint.draw_art(painter, self.owner.art, QRectF(0, height * 0.08, width, height * 0.22))
        text = paint.short(self.value, 5 if width > 56 else 3)
        box = QRectF(width * 0.1, 0, width * 0.8, height * 0.97)
        paint.draw_text(painter, box, text, width * 0.4, "#b3261e" if self.value < 0 else INK)


@dataclass(frozen=True)
class Fold(Look):
    count: int

    def draw(self, painter: QPainter) -> None:
        paint.draw_art(painter, "card-back", self.box)
        box = QRectF(self.width * 0.1, self.height * 0.38, self.width * 0.68, self.height * 0.16)
        paint.draw_text(painter, box, paint.short(self.count), self.width * 0.22, "white")
        more = tr_as("under the number of cards that are folded away", "more")
        paint.draw_text(painter, box.translated(0, box.height()), more, self.width * 0.19, "white", bold=False)
