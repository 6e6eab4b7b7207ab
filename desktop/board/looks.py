"""How the things that every board has are drawn. A look is a value: equal looks share one cached picture."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from desktop.ui import paint
from desktop.ui.theme import GOLD, INK


@dataclass(frozen=True)
class Look:
    width: int
    height: int

    @property
    def box(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    def on_white(self) -> "Look":
        """As it is printed."""
        return self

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
    ground: str = ""
    ink: str = "#c3dcee"

    def on_white(self) -> Look:
        return replace(self, ground="", ink=INK)

    def draw(self, painter: QPainter) -> None:
        if self.ground:
            spare = max(0, self.width - paint.text_width(self.text, 12) - 26) / 2
            paint.draw_rounded(painter, self.box.adjusted(spare, 0, -spare, 0), self.height / 2, self.ground)
        paint.draw_text(painter, self.box, self.text, 12, INK if self.ground else self.ink, bold=bool(self.ground))


@dataclass(frozen=True)
class Ring(Look):
    colour: str
    thickness: float = 3

    def draw(self, painter: QPainter) -> None:
        paint.draw_rounded(painter, self.box, self.width * 0.17, line=self.colour, width=self.thickness)


@dataclass(frozen=True)
class Badge(Look):
    """An arrow's number."""

    number: int
    colour: str

    def draw(self, painter: QPainter) -> None:
        paint.draw_rounded(painter, self.box, self.width / 2, "white", self.colour, 2.5)
        paint.draw_text(painter, self.box, str(self.number), self.height * 0.6, INK)


class Label(NamedTuple):
    """What a move leads to. Where `text` does not fit, the winner's figure stands before one of the short forms."""

    text: str
    short_forms: tuple[str, ...]
    art: str
    colour: str


@dataclass(frozen=True)
class Pill(Look):
    """A move's margin, under a row."""

    label: Label | None  # None until it is known
    best: bool
    heading: int = 0  # 1 for a move to the right, -1 to the left, 0 if that needs no saying
    origin: str = ""

    def draw(self, painter: QPainter) -> None:
        radius, label = self.height / 2, self.label
        if label is None:
            paint.draw_rounded(painter, self.box, radius, "", "#66ffffff")
            paint.draw_text(painter, self.box, "…", 12, "#c3dcee")
            return
        if self.best:
            paint.draw_rounded(painter, self.box, radius, GOLD)
        else:
            paint.draw_rounded(painter, self.box, radius, "#c0081c2c", "#80" + label.colour[1:])
        room, ink = self.box.adjusted(3, 0, -3, 0), INK if self.best else label.colour
        if self.heading:
            room = self._draw_origin(painter, room, ink)
        star, figure = 15 * self.best, 14 * bool(label.art)
        wordings = [(label.text, 0), *((text, figure) for text in label.short_forms)]
        forms = [(text, pixels, star + figure) for text, figure in wordings for pixels in (12, 11, 10)]
        text, pixels, signs = next((f for f in forms if paint.text_width(*f[:2]) + f[2] <= room.width()), forms[-1])
        left = max(room.left(), room.center().x() - (paint.text_width(text, pixels) + signs) / 2)
        if self.best:
            paint.draw_star(painter, QPointF(left + 5, radius), 6, ink)
        if signs > star:
            paint.draw_art(painter, label.art, QRectF(left + star - 1, 1, figure, self.height - 2))
        paint.draw_text(painter, room.adjusted(signs, 0, 0, 0), text, pixels, ink)

    def _draw_origin(self, painter: QPainter, room: QRectF, ink: str) -> QRectF:
        """Where the move comes from, on that side of the pill: 4> or <6. Returns the room that is left."""
        width = paint.text_width(self.origin, 11, bold=False) + 3 if self.width >= 70 + 8 * len(self.origin) else 0
        outer = room.left() if self.heading > 0 else room.right()
        if width:
            box = QRectF(min(outer, outer + self.heading * width), 0, width, self.height)
            paint.draw_text(painter, box, self.origin, 11, ink, bold=False)
        tip = outer + self.heading * (width + 7)
        paint.draw_arrowhead(painter, QPointF(tip, self.height / 2), 0 if self.heading > 0 else math.pi, 8, ink)
        return room.adjusted(width + 8, 0, 0, 0) if self.heading > 0 else room.adjusted(0, 0, -width - 8, 0)


@dataclass(frozen=True)
class Arrow(Look):
    """A move: an arch with its head on the right (1) or the left (-1), or straight down (0)."""

    heading: int
    colour: str = GOLD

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
        painter.strokePath(path, QPen(QColor(self.colour), 4.5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        paint.draw_arrowhead(painter, tip, angle, head, self.colour)
