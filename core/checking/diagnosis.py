"""What may have caused a failure. Each guess is tested on the program before the user is told."""

import time

from core.checking import slips
from core.checking.checker import MOST_CACHED_VALUES, PASSED, TIMEOUT, WRONG, Checker, Trial
from core.checking.inputs import Values, default_bounds, inputs_to_try, random_row
from core.checking.judge import Judge, judges_grouped_by_input, outputs_agree
from core.checking.program import run_program

_SECONDS_PER_STEP = 10

# These limit the search for more rows that fail as the smallest one does.
_WANTED_FAILING_ROWS = 6
_MOST_SEARCHED_ROWS = 150
_MOST_COMPARED_ROWS = 12  # A slip is compared with so many failing rows, and with as many passing ones.

# A probe is a further input on which a guess must hold.
_MOST_PROBES = 60
_FEWEST_PROBES = 12  # These are run even if they take too long.
_PROBES_FOR_ONE_SLIP = 24  # These are enough once only one slip is left.


def likely_causes(checker: Checker, failure: Trial) -> list[str]:
    """Return a paragraph for each likely cause of a shrunk failure. The list is empty if no guess holds."""
    causes = [_input_or_output_cause(checker, failure)]
    if checker.has_printed and len(failure.rows) == 1:
        causes.append(_slip_cause(checker, failure))
    return [cause for cause in causes if cause]


def _input_or_output_cause(checker: Checker, failure: Trial) -> str:
    """Return a paragraph if the program has another judge's format, is silent or mixes up cases, and otherwise ""."""
    has_several_cases = len(failure.rows) > 1
    answers_each_case = has_several_cases and len(failure.printed.split()) == len(failure.expected.split())
    if not answers_each_case:
        judge = _find_accepting_judge(checker, failure)
        if judge:
            return _advise_judge(judge, instead_of=checker.judge)
    if not checker.has_printed:
        return "Your program printed nothing on any input. It must read standard input and write standard output."
    if has_several_cases and all(checker.trial((row,)).verdict == PASSED for row in failure.rows):
        return f"Each of these cases alone gets the right answer. {_describe_fault_between_cases(failure)}"
    return ""


def _describe_fault_between_cases(failure: Trial) -> str:
    """Return a sentence on why cases that pass alone fail together."""
    printed_words = failure.printed.split()
    expected_words = failure.expected.split()
    if failure.verdict == TIMEOUT:
        return "Either together they take too long, or something is not cleared between cases."
    if failure.verdict == WRONG and "".join(printed_words) == "".join(expected_words):
        return "Together their answers run into one another: end each with a line break."
    if failure.verdict == WRONG and len(printed_words) < len(expected_words):
        return "Together they get too few answers: print one for each case."
    return "So something is left over from an earlier case: most likely a table that is not cleared between cases."


def _find_accepting_judge(checker: Checker, failure: Trial) -> Judge | None:
    """Return a judge with another format that accepts the program, or None if there is none."""
    for judges in judges_grouped_by_input():
        if checker.judge in judges:
            # The failure had these judges' input, so it rules out some of them without another run.
            judges = [judge for judge in judges if _accepts(judge, failure)]
        accepting = _judges_that_accept_probes(checker, judges)
        if accepting:
            return accepting[0]
    return None


def _accepts(judge: Judge, trial: Trial) -> bool:
    """Return whether the trial's program exited with status 0, and printed what `judge` expects."""
    return trial.exit_status == 0 and outputs_agree(judge.expected_output(trial.rows), trial.printed)


def _judges_that_accept_probes(checker: Checker, judges: list[Judge]) -> list[Judge]:
    """Run the program on more inputs, and return the judges that accept every output. They must share an input."""
    if not judges:
        return []
    input_judge = judges[0]
    bounds = default_bounds(input_judge.game)
    if input_judge.game is checker.judge.game:
        bounds = checker.bounds._replace(max_size=min(checker.bounds.max_size, bounds.max_size))
    deadline = time.monotonic() + _SECONDS_PER_STEP
    probes = list(inputs_to_try(bounds, _MOST_PROBES, input_judge.has_cases, checker.random))
    probes.reverse()  # The random inputs go first, since they tell the most.
    for probes_done, rows in enumerate(probes, 1):
        run = run_program(checker.command, input_judge.input_text(rows), checker.time_limit)
        if run.exit_status != 0:
            return []
        judges = [judge for judge in judges if outputs_agree(judge.expected_output(rows), run.output)]
        if not judges or _is_out_of_time(probes_done, deadline):
            break
    return judges


