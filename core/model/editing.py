"""Changes to a board in the editor. Each returns a new board, which may be impossible until further changes."""

from collections.abc import Mapping

from core.errors import ImpossiblePositionError
from core.model.deal import Deal
from core.model.game import AnyGame
from core.model.position import Board, Marks, Position
from core.translation import tr

MOST_BANKED = 10**18


def trimmed(board: Board) -> Board:
    """Without the part of the row that is gone."""
    start, stop = board.span.start, board.span.stop
    if len(board.span) == len(board.deal):
        return board
    deal = board.deal.with_values(board.deal.values[start:stop])
    marks = {cell - start: mark for cell, mark in board.marks.items()}
    return board._replace(deal=deal, span=range(len(deal)), marks=marks)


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
    return with_marks(board, {cell: None if board.marks.get(cell) == mark else mark})


def with_marks(board: Board, changes: Mapping[int, str | None]) -> Board:
    """None clears a cell."""
    if isinstance(board.marks, Marks):
        return board._replace(marks=board.marks.with_marks(changes))
    return board._replace(marks={cell: mark for cell, mark in {**board.marks, **changes}.items() if mark})


def mark_moved(board: Board, origin: int, cell: int) -> Board:
    """It changes places with whatever is there."""
    return with_marks(board, {origin: board.marks.get(cell), cell: board.marks.get(origin)})


# Only on a row


def inserted(board: Board, cell: int, value: int) -> Board:
    values = board.deal.values[:]
    values.insert(cell, value)
    return _shifted(board, board.deal.with_values(values), cell, 1)


def removed(board: Board, cell: int) -> Board:
    values = board.deal.values[:]
    del values[cell]
    return _shifted(with_marks(board, {cell: None}), board.deal.with_values(values), cell + 1, -1)


def moved(board: Board, origin: int, cell: int) -> Board:
    """What stands on the tile goes with it."""
    result = inserted(removed(board, origin), cell, board.deal[origin])
    return with_mark(result, cell, board.marks[origin]) if origin in board.marks else result


def _shifted(board: Board, deal: Deal, cell: int, by: int) -> Board:
    if isinstance(marks := board.marks, Marks):
        marks = marks.shifted(cell, by)
    else:
        marks = {old + by * (old >= cell): mark for old, mark in marks.items()}
    return board._replace(deal=deal, span=range(len(deal)), marks=marks)
