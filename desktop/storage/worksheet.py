"""A puzzle set as a PDF: the puzzles with room to answer, and then the answers on pages of their own."""

from collections.abc import Callable

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QPageLayout, QPageSize, QPainter, QPdfWriter

from core.files.puzzle_set import PuzzleSet
from core.model.document import Document
from core.model.game import AnyGame
from core.translation import tr
from desktop.board import export
from desktop.board.scene import BoardScene
from desktop.state.shown import Picture
from desktop.ui import paint

_WRAP = Qt.TextFlag.TextWordWrap


class _Pages:
    """Things are put one under another, and whatever does not fit starts a new page."""

    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self._writer, self.painter = writer, painter
        self.width, self._y = writer.width(), 0.0

    def turn(self) -> None:
        self._writer.newPage()
        self._y = 0

    def need(self, height: float) -> None:
        if self._y + height > self._writer.height():
            self.turn()

    def take(self, height: float) -> QRectF:
        self._y += height
        return QRectF(0, self._y - height, self.width, height)

    def write(self, text: str, pixels: int = 13, bold: bool = False) -> None:
        text = text.replace("-", "‑")  # a move is not split across lines
        self.painter.setFont(paint.pixel_font(pixels, bold))
        self.painter.setPen(QColor("black"))
        height = self.painter.boundingRect(QRectF(0, 0, self.width, 1000), _WRAP, text).height() + 3
        self.painter.drawText(self.take(height), _WRAP, text)


def worksheet(puzzles: PuzzleSet, keys: list[list[str]], scene_of: Callable[[AnyGame], BoardScene]) -> bytes:
    buffer, title = QBuffer(), puzzles.title or tr("Puzzles")
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    is_letter = QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    writer.setPageSize(QPageSize.PageSizeId.Letter if is_letter else QPageSize.PageSizeId.A4)
    writer.setPageMargins(QMarginsF(18, 14, 18, 14), QPageLayout.Unit.Millimeter)
    writer.setResolution(96)
    writer.setTitle(title)
    writer.setCreator("Floe")
    with QPainter(writer) as painter:
        pages = _Pages(writer, painter)
        pages.write(title, 24, bold=True)
        pages.write(tr("Name: ______________________________"))
        for game in dict.fromkeys(document.game for document in puzzles.puzzles):
            pages.write(tr(game.words.rules_in_brief), 12)
        for number, document in enumerate(puzzles.puzzles, 1):
            _put_puzzle(pages, number, document, scene_of(document.game))
        pages.turn()
        pages.write(tr("{title}: answers", title=title), 24, bold=True)
        for number, (answer, *details) in enumerate(keys, 1):
            pages.need(110)
            pages.take(10)
            pages.write(f"{number}. {answer}", bold=True)
            for sentence in filter(None, details):
                pages.write(sentence)
    return bytes(buffer.data().data())


def _put_puzzle(pages: _Pages, number: int, document: Document, scene: BoardScene) -> None:
    game, position = document.game, document.record.position
    board, state = position.board(), game.words.turn(position.turn)
    size, height = scene.geometry.on_paper(board)
    pages.need(height + 70)
    pages.take(14)
    taken = tr("Taken so far: {scores}", scores=game.words.scores(board.banked)) if any(board.banked) else ""
    pages.write(f"{number}. " + " · ".join(filter(None, [document.title, state, taken])), bold=True)
    scene.geometry.header = 0
    scene.resize(size, 1)
    scene.show_picture(Picture(board))
    export.draw_on_white(pages.painter, scene, pages.take(height).adjusted(0, 4, 0, -4))
    pages.write(tr("Best move: ______________     With best play, ______________ wins by ______"))
