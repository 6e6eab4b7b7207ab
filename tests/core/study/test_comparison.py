"""Explaining by comparison, fair deals, puzzles that are played out, the table of runs, and puzzle sets."""

import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.cancelling import Monitor
from core.errors import FloeError
from core.files import position_line, puzzle_set
from core.files.reader import read
from core.games.catalog import GAMES
from core.model.deal import Row
from core.model.evaluation import UNLIMITED, last
from core.model.run_table import RunTable
from core.study.analysis import analyse
from core.study.comparison import compare_greed, compare_moves, contrast
from core.study.fair_deal import fair_deal, greed_can_win
from core.study.puzzles import judge, make_set
from core.study.review import assess
from tests.support.oracles import ORACLES, card_recurrence
from tests.support.paths import ROOT
from tests.support.strategies import deals, each_game, each_row_game, rows, some_play

CARDS, FISH = GAMES["cards"], GAMES["fish"]


def dealt(game, side, level, seed):
    def search():
        yield (yield from fair_deal(game, side, level, seed, Monitor()))

    return last(search())


@each_game
@given(data=st.data())
def test_what_changes_hands_adds_up_to_what_was_lost(game, data):
    position, _ = some_play(data, game.rules.start(data.draw(deals(game))), most=4)
    if position.turn is None:
        return
    move, side = data.draw(st.sampled_from(position.moves())), position.turn
    comparison = compare_moves(game, position, move, Monitor(), UNLIMITED)
    tried = game.solver.outcome(position.play(comparison.tried.line.moves[0]), Monitor())
    lost = game.solver.outcome(position, Monitor()).lead(side) - tried.lead(side)

    def net(change):
        return sum(position.deal[cell] for cell in change.gained) - sum(position.deal[cell] for cell in change.lost)

    assert comparison.loss == (lost, True, tried.winner != game.solver.outcome(position, Monitor()).winner)
    assert net(comparison.change(1 - side)) - net(comparison.change(side)) == lost
    if lost:
        own, other, total = (
            int(re.sub("[,+]", "", n).replace("−", "-")) for n in re.findall(r"[−+\d,]*\d", comparison.ledger())[-3:]
        )
        assert (own, other, total) == (net(comparison.change(side)), net(comparison.change(1 - side)), lost)


def test_a_comparison_gives_each_side_its_own_figure():
    position = position_line.load("floe:fish 6 6 1 1 6 5 5; moves @2 @4 @6").record.position
    story = compare_moves(FISH, position, "@5", Monitor(), UNLIMITED).ledger()
    assert story.endswith("That is +0 for Orange and +5 for Blue: 5 in all.")


def test_a_comparison_in_words():
    start = CARDS.rules.start(Row([3, 9, 1, 2]))
    comparison = compare_moves(CARDS, start, "L", Monitor(), UNLIMITED)
    assert comparison.headline() == "The 3 on the left loses 12; the 2 on the right wins"
    assert comparison.reply() == "Touka’s answer to “Left card” is the 9 on the left."
    assert (
        comparison.ledger() == "Kaneki loses the 9 and gains the 3. That is −6 for Kaneki and +6 for Touka: 12 in all."
    )
    assert compare_greed(CARDS, start, Monitor(), UNLIMITED).headline() == "Greed loses 12; best play wins"
    sentence = contrast(analyse(CARDS, start, Monitor()), Monitor(), UNLIMITED)
    assert sentence == "The 3 on the left would be 12 worse. Touka’s answer to it is the 9 on the left."


@each_row_game
@pytest.mark.parametrize("side", [0, 1])
def test_on_a_fair_row_best_play_wins_and_greed_does_not(game, side):
    for seed in range(3):
        start = position = game.rules.start(dealt(game, side, game.levels["strong"], seed))
        while position.turn is not None:
            greedy = position.turn == side
            position = position.play(
                game.rules.greedy_moves(position)[-1] if greedy else game.solver.solve(position, Monitor())[1]
            )
        assert game.solver.outcome(start, Monitor()).winner == side != game.rules.final_outcome(position).winner


