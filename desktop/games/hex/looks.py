"""Hexagons of ice, and what lies on them."""

import math
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen, QPolygonF

from desktop.board.looks import Look
from desktop.ui import paint
from desktop.ui.paint import SideStyle
from desktop.ui.theme import GOLD, INK, SNOW

# Where one, two or three fish lie, as shares of the tile's size.
_SHOALS = ((), ((0.5, 0.47),), ((0.36, 0.4), (0.64, 0.53)), ((0.31, 0.38), (0.69, 0.38), (0.5, 0.55)))


def hexagon(box: QRectF) -> QPolygonF:
    corners = ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25))
    return QPolygonF([QPointF(box.left() + x * box.width(), box.top() + y * box.height()) for x, y in corners])


def _fill(painter: QPainter, box: QRectF, brush: QBrush | QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush)
    painter.drawPolygon(hexagon(box))


@dataclass(frozen=True)
class HexTile(Look):
    """One that its owner is only likely to get is striped."""

    value: int
    owner: SideStyle | None = None
    is_sure: bool = True
    is_lit: bool = False
    is_stood_on: bool = False

    def draw(self, painter: QPainter) -> None:
        width, height, owner = self.width, self.height, self.owner
        face = QRectF(0, 0, width, height * 0.93)
        _fill(painter, self.box, QColor(owner.deep if owner and self.is_sure else "#9cc8e6"))
        _fill(painter, face, QColor("#fff3b8" if self.is_lit else owner.wash if owner and self.is_sure else SNOW))
        if owner and not self.is_sure:
            self._draw_stripes(painter, face, owner.wash)
        painter.setPen(QPen(QColor("#9cc8e6"), 1))  # its edge, on a white page
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPolygon(hexagon(face.adjusted(0.5, 0.5, -0.5, 0)))
        if self.is_stood_on:
            return
        if self.value <= 3:
            for x, y in _SHOALS[self.value]:
                paint.draw_art(
                    painter, "fish", QRectF((x - 0.18) * width, y * height - 0.11 * width, 0.36 * width, 0.22 * width)
                )
        else:
            paint.draw_art(painter, "fish", QRectF(0.13 * width, 0.39 * height, 0.36 * width, 0.22 * width))
            paint.draw_text(
                painter,
                QRectF(0.5 * width, 0.3 * height, 0.4 * width, 0.36 * height),
                f"×{self.value}",
                width * 0.27,
                INK,
            )

    def _draw_stripes(self, painter: QPainter, face: QRectF, colour: str) -> None:
        painter.setBrush(QColor(colour))
        for stripe in range(-3, 9):
            x, width, bottom = stripe * self.width / 5, self.width / 11, self.height
            corners = [
                QPointF(x, bottom),
                QPointF(x + width, bottom),
                QPointF(x + width + bottom / 2, 0),
                QPointF(x + bottom / 2, 0),
            ]
            painter.drawPolygon(QPolygonF(corners).intersected(hexagon(face)))


@dataclass(frozen=True)
class TileName(Look):
    name: str
    ink: str

    def on_white(self) -> Look:
        return replace(self, ink=INK)

    def draw(self, painter: QPainter) -> None:
        paint.draw_text(painter, self.box, self.name, max(10, self.height * 0.85), self.ink, bold=False)


@dataclass(frozen=True)
class FishCount(Look):
    """The tile under a penguin: its fish, after its name if that is shown."""

    fish: int
    name: str

    def draw(self, painter: QPainter) -> None:
        size = self.height
        paint.draw_rounded(painter, self.box, size / 2, "white", "#7fa6c4")
        paint.draw_text(painter, QRectF(size * 0.2, 0, size * 1.1, size), self.name, size * 0.7, "#44607c", bold=False)
        painter.translate(self.width - size * 2.2, 0)
        paint.draw_text(painter, QRectF(size * 0.2, 0, size * 0.7, size), str(self.fish), size * 0.78, INK)
        paint.draw_art(painter, "fish", QRectF(size * 0.9, 0, size * 1.1, size))


@dataclass(frozen=True)
class Tag(Look):
    """What a move leads to, in two short lines."""

    text: str
    colour: str
    best: bool

    def draw(self, painter: QPainter) -> None:
        fill, edge, ink = (GOLD, "#6b4e00", INK) if self.best else ("#0c2436", "#80" + self.colour[1:], self.colour)
        paint.draw_rounded(painter, self.box, self.height / 4, fill, edge)
        half, pixels = QRectF(2, 1, self.width - 4, self.height / 2 - 1), self.height * 0.4
        star, (upper, _, lower) = pixels * self.best, self.text.partition("\n")
        if self.best:
            left = max(2, half.center().x() - (paint.text_width(upper, pixels) + star) / 2)
            paint.draw_star(painter, QPointF(left + star * 0.4, half.center().y()), star * 0.45, ink)
        paint.draw_text(painter, half.adjusted(star, 0, 0, 0), upper, pixels, ink)
        paint.draw_text(painter, half.translated(0, half.height()), lower, pixels, ink, bold=False)


@dataclass(frozen=True)
class HexRing(Look):
    colour: str
    thickness: float

    def draw(self, painter: QPainter) -> None:
        inset = self.thickness * 0.7
        pen = QPen(QColor(self.colour), self.thickness)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPolygon(hexagon(self.box.adjusted(inset, inset, -inset, -inset)))


@dataclass(frozen=True)
class SlideArrow(Look):
    """It runs through the middle of its box, `across` to the right and `down`."""

    across: int
    down: int
    thickness: int
    colour: str

    def draw(self, painter: QPainter) -> None:
        angle, head = math.atan2(self.down, self.across), self.thickness * 3.2
        half, heading = QPointF(self.across, self.down) / 2, QPointF(math.cos(angle), math.sin(angle))
        start, tip = self.box.center() - half, self.box.center() + half
        for colour, grown in (("#6b4e00", 2), (self.colour, 0)):  # outlined, since gold is faint on snow
            painter.setPen(QPen(QColor(colour), self.thickness + grown, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
            painter.drawLine(start, tip - heading * head * 0.8)
            paint.draw_arrowhead(painter, tip + heading * grown, angle, head + 1.7 * grown, colour)
