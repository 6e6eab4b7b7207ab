"""Changes to a board in the editor. Each returns a new board, which may be impossible until further changes."""

from collections.abc import Callable

from core.errors import ImpossiblePositionError
from core.games.catalog import AnyGame
from core.model.game import Board, Position
from core.model.row import Row
from core.translation import tr

MOST_BANKED = 10**18


def trimmed(board: Board) -> Board:
    """Without the part of the row that is gone."""
    start, stop = board.span.start, board.span.stop
    if len(board.span) == len(board.row):
        return board
    marks = {index - start: mark for index, mark in board.marks.items()}
    return board._replace(row=Row(board.row.values[start:stop]), span=range(stop - start), marks=marks)


def position_of(game: AnyGame, board: Board) -> Position:
    """Raises ImpossiblePositionError, which says what is wrong."""
    game.check_row(board.row)
    if max(map(abs, board.banked)) > MOST_BANKED:
        raise ImpossiblePositionError(tr("A banked score can be at most {most:,}.", most=MOST_BANKED))
    position: Position = game.set_up(board)
    return position


def with_value(board: Board, index: int, value: int) -> Board:
    row = Row(board.row.values)
    row.values[index] = value
    return board._replace(row=row)


def with_mark(board: Board, index: int, mark: str) -> Board:
    """Put the mark there, or take it away if it is there."""
    marks = dict(board.marks)
    if marks.pop(index, None) != mark:
        marks[index] = mark
    return board._replace(marks=marks)


def mark_moved(board: Board, origin: int, index: int) -> Board:
    """It changes places with whatever is there."""
    swap = {origin: index, index: origin}
    return board._replace(marks={swap.get(place, place): mark for place, mark in board.marks.items()})


def inserted(board: Board, index: int, value: int) -> Board:
    row = Row(board.row.values)
    row.values.insert(index, value)
    return _rearranged(board, row, lambda old: old + (old >= index))


def removed(board: Board, index: int) -> Board:
    row = Row(board.row.values)
    del row.values[index]
    marks = {other: mark for other, mark in board.marks.items() if other != index}
    return _rearranged(board._replace(marks=marks), row, lambda old: old - (old > index))


def moved(board: Board, origin: int, index: int) -> Board:
    """What stands on the tile goes with it."""
    result = inserted(removed(board, origin), index, board.row[origin])
    return with_mark(result, index, board.marks[origin]) if origin in board.marks else result


def _rearranged(board: Board, row: Row, new_index: Callable[[int], int]) -> Board:
    marks = {new_index(index): mark for index, mark in board.marks.items()}
    return board._replace(row=row, span=range(len(row)), marks=marks)
