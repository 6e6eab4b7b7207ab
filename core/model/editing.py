"""Changes to a board in the editor. Each returns a new board, which may be impossible until further changes."""

from collections.abc import Callable

from core.errors import ImpossiblePositionError
from core.model.deal import Deal
from core.model.game import AnyGame
from core.model.position import Board, Position
from core.translation import tr

MOST_BANKED = 10**18


def trimmed(board: Board) -> Board:
    """Without the part of the row that is gone."""
    start, stop = board.span.start, board.span.stop
    if len(board.span) == len(board.deal):
        return board
    deal = board.deal.with_values(board.deal.values[start:stop])
    return _rearranged(board, deal, lambda old: old - start)


def position_of(game: AnyGame, board: Board) -> Position:
    """Raises ImpossiblePositionError, which says what is wrong."""
    game.check_deal(board.deal)
    if max(map(abs, board.banked)) > MOST_BANKED:
        raise ImpossiblePositionError(tr("A banked score can be at most {most:,}.", most=MOST_BANKED))
    position: Position = game.set_up(board)
    return position


def with_value(board: Board, cell: int, value: int) -> Board:
    values = board.deal.values[:]
    values[cell] = value
    return board._replace(deal=board.deal.with_values(values))


def with_mark(board: Board, cell: int, mark: str) -> Board:
    """Put the mark there, or take it away if it is there."""
    marks = dict(board.marks)
    if marks.pop(cell, None) != mark:
        marks[cell] = mark
    return board._replace(marks=marks)


def mark_moved(board: Board, origin: int, cell: int) -> Board:
    """It changes places with whatever is there."""
    swap = {origin: cell, cell: origin}
    return board._replace(marks={swap.get(place, place): mark for place, mark in board.marks.items()})


# Only on a row


def inserted(board: Board, cell: int, value: int) -> Board:
    values = board.deal.values[:]
    values.insert(cell, value)
    return _rearranged(board, board.deal.with_values(values), lambda old: old + (old >= cell))


def removed(board: Board, cell: int) -> Board:
    values = board.deal.values[:]
    del values[cell]
    marks = {other: mark for other, mark in board.marks.items() if other != cell}
    return _rearranged(board._replace(marks=marks), board.deal.with_values(values), lambda old: old - (old > cell))


def moved(board: Board, origin: int, cell: int) -> Board:
    """What stands on the tile goes with it."""
    result = inserted(removed(board, origin), cell, board.deal[origin])
    return with_mark(result, cell, board.marks[origin]) if origin in board.marks else result


def _rearranged(board: Board, deal: Deal, new_cell: Callable[[int], int]) -> Board:
    marks = {new_cell(cell): mark for cell, mark in board.marks.items()}
    return board._replace(deal=deal, span=range(len(deal)), marks=marks)
