"""Trying inputs on a program until one fails, and then finding the smallest that fails in the same way."""

import time
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from core.checking import program
from core.checking.inputs import Bounds, Cases, Values, inputs_to_try
from core.checking.judge import Judge, agree
from core.checking.shrinking import OutOfTimeError, shrink_cases

PASSED, WRONG, CRASHED, TIMEOUT = "passed", "wrong", "crashed", "timeout"
_SHRINKING_SECONDS, _MOST_TIMEOUTS = 20, 6
LONGEST_KEPT, _MOST_SHOWN = 1000, 1000  # values of a remembered input, and characters of an answer


class Trial(NamedTuple):
    rows: Cases
    verdict: str
    expected: str
    got: str
    errors: str
    status: int | None

    @property
    def failing_case(self) -> int:
        """The first whose answer is wrong or missing, or else the last."""
        words, answers = self.got.split(), [line.split() for line in self.expected.splitlines()]
        wrong = (at for at, answer in enumerate(answers) if words[at * len(answer) :][: len(answer)] != answer)
        return next(wrong, len(answers) - 1)

    @property
    def row(self) -> Values:
        return self.rows[self.failing_case]


class Coverage(NamedTuple):
    """What has been tried."""

    bounds: Bounds | None = None
    several: int = 0  # inputs of more than one case

    def with_input(self, rows: Cases) -> "Coverage":
        sizes, values = list(map(len, rows)), [limit(row) for row in rows for limit in (min, max)]
        if known := self.bounds:
            sizes, values = [*sizes, known.fewest, known.most], [*values, known.least, known.greatest]
        return Coverage(Bounds(min(sizes), max(sizes), min(values), max(values)), self.several + (len(rows) > 1))


class Checker:
    def __init__(self, judge: Judge, command: list[str], seconds: float, bounds: Bounds, seed: int) -> None:
        self.judge, self.command, self.seconds, self.bounds = judge, command, seconds, bounds
        self.random = Random(seed)
        self.trials: dict[Cases, Trial] = {}
        self.runs, self.coverage, self.has_printed = 0, Coverage(), False

    def trial(self, rows: Cases) -> Trial:
        return self.trials.get(rows) or self._run(rows)

    def _run(self, rows: Cases) -> Trial:
        expected = self.judge.output_of(rows)
        run = program.run(self.command, self.judge.input_of(rows), self.seconds)
        if run.flooded:
            verdict = WRONG
        elif run.status != 0:
            verdict = TIMEOUT if run.status is None else CRASHED
        else:
            verdict = PASSED if agree(expected, run.output) else WRONG
        if len(got := run.output.strip()) > _MOST_SHOWN:
            got = f"{got[:_MOST_SHOWN]}..."
        trial = Trial(rows, verdict, expected, got, run.errors, run.status)
        self.has_printed |= bool(got)
        if sum(map(len, rows)) <= LONGEST_KEPT and len(self.trials) < 20_000:
            self.trials[rows] = trial
        return trial

    def first_failure(self, runs: int, on_run: Callable[[], object]) -> Trial | None:
        for rows in inputs_to_try(self.bounds, runs, self.judge.has_cases, self.random):
            trial = self._run(rows)
            self.runs, self.coverage = self.runs + 1, self.coverage.with_input(rows)
            on_run()
            if trial.verdict != PASSED:
                return trial
        return None

    def shrink(self, failure: Trial) -> Trial:
        """Each time-out costs the whole time limit, so only a few are waited for."""
        deadline, timeouts, smallest = time.monotonic() + _SHRINKING_SECONDS + 4 * self.seconds, 0, failure

        def fails(rows: Cases) -> bool:
            nonlocal timeouts, smallest
            if time.monotonic() > deadline or timeouts >= _MOST_TIMEOUTS * max(1, 2 / self.seconds):
                raise OutOfTimeError
            trial = self.trial(rows)
            timeouts += trial.verdict == TIMEOUT
            smallest = trial if trial.verdict == failure.verdict else smallest
            return smallest is trial

        shrink_cases(failure.rows, self.bounds, fails, self.random)
        return smallest
