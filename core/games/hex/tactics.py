"""What a player sees on the ice: a trapped penguin, ice that is cut off, and who gets somewhere first.

Sets of tiles are bits, as in `grid`.
"""

from collections.abc import Callable

from core.games.hex.grid import Ice
from core.games.hex.position import HexPosition

MOST_ROOM_WHEN_TRAPPED = 3  # A penguin that can walk to no more tiles than this is trapped.


def room_of(position: HexPosition, tile: int) -> int:
    """Return the set of the tiles that a penguin on `tile` could walk to."""
    penguin = 1 << tile
    return position.deal.reach(penguin, position.free & ~penguin)


def is_trapped(position: HexPosition, tile: int) -> bool:
    """Return whether a penguin on `tile` could walk to at most three tiles."""
    penguin = 1 << tile
    free = position.free & ~penguin
    room = 0
    # A few steps are enough to tell, and are much cheaper than `room_of`.
    for _ in range(MOST_ROOM_WHEN_TRAPPED + 1):
        room |= position.deal.neighbours_of(room | penguin) & free
        if room.bit_count() > MOST_ROOM_WHEN_TRAPPED:
            return False
    return True


def tiles_cut_off(before: HexPosition, after: HexPosition, side: int) -> int:
    """Return the set of the tiles that `side` could walk to `before`, and that are free but out of reach `after`."""
    return before.reach(side) & after.free & ~after.reach(side)


def tiles_nearer_to(position: HexPosition, side: int) -> int:
    """Return the set of the tiles that `side` is nearer to than any rival is, both in slides and in single steps."""
    by_slides = _tiles_reached_first(position, side, position.slide_targets)
    by_steps = _tiles_reached_first(position, side, position.deal.neighbours_of)
    return by_slides & by_steps


def _tiles_reached_first(position: HexPosition, side: int, one_move_from: Callable[[int], int]) -> int:
    """Return the set of the tiles that `side` reaches in fewer moves than any rival does.

    `one_move_from` takes a set of tiles, and gives the set of those that are one move away.
    """
    own_frontier = position.penguins[side]
    rivals_frontier = sum(position.penguins) - own_frontier
    unreached_by_side = position.free
    unreached_by_rivals = position.free
    reached_first = 0
    while own_frontier:
        own_frontier = one_move_from(own_frontier) & unreached_by_side
        rivals_frontier = one_move_from(rivals_frontier) & unreached_by_rivals
        unreached_by_side &= ~own_frontier
        unreached_by_rivals &= ~rivals_frontier
        reached_first |= own_frontier & unreached_by_rivals
    return reached_first


def richest_floe(ice: Ice, tiles: int) -> int:
    """Split the set `tiles` into connected floes, and return the one with the most fish. Return 0 for no tiles."""
    floes = [0]
    while tiles:
        lowest_tile = tiles & -tiles
        floe = lowest_tile | ice.reach(lowest_tile, tiles)
        floes.append(floe)
        tiles &= ~floe
    return max(floes, key=ice.fish_on)
