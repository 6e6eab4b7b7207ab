"""The figures of a worksheet: a board as a picture or as a grid of numbers, a reason, and the table for Cards."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from core.model.document import Document
from core.model.game import AnyGame
from core.model.position import Board
from core.model.reason import Reason
from core.model.run_table import RunTable
from core.translation import tr, with_minus_sign
from desktop.board import export
from desktop.board.scene import BoardScene
from desktop.features.worksheets.paper import Block, Paper, draw_framed, draw_label
from desktop.state.shown import Picture, Sketch
from desktop.ui import paint

_BOARD_SCALE = 1.12  # This makes the smallest print on a board 8 pt.
_ROOM_FOR_SKETCH = 190
_ROW_HEIGHT = 20  # Grids and tables have rows of this height.
_ROOM_TO_WRITE = 30  # This is the height of an entry in a blank table, and the least width of any entry.
_USUAL_ENTRY_WIDTH = 52
_GRID_PADDING = 14
_ENTRY_PADDING = 8

# These are sizes of type.
_CARD_PIXELS = 14
_GRID_VALUE_PIXELS = 13
_ENTRY_PIXELS = 12
_LABEL_PIXELS = 12
_INDEX_PIXELS = 11


class _GridColumn(NamedTuple):
    """The three texts that stand for one cell of a row, from the top down."""

    piece: str  # This names the side whose piece is on the cell, or is empty.
    value: str
    number: str


def board_blocks(paper: Paper, board: Board, scene: BoardScene) -> list[Block]:
    """Return a picture of a board, or a grid if its row or its numbers are too long for a picture.

    The picture is drawn from `scene`, which must not change until the blocks are on the paper.
    """
    size = scene.geometry.size_on_paper(board) if board.span else None
    if size is None:
        return _grid_blocks(paper, board, scene.game)
    return [_picture_block(paper, Picture(board), size, scene)]


def reason_blocks(paper: Paper, reason: Reason, scene: BoardScene) -> list[Block]:
    """Return the picture of a reason, or nothing if its row or its numbers are too long for one."""
    board = reason.position.board()
    size = scene.geometry.size_on_paper(board._replace(span=range(len(board.deal))))
    if size is None:
        return []
    size.setHeight(size.height() + _ROOM_FOR_SKETCH)
    return [_picture_block(paper, Picture(board, sketch=Sketch(reason)), size, scene)]


def _picture_block(paper: Paper, picture: Picture, size: QSize, scene: BoardScene) -> Block:
    """Lay a picture out in the scene, and return the block that draws it."""
    scene.geometry.header_height = 0
    scene.show_picture(picture)
    scene.resize(size, 1)
    bounds = export.content_bounds(scene)
    scale = min(_BOARD_SCALE, paper.width / bounds.width())
    room = QRectF(0, 2, paper.width, bounds.height() * scale)
    return Block(room.bottom(), partial(export.draw_on_white, scene=scene, room=room))


def _grid_blocks(paper: Paper, board: Board, game: AnyGame) -> list[Block]:
    """Return a row of cells as framed numbers, in as many strips across the page as the row needs."""
    columns = [_grid_column(board, cell, game) for cell in board.span]
    text_widths = [paint.text_width(text, _GRID_VALUE_PIXELS) for column in columns for text in column]
    width = max(text_widths, default=0) + _GRID_PADDING
    columns_per_strip = int(paper.width // width)
    piece_height = _ROW_HEIGHT if board.pieces else 4
    blocks = []
    for first in range(0, len(columns), columns_per_strip):
        draw = partial(_draw_grid_strip, columns[first : first + columns_per_strip], width, piece_height)
        blocks.append(Block(piece_height + 2 * _ROW_HEIGHT, draw))
    return blocks


def _grid_column(board: Board, cell: int, game: AnyGame) -> _GridColumn:
    """Return the texts for one cell: whose piece is on it, its value or "hole", and its number from 1."""
    piece = game.words.side_name(board.pieces[cell]) if cell in board.pieces else ""
    value = tr("hole") if cell in board.holes else with_minus_sign(board.deal[cell])
    return _GridColumn(piece, value, str(cell + 1))


def _draw_grid_strip(columns: list[_GridColumn], width: float, piece_height: float, painter: QPainter) -> None:
    """Draw cells side by side, each as a framed value with its piece above and its number below."""
    for index, column in enumerate(columns):
        piece_box = QRectF(index * width, 0, width, piece_height)
        value_box = QRectF(index * width, piece_height, width, _ROW_HEIGHT)
        draw_label(painter, piece_box, column.piece, _LABEL_PIXELS)
        draw_framed(painter, value_box, column.value, _GRID_VALUE_PIXELS)
        draw_label(painter, value_box.translated(0, _ROW_HEIGHT), column.number, _INDEX_PIXELS)


def table_blocks(paper: Paper, puzzle: Document, is_filled: bool) -> list[Block]:
    """Return a puzzle's table, blank or filled. The list is empty if there is no table, or if it is too wide."""
    position = puzzle.record.position
    if not puzzle.game.has_table(position):
        return []
    table = RunTable(position.deal, position.board().span)
    card_count = len(table.span)
    widest_entry = max(paint.text_width(with_minus_sign(table.lead(run)), _ENTRY_PIXELS) for run in table.runs())
    needed_width = max(_ROOM_TO_WRITE, _ENTRY_PADDING + widest_entry)
    available_width = paper.width / (card_count + 1)  # The rows' labels take a column too.
    if available_width < needed_width:
        return []
    width = min(available_width, max(needed_width, _USUAL_ENTRY_WIDTH))
    height = _ROW_HEIGHT if is_filled else _ROOM_TO_WRITE
    first_entry = QRectF(width, 2 * _ROW_HEIGHT + 4, width, height)
    block_height = first_entry.top() + height * card_count + 2
    return [Block(block_height, partial(_draw_table, table, first_entry, is_filled))]


def _draw_table(table: RunTable, first_entry: QRectF, is_filled: bool, painter: QPainter) -> None:
    """Draw the cards, the labels for i and j, and a frame for each entry. `first_entry` is where dp[0][0] goes."""
    width = first_entry.width()
    height = first_entry.height()
    draw_label(painter, QRectF(0, 2, width, _ROW_HEIGHT), "a[j]", _LABEL_PIXELS)
    for index, card in enumerate(table.span):
        card_box = QRectF(first_entry.left() + index * width, 2, width, _ROW_HEIGHT)
        paint.draw_text(painter, card_box, with_minus_sign(table.deal[card]), _CARD_PIXELS, "black")
        draw_label(painter, card_box.translated(0, _ROW_HEIGHT), f"j={index}", _INDEX_PIXELS)
        draw_label(painter, first_entry.translated(-width, index * height), f"i={index}", _INDEX_PIXELS)
    for run in table.runs():
        i, j = table.indices(run)
        text = with_minus_sign(table.lead(run)) if is_filled else ""
        draw_framed(painter, first_entry.translated(j * width, i * height), text, _ENTRY_PIXELS)
