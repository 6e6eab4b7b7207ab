"""What the command line has for Hex alone: bounds, three and four sides, and levels."""

import json
import os
from functools import partial
from subprocess import check_output
from sys import executable

import pytest

from core.files import position_line
from core.games.catalog import GAMES
from core.model.record import Record
from tests.support.command_line import floe, linux_only
from tests.support.hex_positions import middle_game
from tests.support.paths import ROOT

BOX = "1213121/21121312/1321121/12113221/2132112/11221311/3112213/12231121"
SMALL = "floe:hex 2131/11231/1213; penguins 1"
APART = "floe:hex 13.122/......../121; sides 3; penguins 1; first a1; second d1; third a3"
LEVEL = "floe:hex 13.112/......../121; sides 3; penguins 1; first a1; second d1; third a3"


def solved(text, *options):
    done = floe("solve", "--game", "hex", "--nodes", "5000", *options, text=text)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout) if "--json" in options else done.stdout


def test_bounds_surround_an_estimate_and_meet_at_a_proof():
    estimate, proof = solved(BOX, "--json"), solved(SMALL, "--json", "--nodes", "1000000")
    assert estimate["bounds"][0] < estimate["margin"] < estimate["bounds"][1] and not estimate["exact"]
    assert (proof["bounds"], proof["exact"]) == ([proof["margin"]] * 2, True)
    assert "bounds" not in json.loads(floe("solve", "--json", text="1 2 3 4").stdout)


def test_a_winner_is_printed_plainly_as_soon_as_it_is_proved():
    line = f"floe:hex {BOX}; penguins 1; first a1; second h8; banked {{}} 0"
    assert [solved(line.format(banked), "--print", "winner") for banked in (20, 200)] == ["~Blue\n", "Blue\n"]
    assert solved(line.format(200)).startswith("~")


@pytest.mark.parametrize("sides", [3, 4])
def test_more_sides_get_totals_and_no_margin(sides):
    assert [word[0] for word in solved(BOX, "--sides", str(sides)).split()] == ["~"] * sides
    result = solved(BOX, "--sides", str(sides), "--after", "@a1 @c1", "--json", "--all-moves")
    assert (result["margin"], result["to_move"], result["exact"]) == (None, "third", False)
    assert result["moves"][result["best_move"]] == result["totals"] and len(result["moves"]) == BOX.count("1") - 2
    line = solved(BOX, "--sides", str(sides), "--json", "--line")
    assert sum(move[0] == "@" for move in line["line"]) == sides * (6 - sides)
    end = solved(BOX, "--sides", str(sides), "--json", "--after", " ".join(line["line"]))
    assert (end["totals"], end["to_move"], end["exact"]) == (line["totals"], None, True)


@pytest.mark.parametrize(
    ("text", "options", "output"),
    [
        (APART, [], "4 5 4\n"),
        (APART, ["--print", "first"], "4\n"),
        (APART, ["--print", "winner"], "Orange\n"),
        (LEVEL, ["--print", "winner"], "Orange Green\n"),
    ],
)
def test_totals_are_exact_once_nothing_is_contested(text, options, output):
    assert solved(text, *options) == output


@pytest.mark.parametrize(
    ("arguments", "text", "words"),
    [
        (["solve", "--game", "hex", "--sides", "5"], BOX, "--sides"),
        (["solve", "--sides", "3"], "1 2 3 4", "--game hex"),
        (["solve", "--game", "hex", "--sides", "3"], "2131/11231/1213", "Too few one-fish tiles"),
        (["solve", "--sides", "4"], APART, "It has 3, and not 4"),
        (["solve"], f"floe:hex {BOX}; sides 5", "2, 3 or 4 sides"),
        (["solve"], f"floe:hex {BOX}; third a1", "third"),
        (["solve", "--print", "margin"], APART, "two sides"),
        (["review", "-"], APART, "two sides"),
        (["move"], SMALL, "--level"),
        (["move", "--level", "13"], SMALL, "no level"),
        (["move", "--level", "7"], "1 2 3 4", "beginner"),
        (["move", "--level", "1"], "floe:hex 11; penguins 1; moves @a1 @b1", "over"),
    ],
)
def test_a_refusal_names_its_cause(arguments, text, words):
    done = floe(*arguments, text=text)
    assert (done.returncode, done.stdout, words in done.stderr, "Traceback" in done.stderr) == (2, "", True, False)


def test_move_prints_a_line_for_each_position_of_any_game():
    puzzles = f"floe:cards 3 9 1 2\n{APART}\nfloe:fish 1 3 2 2 3 2 1"
    assert floe("move", "--level", "Perfect", text=puzzles).stdout == "R\na1-b1\n@5\n"
    assert floe("move", "--game", "cards", "--level", "greedy", text="3 9 1 2 7").stdout == "R\n"


def test_a_seed_fixes_a_move_and_other_seeds_vary_it():
    def moves():
        return [floe("move", "--game", "hex", "--level", "3", "--seed", seed, text=BOX).stdout for seed in "1234"]

    assert (first := moves()) == moves() and len(set(first)) > 1


@linux_only
def test_a_review_is_the_same_on_any_number_of_cores():
    hex_, start = GAMES["hex"], middle_game(36)
    position, moves = start, []
    while position.turn is not None:
        moves.append(position.moves()[-1])
        position = position.play(moves[-1])
    line = position_line.write(hex_, Record.of_moves(start, moves), len(moves)).encode()
    command = [executable, "-m", "desktop", "review", "-", "--json", "--nodes", "30000"]
    one = partial(os.sched_setaffinity, 0, [min(os.sched_getaffinity(0))])
    reviews = [check_output(command, input=line, cwd=ROOT, preexec_fn=pin) for pin in (one, None)]
    assert reviews[0] == reviews[1] and {each["exact"] for each in json.loads(reviews[0])} == {False, True}
