"""What `floe check` says of programs with known faults.

A diagnosis runs its program hundreds of times, so here the programs run inside the test's own process.
test_check.py runs real ones.
"""

import json
import shlex
from functools import cache, partial
from io import StringIO
from typing import NamedTuple

import pytest

from core.checking import checker, diagnosis
from core.checking.program import Run
from core.cli import arguments
from core.cli import check as check_command
from tests.support.checked_programs import (
    FORGETS_TILES_UNDERFOOT,
    NEVER_CLEARS_ITS_TABLE,
    RIGHT_AT_CARDS,
    STOPS_WHEN_STUCK,
    for_each_case,
    for_one_case,
)


class Result(NamedTuple):
    status: int
    output: str


@cache
def compiled(source):
    return compile(source, "<program>", "exec")


def run_in_this_process(command, input_text, time_limit):
    """Stand in for `run_program`. The command is a program's source, which uses `open(0)` and `print`."""
    (source,) = command
    output = StringIO()
    try:
        exec(compiled(source), {"open": lambda _: StringIO(input_text), "print": partial(print, file=output)})
    except Exception as error:
        return Run(output.getvalue(), repr(error), exit_status=1, is_flood=False)
    return Run(output.getvalue(), "", exit_status=0, is_flood=False)


@pytest.fixture
def check(monkeypatch, capfd):
    """Give a function that runs `floe check` on a program's source, with options in one string."""
    monkeypatch.setattr(checker, "run_program", run_in_this_process)
    monkeypatch.setattr(diagnosis, "run_program", run_in_this_process)
    monkeypatch.setattr(check_command, "fork_away_from_inherited_children", lambda: None)

    def run_check(source, options=""):
        status = check_command.check(arguments.parse(["check", *options.split(), "--", source]))
        return Result(status, capfd.readouterr().out)

    return run_check


@pytest.mark.parametrize(
    ("source", "options", "words"),
    [
        (for_each_case("print('Kaneki' if lead(row) >= 0 else 'Touka')"), "--game cards", "gives a tie to Kaneki"),
        (for_each_case("print(greedy(row))"), "--game cards --print margin --max 4", "plays greedily"),
        (
            for_each_case("print((sum(row) + lead(row)) // 2)"),
            "--game cards --print margin",
            "total in place of the margin",
        ),
        (
            for_each_case("print((lead(row) + 2**31) % 2**32 - 2**31)"),
            "--game cards --print margin --max 9999999999",
            "32-bit",
        ),
        (STOPS_WHEN_STUCK, "--max-size 6", "Your program stops as soon as one side is stuck"),
    ],
    ids=["tie", "greed", "total", "overflow", "stuck"],
)
def test_a_known_slip_is_named(check, source, options, words):
    result = check(source, options)
    assert result.status == 1
    assert words in result.output


def test_forgetting_the_tiles_under_stuck_penguins_is_not_taken_for_stopping(check):
    output = check(FORGETS_TILES_UNDERFOOT, "--max-size 7").output
    assert "Your program forgets the tiles under stuck penguins" in output
    assert "stops as soon" not in output


def test_slips_that_the_limits_cannot_tell_apart_are_both_named(check):
    output = check(FORGETS_TILES_UNDERFOOT, "--max-size 4").output
    assert "Either your program stops as soon" in output
    assert "or it forgets the tiles" in output


def test_a_slip_that_fits_only_the_short_rows_is_not_named(check):
    source = for_each_case("print(greedy(row) if len(row) < 7 else 999)")
    output = check(source, "--game cards --print margin --max 4").output
    assert "A wrong answer" in output
    assert "greedily" not in output


def test_a_fault_that_only_looks_like_a_slip_on_its_smallest_row_is_not_named(check):
    source = for_each_case("print('Kaneki' if len(row) == 2 or lead(row) > 3 else 'Touka')")
    output = check(source, "--game cards").output
    assert "tie to" not in output
    assert "Kaneki: take the" in output
    command_to_open = shlex.split(output.splitlines()[-1])
    assert command_to_open[-1].startswith("floe:cards 1")


