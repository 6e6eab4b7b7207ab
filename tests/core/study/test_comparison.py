"""A move beside the best one, and the sentences that give their results."""

from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.cancelling import Monitor
from core.files import position_line
from core.games.catalog import GAMES
from core.games.hex import dealing
from core.model.deal import Row
from core.model.evaluation import UNLIMITED, Budget, Outcome
from core.model.position import NOBODY
from core.study.analysis import analyse
from core.study.comparison import _branch_of, best_branch, compare_greed, compare_move
from core.study.rationale import find_rationale
from core.study.result_words import both_results, mistake_phrase
from tests.support.strategies import deals, draw_moves, each_game

CARDS = GAMES["cards"]
FISH = GAMES["fish"]
HEX = GAMES["hex"]
GREED_TRAP = CARDS.rules.start(Row([3, 9, 1, 2]))


def compare(game, position, move):
    analysis = analyse(game, position, Monitor())
    return compare_move(analysis, best_branch(analysis, Monitor(), UNLIMITED), move, Monitor(), UNLIMITED)


@each_game
@given(data=st.data())
def test_the_suggestion_the_line_and_who_gets_what_tell_the_same_story(game, data):
    position, _ = draw_moves(data, game.rules.start(data.draw(deals(game))), most=4)
    if position.turn is None:
        return
    move = data.draw(st.sampled_from(position.moves()))
    analysis = analyse(game, position, Monitor())
    comparison = compare(game, position, move)
    assert comparison.best.move == analysis.best_move
    assert comparison.tried.move == move
    if comparison.best.reason:
        assert comparison.best.line.owners == analysis.best_line(Monitor()).owners
    for branch in comparison.branches:
        played = game.rules.play_out(position, branch.line.moves)
        assert branch.outcome == game.solver.outcome(position.play(branch.move), Monitor())
        assert branch.line.totals == played.totals
        assert branch.line.owners == played.owners
        assert branch.line.outcome.exact == (played.outcome.margin == branch.outcome.margin)
        if branch.pattern:
            assert list(branch.line.moves[: len(branch.pattern.line)]) == branch.pattern.line


def test_a_comparison_gives_results_and_no_difference():
    position = position_line.load("floe:fish 2 2 2 1 1 2 1 3 3 2 2").record.position
    assert compare(FISH, position, "@1").both_results(FISH.words) == "Tile 1 loses by 3; tile 9 wins by 1"


@pytest.mark.parametrize(
    ("outcome", "side", "clause", "phrase"),
    [
        (Outcome.of_margin(2), 0, "wins by 2", "wins by only 2"),
        (Outcome.of_margin(2), 1, "loses by 2", "loses by 2"),
        (Outcome.of_margin(0), 1, "draws", "only draws"),
        (Outcome.of_margin(0, tie_break=-1), 0, "loses on a tie", "loses on a tie"),
        (Outcome.of_margin(0, tie_break=-1), 1, "wins on a tie", "wins only on a tie"),
        (Outcome.of_margin(-4.2, exact=False), 0, "should lose by about 4", "about 4 behind"),
        (Outcome.of_margin(-4.2, exact=False), 1, "should win by about 4", "only about 4 ahead"),
        (Outcome.of_margin(0.3, exact=False), 0, "leaves it too close to call", "only about level"),
    ],
)
def test_a_result_is_told_as_the_mover_sees_it(outcome, side, clause, phrase):
    assert both_results("tile 1", outcome, outcome, side) == f"Tile 1 {clause}; the best move {clause}"
    assert mistake_phrase(outcome, side) == phrase


def test_greed_is_played_to_the_end_against_best_play():
    analysis = analyse(CARDS, GREED_TRAP, Monitor())
    comparison = compare_greed(analysis, best_branch(analysis, Monitor(), UNLIMITED), Monitor(), UNLIMITED)
    assert comparison.tried.line.totals == (5, 10)
    assert comparison.both_results(CARDS.words) == "Greed loses by 5; best play wins by 7"


def test_the_sentence_under_a_suggestion_is_about_that_move():
    rationale = find_rationale(analyse(CARDS, GREED_TRAP, Monitor()), Monitor(), UNLIMITED)
    assert rationale.in_words(CARDS.words) == "With the peaks fused, this end is worth 2 and the other −5."


def test_a_long_row_of_ice_is_cut_into_runs_that_fare_alike_in_both_endings():
    row = next(FISH.dealer.random_rows(3000, 1, 9, seed=2))
    comparison = compare(FISH, FISH.rules.start(row), "@7")
    runs = comparison.runs(most_cells=32)
    assert [tile for run in runs for tile in run] == list(range(3000))
    for branch in comparison.branches:
        assert all(len({branch.line.owners[tile] for tile in run}) == 1 for run in runs)
        assert all(range(tile, tile + 1) in runs for tile in branch.reason.key_cells)


def test_holes_are_in_no_run():
    start = position_line.load(f"floe:fish {'1 ' * 60}; moves @10 @20 @30 @40 10-15 20-25").record.position
    comparison = compare(FISH, start, "30-31")
    tiles = [tile for run in comparison.runs(most_cells=32) for tile in run]
    assert tiles == [tile for tile in range(60) if tile not in (9, 19)]
    assert comparison.best.line.owners[9] == NOBODY


def test_a_long_row_of_cards_shows_only_its_ends():
    row = next(CARDS.dealer.random_rows(3000, 1, 99, seed=2))
    runs = compare(CARDS, CARDS.rules.start(row), "L").runs(most_cells=32)
    assert [list(run) for run in runs[6:11]] == [[6], [7], [], [2992], [2993]]


@pytest.mark.parametrize("seed", range(4))
def test_a_proved_mistake_in_hex_is_played_out_to_its_proved_result(seed):
    random = Random(seed)
    position = HEX.rules.start(dealing.shuffled_board(seed, 30, 2))
    for _ in range(6):
        position = position.play(random.choice(position.moves()))
    analysis = analyse(HEX, position, Monitor())
    hasty = Budget(nodes=50)
    best = best_branch(analysis, Monitor(), hasty)
    for move in position.moves()[:4]:
        analysis.outcome_after(move, Monitor())
        for branch in compare_move(analysis, best, move, Monitor(), hasty).branches:
            assert branch.line.outcome.exact
            assert branch.line.outcome.margin == branch.outcome.margin


def test_a_line_that_a_pattern_leads_astray_is_not_called_proved():
    position = HEX.rules.start(dealing.shuffled_board(0, 16, 2))
    analysis = analyse(HEX, position, Monitor(), UNLIMITED)
    move = analysis.best_move
    after = analyse(HEX, position.play(move), Monitor())
    reply = next(reply for reply in after.position.moves() if after.loss(reply, Monitor()).amount)
    branch = _branch_of(analysis, move, Monitor(), UNLIMITED, SimpleNamespace(line=[move, reply]))
    assert branch.outcome.exact
    assert not branch.line.outcome.exact
