"""The search for three and four sides, while ice is contested. test_game_contract.py has the rules and exact totals."""

import mmap
from functools import cache
from operator import add

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from core.cancelling import Monitor
from core.games.catalog import GAMES
from core.games.hex.dealing import shuffled_board
from core.games.hex.engine import context
from core.games.hex.engine.multi import root
from core.model.evaluation import UNLIMITED, Budget, run_to_end
from tests.support.strategies import ice_for_more_sides, oracle_of

HEX = GAMES["hex"]
for_three_and_four = pytest.mark.parametrize("sides", [3, 4])


def evaluate(position, budget=UNLIMITED):
    return run_to_end(HEX.solver.evaluations(position, Monitor(), budget))


def opening(sides, plies):
    """Return the position on a full board after `plies` moves that each look one move ahead."""
    position = HEX.rules.start(shuffled_board(sides).for_sides(sides, 6 - sides))
    for _ in range(plies):
        position = position.play(evaluate(position, Budget(depth=1)).best_move)
    return position


def lead_over_rivals(totals, side):
    """Return how far `side` is ahead of the point halfway between its best rival and its average rival."""
    rivals = [*totals[:side], *totals[side + 1 :]]
    average = sum(rivals) / len(rivals)
    return totals[side] - (max(rivals) + average) / 2


def possible_leads(oracle, start, banked, slack):
    """Return by move the mover's possible leads, if each side stays within `slack` of the lead that it can ensure."""

    def endings_by_move(state, totals):
        options = oracle.options(state)
        return {move: endings(after, tuple(map(add, totals, fish))) for move, (after, fish) in options.items()}

    @cache
    def endings(state, totals):
        side = state[-1]
        choices = endings_by_move(state, totals).values()
        if not choices:
            return {totals}
        ensured_lead = max(min(lead_over_rivals(ending, side) for ending in choice) for choice in choices)
        all_endings = set().union(*choices)
        return {ending for ending in all_endings if lead_over_rivals(ending, side) >= ensured_lead - slack}

    mover = start[-1]
    choices = endings_by_move(start, banked)
    return {move: [lead_over_rivals(ending, mover) for ending in choice] for move, choice in choices.items()}


@for_three_and_four
@settings(max_examples=60, derandomize=True, deadline=None)
@given(data=st.data())
def test_in_a_small_ending_no_other_move_is_surely_better(sides, data):
    ice = data.draw(ice_for_more_sides(sides))
    oracle = oracle_of(HEX, ice)
    position = HEX.rules.start(ice)
    state = oracle.start
    while position.unplaced:
        move = data.draw(st.sampled_from(sorted(position.moves())))
        position = position.play(move)
        state, _ = oracle.options(state)[move]
    assume(oracle.is_contested(state))
    leads = possible_leads(oracle, state, tuple(position.banked), slack=0.5)
    ensured_lead = max(map(min, leads.values()))
    assert max(leads[evaluate(position).best_move]) >= ensured_lead


@for_three_and_four
def test_being_stopped_and_taken_up_again_changes_nothing(sides, monkeypatch):
    monkeypatch.setattr(root, "tree_memory", lambda: mmap.mmap(-1, 200_000))
    position = opening(sides, 14)
    budget = Budget(nodes=10**9, all_moves=True)
    in_long_slices = evaluate(position, budget)
    monkeypatch.setattr(context, "SLICE_NODES", 300)
    assert evaluate(position, budget) == in_long_slices


@for_three_and_four
def test_with_all_moves_even_the_poorest_is_looked_into(sides):
    position = opening(sides, 10)
    glance = evaluate(position, Budget(depth=1, all_moves=True))
    deeper = evaluate(position, Budget(nodes=20_000, all_moves=True))
    for move in position.moves():
        assert deeper.moves[move] != glance.moves[move]


@for_three_and_four
def test_the_first_totals_share_out_nearly_all_the_fish(sides):
    totals = evaluate(opening(sides, 0), Budget(nodes=5000)).outcome.scores
    assert 85 < sum(totals) <= 100
    assert max(totals) - min(totals) < 5
