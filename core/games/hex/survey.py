"""The board for somebody who cannot see it: its rows, its six directions, and the ice around a tile."""

from itertools import takewhile

from core.games.hex.grid import SIZE, Ice, bits_of, cells_of, lines_of, name_of
from core.games.penguins import Way
from core.model.position import Board
from core.translation import listed, sentences, tr, tr_count, tr_later

# In the order of `lines_of`.
_DIRECTIONS = (
    tr_later("East"),
    tr_later("South-east"),
    tr_later("South-west"),
    tr_later("West"),
    tr_later("North-west"),
    tr_later("North-east"),
)


def _ice(board: Board) -> Ice:
    assert isinstance(board.deal, Ice)
    return board.deal


def _free(board: Board) -> int:
    return _ice(board).tiles & ~board.holes.bits() & ~bits_of(board.pieces)


def course(ice: Ice, origin: int, cell: int) -> str:
    """Such as "South-east, 2 tiles." Empty if they are not in line."""
    for name, line in zip(_DIRECTIONS, lines_of(ice.is_top_row_shifted)[origin], strict=True):
        if cell in line:
            distance = line.index(cell) + 1
            return tr_count("{direction}, {count} tile.", "{direction}, {count} tiles.", distance, direction=tr(name))
    return ""


def ways(board: Board, cell: int) -> list[Way]:
    ice, free, found = _ice(board), _free(board), []
    for name, line in zip(_DIRECTIONS, lines_of(ice.is_top_row_shifted)[cell], strict=True):
        tiles = list(takewhile(lambda tile: free >> tile & 1, line))
        found.append(Way(tr(name), tiles, next((each for each in line[len(tiles) :][:1] if each in ice.cells), None)))
    return found


def floe_around(board: Board, cell: int) -> tuple[list[int], list[int]]:
    """The tiles that can be walked to from there, and the sides whose penguins touch them."""
    ice = _ice(board)
    tiles = ice.reach(1 << cell, _free(board))
    beside = cells_of(ice.around(tiles))
    return list(cells_of(tiles)), sorted({board.pieces[tile] for tile in beside if tile in board.pieces})


def rows(board: Board, sides: list[str]) -> list[str]:
    """A part for each. The first also says how they lie."""
    first, *others = (_row(board, row, sides) for row in range(len(_ice(board).widths)))
    return [sentences(_layout(_ice(board)), first), *others]


def _layout(ice: Ice) -> str:
    rows = range(len(ice.widths))
    size = tr_count("The board has {count} row.", "The board has {count} rows.", len(rows))
    if not (shifted := [str(row + 1) for row in rows if ice.is_shifted(row)]):
        return size
    return sentences(size, tr("The rows that sit half a tile to the east: {rows}.", rows=listed(shifted)))


def _row(board: Board, row: int, sides: list[str]) -> str:
    """Such as "Row 2. a2: 3; b2: water; c2: Blue on 1"."""
    ice, told = _ice(board), []
    for cell in range(SIZE * row, SIZE * row + ice.widths[row]):
        if cell in board.pieces:
            told.append(
                tr("{tile}: {side} on {number}", tile=name_of(cell), side=sides[board.pieces[cell]], number=ice[cell])
            )
        else:
            told.append(
                f"{name_of(cell)}: {ice[cell]}" if _free(board) >> cell & 1 else tr("{tile}: water", tile=name_of(cell))
            )
    return tr("Row {row}. {tiles}.", row=row + 1, tiles="; ".join(told))
