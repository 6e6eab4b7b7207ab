"""The computer's levels at Hex. The benchmark measures each against the next."""

from functools import cache
from random import Random
from statistics import mean

import pytest

from core.cancelling import Monitor
from core.games.catalog import GAMES
from core.games.hex.dealing import shuffled_board
from core.games.hex.grid import USUAL_PENGUINS
from core.games.hex.position import parse_move
from core.model.evaluation import Budget, run_to_end
from core.study.opponent import choose_move

HEX = GAMES["hex"]
each_seating = pytest.mark.parametrize("sides", [2, 3, 4])


def start_of(seed, sides):
    return HEX.rules.start(shuffled_board(seed).for_sides(sides, USUAL_PENGUINS[sides]))


def move_at(level, position, random):
    """Return the level's move, with a small budget in place of one in nodes or seconds."""
    if level.budget.depth is None:
        level = level._replace(budget=Budget(nodes=3000))
    return run_to_end(choose_move(HEX, position, level, random, Monitor()))


@cache
def play_game(players, seed):
    """Return each position with the move that was played there, and the final position."""
    position = start_of(seed, len(players))
    random = Random(seed)
    steps = []
    while position.turn is not None:
        move = move_at(HEX.opponents[players[position.turn]], position, random)
        steps.append((position, move))
        position = position.play(move)
    return steps, position


@each_seating
@pytest.mark.parametrize(("weaker", "stronger"), [("1", "greedy"), ("1", "4"), ("4", "7"), ("6", "11")])
def test_a_higher_level_takes_more_fish(sides, weaker, stronger):
    players = (weaker,) * (sides - 1) + (stronger,)
    leads = []
    for seed in range(12):
        _, end = play_game(players, seed)
        *weaker_totals, stronger_total = end.banked
        leads.append(stronger_total - mean(weaker_totals))
    assert mean(leads) > 0


@each_seating
@pytest.mark.parametrize("level", HEX.levels)
def test_every_level_varies_its_play(sides, level):
    def opening(random):
        position = start_of(1, sides)
        while position.unplaced:
            position = position.play(move_at(HEX.levels[level], position, random))
        return position.penguins

    assert len({opening(Random(seed)) for seed in range(6)}) >= 3


@each_seating
def test_the_weakest_level_gives_up_a_penguin_only_where_sound_judgement_does_too(sides):
    def room(position, tile):
        return position.deal.reach(1 << tile, position.free & ~(1 << tile)).bit_count()

    def strands(position, move):
        origin, tile = parse_move(move)
        return room(position, tile) <= 3 and (origin is None or room(position, origin) > 3)

    sound_level = HEX.levels["1"]._replace(noise=0, greed=0)
    chances = 0
    for seed in range(12):
        steps, _ = play_game(("1",) * sides, seed)
        for position, move in steps:
            if any(strands(position, legal_move) for legal_move in position.moves()):
                chances += 1
            if strands(position, move):
                assert strands(position, move_at(sound_level, position, Random(0)))
    assert chances > 20
