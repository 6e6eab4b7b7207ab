"""Drawing helpers: art, numbers and text that fits."""

import math
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QIcon, QPainter, QPen, QPixmap, QPolygonF
from PySide6.QtSvg import QSvgRenderer

import resources
from core.translation import current_language, tr_as
from desktop.ui import theme


class SideStyle(NamedTuple):
    art: str
    deep: str  # for text on white
    bright: str  # for text on dark
    tint: str  # for a tile or card that the side ends up with

    @property
    def wash(self) -> str:
        """Between the tint and the bright colour, for a large area that must stand out from snow."""
        tint, bright = QColor(self.tint), QColor(self.bright)
        red, green, blue = tint.red() + bright.red(), tint.green() + bright.green(), tint.blue() + bright.blue()
        return QColor(red // 2, green // 2, blue // 2).name()

    @property
    def ink(self) -> str:
        """For text on a panel, in the theme in use."""
        return self.ink_on(theme.current())

    def ink_on(self, colours: theme.Theme) -> str:
        return self.bright if colours.is_dark else self.deep


@cache
def art(name: str) -> QSvgRenderer:
    return QSvgRenderer(resources.path("art", f"{name}.svg"))


def draw_art(painter: QPainter, name: str, box: QRectF) -> None:
    """Centred, and as large as fits."""
    size = art(name).viewBoxF().size().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
    target = QRectF(QPointF(), size)
    target.moveCenter(box.center())
    art(name).render(painter, target)


@cache
def art_icon(name: str, size: int = 128) -> QIcon:
    pixmap = QPixmap(size, size)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        draw_art(painter, name, QRectF(pixmap.rect()))
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt tints it
    return icon


def _suffixes() -> tuple[str, ...]:
    return (
        tr_as("after a number: 10^3", "k"),
        tr_as("after a number: 10^6", "M"),
        tr_as("after a number: 10^9", "bn"),
        tr_as("after a number: 10^12", "tn"),
        tr_as("after a number: 10^15", "qd"),
        tr_as("after a number: 10^18", "qt"),
    )


def short(number: int, digits: int = 5) -> str:
    """Whole if it has at most `digits`, or else like 1.23M. It is cut, never rounded up."""
    text = str(abs(number))
    if len(text) > max(digits, 3):
        whole = (len(text) - 1) % 3 + 1
        digits_kept = f"{text[:whole]}.{text[whole : 3 if digits > 3 else 2]}".rstrip("0").rstrip(".")
        text = digits_kept.replace(".", current_language().point) + _suffixes()[(len(text) - 1) // 3 - 1]
    return "−" + text if number < 0 else text


def signed(number: int, digits: int = 5) -> str:
    return f"+{short(number, digits)}" if number > 0 else short(number, digits)


def pixel_font(pixels: float, bold: bool = True) -> QFont:
    font = QGuiApplication.font()
    font.setPixelSize(max(7, round(pixels)))
    font.setBold(bold)
    return font


def text_width(text: str, pixels: float, bold: bool = True) -> float:
    return QFontMetricsF(pixel_font(pixels, bold)).horizontalAdvance(text)


def draw_text(painter: QPainter, box: QRectF, text: str, pixels: float, colour: str, bold: bool = True) -> None:
    """Centred, and smaller than `pixels` if it would not fit."""
    width = text_width(text, pixels, bold)
    painter.setFont(pixel_font(pixels if width <= box.width() else math.floor(pixels * box.width() / width), bold))
    painter.setPen(QColor(colour))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def draw_rounded(
    painter: QPainter, box: QRectF, radius: float, fill: str = "", line: str = "", width: float = 1
) -> None:
    painter.setPen(QPen(QColor(line), width) if line else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill or "transparent"))
    inset = width / 2 if line else 0
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)


def draw_star(painter: QPainter, centre: QPointF, radius: float, colour: str) -> None:
    corners = [(radius * (0.45 if step % 2 else 1), step * math.pi / 5) for step in range(10)]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawPolygon(QPolygonF([centre + QPointF(r * math.sin(turn), -r * math.cos(turn)) for r, turn in corners]))


def draw_arrowhead(painter: QPainter, tip: QPointF, angle: float, length: float, colour: str) -> None:
    """`angle` is in radians, clockwise from pointing right."""
    wings = [tip - QPointF(math.cos(angle + turn), math.sin(angle + turn)) * length for turn in (-0.5, 0.5)]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawPolygon(QPolygonF([tip, *wings]))
