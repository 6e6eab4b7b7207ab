"""Trying inputs on a program until one fails, and then finding the smallest that fails in the same way."""

import time
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from core.checking.inputs import Bounds, Cases, Values, inputs_to_try
from core.checking.judge import Judge, outputs_agree
from core.checking.program import Run, run_program
from core.checking.shrinking import OutOfTimeError, shrink_cases

# `floe check --json` prints the verdicts in these words.
PASSED = "passed"
WRONG = "wrong"
CRASHED = "crashed"
TIMEOUT = "timeout"

MOST_CACHED_VALUES = 1000  # The trial of a longer input is not cached.
_MOST_CACHED_TRIALS = 20_000
_MOST_KEPT_CHARACTERS = 1000  # A program's output is cut short at this length.

# Shrinking may take this many seconds, plus the time of a few runs that reach the time limit.
_SHRINKING_SECONDS = 20
_SHRINKING_EXTRA_RUNS = 4
# Each timeout costs the whole time limit, so shrinking waits for only a few, or for as many as fit in some seconds.
_TIMEOUTS_AWAITED = 6
_TIMEOUT_SECONDS_AWAITED = 12


class Trial(NamedTuple):
    """One input, what the program did with it, and the verdict."""

    rows: Cases
    verdict: str
    expected: str
    printed: str  # The output is trimmed, and cut short if it is long.
    errors: str  # Only the end of standard error is kept.
    exit_status: int | None  # This is None if Floe stopped the program.

    @property
    def failing_case(self) -> int:
        """The index of the first case whose answer is wrong or missing, or of the last case if there is none."""
        printed_words = self.printed.split()
        expected_lines = self.expected.splitlines()
        for case, line in enumerate(expected_lines):
            expected_words = line.split()
            start = case * len(expected_words)
            if printed_words[start : start + len(expected_words)] != expected_words:
                return case
        return len(expected_lines) - 1

    @property
    def failing_row(self) -> Values:
        """The row of `failing_case`."""
        return self.rows[self.failing_case]


class Coverage:
    """A summary of the inputs that have been tried."""

    def __init__(self) -> None:
        self.inputs = 0
        self.inputs_with_several_cases = 0
        self.bounds: Bounds | None = None  # These are the narrowest bounds that hold every row so far.

    def add(self, rows: Cases) -> None:
        """Count an input, and widen `bounds` to hold the lengths and the values of its rows."""
        self.inputs += 1
        if len(rows) > 1:
            self.inputs_with_several_cases += 1
        sizes = [len(row) for row in rows]
        extremes = [*map(min, rows), *map(max, rows)]
        if self.bounds:
            sizes += [self.bounds.min_size, self.bounds.max_size]
            extremes += [self.bounds.min_value, self.bounds.max_value]
        self.bounds = Bounds(min(sizes), max(sizes), min(extremes), max(extremes))


class Checker:
    """A program under test, with the judge that it must satisfy and what it has done so far."""

    def __init__(self, judge: Judge, command: list[str], time_limit: float, bounds: Bounds, seed: int) -> None:
        self.judge = judge
        self.command = command
        self.time_limit = time_limit  # One run may take this many seconds.
        self.bounds = bounds
        self.random = Random(seed)
        self.cached_trials: dict[Cases, Trial] = {}
        self.coverage = Coverage()  # This covers only the inputs that `first_failure` tries.
        self.has_printed = False  # The program has printed something for some input.

    def first_failure(self, runs: int, after_each_run: Callable[[], object]) -> Trial | None:
        """Try up to `runs` inputs, and return the first trial that fails, or None if all pass."""
        for rows in inputs_to_try(self.bounds, runs, self.judge.has_cases, self.random):
            trial = self._run_trial(rows)
            self.coverage.add(rows)
            after_each_run()
            if trial.verdict != PASSED:
                return trial
        return None

    def shrink(self, failure: Trial) -> Trial:
        """Return the trial of the smallest input with the same verdict that is found in the time allowed."""
        deadline = time.monotonic() + _SHRINKING_SECONDS + _SHRINKING_EXTRA_RUNS * self.time_limit
        most_timeouts = max(_TIMEOUTS_AWAITED, _TIMEOUT_SECONDS_AWAITED / self.time_limit)
        timeouts = 0
        smallest = failure

        def fails_alike(rows: Cases) -> bool:
            nonlocal timeouts, smallest
            if time.monotonic() > deadline or timeouts >= most_timeouts:
                raise OutOfTimeError
            trial = self.trial(rows)
            if trial.verdict == TIMEOUT:
                timeouts += 1
            if trial.verdict != failure.verdict:
                return False
            smallest = trial
            return True

        shrink_cases(failure.rows, self.bounds, fails_alike, self.random)
        return smallest

    def trial(self, rows: Cases) -> Trial:
        """Return the trial of an input, running the program only if that trial is not cached."""
        if rows in self.cached_trials:
            return self.cached_trials[rows]
        return self._run_trial(rows)

    def _run_trial(self, rows: Cases) -> Trial:
        """Run the program on an input and judge its output. Cache the trial if there is room."""
        expected = self.judge.expected_output(rows)
        run = run_program(self.command, self.judge.input_text(rows), self.time_limit)
        printed = run.output.strip()
        if printed:
            self.has_printed = True
        if len(printed) > _MOST_KEPT_CHARACTERS:
            printed = f"{printed[:_MOST_KEPT_CHARACTERS]}..."
        trial = Trial(rows, _verdict(run, expected), expected, printed, run.errors, run.exit_status)
        is_short = sum(map(len, rows)) <= MOST_CACHED_VALUES
        if is_short and len(self.cached_trials) < _MOST_CACHED_TRIALS:
            self.cached_trials[rows] = trial
        return trial


def _verdict(run: Run, expected: str) -> str:
    """Return WRONG for a flood of output, TIMEOUT or CRASHED by the exit status, and else PASSED or WRONG."""
    if run.is_flood:
        return WRONG
    if run.exit_status is None:
        return TIMEOUT
    if run.exit_status != 0:
        return CRASHED
    return PASSED if outputs_agree(expected, run.output) else WRONG
