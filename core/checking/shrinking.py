"""Making a failing input smaller: fewer cases, shorter rows and simpler values, for as long as it still fails."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations, product
from random import Random

from core.checking.inputs import Bounds, Cases, Values, random_row

# Rows up to these lengths have few enough candidates to try them all.
_LONGEST_SHORT_ROW = 14
_LONGEST_ROW_LOWERED_IN_PAIRS = 7
_FRESH_ROWS_PER_SIZE = 64


class OutOfTimeError(Exception):
    """The exception that a `fails` function raises to end the shrinking early."""


def shrink_cases(rows: Cases, bounds: Bounds, fails: Callable[[Cases], bool], random: Random) -> None:
    """Call `fails` on ever smaller versions of a failing input. The last one that it accepts is the smallest found."""

    def fails_with_row(case: int, row: Values) -> bool:
        return fails(_with_row(rows, case, row))

    with suppress(OutOfTimeError):
        while True:
            rows = _drop_cases(rows, fails)
            rows_before = rows
            for case in reversed(range(len(rows))):
                shrinker = RowShrinker(rows[case], bounds, partial(fails_with_row, case), random)
                rows = _with_row(rows, case, shrinker.shrink())
            if len(rows) == 1 or rows == rows_before:
                return


def _with_row(rows: Cases, case: int, row: Values) -> Cases:
    """Return the input with the row of one case replaced."""
    return (*rows[:case], row, *rows[case + 1 :])


def _drop_cases(rows: Cases, fails: Callable[[Cases], bool]) -> Cases:
    """Return the input without the cases that it does not need in order to fail."""
    if len(rows) == 1:
        return rows
    # A case that fails alone is best, since the other cases then have no part in its fault.
    for row in sorted(rows, key=len):
        if fails((row,)):
            return (row,)
    for case in reversed(range(len(rows))):
        other_rows = rows[:case] + rows[case + 1 :]
        if len(other_rows) > 1 and fails(other_rows):
            rows = other_rows
    return rows


class RowShrinker:
    """A search for the simplest row that still fails: the shortest, and then the one with the simplest values."""

    def __init__(self, row: Values, bounds: Bounds, fails: Callable[[Values], bool], random: Random) -> None:
        self._row = row  # This is the simplest failing row so far.
        self._bounds = bounds
        self._simplest = bounds.simplest_value
        self._fails = fails
        self._random = random

    def shrink(self) -> Values:
        """Simplify the row until no step helps, and return it."""
        # The values get one try first, because shortening a long row may use up all the time.
        self._try((self._simplest,) * len(self._row))
        while True:
            row_before = self._row
            self._remove_stretches()
            self._remove_two_cells()
            self._simplify_values()
            if self._row == row_before:
                # The smallest failure need not be a part of the one that was found.
                self._try_until_one_fails(self._fresh_shorter_rows())
            if self._row == row_before:
                return self._row

    def _try(self, row: Values) -> bool:
        """Keep a row if it is simpler than the present one and still fails. Return whether it was kept."""
        is_simpler = self._complexity(row) < self._complexity(self._row)  # This is why the search ends.
        if len(row) >= self._bounds.min_size and is_simpler and self._fails(row):
            self._row = row
            return True
        return False

    def _try_until_one_fails(self, rows: Iterable[Values]) -> None:
        """Try the rows in order, and stop at the first that is kept because it is simpler and still fails."""
        for row in rows:
            if self._try(row):
                return

    def _complexity(self, row: Values) -> tuple[int, int]:
        """Return a sort key: the row's length, and then how far its values are from the simplest value."""
        return len(row), sum(abs(value - self._simplest) for value in row)

    def _remove_stretches(self) -> None:
        """Try the row without each stretch of neighbouring cells, from half of the row down to one cell."""
        length = len(self._row) // 2
        while length:
            start = 0
            while start + length <= len(self._row):
                if not self._try(self._row[:start] + self._row[start + length :]):
                    start += length if len(self._row) > _LONGEST_SHORT_ROW else 1
            # A length of two is never skipped, since removing two cells keeps the order of turns.
            length = 2 if length == 3 else length // 2

    def _remove_two_cells(self) -> None:
        """Try a short row without each pair of its cells, until one such row fails."""
        row = self._row
        if len(row) > _LONGEST_SHORT_ROW:
            return
        pairs = combinations(range(len(row)), 2)
        self._try_until_one_fails(row[:left] + row[left + 1 : right] + row[right + 1 :] for left, right in pairs)

    def _simplify_values(self) -> None:
        """Try simpler values for all the cells together, then for equal cells, for single cells and for pairs."""
        cells = range(len(self._row))
        self._replace_values_by_ranks()
        self._halve_values()
        self._simplify_together(cells)
        for value in dict.fromkeys(self._row):  # A tie survives only if equal values change together.
            self._simplify_together([cell for cell in cells if self._row[cell] == value])
        for cell in cells:
            self._simplify_together([cell])
        if len(cells) <= _LONGEST_ROW_LOWERED_IN_PAIRS:
            for pair in combinations(cells, 2):
                self._simplify_together(pair)

    def _replace_values_by_ranks(self) -> None:
        """Try the row whose values are in the same order, but as near to the simplest value as that allows."""
        offsets = [value - self._simplest for value in self._row]
        distances = sorted({0, *map(abs, offsets)})
        ranks = {distance: rank for rank, distance in enumerate(distances)}
        self._try(tuple(self._simplest + _sign(offset) * ranks[abs(offset)] for offset in offsets))

    def _halve_values(self) -> None:
        """Move every value half way to the simplest value, for as long as the row still fails."""
        while True:
            halved = tuple(self._simplest + int((value - self._simplest) / 2) for value in self._row)
            if not self._try(halved):
                return

    def _simplify_together(self, cells: Sequence[int]) -> None:
        """Move the cells' values towards the simplest value by one amount, as large as a halving search finds."""
        step = self._largest_step(cells)
        while step:
            row = list(self._row)
            for cell in cells:
                row[cell] -= step * _sign(row[cell] - self._simplest)
            if self._try(tuple(row)):
                step = min(step, self._largest_step(cells))
            else:
                step //= 2

    def _largest_step(self, cells: Sequence[int]) -> int:
        """Return how far the cells' values can all move before one of them reaches the simplest value."""
        return min((abs(self._row[cell] - self._simplest) for cell in cells), default=0)

    def _fresh_shorter_rows(self) -> Iterator[Values]:
        """Yield unrelated rows of each shorter size: all of them where they are few, and otherwise random ones."""
        bounds = self._bounds
        values = range(bounds.min_value, bounds.max_value + 1)
        for size in range(bounds.min_size, min(len(self._row), _LONGEST_SHORT_ROW)):
            if len(values) ** size <= 2 * _FRESH_ROWS_PER_SIZE:
                yield from product(values, repeat=size)
            else:
                for _ in range(_FRESH_ROWS_PER_SIZE):
                    yield random_row(bounds, size, self._random)


def _sign(number: int) -> int:
    if number == 0:
        return 0
    return 1 if number > 0 else -1
