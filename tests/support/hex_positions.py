"""Hex positions of a known size."""

from random import Random

from core.games.hex.dealing import shuffled_board
from core.games.hex.rules import RULES


def tiles_left(position):
    """Count the free tiles that any penguin could still get to."""
    if position.unplaced:
        return position.free.bit_count()
    return position.deal.reach(sum(position.penguins), position.free).bit_count()


def middle_game(tiles, seed=3):
    """Return a position with at most `tiles` tiles left. Its moves are random, so the engine cannot change it."""
    position = RULES.start(shuffled_board(seed))
    random = Random(seed)
    while position.unplaced or tiles_left(position) > tiles:
        position = position.play(random.choice(position.moves()))
    return position
