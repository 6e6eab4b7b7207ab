"""What may have caused a failure. Each guess is tested on the program before it is told."""

import time
from collections.abc import Iterator

from core.checking import program, slips
from core.checking.checker import LONGEST_KEPT, PASSED, TIMEOUT, WRONG, Checker, Trial
from core.checking.inputs import inputs_to_try, random_row, usual_bounds
from core.checking.judge import Judge, agree, judges_by_input

_WITNESSES, _WITNESS_TRIES, _WITNESS_SECONDS = 6, 150, 10
_CONFIRMING_ROWS = 24
_PROBES, _FEWEST_PROBES, _PROBE_SECONDS = 60, 12, 10  # inputs that another judge must agree on


def diagnosis(checker: Checker, failure: Trial) -> Iterator[str]:
    """Sentences, for the smallest failure."""
    is_several = len(failure.rows) > 1
    reads_cases = is_several and len(failure.got.split()) == len(failure.expected.split())
    if not reads_cases and (judge := _other_judge(checker, failure)):
        yield _options_in_words(judge, checker.judge)
    elif not checker.has_printed:
        yield "Your program printed nothing on any input. It must read standard input and write standard output."
    elif is_several and all(checker.trial((row,)).verdict == PASSED for row in failure.rows):
        yield f"Each of these cases alone gets the right answer. {_slip_between_cases(failure)}"
    if checker.has_printed and not is_several and (slip := _known_slip(checker, failure)):
        yield slip


def _slip_between_cases(failure: Trial) -> str:
    got, expected = failure.got.split(), failure.expected.split()
    if failure.verdict == TIMEOUT:
        return "Either together they take too long, or something is not cleared between cases."
    if failure.verdict == WRONG and "".join(got) == "".join(expected):
        return "Together their answers run into one another: end each with a line break."
    if failure.verdict == WRONG and len(got) < len(expected):
        return "Together they get too few answers: print one for each case."
    return "So something is left over from an earlier case: most likely a table that is not cleared between cases."


def _other_judge(checker: Checker, failure: Trial) -> Judge | None:
    own = checker.judge
    for alike in judges_by_input():
        judges = [each for each in alike if own not in alike or _accepts(each, failure)]
        if judges and (judge := _agreeing(checker, judges)):
            return judge
    return None


def _accepts(judge: Judge, trial: Trial) -> bool:
    return trial.status == 0 and agree(judge.output_of(trial.rows), trial.got)


def _agreeing(checker: Checker, judges: list[Judge]) -> Judge | None:
    """Of judges that give the same input, one that accepts the program's answers."""
    game, has_cases, _ = judges[0]
    bounds = usual_bounds(game)
    if game is checker.judge.game:
        bounds = checker.bounds._replace(most=min(checker.bounds.most, bounds.most))
    deadline = time.monotonic() + _PROBE_SECONDS
    inputs = list(inputs_to_try(bounds, _PROBES, has_cases, checker.random))
    for done, rows in enumerate(reversed(inputs), 1):  # the random ones first, since they tell the most
        run = program.run(checker.command, judges[0].input_of(rows), checker.seconds)
        judges = [each for each in judges if run.status == 0 and agree(each.output_of(rows), run.output)]
        if not judges or (done >= _FEWEST_PROBES and time.monotonic() > deadline):
            break
    return next(iter(judges), None)


def _options_in_words(judge: Judge, asked: Judge) -> str:
    named = " ".join(judge.options(asked)) or f"--game {judge.game.id}"
    without = ", without `--single`" if asked.is_single and judge.has_cases else ""
    return f"It answers like `{named}`{without}. If that is what your judge asks for, check it that way."


def _known_slip(checker: Checker, failure: Trial) -> str:
    """One that also explains other failing rows."""
    if failure.verdict != WRONG or failure.status is None or len(failure.row) > LONGEST_KEPT:
        return ""
    bounds, random = checker.bounds, checker.random
    deadline, witnesses = time.monotonic() + _WITNESS_SECONDS, {failure.row: None}
    for _ in range(_WITNESS_TRIES):
        if len(witnesses) < _WITNESSES and time.monotonic() < deadline:
            size = min(bounds.most, len(failure.row) + random.randrange(3))
            if checker.trial((row := random_row(bounds, size, random),)).verdict == WRONG:
                witnesses[row] = None
    trials = {rows[0]: trial for rows, trial in checker.trials.items() if len(rows) == 1}
    witnesses |= {row: None for row, trial in trials.items() if trial.verdict == WRONG}
    failing = [row for row in witnesses if row in trials][: 2 * _WITNESSES]
    passing = [row for row, trial in trials.items() if trial.verdict == PASSED][-2 * _WITNESSES :]
    printed = {row: " ".join(trials[row].got.split()) for row in failing + passing}
    suspects = slips.slips_that_explain(checker.judge.game, checker.judge.wanted, printed, failing)
    confirmed = _confirmed(checker, suspects)
    return slips.slips_in_words(confirmed) if confirmed else slips.overflow_in_words(failing)


def _confirmed(checker: Checker, suspects: list[slips.Slip]) -> list[slips.Slip]:
    """Return those that also explain the program on longer rows. On the shortest, different slips look alike."""
    bounds = checker.bounds
    longest = max(bounds.fewest, min(bounds.most, slips.LONGEST_SEARCHED))
    sizes = range(max(bounds.fewest, longest - 2), longest + 1)
    deadline = time.monotonic() + _WITNESS_SECONDS
    for done in range(_PROBES):
        is_one_left = len({slip.words for slip in suspects}) == 1
        is_out_of_time = done >= _FEWEST_PROBES and time.monotonic() > deadline
        if not suspects or is_out_of_time or (is_one_left and done >= _CONFIRMING_ROWS):
            break
        row = random_row(bounds, sizes[done % len(sizes)], checker.random)
        printed = " ".join(checker.trial((row,)).got.split())
        suspects = [slip for slip in suspects if slip.fits(row, printed)]
    return suspects
