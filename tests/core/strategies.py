import pytest
from hypothesis import strategies as st

from core.games.catalog import GAMES, ROW_GAMES
from core.games.hex.grid import Ice
from core.games.hex.notation import rows_of
from core.model.deal import LARGEST, Row
from tests.hex_oracle import Hex
from tests.oracles import ORACLES

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
each_row_game = pytest.mark.parametrize("game", ROW_GAMES.values(), ids=ROW_GAMES)


def rows(game, longest=8):
    """Small values make ties and zeros; large ones would overflow a narrow integer."""
    least = game.rules.limits.least
    values = [st.integers(max(least, -3), 3), st.integers(1, 30), st.integers(least, LARGEST)]
    return st.one_of(st.lists(value, min_size=game.rules.limits.fewest, max_size=longest) for value in values)


def small_ice():
    lines = st.lists(st.lists(st.sampled_from([1, 1, 1, 2, 3, 9, 0]), min_size=2, max_size=3), min_size=2, max_size=3)
    return st.builds(Ice.of_rows, lines, st.integers(1, 2)).filter(
        lambda ice: ice.singles.bit_count() >= 2 * ice.penguins
    )


def deals(game, longest=8):
    return rows(game, longest).map(Row) if game.id in ROW_GAMES else small_ice()


def oracle_of(game, deal):
    return ORACLES[game.id](list(deal.values)) if game.id in ROW_GAMES else Hex(rows_of(deal), deal.penguins)


def some_play(data, position, most=12):
    """The position after some legal moves, and the moves."""
    moves = []
    for _ in range(data.draw(st.integers(0, most))):
        if position.turn is not None:
            moves.append(data.draw(st.sampled_from(position.moves())))
            position = position.play(moves[-1])
    return position, moves
