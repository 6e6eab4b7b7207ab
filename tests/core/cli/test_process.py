"""What only a real process shows: broken streams, odd file names, imports, and running without compiled kernels."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.command_line import floe, floe_in_process, linux_only
from tests.support.paths import ROOT

FISH_SAMPLE = "7\n1 3 2 2 3 2 1\n"
SAVED_GAME = '{"format": "floe", "version": 1, "game": "cards", "row": [3, 9, 1, 2], "moves": ["L"]}'
TEXT_WITH_A_NOTICE = "Input: 1 2 3 4\nOutput: 77"


def floe_in_shell(command_line, text=""):
    """Run Floe through sh, so that `command_line` can redirect its streams. Its output is buffered, as a user's is."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    command = ["sh", "-c", f'"$0" -m desktop {command_line}', sys.executable]
    return subprocess.run(command, input=text, text=True, capture_output=True, cwd=ROOT, env=environment, check=False)


@linux_only
@pytest.mark.parametrize(("redirection", "cause"), [(">&-", "It is closed"), (">/dev/full", "No space left on device")])
@pytest.mark.parametrize("command", ["solve", "review -", "generate --game fish --size 5", "--version", "solve --help"])
def test_output_that_cannot_be_written_exits_1_with_one_message(command, redirection, cause):
    result = floe_in_shell(f"{command} {redirection}", SAVED_GAME)
    assert result.returncode == 1
    assert result.stderr == f"floe: standard output: {cause}.\n"


@linux_only
@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
@pytest.mark.parametrize(
    ("command", "status", "output"),
    [("solve", 0, "2\n"), ("solve missing.txt", 2, ""), ("solve --nonsense", 2, ""), ("solve >&-", 1, "")],
)
def test_messages_that_cannot_be_written_change_nothing_else(command, status, output, redirection):
    result = floe_in_shell(f"{command} {redirection}", TEXT_WITH_A_NOTICE)
    assert result.returncode == status
    assert result.stdout == output


@linux_only
@pytest.mark.parametrize("command_line", ["solve <&-", "review - <&-", "solve 0>/dev/null"])
def test_input_that_cannot_be_read_is_bad_input(command_line):
    result = floe_in_shell(command_line)
    assert result.returncode == 2
    assert result.stderr.count("\n") == 1
    assert result.stderr.startswith("floe: standard input: ")


@linux_only
def test_a_reader_that_stops_early_gets_no_message():
    result = floe_in_shell("generate --game cards --size 500000 | head -n 1")
    assert result.stdout == "500000\n"
    assert result.stderr == ""


@linux_only
def test_a_name_of_any_bytes_opens_and_prints_on_one_line(tmp_path):
    path = tmp_path / os.fsdecode(b"le\xe7on\n\x1b.txt")
    assert floe("solve", path).stderr == f"floe: {tmp_path}/le\\xe7on\\n\\x1b.txt: No such file or directory.\n"
    path.write_text(FISH_SAMPLE)
    assert floe("solve", path).stdout == "0\n"


def modules_imported_by_solve(*options):
    import_log = floe("solve", *options, text=FISH_SAMPLE, python=["-X", "importtime"]).stderr
    return {line.split()[-1] for line in import_log.splitlines()}


def test_a_judges_file_loads_only_what_it_needs():
    assert not modules_imported_by_solve() & {"bs4", "csv", "json", "core.files.floe_format"}


def test_headless_commands_never_import_qt():
    modules = modules_imported_by_solve("--json")
    assert "core.study.analysis" in modules
    assert [module for module in modules if "PySide6" in module] == []


def test_the_same_source_runs_uncompiled(tmp_path):
    for package in ("core", "desktop"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    assert "uncompiled" in floe("--version", cwd=tmp_path).stdout
    inputs = [
        ("fish", "5 1 0 9 2 2 7 3 1 8 4"),
        ("cards", "3\n2\n5 5\n3\n1 5 2\n4\n5 3 4 5\n"),
        ("cards", "7 1 4 -2 9 " * 60),
    ]
    for game, text in inputs:
        arguments = ["solve", "--game", game, "--json", "--all-moves", "--line"]
        compiled_output = floe_in_process(*arguments, text=text).stdout
        assert compiled_output != ""
        assert floe(*arguments, text=text, cwd=tmp_path).stdout == compiled_output
