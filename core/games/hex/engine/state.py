"""Positions and moves as the kernels take them."""

from operator import add
from typing import NamedTuple

from core.games.hex.engine.bits import GRAIN, around, moved, upside_down
from core.games.hex.grid import CELLS, Ice
from core.games.hex.position import HexPosition, tiles_of, write_move
from core.model.position import BySide, rival


class State(NamedTuple):
    """The mover may be stuck: then the rival moves."""

    free: int
    mine: int
    theirs: int
    unplaced: int

    def after(self, move: int) -> "State":
        return State(self.free & ~(1 << (move & 63)), self.theirs, moved(self.mine, move), max(0, self.unplaced - 1))


def _flip(ice: Ice) -> int:
    """Kernels shift the odd rows, so they hold the other kind of board upside down: a cell is XORed with this."""
    return 56 if ice.is_top_row_shifted else 0


def fish_of(ice: Ice) -> list[int]:
    flip = _flip(ice)
    return [ice.values[cell ^ flip] for cell in range(CELLS)]


def sets_of(position: HexPosition) -> tuple[int, list[int]]:
    """The free tiles, and each side's penguins."""
    free, *penguins = map(upside_down if _flip(position.deal) else int, (position.free, *position.penguins))
    return free, penguins


def state_of(position: HexPosition) -> State:
    assert position.turn is not None
    free, penguins = sets_of(position)
    return State(free, penguins[position.turn], penguins[rival(position.turn)], position.unplaced)


def scores_of(position: HexPosition) -> tuple[BySide, BySide]:
    """Each side's fish and tiles so far, as kernels count them: with those under its penguins."""
    fish = map(add, position.banked, map(position.deal.fish_on, position.penguins))
    return tuple(fish), tuple(map(add, position.tiles_taken, map(int.bit_count, position.penguins)))


def tenths_of(fish: int, parts: int) -> int:
    """Whole fish and an estimate in GRAIN parts, to the nearest tenth of a fish."""
    return 10 * fish + (10 * parts + GRAIN // 2) // GRAIN


def text_of(ice: Ice, move: int) -> str:
    origin, tile = move >> 6 ^ _flip(ice), move & 63 ^ _flip(ice)
    return write_move(None if origin == tile else origin, tile)


def move_of(ice: Ice, text: str) -> int:
    origin, tile = tiles_of(text)
    return ((tile if origin is None else origin) ^ _flip(ice)) << 6 | tile ^ _flip(ice)


def awkwardness(free: int, move: int) -> tuple[bool, int]:
    """Among equals, a step rather than a slide, and then the tile with the fewest ways on."""
    near = around(1 << (move & 63))
    return not near >> (move >> 6) & 1, (near & free).bit_count()
