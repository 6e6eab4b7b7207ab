"""`floe check`, on small programs with known faults."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from core.checking.inputs import Bounds, inputs_to_try, rows_to_try
from core.checking.shrinking import Shrinker, shrink_cases
from tests.support.paths import ROOT

ON_THE_PATH = {"PYTHONPATH": str(ROOT)}
CARDS = """
def lead(row):
    best = [0] * (len(row) + 1)
    for length in range(1, len(row) + 1):
        best = [max(row[i] - best[i + 1], row[i + length - 1] - best[i]) for i in range(len(row) - length + 1)]
    return best[0]
def greedy(row):
    return row and (row[0] - greedy(row[1:]) if row[0] >= row[-1] else row[-1] - greedy(row[:-1])) or 0
def winner(margin):
    return "Kaneki" if margin > 0 else "Touka"
numbers = map(int, open(0).read().split())
def read_row():
    return [next(numbers) for _ in range(next(numbers))]
"""
EACH_CASE = CARDS + "for row in (read_row() for _ in range(next(numbers))): "
UNCLEARED = """
known = {}
def dp(row, i, j):
    if i <= j and (i, j) not in known:
        known[i, j] = max(row[i] - dp(row, i + 1, j), row[j] - dp(row, i, j - 1))
    return known.get((i, j), 0)
""" + (EACH_CASE + "print(winner(dp(row, 0, len(row) - 1)))")
STOPS_WHEN_STUCK = """
from functools import cache
row = [int(word) for word in open(0).read().split()][1:]
@cache
def lead(free, own, other, left):
    moves = [(None, tile) for tile in free] if left else []
    for origin in () if left else own:
        for step in (-1, 1):
            tile = origin + step
            while tile in free:
                moves.append((origin, tile))
                tile += step
    return max((row[t] - lead(free - {t}, other, own - {o} | {t}, max(0, left - 1)) for o, t in moves), default=0)
print(lead(frozenset(range(len(row))), frozenset(), frozenset(), 4))
"""
FORGETS_TILES_UNDERFOOT = """
from functools import cache
row = [int(word) for word in open(0).read().split()][1:]
def slides(free, own):
    for origin in own:
        for step in (-1, 1):
            tile = origin + step
            while tile in free:
                yield origin, tile
                tile += step
@cache
def lead(free, own, other, left):
    if left:
        return max(-lead(free - {t}, other, own | {t}, left - 1) for t in free)
    if moves := list(slides(free, own)):
        return max(row[o] - lead(free - {t}, other, own - {o} | {t}, 0) for o, t in moves)
    return -lead(free, other, frozenset(), 0) if any(slides(free, other)) else 0
