"""Making a failing input smaller: fewer cases, shorter rows and lower values, for as long as it still fails."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations, product
from random import Random

from core.checking.inputs import Bounds, Cases, Values, random_row

_SHORT = 14  # up to here there are few enough candidates to try them all
_FRESH_TRIES = 64  # at each shorter size


class OutOfTimeError(Exception):
    """`fails` raises it to end the shrinking with the smallest input so far."""


def shrink_cases(rows: Cases, bounds: Bounds, fails: Callable[[Cases], bool], random: Random) -> None:
    """The last input that `fails` accepts is the smallest."""

    def fails_with(place: int, row: Values) -> bool:
        return fails((*rows[:place], row, *rows[place + 1 :]))

    with suppress(OutOfTimeError):
        before = None
        while before != rows:
            before = rows = _fewer_cases(rows, fails)
            for place in reversed(range(len(rows))):
                row = Shrinker(rows[place], bounds, partial(fails_with, place), random).run()
                rows = (*rows[:place], row, *rows[place + 1 :])
            if len(rows) == 1:
                break


def _fewer_cases(rows: Cases, fails: Callable[[Cases], bool]) -> Cases:
    """One alone if that can be, since its fault is then none of the others' making."""
    if len(rows) > 1 and (alone := next((row for row in sorted(rows, key=len) if fails((row,))), None)):
        return (alone,)
    for place in reversed(range(len(rows))):
        if len(rows) > 2 and fails(fewer := rows[:place] + rows[place + 1 :]):
            rows = fewer
    return rows


class Shrinker:
    def __init__(self, row: Values, bounds: Bounds, fails: Callable[[Values], bool], random: Random) -> None:
        self.row = row
        self._bounds, self._fails, self._random = bounds, fails, random

    def run(self) -> Values:
        self._take((self._bounds.simplest,) * len(self.row))  # a long row may use up the time on its length
        before = None
        while before != self.row:
            before = self.row
            self._shorten()
            self._lower_values()
            if before == self.row:
                any(map(self._take, self._fresh_shorter_rows()))
        return self.row

    def _take(self, row: Values) -> bool:
        """Only a row that is simpler, so that this ends."""
        is_allowed = len(row) >= self._bounds.fewest and self._cost(row) < self._cost(self.row)
        if is_allowed and self._fails(row):
            self.row = row
        return self.row is row

    def _cost(self, row: Values) -> tuple[int, int]:
        return len(row), sum(abs(value - self._bounds.simplest) for value in row)

    def _shorten(self) -> None:
        length = len(self.row) // 2
        while length:
            start = 0
            while start + length <= len(self.row):
                if not self._take(self.row[:start] + self.row[start + length :]):
                    start += length if len(self.row) > _SHORT else 1
            length = 2 if length in (3, 5) else length // 2  # two at once keeps the turn order
        if len(row := self.row) <= _SHORT:
            pairs = combinations(range(len(row)), 2)
            any(self._take(tuple(value for place, value in enumerate(row) if place not in pair)) for pair in pairs)

    def _lower_values(self) -> None:
        """All together, then equal ones together, since a tie survives only that; then singly, and in pairs."""
        places = range(len(self.row))
        self._scale_down()
        self._lower(list(places))
        for value in dict.fromkeys(self.row):
            self._lower([place for place in places if self.row[place] == value])
        for group in (*combinations(places, 1), *combinations(places if len(places) <= _SHORT // 2 else (), 2)):
            self._lower(list(group))

    def _scale_down(self) -> None:
        simplest = self._bounds.simplest
        ranks = sorted({abs(value - simplest) for value in self.row} | {0})
        self._take(tuple(simplest + _sign(value - simplest) * ranks.index(abs(value - simplest)) for value in self.row))
        while self._take(tuple(simplest + int((value - simplest) / 2) for value in self.row)):
            pass

    def _lower(self, places: list[int]) -> None:
        """Move those values towards the simplest by one amount, as large as a halving search finds."""
        simplest, chosen = self._bounds.simplest, set(places)
        step = min((abs(self.row[place] - simplest) for place in places), default=0)
        while step:
            row = tuple(v - step * _sign(v - simplest) if at in chosen else v for at, v in enumerate(self.row))
            step = min(step, *(abs(row[place] - simplest) for place in places)) if self._take(row) else step // 2

    def _fresh_shorter_rows(self) -> Iterator[Values]:
        """The smallest failure need not be a part of the one that was found."""
        bounds = self._bounds
        values = range(bounds.least, bounds.greatest + 1)
        for size in range(bounds.fewest, min(len(self.row), _SHORT)):
            if len(values) ** size <= 2 * _FRESH_TRIES:
                yield from product(values, repeat=size)
            else:
                yield from (random_row(bounds, size, self._random) for _ in range(_FRESH_TRIES))


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
