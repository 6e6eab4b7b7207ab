"""`floe check` as a real process, with real programs that hang, flood, crash and leave children behind."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support.checked_programs import for_each_case
from tests.support.paths import ROOT

FLOE_CHECK = [sys.executable, "-m", "desktop", "check"]
# The program and its child, which leaves the session, each add their process id to a file and then hang.
FORKS_AND_HANGS = """
import os, time
if os.fork() == 0:
    os.setsid()
print(os.getpid(), file=open({pid_file!r}, "a"), flush=True)
time.sleep(99)
"""
SHELL_WITH_A_JOB = ["sh", "-c", 'sleep 5 & exec "$@"', "sh"]

with_and_without_a_shell = pytest.mark.parametrize("shell", [[], SHELL_WITH_A_JOB], ids=["directly", "from a shell"])
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="only there does Floe look for orphans")


def check_command(source, options):
    """Return the command that checks a Python program, with the options in one string."""
    return [*FLOE_CHECK, *options.split(), "--", sys.executable, "-S", "-c", source]


def check(source, options):
    return subprocess.run(check_command(source, options), capture_output=True, text=True)


def test_a_right_program_passes():
    floe = check(for_each_case(r"print(winner(lead(row)), end=' \n\n')"), "--game cards --runs 20 --json")
    assert floe.returncode == 0
    assert json.loads(floe.stdout) == {"verdict": "passed", "runs": 20}


def test_a_timeout_has_no_best_line():
    output = check("while True: pass", "--time-limit 0.3").stdout
    assert "No end within 0.3 s" in output
    assert "best line" not in output


@pytest.mark.parametrize(
    ("source", "time_limit", "verdict"),
    [
        ("while True: pass", 0.3, "timeout"),
        ("while True: print('x' * 999)", 30, "wrong"),
        ("print(99)", 30, "wrong"),
        ("1 / 0", 30, "crashed"),
    ],
    ids=["hang", "flood", "reads nothing", "crash"],
)
def test_each_kind_of_failure_gets_its_verdict(source, time_limit, verdict):
    floe = check(source, f"--json --time-limit {time_limit}")
    assert floe.returncode == 1
    failure = json.loads(floe.stdout)
    assert failure["verdict"] == verdict
    assert failure["row"] == [1, 1, 1, 1]
    assert failure["expected"] == "0"
    assert len(failure["got"]) < 1100


def test_a_crash_keeps_its_verdict_as_it_shrinks_and_shows_its_errors():
    source = for_each_case("assert len(row) < 3, 'too long'; print(lead(row) + (row == [2]))")
    output = check(source, "--game cards --print margin --max 10000").stdout
    assert "A crash" in output
    assert "    1 1 1\n" in output
    assert "AssertionError: too long" in output


def test_a_missing_program_is_a_clear_error():
    floe = subprocess.run([*FLOE_CHECK, "--", "./no-such-program"], capture_output=True, text=True)
    assert floe.returncode == 2
    assert floe.stdout == ""
    assert "Could not run ./no-such-program" in floe.stderr


def start_checking_a_forking_program(shell, pid_file, time_limit):
    """Start `floe check`, and return its process once the program and its child are both running."""
    command = check_command(FORKS_AND_HANGS.format(pid_file=str(pid_file)), f"--json --time-limit {time_limit}")
    pid_file.touch()
    floe = subprocess.Popen(shell + command, stdout=subprocess.DEVNULL)
    while len(pid_file.read_text().split()) < 2:
        assert floe.poll() is None
        time.sleep(0.01)
    return floe


def still_running(pid_file):
    return [pid for pid in pid_file.read_text().split() if Path("/proc", pid).exists()]


@needs_linux
@with_and_without_a_shell
def test_no_child_is_left_running_after_a_timeout(tmp_path, shell):
    floe = start_checking_a_forking_program(shell, tmp_path / "pids", time_limit=1)
    assert floe.wait() == 1
    assert still_running(tmp_path / "pids") == []


@needs_linux
@with_and_without_a_shell
def test_no_child_is_left_running_after_ctrl_c(tmp_path, shell):
    floe = start_checking_a_forking_program(shell, tmp_path / "pids", time_limit=60)
    floe.send_signal(signal.SIGINT)
    assert floe.wait() in (-signal.SIGINT, 128 + signal.SIGINT)
    assert still_running(tmp_path / "pids") == []


@needs_linux
@pytest.mark.parametrize("job_template", ["{}", "setsid {}", "sleep 0.3; setsid -f {}"])
def test_the_jobs_of_the_shell_that_became_floe_are_left_alone(tmp_path, job_template):
    job = job_template.format("sh -c 'echo $$ > pid; exec sleep 60'")
    command = check_command("import time; time.sleep(0.1); print(-1)", "--runs 9 --game cards")
    script = f"({job}) >/dev/null 2>&1 & exec {shlex.join(command)} > >(tee log)"
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    floe = subprocess.run(["bash", "-c", script], cwd=tmp_path, env=environment, capture_output=True)
    assert floe.returncode == 1
    assert b"A wrong answer" in floe.stdout
    os.kill(int((tmp_path / "pid").read_text()), signal.SIGKILL)  # This raises an error if the job is gone.
