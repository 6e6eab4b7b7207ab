"""What the command line has for Hex alone: bounds, three and four sides, and levels."""

import json
import os
import subprocess
import sys

import pytest

from core.files import position_line
from core.games.catalog import GAMES
from core.model.record import Record
from tests.support.command_line import floe, floe_in_process, linux_only
from tests.support.hex_positions import middle_game
from tests.support.paths import ROOT

BOXED_BOARD = "1213121/21121312/1321121/12113221/2132112/11221311/3112213/12231121"
SMALL_GAME = "floe:hex 2131/11231/1213; penguins 1"
THREE_APART = "floe:hex 13.122/......../121; sides 3; penguins 1; first a1; second d1; third a3"
THREE_WITH_SHARED_WIN = "floe:hex 13.112/......../121; sides 3; penguins 1; first a1; second d1; third a3"
PENGUINS_BY_SIDE_COUNT = {3: 3, 4: 2}


def solve_output(text, *options):
    """Return what `floe solve` prints for a Hex position, which must be solved without a message."""
    result = floe_in_process("solve", "--game", "hex", "--nodes", "5000", *options, text=text)
    assert result.returncode == 0
    assert result.stderr == ""
    return result.stdout


def solve_json(text, *options):
    return json.loads(solve_output(text, "--json", *options))


def test_bounds_surround_an_estimate():
    answer = solve_json(BOXED_BOARD)
    low, high = answer["bounds"]
    assert low < answer["margin"] < high
    assert not answer["exact"]


def test_bounds_meet_at_a_proof():
    answer = solve_json(SMALL_GAME, "--nodes", "1000000")
    assert answer["bounds"] == [answer["margin"], answer["margin"]]
    assert answer["exact"] is True


def test_a_row_has_no_bounds():
    assert "bounds" not in json.loads(floe_in_process("solve", "--json", text="1 2 3 4").stdout)


def test_a_winner_is_printed_plainly_as_soon_as_it_is_proved():
    position = f"floe:hex {BOXED_BOARD}; penguins 1; first a1; second h8"
    small_lead = f"{position}; banked 20 0"
    safe_lead = f"{position}; banked 200 0"
    assert solve_output(small_lead, "--print", "winner") == "~Blue\n"
    assert solve_output(safe_lead, "--print", "winner") == "Blue\n"
    assert solve_output(safe_lead).startswith("~")


@pytest.mark.parametrize("sides", [3, 4])
def test_more_sides_get_an_estimated_total_each(sides):
    totals = solve_output(BOXED_BOARD, "--sides", sides).split()
    assert len(totals) == sides
    assert all(total.startswith("~") for total in totals)


@pytest.mark.parametrize("sides", [3, 4])
def test_more_sides_get_totals_for_every_move_and_no_margin(sides):
    answer = solve_json(BOXED_BOARD, "--sides", sides, "--after", "@a1 @c1", "--all-moves")
    assert answer["margin"] is None
    assert answer["to_move"] == "third"
    assert answer["exact"] is False
    assert answer["moves"][answer["best_move"]] == answer["totals"]
    free_one_fish_tiles = BOXED_BOARD.count("1") - 2
    assert len(answer["moves"]) == free_one_fish_tiles


@pytest.mark.parametrize("sides", [3, 4])
def test_a_line_for_more_sides_ends_the_game_with_its_totals(sides):
    answer = solve_json(BOXED_BOARD, "--sides", sides, "--line")
    placements = [move for move in answer["line"] if move.startswith("@")]
    assert len(placements) == sides * PENGUINS_BY_SIDE_COUNT[sides]
    answer_at_end = solve_json(BOXED_BOARD, "--sides", sides, "--after", " ".join(answer["line"]))
    assert answer_at_end["totals"] == answer["totals"]
    assert answer_at_end["to_move"] is None
    assert answer_at_end["exact"] is True


@pytest.mark.parametrize(
    ("text", "options", "output"),
    [
        (THREE_APART, [], "4 5 4\n"),
        (THREE_APART, ["--print", "first"], "4\n"),
        (THREE_APART, ["--print", "winner"], "Orange\n"),
        (THREE_WITH_SHARED_WIN, ["--print", "winner"], "Orange Green\n"),
    ],
)
def test_totals_are_exact_once_nothing_is_contested(text, options, output):
    assert solve_output(text, *options) == output


@pytest.mark.parametrize(
    ("arguments", "text", "phrase"),
    [
        (["solve", "--game", "hex", "--sides", "5"], BOXED_BOARD, "--sides"),
        (["solve", "--sides", "3"], "1 2 3 4", "--game hex"),
        (["solve", "--game", "hex", "--sides", "3"], "2131/11231/1213", "Too few one-fish tiles"),
        (["solve", "--sides", "4"], THREE_APART, "It has 3, and not 4"),
        (["solve"], f"floe:hex {BOXED_BOARD}; sides 5", "2, 3 or 4 sides"),
        (["solve"], f"floe:hex {BOXED_BOARD}; third a1", "third"),
        (["solve", "--print", "margin"], THREE_APART, "two sides"),
        (["review", "-"], THREE_APART, "two sides"),
        (["move"], SMALL_GAME, "--level"),
        (["move", "--level", "13"], SMALL_GAME, "no level"),
        (["move", "--level", "7"], "1 2 3 4", "beginner"),
        (["move", "--level", "1"], "floe:hex 11; penguins 1; moves @a1 @b1", "over"),
    ],
)
def test_a_refusal_names_its_cause(arguments, text, phrase):
    result = floe_in_process(*arguments, text=text)
    assert result.returncode == 2
    assert result.stdout == ""
    assert phrase in result.stderr
    assert "Traceback" not in result.stderr


def test_move_prints_a_line_for_each_position_of_any_game():
    puzzles = f"floe:cards 3 9 1 2\n{THREE_APART}\nfloe:fish 1 3 2 2 4 2 1"
    assert floe_in_process("move", "--level", "Greedy", text=puzzles).stdout == "L\na1-b1\n@5\n"
    assert floe_in_process("move", "--game", "cards", "--level", "Perfect", text="3 9 1 2 7").stdout == "R\n"


def test_a_seed_fixes_a_move_in_any_process_and_other_seeds_vary_it():
    moves = set()
    for seed in ("1", "2", "3", "4"):
        arguments = ["move", "--game", "hex", "--level", "3", "--seed", seed]
        move = floe_in_process(*arguments, text=BOXED_BOARD).stdout
        assert floe(*arguments, text=BOXED_BOARD).stdout == move
        moves.add(move)
    assert len(moves) > 1


def finished_game_line():
    """Return the `floe:` line of a Hex game that is played out from its middle, always with the last legal move."""
    start = middle_game(36)
    position = start
    moves = []
    while position.turn is not None:
        move = position.moves()[-1]
        moves.append(move)
        position = position.play(move)
    return position_line.of_record(GAMES["hex"], Record.of_moves(start, moves), len(moves))


def keep_to_one_core():
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])


@linux_only
def test_a_review_is_the_same_on_any_number_of_cores():
    game = finished_game_line()
    command = [sys.executable, "-m", "desktop", "review", "-", "--json", "--nodes", "30000"]
    on_one_core = subprocess.check_output(command, input=game, text=True, cwd=ROOT, preexec_fn=keep_to_one_core)
    on_all_cores = subprocess.check_output(command, input=game, text=True, cwd=ROOT)
    assert on_one_core == on_all_cores
    assert {entry["exact"] for entry in json.loads(on_one_core)} == {False, True}