@pytest.mark.parametrize(
    ("unfair", "level", "trials"),
    [
        ([1, 9, 1], "perfect", 0),  # best play loses
        ([3, 3, 1, 4, 1, 1, 3, 1], "perfect", 0),  # one rare way to be greedy wins
        ([3, 2, 1, 1, 3, 2], "beginner", 12),  # greed loses to best play, but seldom to this level
    ],
)
def test_a_deal_that_greed_or_luck_would_win_is_turned_down(monkeypatch, unfair, level, trials):
    monkeypatch.setattr("core.study.fair_deal._TRIAL_GAMES", trials)
    monkeypatch.setattr(CARDS.dealer, "match_candidates", lambda _: iter([Row(unfair)] * 5))
    search = fair_deal(CARDS, 0, CARDS.levels[level], 1, Monitor())
    assert list(search) == [None] * 5


def test_greed_can_win_if_any_of_its_choices_does():
    starts = [CARDS.rules.start(Row(row)) for row in ([3, 9, 1, 2], [5, 1], [2, 9, 1, 2])]
    assert [greed_can_win(CARDS, start, 0, Monitor()) for start in starts] == [False, True, True]


def test_the_larger_end_is_right_in_about_half_of_the_card_puzzles():
    lines = (ROOT / "resources/puzzles/cards.txt").read_text().splitlines()
    for positions in (
        [position_line.load(line).record.position for line in lines],
        list(make_set(CARDS, 1, 60, Monitor())),
    ):
        larger = sum(CARDS.solver.solve(each, Monitor())[1] in CARDS.rules.greedy_moves(each) for each in positions)
        assert 22 <= larger <= 38


def test_a_puzzle_goes_on_until_nothing_is_left_to_get_wrong():
    for position in make_set(CARDS, 2, 10, Monitor()):
        verdict, side = None, position.turn
        while not (verdict and verdict.is_last):
            move = CARDS.solver.solve(position, Monitor())[1]
            verdict = judge(CARDS, position, move, assess(CARDS, position, move, Monitor()), True, Monitor())
            assert not verdict.loss.is_mistake
            for each in (move, *verdict.replies):
                position = position.play(each)
        while position.turn is not None:
            analysis = analyse(CARDS, position, Monitor())
            assert position.turn != side or analysis.best_moves(Monitor()) == position.moves()
            position = position.play(analysis.best_move)


@given(rows(CARDS, longest=9))
def test_the_table_is_the_textbook_recurrence_and_its_path_is_best_play(row):
    table, oracle = RunTable(Row(row), range(len(row))), ORACLES["cards"](row)
    assert [table.lead(run) for run in table.runs()] == [
        card_recurrence(row[run.start : run.stop]) for run in table.runs()
    ]
    taken = [row[table.choice(run).card] for run in table.best_path()]
    assert sum(taken[::2]) - sum(taken[1::2]) == oracle.future(oracle.start)


def test_a_set_has_titles_and_names_a_bad_line():
    text = b"# Week 1\r\n\r\n# Greed\r\nfloe:cards 3 9 1 2\r\n\r\nfloe:fish 1 3 2 2; moves @1\r\n"
    found = read(text, FISH)
    assert (found.title, [(each.title, each.game.id) for each in found.puzzles]) == (
        "Week 1",
        [("Greed", "cards"), ("", "fish")],
    )
    assert len(puzzle_set.parse(puzzle_set.appended(text, b"floe:cards 1\n", "").decode()).puzzles) == 3
    with pytest.raises(FloeError, match="Line 7: Move 1"):
        read(text + b"floe:cards 1; moves X", FISH)


@each_game
def test_generate_prints_a_set_and_solve_answers_each_of_its_lines(game):
    def floe(*words, given=""):
        return subprocess.run(
            [sys.executable, "-m", "desktop", *words], input=given, capture_output=True, text=True
        ).stdout

    text = floe("generate", "--game", game.id, "--puzzles", "2", "--seed", "1")
    positions = [each.record.position for each in read(text.encode(), game).puzzles]
    assert floe("solve", "--print", "margin", given=text).split() == [
        str(game.solver.outcome(each, Monitor()).margin) for each in positions
    ]
    assert len(text.splitlines()) == len(positions) == 2
