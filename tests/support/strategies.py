"""Hypothesis strategies for deals and positions, and marks that run a test on each game."""

from random import Random

import pytest
from hypothesis import strategies as st

from core.games.catalog import GAMES, ROW_GAMES
from core.games.hex.grid import Ice
from core.games.hex.notation import rows_of
from core.model.deal import LARGEST_VALUE, Row
from tests.support.hex_oracle import Hex
from tests.support.oracles import ORACLES

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
each_row_game = pytest.mark.parametrize("game", ROW_GAMES.values(), ids=ROW_GAMES)
_HEX_FOR_MORE = [pytest.param(GAMES["hex"], sides, id=f"hex-for-{sides}") for sides in (3, 4)]
_GAMES_FOR_TWO = [pytest.param(game, 2, id=game.id) for game in GAMES.values()]
each_seating = pytest.mark.parametrize(("game", "sides"), _GAMES_FOR_TWO + _HEX_FOR_MORE)
each_seating_above_two = pytest.mark.parametrize(("game", "sides"), _HEX_FOR_MORE)


def rows(game, longest=8):
    """Draw a row as a list. Small values make ties and zeros; large ones would overflow a narrow integer."""
    least = game.rules.limits.least_value
    value_ranges = [st.integers(max(least, -3), 3), st.integers(1, 30), st.integers(least, LARGEST_VALUE)]
    return st.one_of(
        st.lists(values, min_size=game.rules.limits.fewest_cells, max_size=longest) for values in value_ranges
    )


def ice_for_more_sides(sides):
    """Draw a Hex board for three or four sides, with room for the penguins and a few tiles more."""

    def ice_from_seed(seed):
        random = Random(seed)
        penguins = random.choice([1, 1, 2])
        fish = [1] * (sides * penguins)
        fish += random.choices([1, 2, 3, 9], k=random.randint(2, 6))
        fish += [0] * random.randint(0, 3)
        random.shuffle(fish)
        width = random.randint(3, 5)
        fish_by_row = [fish[start : start + width] for start in range(0, len(fish), width)]
        return Ice.of_rows(fish_by_row).for_sides(sides, penguins)

    return st.integers(0, 10**9).map(ice_from_seed)


def small_ice():
    """Draw a Hex board for two sides, of up to three rows of three, with room for the penguins."""
    row = st.lists(st.sampled_from([1, 1, 1, 2, 3, 9, 0]), min_size=2, max_size=3)
    boards = st.builds(Ice.of_rows, st.lists(row, min_size=2, max_size=3), st.integers(1, 2))
    return boards.filter(lambda ice: ice.one_fish_tiles.bit_count() >= 2 * ice.penguins)


def deals(game, longest=8, sides=2):
    """Draw a small deal of any game. `longest` applies only to rows."""
    if game.id in ROW_GAMES:
        return rows(game, longest).map(Row)
    return small_ice() if sides == 2 else ice_for_more_sides(sides)


def oracle_of(game, deal):
    if game.id in ROW_GAMES:
        return ORACLES[game.id](list(deal.values))
    return Hex(rows_of(deal), deal.penguins, deal.sides)


def draw_moves(data, position, most=12):
    """Draw up to `most` legal moves, and return the position after them and the moves."""
    moves = []
    for _ in range(data.draw(st.integers(0, most))):
        if position.turn is None:
            break
        move = data.draw(st.sampled_from(position.moves()))
        moves.append(move)
        position = position.play(move)
    return position, moves
