"""What a player sees on the ice: a trapped penguin, ice that is cut off, and who gets somewhere first."""

from collections.abc import Callable

from core.games.hex.grid import Ice
from core.games.hex.position import HexPosition

MOST_ROOM = 3  # a penguin that can walk to no more tiles is trapped


def room_of(position: HexPosition, tile: int) -> int:
    """The tiles that a penguin there could walk to."""
    return position.deal.reach(1 << tile, position.free & ~(1 << tile))


def is_trapped(position: HexPosition, tile: int) -> bool:
    free, room = position.free & ~(1 << tile), 0
    for _ in range(MOST_ROOM + 1):
        room |= position.deal.around(room | 1 << tile) & free
        if room.bit_count() > MOST_ROOM:
            return False
    return True


def cut_off(before: HexPosition, after: HexPosition, side: int) -> int:
    """The free tiles that the side could reach, and no longer can."""
    return before.reach(side) & after.free & ~after.reach(side)


def nearer(position: HexPosition, side: int) -> int:
    """The tiles that it is nearer to than any rival is, both by the number of slides and by the number of steps."""
    return _first(position, side, position.targets) & _first(position, side, position.deal.around)


def _first(position: HexPosition, side: int, spread: Callable[[int], int]) -> int:
    own, others = position.penguins[side], sum(position.penguins) - position.penguins[side]
    first, left, left_to_others = 0, position.free, position.free
    while own:
        own, others = spread(own) & left, spread(others) & left_to_others
        left, left_to_others = left & ~own, left_to_others & ~others
        first |= own & left_to_others
    return first


def richest_floe(ice: Ice, tiles: int) -> int:
    """Of the groups of those tiles that touch, the one with the most fish."""
    floes = [0]
    while tiles:
        floes.append((first := tiles & -tiles) | ice.reach(first, tiles))
        tiles &= ~floes[-1]
    return max(floes, key=ice.fish_on)
