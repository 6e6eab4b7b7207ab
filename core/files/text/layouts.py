"""Finds where the rows lie among the numbers of a text. docs/files.md lists the layouts."""

from array import array

from core.files.text.rows import Numbers, Rows, bare_row, row_per_line
from core.model.game import AnyRowGame
from core.model.rules import Limits
from core.model.scanner import case_starts, first_case_with_count_not_alone

# These are the values of --layout.
COUNTED = "counted"
BARE = "bare"
LINES = "lines"


def find_rows(numbers: Numbers, game: AnyRowGame, layout: str | None) -> Rows | None:
    """Return the rows in the given layout, or else in the first that fits. None means that a count does not agree."""
    if layout == LINES:
        return row_per_line(numbers)
    if layout == BARE:
        return bare_row(numbers)
    if layout == COUNTED:
        return _read_number_by_number(numbers, game.rules.limits)
    return _rows_in_first_fitting_layout(numbers, game)


def _rows_in_first_fitting_layout(numbers: Numbers, game: AnyRowGame) -> Rows | None:
    """Return the rows that the lines and counts suggest. None means that a count does not agree."""
    limits = game.rules.limits
    if numbers.list_count:
        return _row_per_list(numbers)
    has_count_above = numbers.is_alone_on_line(0) and not numbers.is_column
    if numbers.is_list and not has_count_above:
        return bare_row(numbers)
    may_be_cases = game.notation.has_cases and numbers.starts_with_two_counts
    if numbers.first_counts_the_rest and not (may_be_cases and _goes_on_as_cases(numbers, limits)):
        return _one_counted_row(numbers)
    cases = counted_cases(numbers, limits)
    if cases or numbers.is_alone_on_line(0):
        return cases
    return bare_row(numbers)


def counted_cases(numbers: Numbers, limits: Limits) -> Rows | None:
    """Return the cases if each has its count and the lines show where each one starts, or else None."""
    if not numbers.is_alone_on_line(0):
        return _cases_with_counts_in_line(numbers, limits)
    if numbers.is_alone_on_line(1):
        attempts = (_cases_under_case_count, _cases_without_case_count)
    else:
        attempts = (_cases_without_case_count, _cases_under_case_count)
    for attempt in attempts:
        cases = attempt(numbers, limits)
        if cases:
            return cases
    return None


def follow_counts(numbers: Numbers, limits: Limits, has_case_count: bool = True) -> "array[int]":
    """Step from each case's count to the next, and return the index of each count and then of where that stopped.

    With `has_case_count`, the very first number says how many cases follow.
    """
    if has_case_count:
        return case_starts(numbers.values, 1, numbers.values[0], limits.fewest_cells, limits.most_cells)
    return case_starts(numbers.values, 0, len(numbers), limits.fewest_cells, limits.most_cells)


def _one_counted_row(numbers: Numbers) -> Rows:
    """Return the numbers as one row, whose count is the first number."""
    return Rows(numbers, array("i", [0, len(numbers)]))


def _row_per_list(numbers: Numbers) -> Rows | None:
    """Return a row for each list in brackets, or None if anything but their count stands before the lists."""
    line_starts = row_per_line(numbers).starts
    list_starts = line_starts[-1 - numbers.list_count :]
    are_all_in_lists = len(line_starts) - 1 == numbers.list_count
    are_under_their_count = list_starts[0] == 1 and numbers.values[0] == numbers.list_count
    if are_all_in_lists or are_under_their_count:
        return Rows(numbers, list_starts, has_counts=False)
    return None


def _read_number_by_number(numbers: Numbers, limits: Limits) -> Rows | None:
    """Return the rows as a judge's program would read them, whatever the lines, or None if the counts do not agree."""
    if numbers.first_counts_the_rest:
        return _one_counted_row(numbers)

    cases = Rows(numbers, follow_counts(numbers, limits))
    reaches_the_end = cases.starts[-1] == len(numbers) or (_ends_on_zero(cases) and numbers.is_alone_on_line(0))
    if cases and len(cases) == numbers.values[0] and reaches_the_end:
        return cases

    cases = Rows(numbers, follow_counts(numbers, limits, has_case_count=False))
    if cases and _uses_every_number(cases):
        return cases
    return None


def _cases_under_case_count(numbers: Numbers, limits: Limits) -> Rows | None:
    """Return the cases if the first number says how many there are and each starts a line, or else None."""
    cases = Rows(numbers, follow_counts(numbers, limits))
    if len(cases) == numbers.values[0] and _fit_the_lines(cases):
        return cases
    return None


def _cases_without_case_count(numbers: Numbers, limits: Limits) -> Rows | None:
    """Return cases that have a line for the count and one for the row, and no count of cases above them, or None."""
    cases = Rows(numbers, follow_counts(numbers, limits, has_case_count=False))
    if not _fit_the_lines(cases):
        return None
    if _are_counts_alone(numbers, cases.starts) and _count_lines(cases) == 2 * len(cases):
        return cases
    # A row may be wrapped only where a 0 marks the end. Otherwise cases that are cut off could fit by chance.
    if _ends_on_zero(cases) and not numbers.is_alone_on_line(1):
        return cases
    return None


def _cases_with_counts_in_line(numbers: Numbers, limits: Limits) -> Rows | None:
    """Return cases that each have their count on the row's own line, or None."""
    cases = Rows(numbers, follow_counts(numbers, limits, has_case_count=False))
    if not _fit_the_lines(cases):
        return None
    if _count_lines(cases) == len(cases) or _ends_on_zero(cases):
        return cases
    return None


def _fit_the_lines(cases: Rows) -> bool:
    """Tell whether there are cases, each starts a line, and no number is left over."""
    return bool(cases) and _uses_every_number(cases) and _each_starts_a_line(cases)


def _ends_on_zero(cases: Rows) -> bool:
    """Tell whether the only number after the last case is a 0, with which some judges mark the end."""
    numbers = cases.numbers
    return cases.starts[-1] == len(numbers) - 1 and numbers.values[-1] == 0


def _uses_every_number(cases: Rows) -> bool:
    """Tell whether nothing follows the last case, except perhaps a closing 0."""
    return cases.starts[-1] == len(cases.numbers) or _ends_on_zero(cases)


def _each_starts_a_line(cases: Rows) -> bool:
    """Tell whether each case starts on a new line, and the last one ends with its line."""
    if _are_counts_alone(cases.numbers, cases.starts):  # This is the usual layout, and quick to check.
        return True
    starts_line = cases.numbers.starts_line
    return all(starts_line[start] for start in cases.starts)


def _are_counts_alone(numbers: Numbers, starts: "array[int]") -> bool:
    """Tell whether each case's count has a line to itself, and the last case ends with its line."""
    return first_case_with_count_not_alone(starts, numbers.starts_line) < 0


def _count_lines(cases: Rows) -> int:
    """Return how many lines of numbers there are up to the end of the last case."""
    return cases.numbers.starts_line.count(True, 0, cases.starts[-1])


def _goes_on_as_cases(numbers: Numbers, limits: Limits) -> bool:
    """Tell whether the first number counts cases, although it happens to equal how many numbers follow it."""
    starts = follow_counts(numbers, limits)
    stop = starts[-1]
    stops_at_a_count = numbers.is_alone_on_line(stop) and numbers.values[stop] > 0
    return (stop == len(numbers) or stops_at_a_count) and _are_counts_alone(numbers, starts)
