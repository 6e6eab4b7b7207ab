"""The board for somebody who cannot see it: its rows, its six directions, and the ice around a tile."""

from itertools import takewhile

from core.games.hex.grid import Ice, bits_of, cells_of, has_cell, name_of_cell, rays_by_cell
from core.games.penguins import Ray
from core.model.position import Board
from core.translation import join_sentences, join_with_and, tr, tr_count, tr_later

# These are in the order of `rays_by_cell`.
_DIRECTIONS = (
    tr_later("East"),
    tr_later("South-east"),
    tr_later("South-west"),
    tr_later("West"),
    tr_later("North-west"),
    tr_later("North-east"),
)


def _ice_of(board: Board) -> Ice:
    """Return the board's deal, which must be an Ice."""
    assert isinstance(board.deal, Ice)
    return board.deal


def _free_tiles(board: Board) -> int:
    """Return the set of the tiles that are still there and have no penguin."""
    return _ice_of(board).tiles & ~board.holes.bits() & ~bits_of(board.pieces)


def _cells_by_direction(ice: Ice, origin: int) -> list[tuple[str, list[int]]]:
    """Return each direction's translated name, with the cells that lie that way from `origin`, nearest first."""
    cell_lists = rays_by_cell(ice.is_top_row_shifted)[origin]
    return [(tr(name), cells) for name, cells in zip(_DIRECTIONS, cell_lists, strict=True)]


def describe_course(ice: Ice, origin: int, target: int) -> str:
    """Say which way and how far `target` lies, as in "South-east, 2 tiles." Return "" if it is not in line."""
    for direction, cells in _cells_by_direction(ice, origin):
        if target in cells:
            distance = cells.index(target) + 1
            return tr_count("{direction}, {count} tile.", "{direction}, {count} tiles.", distance, direction=direction)
    return ""


def rays_from(board: Board, origin: int) -> list[Ray]:
    """Return what lies in each of the six directions from `origin`."""
    ice = _ice_of(board)
    free = _free_tiles(board)
    rays = []
    for direction, cells in _cells_by_direction(ice, origin):
        free_tiles = list(takewhile(lambda cell: has_cell(free, cell), cells))
        beyond = cells[len(free_tiles) :]
        obstacle = beyond[0] if beyond and beyond[0] in ice.cells else None
        rays.append(Ray(direction, free_tiles, obstacle))
    return rays


def floe_around(board: Board, origin: int) -> tuple[list[int], list[int]]:
    """Return the tiles that can be walked to from `origin`, and the sides whose penguins touch those tiles."""
    ice = _ice_of(board)
    floe = ice.reach(1 << origin, _free_tiles(board))
    sides = {board.pieces[cell] for cell in cells_of(ice.neighbours_of(floe)) if cell in board.pieces}
    return list(cells_of(floe)), sorted(sides)


def describe_rows(board: Board, side_names: list[str]) -> list[str]:
    """Return a text for each row. The first also says how the rows lie."""
    ice = _ice_of(board)
    texts = [_describe_row(board, row, side_names) for row in range(len(ice.widths))]
    texts[0] = join_sentences(_describe_layout(ice), texts[0])
    return texts


def _describe_layout(ice: Ice) -> str:
    """Say how many rows there are, and which of them are shifted."""
    row_count = len(ice.widths)
    size = tr_count("The board has {count} row.", "The board has {count} rows.", row_count)
    shifted_rows = [str(row + 1) for row in range(row_count) if ice.is_shifted(row)]
    if not shifted_rows:
        return size
    return join_sentences(
        size, tr("The rows that sit half a tile to the east: {rows}.", rows=join_with_and(shifted_rows))
    )


def _describe_row(board: Board, row: int, side_names: list[str]) -> str:
    """Say what is on each cell of a row, as in "Row 2. a2: 3; b2: water; c2: Blue on 1."."""
    ice = _ice_of(board)
    free = _free_tiles(board)
    parts = []
    for cell in ice.cells_in_row(row):
        name = name_of_cell(cell)
        if cell in board.pieces:
            owner = side_names[board.pieces[cell]]
            parts.append(tr("{tile}: {side} on {number}", tile=name, side=owner, number=ice[cell]))
        elif has_cell(free, cell):
            parts.append(f"{name}: {ice[cell]}")
        else:
            parts.append(tr("{tile}: water", tile=name))
    return tr("Row {row}. {tiles}.", row=row + 1, tiles="; ".join(parts))
