"""The search for three and four sides, while ice is contested. test_game_contract.py has the rules and exact totals."""

import mmap
from functools import cache
from operator import add

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from core.cancelling import Monitor
from core.games.catalog import GAMES
from core.games.hex.deals import shuffled
from core.games.hex.engine import context
from core.games.hex.engine.multi import root
from core.model.evaluation import UNLIMITED, Budget, last
from tests.support.strategies import oracle_of, table_ice

HEX = GAMES["hex"]
each_table = pytest.mark.parametrize("sides", [3, 4])
quick = settings(max_examples=60, derandomize=True, deadline=None)


def forecast(position, budget=UNLIMITED):
    return last(HEX.solver.evaluations(position, Monitor(), budget))


def opening(sides, moves):
    position = HEX.rules.start(shuffled(sides).for_sides(sides, 6 - sides))
    for _ in range(moves):
        position = position.play(forecast(position, Budget(depth=1)).best_move)
    return position


def lead(totals, side):
    rivals = [*totals[:side], *totals[side + 1 :]]
    return totals[side] - (max(rivals) + sum(rivals) / len(rivals)) / 2


def leads_of_moves(oracle, state, had, slack):
    """What each move may lead to, if every side always plays within `slack` of the least that it can be sure of."""

    def after_each(state, had):
        return {move: ends(after, tuple(map(add, had, fish))) for move, (after, fish) in oracle.options(state).items()}

    @cache
    def ends(state, had):
        options, side = after_each(state, had).values(), state[-1]
        sure = max((min(lead(end, side) for end in each) for each in options), default=0)
        return {end for each in options for end in each if lead(end, side) >= sure - slack} or {had}

    return {move: [lead(end, state[-1]) for end in each] for move, each in after_each(state, had).items()}


@each_table
@quick
@given(data=st.data())
def test_in_a_small_ending_no_other_move_is_surely_better(sides, data):
    ice = data.draw(table_ice(sides))
    oracle, position = oracle_of(HEX, ice), HEX.rules.start(ice)
    state = oracle.start
    while position.unplaced:
        move = data.draw(st.sampled_from(sorted(position.moves())))
        position, state = position.play(move), oracle.options(state)[move][0]
    assume(oracle.is_contested(state))
    leads = leads_of_moves(oracle, state, tuple(position.banked), slack=0.5)
    assert max(leads[forecast(position).best_move]) >= max(map(min, leads.values()))


@each_table
def test_being_stopped_and_taken_up_again_changes_nothing(sides, monkeypatch):
    monkeypatch.setattr(root, "tree_memory", lambda: mmap.mmap(-1, 200_000))
    position, budget = opening(sides, 14), Budget(nodes=10**9, all_moves=True)
    whole = forecast(position, budget)
    monkeypatch.setattr(context, "SLICE_NODES", 300)
    assert forecast(position, budget) == whole


@each_table
def test_with_all_moves_even_the_poorest_is_looked_into(sides):
    position = opening(sides, 10)
    glance, deeper = (forecast(position, Budget(all_moves=True, **each)) for each in ({"depth": 1}, {"nodes": 20_000}))
    assert all(deeper.moves[move] != glance.moves[move] for move in position.moves())


@each_table
def test_the_first_totals_share_out_nearly_all_the_fish(sides):
    totals = forecast(opening(sides, 0), Budget(nodes=5000)).outcome.scores
    assert 85 < sum(totals) <= 100
    assert max(totals) - min(totals) < 5
