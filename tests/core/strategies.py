import pytest
from hypothesis import strategies as st

from core.games.catalog import GAMES
from core.model.deal import LARGEST

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def rows(game, longest=8):
    """Small values make ties and zeros; large ones would overflow a narrow integer."""
    least = game.limits.least
    values = [st.integers(max(least, -3), 3), st.integers(1, 30), st.integers(least, LARGEST)]
    return st.one_of(st.lists(value, min_size=game.limits.fewest, max_size=longest) for value in values)


def some_play(data, position, most=12):
    """The position after some legal moves, and the moves."""
    moves = []
    for _ in range(data.draw(st.integers(0, most))):
        if position.turn is not None:
            moves.append(data.draw(st.sampled_from(position.moves())))
            position = position.play(moves[-1])
    return position, moves
