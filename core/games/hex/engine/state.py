"""Conversions between the game's positions and moves and the bitboards and packed moves that the kernels take."""

from typing import NamedTuple

from core.games.hex.engine.bits import (
    GRAINS_PER_FISH,
    around,
    bit,
    move_origin,
    move_target,
    pack_move,
    penguins_after,
    popcount,
    upside_down,
)
from core.games.hex.grid import CELL_COUNT, Ice
from core.games.hex.position import HexPosition, parse_move, write_move
from core.model.position import BySide, rival

ROW_BITS = 0b111000  # These bits of a cell's number give its row.


class State(NamedTuple):
    """A position for two sides, as the kernels take it. The mover may be stuck, and then the rival moves."""

    free: int
    mine: int
    theirs: int
    unplaced: int

    def after(self, move: int) -> "State":
        """Return the state after the mover plays `move`, as the rival sees it."""
        return State(
            free=self.free & ~bit(move_target(move)),
            mine=self.theirs,
            theirs=penguins_after(self.mine, move),
            unplaced=max(0, self.unplaced - 1),
        )


def _convert_cell(ice: Ice, cell: int) -> int:
    """Convert a cell's number from the game's to the kernels', or back.

    The kernels always shift the odd rows, so they hold a board whose top row is shifted upside down.
    """
    return cell ^ ROW_BITS if ice.is_top_row_shifted else cell


def _convert_bitboard(ice: Ice, cells: int) -> int:
    """Convert a bitboard from the game's cell numbers to the kernels'."""
    return upside_down(cells) if ice.is_top_row_shifted else cells


def fish_by_cell(ice: Ice) -> list[int]:
    """Return the fish on each cell, in the kernels' order of cells."""
    return [ice.values[_convert_cell(ice, cell)] for cell in range(CELL_COUNT)]


def bitboards_of(position: HexPosition) -> tuple[int, list[int]]:
    """Return the kernels' bitboard of the free tiles, and that of each side's penguins."""
    free = _convert_bitboard(position.deal, position.free)
    penguins = [_convert_bitboard(position.deal, cells) for cells in position.penguins]
    return free, penguins


def state_of(position: HexPosition) -> State:
    """Return a position as its mover sees it. The game must have two sides, and not be over."""
    assert position.turn is not None
    free, penguins = bitboards_of(position)
    return State(free, penguins[position.turn], penguins[rival(position.turn)], position.unplaced)


def fish_and_tiles_of(position: HexPosition) -> tuple[BySide, BySide]:
    """Return each side's fish and each side's tiles so far, including those under its penguins, as kernels do."""
    fish = []
    tiles = []
    for side, penguins in enumerate(position.penguins):
        fish.append(position.banked[side] + position.deal.fish_on(penguins))
        tiles.append(position.tiles_taken[side] + popcount(penguins))
    return tuple(fish), tuple(tiles)


def tenths_of_fish(fish: int, grains: int) -> int:
    """Return the sum of whole `fish` and of `grains` in tenths of a fish, rounded to the nearest."""
    return 10 * fish + (10 * grains + GRAINS_PER_FISH // 2) // GRAINS_PER_FISH


def packed_move_text(ice: Ice, move: int) -> str:
    """Return the text of a packed move, such as "a1-b2" or "@a1"."""
    origin = _convert_cell(ice, move_origin(move))
    target = _convert_cell(ice, move_target(move))
    return write_move(None if origin == target else origin, target)


def packed_move_of(ice: Ice, text: str) -> int:
    """Return the packed move for a move's text."""
    origin, target = parse_move(text)
    if origin is None:
        origin = target
    return pack_move(_convert_cell(ice, origin), _convert_cell(ice, target))


def tidy_move_key(free: int, move: int) -> tuple[bool, int]:
    """Return a sort key for equally good moves: a step comes before a slide, and then the target with fewest exits."""
    neighbours = around(bit(move_target(move)))
    is_step = neighbours & bit(move_origin(move))
    return not is_step, popcount(neighbours & free)
