"""The computer's levels, and the fair deals that a person gets against them."""

from random import Random

import pytest

from core.cancelling import Monitor
from core.games.catalog import GAMES
from core.model.deal import Row
from core.model.evaluation import run_to_end
from core.model.position import rival
from core.study.analysis import analyse
from core.study.fair_deal import fair_deal, greed_can_win
from core.study.opponent import choose_move
from tests.support.strategies import each_row_game

CARDS = GAMES["cards"]


def find_fair_deal(game, side, level, seed):
    def search():
        deal = yield from fair_deal(game, side, level, seed, Monitor())
        yield deal

    return run_to_end(search())


@each_row_game
def test_each_level_errs_less_than_the_one_below_and_only_the_last_never(game):
    positions = [game.rules.start(game.dealer.random_deal(seed)) for seed in range(150)]
    best_moves = {position: analyse(game, position, Monitor()).best_moves(Monitor()) for position in positions}
    random = Random(1)

    def errs(level, position):
        return run_to_end(choose_move(game, position, level, random, Monitor())) not in best_moves[position]

    error_counts = [sum(errs(level, position) for position in positions) for level in game.levels.values()]
    assert error_counts == sorted(set(error_counts), reverse=True)
    assert error_counts[-1] == 0


@each_row_game
@pytest.mark.parametrize("side", [0, 1])
def test_on_a_fair_row_best_play_wins_and_greed_does_not(game, side):
    for seed in range(3):
        position = game.rules.start(find_fair_deal(game, side, game.levels["strong"], seed))
        assert game.solver.outcome(position, Monitor()).winner == side
        while position.turn is not None:
            if position.turn == rival(side):
                _, move = game.solver.solve(position, Monitor())
            else:
                move = game.rules.greedy_moves(position)[-1]
            position = position.play(move)
        assert game.rules.final_outcome(position).winner != side


@pytest.mark.parametrize(
    ("unfair_row", "level", "trial_games"),
    [
        pytest.param([1, 9, 1], "perfect", 0, id="best play loses"),
        pytest.param([3, 3, 1, 4, 1, 1, 3, 1], "perfect", 0, id="one rare way to be greedy wins"),
        pytest.param([3, 2, 1, 1, 3, 2], "beginner", 12, id="greed loses to best play, but seldom to this level"),
    ],
)
def test_a_deal_that_greed_or_luck_would_win_is_turned_down(monkeypatch, unfair_row, level, trial_games):
    monkeypatch.setattr("core.study.fair_deal._TRIAL_GAMES", trial_games)
    monkeypatch.setattr(CARDS.dealer, "match_candidates", lambda _: iter([Row(unfair_row)] * 5))
    search = fair_deal(CARDS, 0, CARDS.levels[level], 1, Monitor())
    assert list(search) == [None] * 5


@pytest.mark.parametrize(("row", "can_win"), [([3, 9, 1, 2], False), ([5, 1], True), ([2, 9, 1, 2], True)])
def test_greed_can_win_if_any_of_its_choices_does(row, can_win):
    assert greed_can_win(CARDS, CARDS.rules.start(Row(row)), 0, Monitor()) == can_win
