"""The inputs to try: small rows first, with edge values at each size, then random ones, and at times several cases."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from core.model.game import AnyRowGame

Values = tuple[int, ...]
Cases = tuple[Values, ...]  # the rows of one input
_EVERY_SIZE_UP_TO = 12  # beyond it the size doubles
_ROWS_A_SIZE = 7
_SEVERAL_EVERY = 4  # inputs
_CASE_COUNTS = (3, 8, 12, 20)


class Bounds(NamedTuple):
    fewest: int
    most: int
    least: int
    greatest: int

    @property
    def simplest(self) -> int:
        """The value nearest 0."""
        return max(self.least, min(0, self.greatest))


def usual_bounds(game: AnyRowGame) -> Bounds:
    return Bounds(game.rules.limits.fewest, game.dealer.usual_check_size, *game.dealer.usual_values)


def inputs_to_try(bounds: Bounds, runs: int, has_cases: bool, random: Random) -> Iterator[Cases]:
    """Several cases come second, so that even a few runs have them, and regularly after that."""
    several = range(1, runs, _SEVERAL_EVERY) if has_cases else range(0)
    rows = rows_to_try(bounds, runs - len(several), random)
    return (_several_cases(bounds, random) if run in several else (next(rows),) for run in range(runs))


def _several_cases(bounds: Bounds, random: Random) -> Cases:
    """Short rows, to stay within the time limit. At times they are equally long, and so share a whole table."""
    sizes = range(bounds.fewest, min(bounds.most, _EVERY_SIZE_UP_TO) + 1)
    sizes = sizes[random.randrange(len(sizes)) :][:1] if random.random() < 0.25 else sizes
    return tuple(random_row(bounds, random.choice(sizes), random) for _ in range(random.choice(_CASE_COUNTS)))


def rows_to_try(bounds: Bounds, runs: int, random: Random) -> Iterator[Values]:
    """Half of the runs at most go to the edges. If that is too few for every size, the largest is among those kept."""
    sizes = [*range(bounds.fewest, min(bounds.most, _EVERY_SIZE_UP_TO))]
    sizes += [size for power in range(20) if (size := _EVERY_SIZE_UP_TO << power) < bounds.most] + [bounds.most]
    if (room := max(2, runs // (2 * _ROWS_A_SIZE))) < len(sizes):
        sizes = [*sizes[: room - 1], bounds.most]

    def rows() -> Iterator[Values]:
        for size in sizes:
            yield from dict.fromkeys([*_edge_rows(bounds, size, random), random_row(bounds, size, random)])
        while True:
            most = random.choice([min(bounds.most, _EVERY_SIZE_UP_TO), bounds.most])
            yield random_row(bounds, random.randint(bounds.fewest, most), random)

    return islice(rows(), runs)


def _edge_rows(bounds: Bounds, size: int, random: Random) -> Iterator[Values]:
    least, greatest, some = bounds.least, bounds.greatest, random_row(bounds, size, random)
    yield (least,) * size
    yield (greatest,) * size
    yield tuple((greatest, least)[place % 2] for place in range(size))
    yield tuple((least, greatest)[place % 2] for place in range(size))
    yield tuple(some[min(place, size - 1 - place)] for place in range(size))  # mirrored, which often ties
    yield tuple(some[place // 2] for place in range(size))  # in pairs, likewise


def random_row(bounds: Bounds, size: int, random: Random) -> Values:
    """Now and then from a few values only, since a wide range would hardly ever give a tie or an extreme."""
    least, greatest = bounds.least, bounds.greatest
    if random.random() < 0.25:
        few = [least, greatest, bounds.simplest, min(greatest, bounds.simplest + 1), random.randint(least, greatest)]
        return tuple(random.choices(random.sample(few, 3), k=size))
    return tuple(random.randint(least, greatest) for _ in range(size))
