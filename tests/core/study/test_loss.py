"""Review, retry, puzzles and comparisons agree on what a move lost, also where only the tiles settle the game."""

import subprocess
import sys

import pytest

from core.cancelling import Monitor
from core.files import position_line
from core.games.catalog import GAMES
from core.model.deal import Row
from core.model.evaluation import UNLIMITED, Outcome
from core.study.analysis import analyse
from core.study.comparison import compare_greed, compare_moves, contrast
from core.study.loss import Loss
from core.study.puzzles import is_puzzle, judge
from core.study.review import assess

HEX = GAMES["hex"]
LEVEL_FISH = "floe:hex 211/2121/13; penguins 1; moves @c1"  # @b1 wins on tiles, and @a3 loses on them
GREED_LOSES_ON_TILES = "floe:hex 311/3122/331; penguins 1; moves @c3 @b2"


def position_of(line):
    return position_line.load(line).record.position


@pytest.mark.parametrize(
    ("played", "best", "side", "words", "is_mistake"),
    [
        (Outcome.of_margin(2), Outcome.of_margin(5), 0, "3", True),
        (Outcome.of_margin(5), Outcome.of_margin(4), 1, "1", True),
        (Outcome.of_margin(0, True, 0), Outcome.of_margin(0, True, 1), 0, "the tie-break", True),
        (Outcome.of_margin(0, True, 1), Outcome.of_margin(0, True, -1), 1, "the tie-break", True),
        (Outcome.of_margin(0, True, 1), Outcome.of_margin(0, True, 1), 1, "0", False),
        (Outcome.of_margin(0.0, False), Outcome.of_margin(0, True, 1), 0, "about 0", False),
        (Outcome.of_margin(1.2, False), Outcome.of_margin(4.1, False), 0, "about 3", False),
        (Outcome.of_margin(1.1, False), Outcome.of_margin(4.1, False), 0, "about 3", True),
        (Outcome.of_margin(6.0, False), Outcome.of_margin(4.1, False), 0, "about 0", False),
    ],
)
def test_what_counts_as_a_mistake(played, best, side, words, is_mistake):
    loss = Loss.of(played, best, side)
    assert ("the tie-break" if loss.is_tie_break else str(loss), loss.is_mistake) == (words, is_mistake)


@pytest.mark.parametrize(
    ("played", "best", "grade"),
    [
        (Outcome.of_margin(9), Outcome.of_margin(9), "good"),
        (Outcome.of_margin(7), Outcome.of_margin(9), "inaccuracy"),
        (Outcome.of_margin(6), Outcome.of_margin(9), "mistake"),
        (Outcome.of_margin(-30), Outcome.of_margin(-1), "mistake"),
        (Outcome.of_margin(0), Outcome.of_margin(1), "blunder"),
        (Outcome.of_margin(-1), Outcome.of_margin(0), "blunder"),
        (Outcome.of_margin(-1.0, False), Outcome.of_margin(1.0, False), "good"),
        (Outcome.of_margin(-2.0, False), Outcome.of_margin(2.0, False), "blunder"),
    ],
)
def test_grades_on_a_deal_worth_a_hundred(played, best, grade):
    assert Loss.of(played, best, 0).grade(Row([50, 50])).id == grade


def test_a_review_names_a_move_that_hands_over_the_win_on_tiles():
    command = [sys.executable, "-m", "desktop", "review", "-"]
    text = subprocess.run(command, input=f"{LEVEL_FISH} @a3", capture_output=True, text=True).stdout
    assert "blunder: lost the tie-break; best was @b1" in text


def test_a_comparison_and_a_try_see_the_tie_break():
    position = position_of(LEVEL_FISH)
    comparison = compare_moves(HEX, position, "@a3", Monitor(), UNLIMITED)
    assert comparison.headline() == "Tile a3 takes fewer tiles than tile b1"
    assert [HEX.words.result(branch.line.outcome) for branch in (comparison.tried, comparison.best)] == [
        "Blue wins on tiles",
        "Orange wins on tiles",
    ]
    verdicts = [
        judge(HEX, position, move, assess(HEX, position, move, Monitor()), True, Monitor()) for move in ("@a3", "@b1")
    ]
    assert [verdict.loss.is_mistake for verdict in verdicts] == [True, False]
    analysis = analyse(HEX, position, Monitor())
    assert (analysis.best_moves(Monitor()), analysis.is_best("@a3")) == (["@b1"], False)


def test_greed_that_only_loses_the_tiles_is_still_worse():
    position = position_of(GREED_LOSES_ON_TILES)
    assert compare_greed(HEX, position, Monitor(), UNLIMITED).headline() == "Greed takes fewer tiles than best play"
    assert is_puzzle(analyse(HEX, position, Monitor()), Monitor())


def test_the_tempting_move_may_lose_only_the_tie_break():
    analysis = analyse(HEX, position_of(GREED_LOSES_ON_TILES), Monitor())
    assert "would lose the tie-break" in contrast(analysis, Monitor(), UNLIMITED)
