"""The command line, run as programs run it."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.support.command_line import floe, linux_only
from tests.support.paths import ROOT

SAMPLE = "7\n1 3 2 2 3 2 1\n"
GREED = "3\n2\n5 5\n3\n1 5 2\n4\n5 3 4 5\n"
SAVED = '{"format": "floe", "version": 1, "game": "cards", "row": [3, 9, 1, 2], "moves": ["L"], "title": "Leçon"}'


def floe_in_shell(line, text=""):
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    command = ["sh", "-c", f'"$0" -m desktop {line}', sys.executable]
    return subprocess.run(command, input=text, text=True, capture_output=True, cwd=ROOT, env=buffered, check=False)


@pytest.mark.parametrize(
    ("arguments", "text", "output"),
    [
        ([], SAMPLE, "0\n"),
        (["-", "--print", "winner"], SAMPLE, "draw\n"),
        (["--game", "cards"], GREED, "Touka\nTouka\nKaneki\n"),
        (["--game", "cards", "--print", "totals"], GREED, "5 5\n3 5\n9 8\n"),
        (["--game", "cards", "--print", "first", "--after", "r"], "3 9 1 2 7", "11\n"),
        (["--game", "cards", "--print", "margin", "--layout", "bare"], "3\n1", "2\n"),
    ],
)
def test_solve_prints_a_line_per_case(arguments, text, output):
    done = floe("solve", *arguments, text=text)
    assert (done.stdout, done.stderr, done.returncode) == (output, "", 0)


def test_json_with_every_move_and_a_line():
    assert json.loads(
        floe("solve", "--game", "cards", "--json", "--all-moves", "--line", text="[3, 9, 1, 2]").stdout
    ) == {
        "game": "cards",
        "margin": 7,
        "to_move": "first",
        "best_move": "R",
        "moves": {"L": -5, "R": 7},
        "line": ["R", "L", "L", "L"],
        "totals": [11, 4],
    }


def test_json_once_the_game_is_over():
    result = json.loads(floe("solve", "--json", "--after", "@1 @2 @3 @4", text="1 2 3 4").stdout)
    assert result == {"game": "fish", "margin": -2, "to_move": None, "best_move": None}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("3 9 1 2", ["[3 9 1 2]", "[9 1 2]", "--layout bare", "--layout counted"]),
        ("6 1 9 2\n5 8 3", ["[6 1 9 2 5 8 3]", "[6 1 9 2] [5 8 3]", "--layout bare", "--layout lines"]),
    ],
)
def test_a_text_with_two_likely_readings_is_refused_with_both(text, words):
    done = floe("solve", "--game", "cards", text=text)
    assert done.returncode == 2
    assert done.stdout == ""
    assert [word for word in words if word not in done.stderr] == []


@pytest.mark.parametrize(
    ("arguments", "text", "words"),
    [
        (["solve", "--game", "cards", "--after", "L L L"], "2\n3\n1 2 3\n2\n1 2", "case 2"),
        (["solve", "--game", "cards"], "1,200 3,400", "[1200 3400] or [1 200 3 400]"),
        (["solve", "missing.txt"], "", "missing.txt"),
        (["solve", "--print", "all"], "", "invalid choice"),
        (["review", "-"], SAMPLE, "no moves"),
        (["generate", "--game", "fish", "--size", "3"], "", "at least 4"),
        (["generate", "--game", "fish", "--size", "5", "--min", "-1"], "", "negative"),
        (["generate", "--game", "cards", "--size", "5", "--min", "9", "--max", "2"], "", "above"),
    ],
)
def test_bad_input_exits_2_with_one_message(arguments, text, words):
    done = floe(*arguments, text=text)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert words in done.stderr


def test_review_lists_what_each_move_lost():
    game = json.dumps({"format": "floe", "version": 1, "game": "cards", "row": [3, 9, 1, 2], "moves": ["L", "l"]})
    assert json.loads(floe("review", "-", "--json", text=game).stdout) == [
        {"player": "first", "move": "L", "margin": -5, "lost": 12, "grade": "blunder"},
        {"player": "second", "move": "L", "margin": -5, "lost": 0, "grade": "good"},
    ]
    assert "lost 12; best was R" in floe("review", "-", text=game).stdout


@linux_only
@pytest.mark.parametrize(("redirection", "cause"), [(">&-", "It is closed"), (">/dev/full", "No space left on device")])
@pytest.mark.parametrize("command", ["solve", "review -", "generate --game fish --size 5", "--version", "solve --help"])
def test_output_that_cannot_be_written_exits_1_with_one_message(command, redirection, cause):
    done = floe_in_shell(f"{command} {redirection}", SAVED)
    assert (done.returncode, done.stderr) == (1, f"floe: standard output: {cause}.\n")


@linux_only
@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
@pytest.mark.parametrize(
    ("command", "status", "output"),
    [("solve", 0, "2\n"), ("solve missing.txt", 2, ""), ("solve --nonsense", 2, ""), ("solve >&-", 1, "")],
)
def test_messages_that_cannot_be_written_change_nothing_else(command, status, output, redirection):
    done = floe_in_shell(f"{command} {redirection}", "Input: 1 2 3 4\nOutput: 77")
    assert (done.returncode, done.stdout) == (status, output)


@linux_only
@pytest.mark.parametrize("line", ["solve <&-", "review - <&-", "solve 0>/dev/null"])
def test_input_that_cannot_be_read_is_bad_input(line):
    done = floe_in_shell(line)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith("floe: standard input: ")


@linux_only
def test_a_reader_that_stops_early_gets_no_message():
    done = floe_in_shell("generate --game cards --size 500000 | head -n 1")
    assert (done.stdout, done.stderr) == ("500000\n", "")


@linux_only
def test_a_name_of_any_bytes_opens_and_prints_on_one_line(tmp_path):
    path = tmp_path / os.fsdecode(b"le\xe7on\n\x1b.txt")
    assert floe("solve", path).stderr == f"floe: {tmp_path}/le\\xe7on\\n\\x1b.txt: No such file or directory.\n"
    path.write_text(SAMPLE)
    assert floe("solve", path).stdout == "0\n"


@pytest.mark.parametrize("command", ["solve", "review"])
def test_a_saved_game_that_is_not_utf8_gets_a_notice(tmp_path, command):
    path = tmp_path / "game.floe"
    path.write_text(SAVED, encoding="utf-8")
    good = floe(command, path)
    path.write_text(SAVED, encoding="cp1252")
    done = floe(command, path)
    assert (done.returncode, done.stdout, good.stderr) == (0, good.stdout, "")
    assert "UTF-8" in done.stderr


def test_a_judges_file_loads_only_what_it_needs():
    imports = {line.split()[-1] for line in floe("solve", text=SAMPLE, python=["-X", "importtime"]).stderr.splitlines()}
    assert not imports & {"bs4", "csv", "json", "core.files.floe_format"}


def test_a_seed_gives_the_same_row_in_every_release():
    assert floe("generate", "--game", "fish", "--size", "8", "--seed", "1").stdout == "8\n1 3 3 1 2 2 2 3\n"
    cases = floe("generate", "--game", "cards", "--size", "3", "--seed", "1", "--cases", "2").stdout
    assert cases == "2\n3\n3 17 16\n3\n6 10 9\n"


def test_headless_commands_never_import_qt():
    imports = floe("solve", "--json", text=SAMPLE, python=["-X", "importtime"]).stderr
    assert "core.study.analysis" in imports
    assert "PySide6" not in imports


def test_the_same_source_runs_uncompiled(tmp_path):
    for package in ("core", "desktop"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    assert "uncompiled" in floe("--version", cwd=tmp_path).stdout
    for game, text in (("fish", "5 1 0 9 2 2 7 3 1 8 4"), ("cards", GREED), ("cards", "7 1 4 -2 9 " * 60)):
        arguments = ["solve", "--game", game, "--json", "--all-moves", "--line"]
        assert floe(*arguments, text=text, cwd=tmp_path).stdout == floe(*arguments, text=text).stdout != ""
