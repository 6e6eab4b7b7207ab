"""The computer's levels at Hex. The benchmark measures each against the next."""

from functools import cache
from random import Random
from statistics import mean

import pytest

from core.cancelling import Monitor
from core.games.catalog import GAMES
from core.games.hex.deals import shuffled
from core.games.hex.position import tiles_of
from core.model.evaluation import Budget, last
from core.study.opponent import choose_move

HEX = GAMES["hex"]
each_seating = pytest.mark.parametrize("sides", [2, 3, 4])


def move_at(level, position, random):
    level = level._replace(budget=Budget(nodes=3000)) if level.budget.depth is None else level
    return last(choose_move(HEX, position, level, random, Monitor()))


@cache
def game(players, seed):
    """Each position, with the move that was played there."""
    position, random, steps = (
        HEX.rules.start(shuffled(seed).for_sides(len(players), 6 - len(players))),
        Random(seed),
        [],
    )
    while position.turn is not None:
        steps.append((position, move_at(HEX.opponents[players[position.turn]], position, random)))
        position = position.play(steps[-1][1])
    return [*steps, (position, None)]


@each_seating
@pytest.mark.parametrize(("weaker", "stronger"), [("1", "greedy"), ("1", "4"), ("4", "7"), ("6", "11")])
def test_a_higher_level_takes_more_fish(sides, weaker, stronger):
    ends = [game((weaker,) * (sides - 1) + (stronger,), seed)[-1][0].banked for seed in range(12)]
    assert mean(totals[-1] - mean(totals[:-1]) for totals in ends) > 0


@each_seating
@pytest.mark.parametrize("level", HEX.levels)
def test_every_level_varies_its_play(sides, level):
    def opening(random):
        position = HEX.rules.start(shuffled(1).for_sides(sides, 6 - sides))
        while position.unplaced:
            position = position.play(move_at(HEX.levels[level], position, random))
        return position.penguins

    assert len({opening(Random(seed)) for seed in range(6)}) >= 3


@each_seating
def test_the_weakest_level_gives_up_a_penguin_only_where_sound_judgement_does_too(sides):
    def room(position, tile):
        return position.deal.reach(1 << tile, position.free & ~(1 << tile)).bit_count()

    def strands(position, move):
        origin, tile = tiles_of(move)
        return room(position, tile) <= 3 and (origin is None or room(position, origin) > 3)

    sound, chances = HEX.levels["1"]._replace(noise=0, greed=0), 0
    for position, move in (step for seed in range(12) for step in game(("1",) * sides, seed)[:-1]):
        chances += any(strands(position, each) for each in position.moves())
        assert not strands(position, move) or strands(position, move_at(sound, position, Random(0)))
    assert chances > 20


def test_stored_levels_keep_their_order_on_the_ladder():
    numbers = [HEX.opponents[name].number for name in ("beginner", "casual", "strong", "best")]
    assert numbers == sorted(set(numbers)) and numbers[-1] == len(HEX.levels) == 12
