"""Sets of cells in 64 bits. The odd rows are the ones that sit half a tile to the right.

Compiled kernels inline the twins of these from bits.pxd, so change the two files together.
"""

from typing import Any

NO_MOVE = 4096  # a move is 64 * origin + target, and a placement has its target as its origin
MOST_MOVES = 96  # four penguins see at most 21 tiles each
MOST_PLIES = 136  # a move and a pass for each tile
GRAIN = 32  # estimates count in these parts of a fish
MOST_SIDES = 4
BOARD_FEATURES, SIDE_FEATURES, NEURONS = 4, 22, 32  # the size of the networks
PAIR_FEATURES, MOST_FEATURES = 48, 96  # for two sides and for four, rounded up to whole vectors of 8

_ALL = (1 << 64) - 1
_EVEN_ROWS, _ODD_ROWS = 0x00FF00FF00FF00FF, 0xFF00FF00FF00FF00
_NOT_WEST, _NOT_EAST = 0xFEFEFEFEFEFEFEFE, 0x7F7F7F7F7F7F7F7F


def bit(cell: int) -> int:
    return 1 << cell


def count(cells: int) -> int:
    return cells.bit_count()


def lowest(cells: int) -> int:
    return (cells & -cells).bit_length() - 1


def upside_down(cells: int) -> int:
    return int.from_bytes(cells.to_bytes(8, "little"), "big")


def step(cells: int, way: int) -> int:
    """Each moved one tile. Ways 0 to 5 go clockwise from east."""
    east, west = (cells & _NOT_EAST) << 1, (cells & _NOT_WEST) >> 1
    if way in (0, 3):
        return west if way else east
    moved = cells & _EVEN_ROWS | east & _ODD_ROWS if way in (1, 5) else west & _EVEN_ROWS | cells & _ODD_ROWS
    return moved << 8 & _ALL if way < 3 else moved >> 8


def around(cells: int) -> int:
    east, west = (cells & _NOT_EAST) << 1, (cells & _NOT_WEST) >> 1
    wide = cells | east & _ODD_ROWS | west & _EVEN_ROWS
    return east | west | wide << 8 & _ALL | wide >> 8


def flood(origins: int, free: int) -> int:
    """The free tiles that penguins on `origins` could walk to."""
    found, grown = 0, around(origins) & free
    while grown != found:
        found, grown = grown, grown | around(grown) & free
    return found


def seen_along(line: int, origin: int, free: int) -> int:
    """What a penguin can slide to on a line that has one cell to a row. A borrow runs up to the first obstacle."""
    blocked = line & ~free
    backward = upside_down(upside_down(blocked) - upside_down(origin) & _ALL)
    return ((blocked - origin) ^ backward) & line & free


def moved(penguins: int, move: int) -> int:
    return penguins & ~(1 << (move >> 6)) | 1 << (move & 63)


def scramble(first: int, second: int) -> int:
    """A hash. The factors are the golden ratio's and SplitMix64's."""
    mixed = first * 0x9E3779B97F4A7C15 & _ALL
    mixed = (mixed ^ mixed >> 32 ^ second) * 0xBF58476D1CE4E5B9 & _ALL
    return (mixed ^ mixed >> 29) * 0x94D049BB133111EB & _ALL


def field(word: int, shift: int, width: int) -> int:
    return word >> shift & (1 << width) - 1


def placed(value: int, shift: int) -> int:
    return value << shift


def words_of(memory: Any) -> Any:
    """A buffer as 64-bit words. Compiled, it is a bare pointer, so keep the buffer alive."""
    return memoryview(memory).cast("B").cast("Q")


def prefetch(words: Any, index: int) -> None:
    """Only a hint to the processor."""
