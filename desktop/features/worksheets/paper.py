"""Pages of a PDF, filled from the top with blocks of text and drawing. Lengths are pixels, 96 to the inch."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QColor, QPageLayout, QPageSize, QPainter, QPdfWriter, QTextLayout, QTextOption

from desktop.ui import paint

# The countries whose usual paper is Letter, as Unicode's locale data has them.
_LETTER = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
_FOOT = 14  # for the page's number


class Block(NamedTuple):
    height: float
    draw: Callable[[QPainter], object] = lambda painter: None  # with the origin at its top left


def system_paper() -> QPageSize.PageSizeId:
    """By the region that the system names for paper, or else by its own."""
    name = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER")
    region = QLocale.territoryToCode((QLocale(name) if name else QLocale.system()).territory())
    is_letter = (os.environ.get("PAPERSIZE") or ("letter" if region in _LETTER else "a4")).lower() == "letter"
    return QPageSize.PageSizeId.Letter if is_letter else QPageSize.PageSizeId.A4


class Paper:
    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self._writer, self._painter = writer, painter
        self.width, self._height, self._y = writer.width(), writer.height() - _FOOT, 0.0
        self._number = 0
        self._begin_page()

    def turn(self) -> None:
        self._writer.newPage()
        self._begin_page()

    def _begin_page(self) -> None:
        self._number, self._y = self._number + 1, 0
        draw_cell(self._painter, QRectF(0, self._height, self.width, _FOOT), f"– {self._number} –", 11)

    def put(self, *blocks: Block) -> None:
        """On one page, if they fit on one."""
        if self._height - self._y < sum(block.height for block in blocks) <= self._height:
            self.turn()
        for block in blocks:
            if self._y + block.height > self._height:
                self.turn()
            self._painter.save()
            self._painter.translate(0, self._y)
            block.draw(self._painter)
            self._painter.restore()
            self._y += block.height

    def text(self, text: str, pixels: int = 13, bold: bool = False) -> list[Block]:
        """A block for each line. Even one long word is wrapped."""
        layout, option = QTextLayout(text, paint.pixel_font(pixels, bold), self._writer), QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self.width)
        layout.endLayout()

        def block(number: int) -> Block:
            def draw(painter: QPainter) -> None:
                painter.setPen(QColor("black"))
                layout.lineAt(number).draw(painter, QPointF())

            return Block(layout.lineAt(number).height() + 1.5, draw)

        return list(map(block, range(layout.lineCount())))


def draw_cell(painter: QPainter, box: QRectF, text: str, pixels: float, is_framed: bool = False) -> None:
    if is_framed:
        paint.draw_rounded(painter, box.adjusted(0, 0, 1, 1), 0, line="#555555")
    paint.draw_text(painter, box, text, pixels, "black", bold=is_framed)


@contextmanager
def pdf(buffer: QBuffer, title: str) -> Iterator[Paper]:
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(system_paper())
    writer.setPageMargins(QMarginsF(18, 12, 18, 10), QPageLayout.Unit.Millimeter)
    writer.setResolution(96)
    writer.setTitle(title)
    writer.setCreator("Floe")
    with QPainter(writer) as painter:
        yield Paper(writer, painter)
