"""How the things that every board has are drawn. A look is a value: equal looks share one cached picture."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from desktop.board import paint
from desktop.theme import GOLD, INK


@dataclass(frozen=True)
class Look:
    width: int
    height: int

    @property
    def box(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Figure(Look):
    art: str

    def draw(self, painter: QPainter) -> None:
        paint.draw_art(painter, self.art, self.box)


@dataclass(frozen=True)
class Caption(Look):
    text: str
    pixels: int = 12
    colour: str = "#c3dcee"

    def draw(self, painter: QPainter) -> None:
        paint.draw_text(painter, self.box, self.text, self.pixels, self.colour, bold=False)


@dataclass(frozen=True)
class Ring(Look):
    colour: str
    thickness: float = 3

    def draw(self, painter: QPainter) -> None:
        paint.draw_rounded(painter, self.box, self.width * 0.17, line=self.colour, width=self.thickness)


@dataclass(frozen=True)
class Pill(Look):
    """A move's margin. `texts` go from the fullest wording to the shortest; none means not known yet."""

    texts: tuple[str, ...]
    colour: str
    best: bool
    heading: int  # 1 for a move to the right, -1 to the left, 0 if that needs no saying

    def draw(self, painter: QPainter) -> None:
        radius, ink = self.height / 2, INK if self.best else "white"
        if not self.texts:
            paint.draw_rounded(painter, self.box, radius, line="#66ffffff")
            paint.draw_text(painter, self.box, "…", 12, "#c3dcee")
            return
        paint.draw_rounded(
            painter, self.box, radius, GOLD if self.best else self.colour, "" if self.best else "#80ffffff"
        )
        room = self.box.adjusted(4, 0, -4, 0)
        if self.heading:
            edge = room.left() + 8 if self.heading > 0 else room.right() - 8
            paint.draw_arrowhead(painter, QPointF(edge, radius), 0 if self.heading > 0 else math.pi, 8, ink)
            room.adjust(9 * (self.heading > 0), 0, -9 * (self.heading < 0), 0)
        star = 13 if self.best else 0
        pixels = round(self.height * 0.53)
        fitting = (text for text in self.texts if paint.text_width(text, pixels) + star <= room.width())
        text = next(fitting, self.texts[-1])
        if self.best:
            left = max(room.left(), room.center().x() - (paint.text_width(text, pixels) + star) / 2)
            paint.draw_star(painter, QPointF(left + 5, radius), 6, ink)
        paint.draw_text(painter, room.adjusted(star, 0, 0, 0), text, pixels, ink)


@dataclass(frozen=True)
class Arrow(Look):
    """The suggested move: an arch with its head on the right (1) or the left (-1), or straight down (0)."""

    heading: int

    def draw(self, painter: QPainter) -> None:
        head, bottom = min(17, self.height * 0.6), self.height - 1
        if self.heading == 0:
            start, tip = QPointF(self.width / 2, 3), QPointF(self.width / 2, bottom - 2)
            bend = start
        else:
            ends = QPointF(10, bottom - 3), QPointF(self.width - 10, bottom - 3)
            start, tip = ends[:: self.heading]
            bend = QPointF(self.width / 2, 14 - self.height)
        angle = math.atan2(tip.y() - bend.y(), tip.x() - bend.x())
        path = QPainterPath(start)
        path.quadTo(bend, tip - QPointF(math.cos(angle), math.sin(angle)) * head * 0.7)
        painter.strokePath(path, QPen(QColor(GOLD), 4.5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        paint.draw_arrowhead(painter, tip, angle, head, GOLD)
