"""Finds where the rows lie among the numbers of a text. docs/files.md has the layouts as a table."""

from array import array

from core.files.text.rows import Numbers, Rows, bare_row, row_per_line
from core.model.game import AnyRowGame
from core.model.rules import Limits
from core.model.scanner import case_starts, first_case_off_lines


def find_rows(numbers: Numbers, game: AnyRowGame, layout: str | None) -> Rows | None:
    """By the first layout that fits. None if the numbers disagree with their count."""
    has_count_above = numbers.is_alone(0) and numbers.first_counts_the_rest and not numbers.is_column
    if layout == "lines":
        return row_per_line(numbers)
    if not layout and numbers.lists:
        starts = row_per_line(numbers).starts
        fits = len(starts) - 1 == numbers.lists or (starts[-1 - numbers.lists], numbers.values[0]) == (1, numbers.lists)
        return Rows(numbers, starts[-1 - numbers.lists :], counted=False) if fits else None
    if layout == "bare" or (not layout and numbers.is_list and not has_count_above):
        return bare_row(numbers)
    may_be_cases = not layout and game.notation.has_cases and numbers.starts_as_cases
    if numbers.first_counts_the_rest and not (may_be_cases and _goes_on_as_cases(numbers, game.rules.limits)):
        return Rows(numbers, array("i", [0, len(numbers)]))
    if cases := counted_cases(numbers, game.rules.limits, by_lines=not layout):
        return cases
    return None if layout or numbers.is_alone(0) else bare_row(numbers)


def follow_counts(numbers: Numbers, limits: Limits, first: int = 1) -> "array[int]":
    """Where each case starts, as far as their counts lead. `first` is 0 if no count of cases stands above them."""
    return case_starts(numbers.values, first, numbers.values[0] if first else len(numbers), limits.fewest, limits.most)


def counted_cases(numbers: Numbers, limits: Limits, by_lines: bool = True) -> Rows | None:
    """Counted rows under their own count. They need none if they end on a lone 0, or fill a line each."""
    starts_line = numbers.starts_line
    for first in (1, 0) if numbers.is_alone(0) or not by_lines else (0,):
        rows = Rows(numbers, follow_counts(numbers, limits, first))
        left_over = numbers.values[rows.starts[-1] : rows.starts[-1] + 2].tolist()
        on_lines = first_case_off_lines(rows.starts, starts_line) < 0 or all(starts_line[at] for at in rows.starts)
        if first:
            fits = len(rows) == numbers.values[0] and (not left_over or (left_over == [0] and numbers.is_alone(0)))
        else:
            fits = left_over == [0] or (not left_over and on_lines and starts_line.count(1) == len(rows.starts))
        if rows and fits and (on_lines or not by_lines):
            return rows
    return None


def _goes_on_as_cases(numbers: Numbers, limits: Limits) -> bool:
    """The count of cases may by chance be how many numbers follow."""
    starts = follow_counts(numbers, limits)
    ends_so = starts[-1] == len(numbers) or (numbers.is_alone(starts[-1]) and numbers.values[starts[-1]] > 0)
    return ends_so and first_case_off_lines(starts, numbers.starts_line) < 0
