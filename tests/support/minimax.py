"""The margin of best play, found from a position's own rules with no solver."""

from functools import cache

from core.model.position import FIRST


@cache
def minimax(position):
    """Return the margin of a small position for two sides, by trying every line."""
    if position.turn is None:
        return position.banked[0] - position.banked[1]
    margins = [minimax(position.play(move)) for move in position.moves()]
    return max(margins) if position.turn == FIRST else min(margins)
