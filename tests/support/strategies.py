from random import Random

import pytest
from hypothesis import strategies as st

from core.games.catalog import GAMES, ROW_GAMES
from core.games.hex.grid import Ice
from core.games.hex.notation import rows_of
from core.model.deal import LARGEST, Row
from tests.support.hex_oracle import Hex
from tests.support.oracles import ORACLES

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
each_row_game = pytest.mark.parametrize("game", ROW_GAMES.values(), ids=ROW_GAMES)


def rows(game, longest=8):
    """Small values make ties and zeros; large ones would overflow a narrow integer."""
    least = game.rules.limits.least
    values = [st.integers(max(least, -3), 3), st.integers(1, 30), st.integers(least, LARGEST)]
    return st.one_of(st.lists(value, min_size=game.rules.limits.fewest, max_size=longest) for value in values)


each_seating = pytest.mark.parametrize(
    ("game", "sides"),
    [pytest.param(game, 2, id=name) for name, game in GAMES.items()]
    + [pytest.param(GAMES["hex"], sides, id=f"hex-for-{sides}") for sides in (3, 4)],
)
each_table = pytest.mark.parametrize(("game", "sides"), [(GAMES["hex"], 3), (GAMES["hex"], 4)], ids=["for-3", "for-4"])


def table_ice(sides):
    """With room for the penguins, and a few tiles more."""

    def ice(seed):
        random = Random(seed)
        penguins = random.choice([1, 1, 2])
        fish = (
            [1] * sides * penguins + random.choices([1, 2, 3, 9], k=random.randint(2, 6)) + [0] * random.randint(0, 3)
        )
        random.shuffle(fish)
        width = random.randint(3, 5)
        return Ice.of_rows([fish[at : at + width] for at in range(0, len(fish), width)]).for_sides(sides, penguins)

    return st.integers(0, 10**9).map(ice)


def small_ice():
    lines = st.lists(st.lists(st.sampled_from([1, 1, 1, 2, 3, 9, 0]), min_size=2, max_size=3), min_size=2, max_size=3)
    return st.builds(Ice.of_rows, lines, st.integers(1, 2)).filter(
        lambda ice: ice.singles.bit_count() >= 2 * ice.penguins
    )


def deals(game, longest=8, sides=2):
    if sides > 2:
        return table_ice(sides)
    return rows(game, longest).map(Row) if game.id in ROW_GAMES else small_ice()


def oracle_of(game, deal):
    return (
        ORACLES[game.id](list(deal.values)) if game.id in ROW_GAMES else Hex(rows_of(deal), deal.penguins, deal.sides)
    )


def some_play(data, position, most=12):
    """The position after some legal moves, and the moves."""
    moves = []
    for _ in range(data.draw(st.integers(0, most))):
        if position.turn is not None:
            moves.append(data.draw(st.sampled_from(position.moves())))
            position = position.play(moves[-1])
    return position, moves
