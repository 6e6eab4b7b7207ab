"""A puzzle set as a PDF: the puzzles with room to answer, and then the answers on pages of their own."""

import textwrap
from collections.abc import Callable, Iterator
from functools import cache, partial

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QPainter

from core.files.puzzle_set import PuzzleSet
from core.model.document import Document
from core.model.editing import trimmed
from core.model.game import AnyGame
from core.model.position import Board
from core.model.run_table import BASE_CASE, RECURRENCE, RunTable
from core.study.worksheet import Key, facts
from core.translation import sentences, tr, with_minus
from desktop.board import export
from desktop.board.scene import BoardScene
from desktop.features.worksheets.paper import Block, Paper, draw_cell, pdf
from desktop.state.shown import Picture
from desktop.ui import paint

_BOARD_SCALE = 1.12  # which makes the smallest print on a board 8 pt
_LINE = 20  # of a grid or a table
_ROOM_TO_WRITE = 30  # in a blank table: the height of an entry, and its least width
_KEY_LINE = 72  # characters. The key is wrapped here, since Qt would break a move at its hyphen


def worksheet(
    puzzles: PuzzleSet, keys: list[Key], has_tables: bool, scene_of: Callable[[AnyGame], BoardScene]
) -> Iterator[bytes | None]:
    """It yields None after each puzzle and each answer, and then the file."""
    buffer, title, scene_of = QBuffer(), puzzles.title or tr("Puzzles"), cache(scene_of)
    numbered = list(enumerate(zip(puzzles.puzzles, keys, strict=True), 1))
    with pdf(buffer, title) as paper:
        paper.put(*paper.text(title, 24, bold=True), Block(8), *paper.text(tr("Name: ______________________________")))
        for text in _instructions(list(dict.fromkeys(each.game for each in puzzles.puzzles)), has_tables):
            paper.put(Block(4), *paper.text(text, 12))
        for number, (document, key) in numbered:
            paper.put(*_puzzle(paper, number, document, key, has_tables, scene_of(document.game)))
            yield None
        paper.turn()
        paper.put(*paper.text(tr("{title}: answers", title=title), 24, bold=True))
        for number, (document, key) in numbered:
            table = _table(paper, document, is_filled=True) if has_tables else []
            paper.put(*_answer(paper, number, key), *table)
            yield None
    yield bytes(buffer.data().data())


def _instructions(games: list[AnyGame], has_tables: bool) -> Iterator[str]:
    yield from (f"{tr(game.title)}: {tr(game.words.rules_in_brief)}" for game in games)
    yield tr(
        "Each side plays for the greatest lead at the end, counting what it has taken so far. "
        "Give the result as who wins, if anybody, and by how much. Where several moves are best, any of them is right."
    )
    if has_tables:
        text = tr("In a table, dp[i][j] is the lead that the side to move gets from cards i to j alone.")
        yield from (f"{text} {BASE_CASE}", RECURRENCE)


def _puzzle(
    paper: Paper, number: int, document: Document, key: Key, has_tables: bool, scene: BoardScene
) -> list[Block]:
    game, position = document.game, document.record.position
    board, told = trimmed(position.board()), facts(game, position)
    if not key.is_proved:
        told.append(tr("The answer to this one is an estimate."))
    table = _table(paper, document, is_filled=False) if has_tables else []
    if has_tables and game.run_table and board.span and not table:
        told.append(tr("Its table is too wide for the page."))
    question = tr("Best move: ____________     Result with best play: ______________________________")
    if position.turn is None:
        question = tr("Result: ______________________________")
    return [
        Block(14),
        *paper.text(f"{number}. {document.full_title or tr(game.title)}", bold=True),
        *paper.text(sentences(*told)),
        *(table or _picture(paper, board, scene)),
        Block(8),
        *paper.text(question),
    ]


def _answer(paper: Paper, number: int, key: Key) -> list[Block]:
    blocks = [Block(10)]
    for text, is_answer in [(f"{number}. {key.answer}", True), *((each, False) for each in key.sentences)]:
        for line in textwrap.wrap(text, _KEY_LINE):
            blocks += paper.text(line, bold=is_answer)
    return blocks


def _picture(paper: Paper, board: Board, scene: BoardScene) -> list[Block]:
    if not board.span or (size := scene.geometry.on_paper(board)) is None:
        return _grid(paper, board, scene.game)
    scene.geometry.header = 0
    scene.show_picture(Picture(board))
    scene.resize(size, 1)
    bounds = export.cropped(scene)
    room = QRectF(0, 2, paper.width, bounds.height() * min(_BOARD_SCALE, paper.width / bounds.width()))
    return [Block(room.bottom(), partial(export.draw_on_white, scene=scene, room=room))]


def _grid(paper: Paper, board: Board, game: AnyGame) -> list[Block]:
    """For a row or numbers too long for a picture: who is on each cell, its value and its number."""
    columns = [
        (
            game.words.side(board.pieces[cell]) if cell in board.pieces else "",
            tr("hole") if cell in board.holes else with_minus(board.deal[cell]),
            str(cell + 1),
        )
        for cell in board.span
    ]
    width = max((paint.text_width(text, 13) for column in columns for text in column), default=0) + 14
    across, top = int(paper.width // width), _LINE if board.pieces else 4

    def draw(first: int, painter: QPainter) -> None:
        for place, (piece, value, number) in enumerate(columns[first : first + across]):
            draw_cell(painter, QRectF(place * width, 0, width, top), piece, 12)
            draw_cell(painter, QRectF(place * width, top, width, _LINE), value, 13, is_framed=True)
            draw_cell(painter, QRectF(place * width, top + _LINE, width, _LINE), number, 11)

    return [Block(top + 2 * _LINE, partial(draw, first)) for first in range(0, len(columns), across)]


def _table(paper: Paper, document: Document, is_filled: bool) -> list[Block]:
    """Nothing, for a game that has none, or where it would not fit across the page."""
    if not document.game.has_table(position := document.record.position):
        return []
    table = RunTable(position.deal, span := position.board().span)
    needed = max(_ROOM_TO_WRITE, 8 + max(paint.text_width(with_minus(table.lead(run)), 12) for run in table.runs()))
    if (width := min(paper.width / (len(span) + 1), max(needed, 52))) < needed:
        return []
    cell = QRectF(width, 2 * _LINE + 4, width, _LINE if is_filled else _ROOM_TO_WRITE)
    return [Block(cell.top() + cell.height() * len(span) + 2, partial(_draw_table, table, cell, is_filled))]


def _draw_table(table: RunTable, first: QRectF, is_filled: bool, painter: QPainter) -> None:
    width, height = first.width(), first.height()
    draw_cell(painter, QRectF(0, 2, width, _LINE), "a[j]", 12)
    for number, card in enumerate(table.span):
        head = QRectF(first.left() + number * width, 2, width, _LINE)
        paint.draw_text(painter, head, with_minus(table.deal[card]), 14, "black")
        draw_cell(painter, head.translated(0, _LINE), f"j={number}", 11)
        draw_cell(painter, first.translated(-width, number * height), f"i={number}", 11)
    for run in table.runs():
        i, j = table.indices(run)
        text = with_minus(table.lead(run)) if is_filled else ""
        draw_cell(painter, first.translated(j * width, i * height), text, 12, is_framed=True)
