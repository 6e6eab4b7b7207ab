"""Changes to a board in the editor. Each returns a new board, which may be impossible until further changes."""

from core.model.deal import Deal
from core.model.position import HOLE, SIDE_IDS, Board


def trimmed(board: Board) -> Board:
    """Without the part of the row that is gone. Nothing stands on such a row."""
    if len(board.span) == len(board.deal):
        return board
    deal = board.deal.with_values(board.deal.values[board.span.start : board.span.stop])
    return board._replace(deal=deal, span=range(len(deal)))


def with_value(board: Board, cell: int, value: int) -> Board:
    values = board.deal.values[:]
    values[cell] = value
    return board._replace(deal=board.deal.with_values(values))


def with_mark(board: Board, cell: int, mark: str | None) -> Board:
    """None clears the cell."""
    pieces = {other: side for other, side in board.pieces.items() if other != cell}
    if mark in SIDE_IDS:
        pieces[cell] = SIDE_IDS.index(mark)
    holes = board.holes if (mark == HOLE) == (cell in board.holes) else board.holes.flipped(cell)
    return board._replace(pieces=pieces, holes=holes)


def mark_moved(board: Board, origin: int, cell: int) -> Board:
    """It changes places with whatever is there."""
    return with_mark(with_mark(board, origin, board.mark_at(cell)), cell, board.mark_at(origin))


# Only on a row


def inserted(board: Board, cell: int, value: int) -> Board:
    values = board.deal.values[:]
    values.insert(cell, value)
    return _shifted(board, board.deal.with_values(values), cell, 1)


def removed(board: Board, cell: int) -> Board:
    values = board.deal.values[:]
    del values[cell]
    return _shifted(with_mark(board, cell, None), board.deal.with_values(values), cell + 1, -1)


def moved(board: Board, origin: int, cell: int) -> Board:
    """What stands on the tile goes with it."""
    return with_mark(inserted(removed(board, origin), cell, board.deal[origin]), cell, board.mark_at(origin))


def _shifted(board: Board, deal: Deal, cell: int, by: int) -> Board:
    pieces = {old + by if old >= cell else old: side for old, side in board.pieces.items()}
    return board._replace(deal=deal, span=range(len(deal)), pieces=pieces, holes=board.holes.shifted(cell, by))
