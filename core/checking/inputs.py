"""The inputs to try: small rows first, with edge values at each size, then random ones, and at times several cases."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from core.model.game import AnyRowGame

Values = tuple[int, ...]  # These are the numbers of one row.
Cases = tuple[Values, ...]  # These are the rows of one input.

_LONGEST_SHORT_ROW = 12  # Every size up to this one is tried, and beyond it the size doubles.
_ROWS_PER_SIZE = 7  # Each size gets six edge rows and a random one.
_SEVERAL_CASES_INTERVAL = 4  # One input in so many has several cases.
_CASE_COUNTS = (3, 8, 12, 20)
_CHANCE_OF_EQUAL_SIZES = 0.25
_CHANCE_OF_FEW_VALUES = 0.25


class Bounds(NamedTuple):
    """The limits of a row's length and of its values, all inclusive."""

    min_size: int
    max_size: int
    min_value: int
    max_value: int

    @property
    def simplest_value(self) -> int:
        """The allowed value that is nearest to 0."""
        return max(self.min_value, min(0, self.max_value))


def default_bounds(game: AnyRowGame) -> Bounds:
    """Return the bounds that `floe check` uses for a game when no option sets them."""
    min_value, max_value = game.dealer.usual_values
    return Bounds(game.rules.limits.fewest_cells, game.dealer.usual_check_size, min_value, max_value)


def inputs_to_try(bounds: Bounds, count: int, has_cases: bool, random: Random) -> Iterator[Cases]:
    """Yield `count` inputs. Each is a single row, unless `has_cases` allows some to have several.

    The second input has several cases, so that even a short check tries them, and more follow at regular intervals.
    """
    runs_with_several = range(1, count, _SEVERAL_CASES_INTERVAL) if has_cases else range(0)
    single_rows = rows_to_try(bounds, count - len(runs_with_several), random)
    for run in range(count):
        if run in runs_with_several:
            yield _several_cases(bounds, random)
        else:
            yield (next(single_rows),)


def _several_cases(bounds: Bounds, random: Random) -> Cases:
    """Return several random rows, which are short so that the program stays within its time limit."""
    sizes: Sequence[int] = range(bounds.min_size, min(bounds.max_size, _LONGEST_SHORT_ROW) + 1)
    if random.random() < _CHANCE_OF_EQUAL_SIZES:
        sizes = [random.choice(sizes)]  # Rows of one size share the whole of a table that is not cleared.
    case_count = random.choice(_CASE_COUNTS)
    return tuple(random_row(bounds, random.choice(sizes), random) for _ in range(case_count))


def rows_to_try(bounds: Bounds, count: int, random: Random) -> Iterator[Values]:
    """Yield `count` rows: edge rows of growing size first, and then random rows."""
    return islice(_endless_rows(bounds, _edge_sizes(bounds, count), random), count)


def _edge_sizes(bounds: Bounds, row_count: int) -> list[int]:
    """Return the sizes that get edge rows, in rising order. The largest allowed size is always among them.

    Sizes are left out if the edge rows would otherwise be more than half of `row_count`.
    """
    sizes = list(range(bounds.min_size, min(bounds.max_size, _LONGEST_SHORT_ROW)))
    long_size = _LONGEST_SHORT_ROW
    while long_size < bounds.max_size:
        sizes.append(long_size)
        long_size *= 2
    most_sizes = max(2, row_count // (2 * _ROWS_PER_SIZE))
    return [*sizes[: most_sizes - 1], bounds.max_size]


def _endless_rows(bounds: Bounds, edge_sizes: list[int], random: Random) -> Iterator[Values]:
    """Yield the edge rows and one random row for each of `edge_sizes`, and then random rows for ever."""
    for size in edge_sizes:
        rows = [*_edge_rows(bounds, size, random), random_row(bounds, size, random)]
        yield from dict.fromkeys(rows)  # Narrow bounds make some of the rows equal.
    while True:
        max_size = random.choice([min(bounds.max_size, _LONGEST_SHORT_ROW), bounds.max_size])
        yield random_row(bounds, random.randint(bounds.min_size, max_size), random)


def _edge_rows(bounds: Bounds, size: int, random: Random) -> Iterator[Values]:
    """Yield rows of the extreme values, and then two symmetric rows, which often end in a tie."""
    low = bounds.min_value
    high = bounds.max_value
    values = random_row(bounds, size, random)
    yield (low,) * size
    yield (high,) * size
    yield tuple(low if cell % 2 else high for cell in range(size))
    yield tuple(high if cell % 2 else low for cell in range(size))
    yield tuple(values[min(cell, size - 1 - cell)] for cell in range(size))  # This row is its own mirror image.
    yield tuple(values[cell // 2] for cell in range(size))  # This row is made of equal pairs.


def random_row(bounds: Bounds, size: int, random: Random) -> Values:
    """Return a row of `size` random values within the bounds."""
    low = bounds.min_value
    high = bounds.max_value
    if random.random() < _CHANCE_OF_FEW_VALUES:
        # Values from the whole of a wide range would hardly ever give a tie or an extreme.
        simplest = bounds.simplest_value
        candidates = [low, high, simplest, min(high, simplest + 1), random.randint(low, high)]
        return tuple(random.choices(random.sample(candidates, 3), k=size))
    return tuple(random.randint(low, high) for _ in range(size))
