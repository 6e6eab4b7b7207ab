"""Positions and moves as the kernels take them."""

from typing import NamedTuple

from core.games.hex.engine.bits import upside_down
from core.games.hex.grid import CELLS, Ice
from core.games.hex.position import HexPosition, tiles_of, write_move
from core.model.position import rival


class State(NamedTuple):
    """The mover may be stuck: then the rival moves."""

    free: int
    mine: int
    theirs: int
    unplaced: int

    def after(self, move: int) -> "State":
        tile = 1 << (move & 63)
        mine = self.mine & ~(1 << (move >> 6)) | tile
        return State(self.free & ~tile, self.theirs, mine, max(0, self.unplaced - 1))


def _flip(ice: Ice) -> int:
    """Kernels shift the odd rows, so they hold the other kind of board upside down: a cell is XORed with this."""
    return 56 if ice.is_top_row_shifted else 0


def fish_of(ice: Ice) -> list[int]:
    flip = _flip(ice)
    return [ice.values[cell ^ flip] for cell in range(CELLS)]


def state_of(position: HexPosition) -> State:
    assert position.turn is not None
    sets = position.free, position.penguins[position.turn], position.penguins[rival(position.turn)]
    free, mine, theirs = map(upside_down, sets) if _flip(position.deal) else sets
    return State(free, mine, theirs, position.unplaced)


def text_of(ice: Ice, move: int) -> str:
    origin, tile = move >> 6 ^ _flip(ice), move & 63 ^ _flip(ice)
    return write_move(None if origin == tile else origin, tile)


def move_of(ice: Ice, text: str) -> int:
    origin, tile = tiles_of(text)
    return ((tile if origin is None else origin) ^ _flip(ice)) << 6 | tile ^ _flip(ice)
