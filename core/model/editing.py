"""Changes to a board in the editor. Each returns a new board, which may be impossible until further changes."""

from core.model.deal import Deal
from core.model.position import HOLE, SIDE_IDS, Board


def trimmed(board: Board) -> Board:
    """Return the board with its deal cut down to the cells that are still there.

    Only a row of cards loses cells, and it has no pieces or holes that would have to move.
    """
    if len(board.span) == len(board.deal):
        return board
    deal = board.deal.with_values(board.deal.values[board.span.start : board.span.stop])
    return board._replace(deal=deal, span=range(len(deal)))


def with_value(board: Board, cell: int, value: int) -> Board:
    """Return the board with another number on one cell."""
    values = board.deal.values[:]
    values[cell] = value
    return board._replace(deal=board.deal.with_values(values))


def with_mark(board: Board, cell: int, mark: str | None) -> Board:
    """Return the board with `mark` on the cell: a side's id for its piece, HOLE for a hole, or None for neither."""
    pieces = dict(board.pieces)
    pieces.pop(cell, None)
    if mark in SIDE_IDS:
        pieces[cell] = SIDE_IDS.index(mark)
    holes = board.holes
    should_be_hole = mark == HOLE
    is_hole = cell in holes
    if is_hole != should_be_hole:
        holes = holes.flipped(cell)
    return board._replace(pieces=pieces, holes=holes)


def with_marks_swapped(board: Board, origin: int, cell: int) -> Board:
    """Return the board with the marks (a piece, a hole or nothing) of the two cells swapped."""
    origin_mark = board.mark_at(origin)
    cell_mark = board.mark_at(cell)
    board = with_mark(board, origin, cell_mark)
    return with_mark(board, cell, origin_mark)


# Changes that only a row allows


def with_cell_inserted(board: Board, cell: int, value: int) -> Board:
    """Return the row with a new cell at index `cell`. The later cells move right with their marks."""
    values = board.deal.values[:]
    values.insert(cell, value)
    return _with_marks_shifted(board, board.deal.with_values(values), first_cell=cell, offset=1)


def with_cell_removed(board: Board, cell: int) -> Board:
    """Return the row without the cell and its mark. The later cells move left with their marks."""
    values = board.deal.values[:]
    del values[cell]
    cleared = with_mark(board, cell, None)
    return _with_marks_shifted(cleared, board.deal.with_values(values), first_cell=cell + 1, offset=-1)


def with_cell_moved(board: Board, origin: int, cell: int) -> Board:
    """Return the row with the cell at `origin` taken out and put back at index `cell`, with its value and its mark."""
    value = board.deal[origin]
    mark = board.mark_at(origin)
    board = with_cell_removed(board, origin)
    board = with_cell_inserted(board, cell, value)
    return with_mark(board, cell, mark)


def _with_marks_shifted(board: Board, deal: Deal, first_cell: int, offset: int) -> Board:
    """Return the board on a new deal, with the pieces and holes from `first_cell` on moved by `offset` cells."""
    pieces = {}
    for cell, side in board.pieces.items():
        new_cell = cell + offset if cell >= first_cell else cell
        pieces[new_cell] = side
    holes = board.holes.shifted(first_cell, offset)
    return board._replace(deal=deal, span=range(len(deal)), pieces=pieces, holes=holes)