print(lead(frozenset(range(len(row))), frozenset(), frozenset(), 4))
"""


def command(code, *options):
    return [sys.executable, "-m", "desktop", "check", *options, "--", sys.executable, "-S", "-c", code]


def check(code, *options):
    return subprocess.run(command(code, *options), capture_output=True, text=True)


def test_a_right_program_passes():
    done = check(
        EACH_CASE + "print('Kaneki' if lead(row) > 0 else 'Touka', end=' \\n\\n')",
        "--game",
        "cards",
        "--runs",
        "20",
        "--json",
    )
    assert (done.returncode, json.loads(done.stdout)) == (0, {"verdict": "passed", "runs": 20})


@pytest.mark.parametrize(
    ("code", "options", "words"),
    [
        (EACH_CASE + "print('Kaneki' if lead(row) >= 0 else 'Touka')", "--game cards", "gives a tie to Kaneki"),
        (EACH_CASE + "print(greedy(row))", "--game cards --print margin --max 4", "plays greedily"),
        (
            EACH_CASE + "print((sum(row) + lead(row)) // 2)",
            "--game cards --print margin",
            "total in place of the margin",
        ),
        (
            EACH_CASE + "print((lead(row) + 2**31) % 2**32 - 2**31)",
            "--game cards --print margin --max 9999999999",
            "32-bit",
        ),
        (STOPS_WHEN_STUCK, "--max-size 7", "stops as soon as one side is stuck"),
    ],
    ids=["tie", "greed", "total", "overflow", "stuck"],
)
def test_a_known_slip_is_named(code, options, words):
    done = check(code, *options.split())
    assert (done.returncode, words in done.stdout) == (1, True), done.stdout


def test_forgetting_the_tiles_under_stuck_penguins_is_not_taken_for_stopping():
    report = check(FORGETS_TILES_UNDERFOOT, "--max-size", "7").stdout
    assert "Your program forgets the tiles under stuck penguins" in report
    assert "stops as soon" not in report


def test_slips_that_the_limits_cannot_tell_apart_are_both_named():
    report = check(FORGETS_TILES_UNDERFOOT, "--max-size", "4").stdout
    assert "Either your program stops as soon" in report
    assert "or it forgets the tiles" in report


def test_a_slip_that_fits_only_the_short_rows_is_not_named():
    code = EACH_CASE + "print(greedy(row) if len(row) < 7 else 999)"
    assert "greedily" not in check(code, "--game", "cards", "--print", "margin", "--max", "4").stdout


@pytest.mark.parametrize("extra", ["; print('Done')", "; print(0)"])
def test_output_after_the_right_answer_is_a_wrong_answer(extra):
    done = check(EACH_CASE + "print(winner(lead(row)))" + extra, "--game", "cards", "--json", "--runs", "1")
    assert json.loads(done.stdout)["verdict"] == "wrong"


def test_a_fault_that_only_looks_like_a_slip_on_its_smallest_row_is_not_named():
    report = check(
        EACH_CASE + "print('Kaneki' if len(row) == 2 or lead(row) > 3 else 'Touka')", "--game", "cards"
    ).stdout
    assert "tie to" not in report
    assert "Kaneki: take the" in report
    assert shlex.split(report.splitlines()[-1])[-1].startswith("floe:cards 1")


def test_a_table_that_is_not_cleared_is_found_shrunk_and_named():
    answer = json.loads(check(UNCLEARED, "--game", "cards", "--json", "--runs", "20").stdout)
    assert (answer["verdict"], list(map(len, answer["rows"])), answer["row"]) == ("wrong", [2, 2], answer["rows"][1])
    assert (sorted(answer["expected"].split("\n")), len(set(answer["got"].split()))) == (["Kaneki", "Touka"], 1)
    report = check(UNCLEARED, "--game", "cards").stdout
    assert ("not cleared between cases" in report, "A best line for case 2" in report) == (True, True)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (EACH_CASE + "print(winner(lead(row))); break", "print one for each case"),
        (EACH_CASE + "print(winner(lead(row)), end='')", "end each with a line break"),
    ],
)
def test_other_slips_between_cases_are_not_blamed_on_a_table(code, words):
    report = check(code, "--game", "cards").stdout
    assert (words in report, "cleared" in report) == (True, False)


def test_a_fault_that_is_first_met_among_several_cases_is_shrunk_to_its_own():
    code = EACH_CASE + "print(winner(lead(row)) if len(row) < 2 else 'Nobody')"
    answer = json.loads(check(code, "--game", "cards", "--json").stdout)
    assert (answer["runs"], answer["rows"], answer["row"]) == (2, [[1, 1]], [1, 1])


@pytest.mark.parametrize(
    ("code", "options", "hint"),
    [
        (CARDS + "row = read_row(); print((sum(row) + lead(row)) // 2)", "--game cards", "`--single --print first`."),
        (CARDS + "print(winner(lead(read_row())))", "--game cards --min 5 --max 5 --max-size 1", "`--single`."),
        (EACH_CASE + "print(lead(row))", "--game cards", "`--print margin`."),
        (EACH_CASE + "print(winner(lead(row)))", "", "`--game cards`."),
        (EACH_CASE + "print(winner(lead(row)))", "--game cards --single", "`--game cards`, without `--single`."),
        (EACH_CASE + "print(lead(row) + (len(row) > 7))", "--game cards", None),
    ],
    ids=["single", "right on one case", "margin", "game", "cases", "wrong there too"],
)
def test_a_right_program_for_another_judge_is_told_its_options(code, options, hint):
    report = check(code, *options.split()).stdout
    assert f"It answers like {hint}" in report if hint else "answers like" not in report


def test_only_a_program_that_never_prints_is_told_about_standard_output():
    assert "must read standard input and write standard output" in check("pass").stdout
    assert "standard" not in check(EACH_CASE + "lead(row) and print(winner(lead(row)))", "--game", "cards").stdout


def test_a_pass_says_what_was_tried_and_its_wider_command_finds_more():
    code = EACH_CASE + "print(winner(lead([abs(card) for card in row])))"
    lines = check(code, "--game", "cards", "--runs", "40", "--max-size", "9", "--max", "50").stdout.splitlines()
    assert lines[1] == "They had 1 to 9 cards, with values from 1 to 50. 10 of the inputs had several cases."
    assert "overflow and negative values" in lines[2]
    wider = shlex.split(lines[-1])
    assert "A wrong answer" in check(code, *wider[wider.index("check") + 1 : wider.index("--")]).stdout


def test_a_timeout_has_no_best_line():
    report = check("while True: pass", "--time-limit", "0.3").stdout
    assert ("No end within 0.3 s" in report, "best line" in report) == (True, False)


@pytest.mark.parametrize("has_cases", [False, True])
def test_only_a_format_with_cases_gets_several(has_cases):
    inputs = list(inputs_to_try(Bounds(1, 500, 1, 9), 40, has_cases, Random(1)))
    assert (len(inputs), sum(len(rows) > 1 for rows in inputs)) == (40, 10 * has_cases)


@pytest.mark.parametrize(
    ("code", "verdict"),
    [
        ("while True: pass", "timeout"),
        ("while True: print('x' * 999)", "wrong"),
        ("print(99)", "wrong"),
        ("1 / 0", "crashed"),
    ],
)
def test_a_hang_a_flood_a_deaf_program_and_a_crash_each_get_their_verdict(code, verdict):
    done = check(code, "--json", "--time-limit", "1")
    answer = json.loads(done.stdout)
    assert (done.returncode, answer["verdict"], answer["row"], answer["expected"]) == (1, verdict, [1] * 4, "0")
    assert len(answer["got"]) < 1100


def test_a_crash_keeps_its_verdict_as_it_shrinks_and_shows_its_errors():
    code = EACH_CASE + "assert len(row) < 3, 'too long'; print(lead(row) + (row == [2]))"
    report = check(code, "--game", "cards", "--print", "margin", "--max", "10000").stdout
    assert ("A crash" in report, "    1 1 1\n" in report, "AssertionError: too long" in report) == (True,) * 3


def test_a_missing_program_is_a_clear_error():
    done = subprocess.run([*command("")[:5], "./no-such-program"], capture_output=True, text=True)
    assert (done.returncode, done.stdout, "Could not run ./no-such-program" in done.stderr) == (2, "", True)


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a child that leaves the session be found")
@pytest.mark.parametrize("interrupted", [False, True])
@pytest.mark.parametrize("shell", [[], ["sh", "-c", 'sleep 5 & exec "$@"', "sh"]])
def test_no_child_is_left_running(tmp_path, interrupted, shell):
    note = tmp_path / "pids"
    code = f"import os, time\nos.fork() or os.setsid()\nprint(os.getpid(), file=open({str(note)!r}, 'a'), flush=True)"
    code += "\ntime.sleep(99)"
    with subprocess.Popen(
        shell + command(code, "--time-limit", "60" if interrupted else "1"), stdout=subprocess.DEVNULL
    ) as floe:
        while not note.exists() or len(note.read_text().split()) < 2:
            time.sleep(0.01)
        if interrupted:
            floe.send_signal(signal.SIGINT)
    assert floe.returncode in ((-signal.SIGINT, 128 + signal.SIGINT) if interrupted else (1,))
    assert [pid for pid in note.read_text().split() if Path("/proc", pid).exists()] == []


@pytest.mark.skipif(sys.platform != "linux", reason="only there does Floe look for orphans")
@pytest.mark.parametrize("job", ["sleep 60", "setsid sleep 60", "sleep 0.3; setsid -f sleep 60"])
def test_the_jobs_of_the_shell_that_became_floe_are_left_alone(tmp_path, job):
    job = job.replace("sleep 60", "sh -c 'echo $$ > pid; exec sleep 60'")
    floe = shlex.join(command("import time; time.sleep(0.1); print(-1)", "--runs", "9", "--game", "cards"))
    script = f"({job}) >/dev/null 2>&1 & exec {floe} > >(tee log)"
    done = subprocess.run(["bash", "-c", script], cwd=tmp_path, env=os.environ | ON_THE_PATH, capture_output=True)
    assert (done.returncode, b"A wrong answer" in done.stdout) == (1, True)
    os.kill(int((tmp_path / "pid").read_text()), signal.SIGKILL)  # raises if it is gone


def test_small_rows_and_edges_come_first_and_the_largest_size_is_tried():
    rows = list(rows_to_try(Bounds(1, 5000, -3, 9), 60, Random(1)))
    assert (rows[:2], len(rows)) == ([(-3,), (9,)], 60)
    assert {(-3,) * 5000, (9,) * 5000} < set(rows[:30])


@pytest.mark.parametrize(
    ("fails", "smallest"),
    [
        (lambda row: max(row) >= 777, (777,)),
        (lambda row: len(row) > 2 and row[0] == row[-1] > 5, (6, 1, 6)),
        (lambda row: len(row) % 2 == 0 and sum(row) > 20, 21),
    ],
)
def test_shrinking_finds_the_smallest_row(fails, smallest):
    row = Shrinker((900, 31, 4, 850, 66, 2, 19, 900), Bounds(1, 12, 1, 1000), fails, Random(1)).run()
    assert row == smallest or (len(row), sum(row)) == (2, smallest)


def test_a_case_that_fails_alone_is_shrunk_alone():
    failures = []

    def fails(rows):
        return max(map(max, rows)) >= 777 and not failures.append(rows)

    shrink_cases(((5, 6), (900, 31, 4), (2,)), Bounds(1, 12, 1, 1000), fails, Random(1))
    assert (failures[-1], set(map(len, failures))) == (((777,),), {1})
