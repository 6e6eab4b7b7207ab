"""Trying rows on a program until one fails, and then finding the smallest that fails in the same way."""

import time
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from core.cancelling import Monitor
from core.checking import program, slips
from core.checking.inputs import Bounds, Values, random_row, rows_to_try
from core.checking.shrinking import OutOfTimeError, Shrinker
from core.model.deal import Row
from core.model.game import AnyRowGame
from core.study.answer_text import NEEDS_TOTALS, answer_text

PASSED, WRONG, CRASHED, TIMEOUT = "passed", "wrong", "crashed", "timeout"
_SHRINKING_SECONDS, _MOST_TIMEOUTS = 20, 6
_WITNESSES, _WITNESS_TRIES, _WITNESS_SECONDS = 6, 150, 10
_LONGEST_KEPT, _MOST_SHOWN = 1000, 1000  # values of a remembered row, and characters of an answer


class Trial(NamedTuple):
    row: Values
    verdict: str
    expected: str
    got: str
    errors: str
    status: int | None


class Checker:
    def __init__(
        self,
        game: AnyRowGame,
        wanted: str,
        has_cases: bool,
        command: list[str],
        seconds: float,
        bounds: Bounds,
        seed: int,
    ) -> None:
        self.game, self.wanted = game, wanted
        self._has_cases, self._command, self._seconds, self._bounds = has_cases, command, seconds, bounds
        self._random = Random(seed)
        self._trials: dict[Values, Trial] = {}
        self.runs = 0

    def input_of(self, row: Values) -> str:
        return "".join(self.game.notation.judge_lines([Row(row)], 1 if self._has_cases else None))

    def _try(self, row: Values) -> Trial:
        start, monitor = self.game.rules.start(Row(row)), Monitor()
        totals = self.game.solver.best_line(start, monitor).totals if self.wanted in NEEDS_TOTALS else ()
        expected = answer_text(self.game, self.wanted, self.game.solver.outcome(start, monitor), totals)
        run = program.run(self._command, self.input_of(row), self._seconds)
        if run.flooded:
            verdict = WRONG
        elif run.status != 0:
            verdict = TIMEOUT if run.status is None else CRASHED
        else:
            verdict = PASSED if run.output.split() == expected.split() else WRONG
        if len(got := run.output.strip()) > _MOST_SHOWN:
            got = f"{got[:_MOST_SHOWN]}..."
        trial = Trial(row, verdict, expected, got, run.errors, run.status)
        if len(row) <= _LONGEST_KEPT and len(self._trials) < 20_000:
            self._trials[row] = trial
        return trial

    def first_failure(self, runs: int, on_run: Callable[[], object]) -> Trial | None:
        for row in rows_to_try(self._bounds, runs, self._random):
            trial = self._try(row)
            self.runs += 1
            on_run()
            if trial.verdict != PASSED:
                return trial
        return None

    def shrink(self, failure: Trial) -> Trial:
        """Each time-out costs the whole time limit, so only a few are waited for."""
        deadline, timeouts, smallest = time.monotonic() + _SHRINKING_SECONDS + 4 * self._seconds, 0, failure

        def fails(row: Values) -> bool:
            nonlocal timeouts, smallest
            if time.monotonic() > deadline or timeouts >= _MOST_TIMEOUTS * max(1, 2 / self._seconds):
                raise OutOfTimeError
            trial = self._trials.get(row) or self._try(row)
            timeouts += trial.verdict == TIMEOUT
            smallest = trial if trial.verdict == failure.verdict else smallest
            return smallest is trial

        Shrinker(failure.row, self._bounds, fails, self._random).run()
        return smallest

    def diagnose(self, failure: Trial) -> str:
        """A guess at a wrong answer's cause, tested on other failing rows."""
        if failure.verdict != WRONG or failure.status is None or len(failure.row) > _LONGEST_KEPT:
            return ""
        bounds, deadline, witnesses = self._bounds, time.monotonic() + _WITNESS_SECONDS, {failure.row: None}
        for _ in range(_WITNESS_TRIES):
            if len(witnesses) < _WITNESSES and time.monotonic() < deadline:
                size = min(bounds.most, len(failure.row) + self._random.randrange(3))
                if self._try(row := random_row(bounds, size, self._random)).verdict == WRONG:
                    witnesses[row] = None
        witnesses |= {row: None for row, trial in self._trials.items() if trial.verdict == WRONG}
        failing = list(witnesses)[: 2 * _WITNESSES]
        passing = [row for row, trial in self._trials.items() if trial.verdict == PASSED][-2 * _WITNESSES :]
        printed = {row: " ".join(self._trials[row].got.split()) for row in failing + passing if row in self._trials}
        return slips.diagnosis(self.game, self.wanted, printed, [row for row in failing if row in printed])
