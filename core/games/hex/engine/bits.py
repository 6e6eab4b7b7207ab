"""Bitboards, packed moves and the constants that the kernels share.

A bitboard is a set of cells in 64 bits, with bit `8 * row + column` for each cell. Odd rows sit half a tile to the
right. A move is packed as `64 * origin + target`, and a placement has its target as its origin.

Compiled kernels inline the C versions in bits.pxd, so change the two files together.
"""

from typing import Any

MOVE_BITS = 12  # A move has two cells of six bits each.
NO_MOVE = 4096  # This is the first number that is not a packed move.
MAX_MOVES = 96  # Each of four penguins can slide to at most 21 tiles.
MAX_PLIES = 136  # This is enough for a move and a pass for each tile.
MAX_SIDES = 4
GRAINS_PER_FISH = 32  # Estimates are whole numbers of grains, and this many grains make a fish.
UNBOUNDED = 524288  # This is 2 ** 19, which is beyond any exact value.

# The prover's three games differ in who may pass. Negating one gives the same game as the other side sees it.
RIVAL_MAY_PASS = -1
NOBODY_MAY_PASS = 0
MOVER_MAY_PASS = 1

# These give the size of the networks.
NEURONS = 32
BOARD_FEATURES = 4
SIDE_FEATURES = 22
PAIR_FEATURES = 48  # These are the features of the board and of two sides.
COST_FEATURES = 56  # These are the same with two of a proof's own, rounded up to whole vectors of 8.
MAX_FEATURES = 96  # These are the features of the board and of four sides, rounded up to whole vectors of 8.

# The directions of a slide go clockwise.
EAST = 0
SOUTH_EAST = 1
SOUTH_WEST = 2
WEST = 3
NORTH_WEST = 4
NORTH_EAST = 5
DIRECTIONS = 6

_ALL = (1 << 64) - 1
_EVEN_ROWS = 0x00FF00FF00FF00FF
_ODD_ROWS = 0xFF00FF00FF00FF00
_NOT_WEST_EDGE = 0xFEFEFEFEFEFEFEFE
_NOT_EAST_EDGE = 0x7F7F7F7F7F7F7F7F


def bit(cell: int) -> int:
    """Return the bitboard that holds only `cell`."""
    return 1 << cell


def popcount(cells: int) -> int:
    """Return how many cells a bitboard holds."""
    return cells.bit_count()


def lowest_cell(cells: int) -> int:
    """Return the lowest-numbered cell of a bitboard, which must not be empty."""
    return (cells & -cells).bit_length() - 1


def without_lowest(cells: int) -> int:
    """Return a bitboard without its lowest-numbered cell."""
    return cells & (cells - 1)


def has_several(cells: int) -> bool:
    """Return whether a bitboard holds two cells or more."""
    return cells & (cells - 1) != 0


def upside_down(cells: int) -> int:
    """Return a bitboard with its rows in the opposite order."""
    return int.from_bytes(cells.to_bytes(8, "little"), "big")


def step(cells: int, direction: int) -> int:
    """Return a bitboard with each cell moved one tile in `direction`. Cells that leave the board are dropped."""
    east = (cells & _NOT_EAST_EDGE) << 1
    west = (cells & _NOT_WEST_EDGE) >> 1
    if direction == EAST:
        return east
    if direction == WEST:
        return west
    if direction in (SOUTH_EAST, NORTH_EAST):
        sideways = (cells & _EVEN_ROWS) | (east & _ODD_ROWS)
    else:
        sideways = (west & _EVEN_ROWS) | (cells & _ODD_ROWS)
    if direction in (SOUTH_EAST, SOUTH_WEST):
        return (sideways << 8) & _ALL
    return sideways >> 8


def around(cells: int) -> int:
    """Return every cell that is next to one of `cells`."""
    east = (cells & _NOT_EAST_EDGE) << 1
    west = (cells & _NOT_WEST_EDGE) >> 1
    widened = cells | (east & _ODD_ROWS) | (west & _EVEN_ROWS)
    return east | west | ((widened << 8) & _ALL) | (widened >> 8)


def flood_fill(origins: int, free: int) -> int:
    """Return the free tiles that penguins on `origins` could walk to."""
    reached = 0
    grown = around(origins) & free
    while grown != reached:
        reached = grown
        grown |= around(grown) & free
    return reached


def slides_along(diagonal: int, origin: int, free: int) -> int:
    """Return the tiles of `diagonal` that a penguin on the one cell of the bitboard `origin` can slide to.

    This is the "hyperbola quintessence" of chess engines: a subtraction's borrow runs up to the first obstacle.
    """
    obstacles = diagonal & ~free
    downward = obstacles - origin
    upward = upside_down((upside_down(obstacles) - upside_down(origin)) & _ALL)
    return (downward ^ upward) & diagonal & free


def pack_move(origin: int, target: int) -> int:
    """Return a move as one number, with the origin in the six bits above the target."""
    return origin << 6 | target


def move_origin(move: int) -> int:
    return move >> 6


def move_target(move: int) -> int:
    return move & 63


def penguins_after(penguins: int, move: int) -> int:
    """Return the bitboard of a side's penguins after the side has played `move`."""
    return penguins & ~(1 << (move >> 6)) | 1 << (move & 63)


def hash_pair(first: int, second: int) -> int:
    """Return a 64-bit hash of two words. The multipliers are the golden ratio's and SplitMix64's."""
    mixed = first * 0x9E3779B97F4A7C15 & _ALL
    mixed = (mixed ^ mixed >> 32 ^ second) * 0xBF58476D1CE4E5B9 & _ALL
    return (mixed ^ mixed >> 29) * 0x94D049BB133111EB & _ALL


def bit_field(word: int, shift: int, width: int) -> int:
    """Return the number in the `width` bits of `word` that start at bit `shift`."""
    return (word >> shift) & ((1 << width) - 1)


def to_field(value: int, shift: int) -> int:
    """Return a 64-bit word that holds `value` from bit `shift` on. In C, a bare shift would overflow an int."""
    return value << shift


def side_total(totals: int, side: int) -> int:
    """Return one side's total from a word of packed totals, which has 16 bits for each side."""
    return bit_field(totals, 16 * side, 16)


def pack_total(total: int, side: int) -> int:
    """Return a word of packed totals that gives `total` to `side` and nothing to the others."""
    return total << 16 * side


def as_words(memory: Any) -> Any:
    """Return a view of a buffer as 64-bit words. Compiled, the view is a bare pointer, so keep the buffer alive."""
    return memoryview(memory).cast("B").cast("Q")


def prefetch(words: Any, index: int) -> None:
    """Ask the processor to start loading `words[index]` into its cache. Uncompiled, this does nothing."""
