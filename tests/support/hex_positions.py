"""Hex positions of a known size."""

from random import Random

from core.games.hex.deals import shuffled
from core.games.hex.rules import RULES


def tiles_left(position):
    return (
        position.free if position.unplaced else position.deal.reach(sum(position.penguins), position.free)
    ).bit_count()


def middle_game(tiles, seed=3):
    """By random moves, so that it does not change with the engine."""
    position, random = RULES.start(shuffled(seed)), Random(seed)
    while position.unplaced or tiles_left(position) > tiles:
        position = position.play(random.choice(position.moves()))
    return position
