"""Finds where the rows lie among the numbers of a text. docs/files.md has the layouts as a table."""

from array import array

from core.files.text.rows import Numbers, Rows, bare_row, row_per_line
from core.model.game import AnyRowGame
from core.model.rules import Limits
from core.model.scanner import case_starts, first_case_off_lines

COUNTED, BARE, LINES = "counted", "bare", "lines"  # the values of --layout


def find_rows(numbers: Numbers, game: AnyRowGame, layout: str | None) -> Rows | None:
    """Return the rows by that layout, or else by the first that fits. None means that a count does not agree."""
    limits = game.rules.limits
    if layout == LINES:
        return row_per_line(numbers)
    if layout == BARE:
        return bare_row(numbers)
    if layout == COUNTED:
        return _number_by_number(numbers, limits)
    if numbers.lists:
        return _row_per_list(numbers)
    has_count_above = numbers.is_alone(0) and not numbers.is_column
    if numbers.is_list and not has_count_above:
        return bare_row(numbers)
    may_be_cases = game.notation.has_cases and numbers.starts_as_cases
    if numbers.first_counts_the_rest and not (may_be_cases and _goes_on_as_cases(numbers, limits)):
        return _one_counted_row(numbers)
    cases = counted_cases(numbers, limits)
    if cases or numbers.is_alone(0):
        return cases
    return bare_row(numbers)


def counted_cases(numbers: Numbers, limits: Limits) -> Rows | None:
    """Return the cases, if each has its count and the lines show where each one starts."""
    if not numbers.is_alone(0):
        return _cases_that_start_with_counts(numbers, limits)
    if numbers.is_alone(1):
        return _cases_under_their_count(numbers, limits) or _cases_to_the_end(numbers, limits)
    return _cases_to_the_end(numbers, limits) or _cases_under_their_count(numbers, limits)


def follow_counts(numbers: Numbers, limits: Limits, first: int = 1) -> "array[int]":
    """Return where each case starts, as far as the counts lead. `first` is 0 if no count of cases stands above."""
    promised = numbers.values[0] if first else len(numbers)
    return case_starts(numbers.values, first, promised, limits.fewest, limits.most)


def _one_counted_row(numbers: Numbers) -> Rows:
    return Rows(numbers, array("i", [0, len(numbers)]))


def _row_per_list(numbers: Numbers) -> Rows | None:
    starts = row_per_line(numbers).starts
    list_starts = starts[-1 - numbers.lists :]
    are_all_in_lists = len(starts) - 1 == numbers.lists
    are_under_their_count = list_starts[0] == 1 and numbers.values[0] == numbers.lists
    if are_all_in_lists or are_under_their_count:
        return Rows(numbers, list_starts, counted=False)
    return None


def _number_by_number(numbers: Numbers, limits: Limits) -> Rows | None:
    """Read as a judge's program does, whatever the lines."""
    if numbers.first_counts_the_rest:
        return _one_counted_row(numbers)
    under_count = Rows(numbers, follow_counts(numbers, limits))
    is_whole = under_count.starts[-1] == len(numbers) or (_ends_on_zero(under_count) and numbers.is_alone(0))
    if under_count and len(under_count) == numbers.values[0] and is_whole:
        return under_count
    to_the_end = Rows(numbers, follow_counts(numbers, limits, first=0))
    if to_the_end and _is_all_read(to_the_end):
        return to_the_end
    return None


def _cases_under_their_count(numbers: Numbers, limits: Limits) -> Rows | None:
    cases = Rows(numbers, follow_counts(numbers, limits))
    if len(cases) == numbers.values[0] and _fit_the_lines(cases):
        return cases
    return None


def _cases_to_the_end(numbers: Numbers, limits: Limits) -> Rows | None:
    """Return cases that have a line for the count and one for the row, and no count of cases above them."""
    cases = Rows(numbers, follow_counts(numbers, limits, first=0))
    if not _fit_the_lines(cases):
        return None
    has_counts_alone = first_case_off_lines(cases.starts, numbers.starts_line) < 0
    if has_counts_alone and _lines_filled_by(cases) == 2 * len(cases):
        return cases
    # A row may be wrapped only where a 0 marks the end. Otherwise cases that are cut off could fit by chance.
    if _ends_on_zero(cases) and not numbers.is_alone(1):
        return cases
    return None


def _cases_that_start_with_counts(numbers: Numbers, limits: Limits) -> Rows | None:
    """Return cases that each have their count on the row's own line."""
    cases = Rows(numbers, follow_counts(numbers, limits, first=0))
    if not _fit_the_lines(cases):
        return None
    if _lines_filled_by(cases) == len(cases) or _ends_on_zero(cases):
        return cases
    return None


def _fit_the_lines(cases: Rows) -> bool:
    """Tell whether there are cases, each starts a line, and no number is left over."""
    return bool(cases) and _is_all_read(cases) and _each_starts_a_line(cases)


def _ends_on_zero(cases: Rows) -> bool:
    numbers = cases.numbers
    return cases.starts[-1] == len(numbers) - 1 and numbers.values[-1] == 0


def _is_all_read(cases: Rows) -> bool:
    return cases.starts[-1] == len(cases.numbers) or _ends_on_zero(cases)


def _each_starts_a_line(cases: Rows) -> bool:
    starts_line = cases.numbers.starts_line
    has_counts_alone = first_case_off_lines(cases.starts, starts_line) < 0  # the usual layout, and quick to check
    return has_counts_alone or all(starts_line[start] for start in cases.starts)


def _lines_filled_by(cases: Rows) -> int:
    return cases.numbers.starts_line.count(1, 0, cases.starts[-1])


def _goes_on_as_cases(numbers: Numbers, limits: Limits) -> bool:
    """Tell whether a first number that equals how many follow does so by chance, and counts cases."""
    starts = follow_counts(numbers, limits)
    stop = starts[-1]
    stops_at_a_count = numbers.is_alone(stop) and numbers.values[stop] > 0
    return (stop == len(numbers) or stops_at_a_count) and first_case_off_lines(starts, numbers.starts_line) < 0