@pytest.mark.parametrize("extra", ["print('Done')", "print(0)"])
def test_output_after_the_right_answer_is_a_wrong_answer(check, extra):
    output = check(f"{RIGHT_AT_CARDS}; {extra}", "--game cards --json --runs 1").output
    assert json.loads(output)["verdict"] == "wrong"


def test_a_table_that_is_not_cleared_shrinks_to_two_cases(check):
    failure = json.loads(check(NEVER_CLEARS_ITS_TABLE, "--game cards --json --runs 20").output)
    assert failure["verdict"] == "wrong"
    assert [len(row) for row in failure["rows"]] == [2, 2]
    assert failure["row"] == failure["rows"][1]
    assert sorted(failure["expected"].split("\n")) == ["Kaneki", "Touka"]
    assert len(set(failure["got"].split())) == 1


def test_a_table_that_is_not_cleared_is_named(check):
    output = check(NEVER_CLEARS_ITS_TABLE, "--game cards").output
    assert "not cleared between cases" in output
    assert "A best line for case 2" in output


@pytest.mark.parametrize(
    ("statements", "words"),
    [
        ("print(winner(lead(row))); break", "print one for each case"),
        ("print(winner(lead(row)), end='')", "end each with a line break"),
    ],
)
def test_other_slips_between_cases_are_not_blamed_on_a_table(check, statements, words):
    output = check(for_each_case(statements), "--game cards").output
    assert words in output
    assert "cleared" not in output


def test_a_fault_that_is_first_met_among_several_cases_is_shrunk_to_its_own(check):
    source = for_each_case("print(winner(lead(row)) if len(row) < 2 else 'Nobody')")
    failure = json.loads(check(source, "--game cards --json").output)
    assert failure["runs"] == 2
    assert failure["rows"] == [[1, 1]]
    assert failure["row"] == [1, 1]


@pytest.mark.parametrize(
    ("source", "options", "advice"),
    [
        (for_one_case("print((sum(row) + lead(row)) // 2)"), "--game cards", "`--single --print first`."),
        (for_one_case("print(winner(lead(row)))"), "--game cards --min 5 --max 5 --max-size 1", "`--single`."),
        (for_each_case("print(lead(row))"), "--game cards", "`--print margin`."),
        (RIGHT_AT_CARDS, "", "`--game cards`."),
        (RIGHT_AT_CARDS, "--game cards --single", "`--game cards`, without `--single`."),
    ],
    ids=["single", "right on one case", "margin", "game", "cases"],
)
def test_a_right_program_for_another_judge_is_told_its_options(check, source, options, advice):
    assert f"It answers like {advice}" in check(source, options).output


def test_a_program_that_is_wrong_for_the_other_judge_too_is_not_sent_there(check):
    output = check(for_each_case("print(lead(row) + (len(row) > 7))"), "--game cards").output
    assert "A wrong answer" in output
    assert "answers like" not in output


def test_only_a_program_that_never_prints_is_told_about_standard_output(check):
    assert "must read standard input and write standard output" in check("pass").output
    silent_on_a_tie = for_each_case("lead(row) and print(winner(lead(row)))")
    assert "standard" not in check(silent_on_a_tie, "--game cards").output


def test_a_pass_says_what_was_tried_and_its_wider_command_finds_more(check):
    source = for_each_case("print(winner(lead([abs(card) for card in row])))")
    lines = check(source, "--game cards --runs 40 --max-size 9 --max 50").output.splitlines()
    assert lines[1] == "They had 1 to 9 cards, with values from 1 to 50. 10 of the inputs had several cases."
    assert "overflow and negative values" in lines[2]
    command = shlex.split(lines[-1])
    wider_options = command[command.index("check") + 1 : command.index("--")]
    assert "A wrong answer" in check(source, " ".join(wider_options)).output