def _is_out_of_time(probes_done: int, deadline: float) -> bool:
    """Return whether the deadline has passed and at least _FEWEST_PROBES probes have been run."""
    return probes_done >= _FEWEST_PROBES and time.monotonic() > deadline


def _advise_judge(judge: Judge, instead_of: Judge) -> str:
    """Return a paragraph that names the options with which to check against `judge`."""
    options = " ".join(judge.options(instead_of)) or f"--game {judge.game.id}"
    must_drop_single = instead_of.needs_single_option and judge.has_cases
    without = ", without `--single`" if must_drop_single else ""
    return f"It answers like `{options}`{without}. If that is what your judge asks for, check it that way."


def _slip_cause(checker: Checker, failure: Trial) -> str:
    """Return a paragraph on a known slip or an overflow that explains several failing rows, or "" if none does."""
    is_wrong_answer = failure.verdict == WRONG and failure.exit_status is not None
    if not is_wrong_answer or len(failure.failing_row) > MOST_CACHED_VALUES:
        return ""
    short_failing_rows = _find_failing_rows_like(checker, failure.failing_row)
    trial_by_row = {rows[0]: trial for rows, trial in checker.cached_trials.items() if len(rows) == 1}
    wrong_rows = [row for row, trial in trial_by_row.items() if trial.verdict == WRONG]
    passed_rows = [row for row, trial in trial_by_row.items() if trial.verdict == PASSED]

    failing_rows = [row for row in dict.fromkeys(short_failing_rows + wrong_rows) if row in trial_by_row]
    failing_rows = failing_rows[:_MOST_COMPARED_ROWS]
    compared_rows = failing_rows + passed_rows[-_MOST_COMPARED_ROWS:]
    printed_by_row = {row: _printed_line(trial_by_row[row]) for row in compared_rows}
    suspects = slips.slips_that_explain(checker.judge, printed_by_row, failing_rows)
    confirmed = _confirm_on_longer_rows(checker, suspects)
    if confirmed:
        return slips.describe_slips(confirmed)
    return slips.describe_overflow(failing_rows)


def _find_failing_rows_like(checker: Checker, smallest_row: Values) -> list[Values]:
    """Return `smallest_row`, followed by a few random rows of about its size that also get a wrong answer."""
    deadline = time.monotonic() + _SECONDS_PER_STEP
    failing_rows = [smallest_row]
    for _ in range(_MOST_SEARCHED_ROWS):
        if len(failing_rows) >= _WANTED_FAILING_ROWS or time.monotonic() >= deadline:
            break
        size = min(checker.bounds.max_size, len(smallest_row) + checker.random.randrange(3))
        row = random_row(checker.bounds, size, checker.random)
        if checker.trial((row,)).verdict == WRONG and row not in failing_rows:
            failing_rows.append(row)
    return failing_rows


def _confirm_on_longer_rows(checker: Checker, suspects: list[slips.Slip]) -> list[slips.Slip]:
    """Return the suspects that also explain the program on longer rows. On the shortest, different slips look alike."""
    bounds = checker.bounds
    longest = max(bounds.min_size, min(bounds.max_size, slips.LONGEST_SEARCHED_ROW))
    sizes = range(max(bounds.min_size, longest - 2), longest + 1)
    deadline = time.monotonic() + _SECONDS_PER_STEP
    for probes_done in range(_MOST_PROBES):
        is_one_left = len({slip.description for slip in suspects}) == 1
        is_confirmed = is_one_left and probes_done >= _PROBES_FOR_ONE_SLIP
        if not suspects or is_confirmed or _is_out_of_time(probes_done, deadline):
            break
        row = random_row(bounds, sizes[probes_done % len(sizes)], checker.random)
        printed = _printed_line(checker.trial((row,)))
        suspects = [slip for slip in suspects if slip.could_print(row, printed)]
    return suspects


def _printed_line(trial: Trial) -> str:
    """Return the program's output with single spaces between its words, as a prediction has it."""
    return " ".join(trial.printed.split())
