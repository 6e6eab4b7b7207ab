"""The numbers on a game's tiles or cards."""

from array import array
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate
from typing import Self, TypeVar

LARGEST_VALUE = 10**12  # the greatest value that a cell may have


class Deal:
    """The value of each cell. A deal never changes, and a game's positions share it, so deals compare by identity."""

    def __init__(self, values: Iterable[int]) -> None:
        self.values = array("q", values)

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, cell: int) -> int:
        return self.values[cell]

    @cached_property
    def total_value(self) -> int:
        """The sum of the values of all the cells."""
        return sum(self.values)

    def total(self, span: range) -> int:
        """Return the sum of the values of the cells in `span`."""
        return sum(self.values[span.start : span.stop])

    def with_values(self, values: Iterable[int]) -> Self:
        """Return a deal of the same kind and shape that has the given values."""
        return type(self)(values)


class Row(Deal):
    """A deal whose cells lie in one row."""

    _prefix_sums: "array[int] | None" = None

    @property
    def prefix_sums(self) -> "array[int]":
        """The row's prefix sums, computed on first use: item i is the total of the first i values."""
        if self._prefix_sums is None:
            self._prefix_sums = array("q", accumulate(self.values, initial=0))
        return self._prefix_sums

    def total(self, span: range) -> int:
        """Return the sum of the values of the cells in `span`, in constant time."""
        if not span:
            return 0
        return self.prefix_sums[span.stop] - self.prefix_sums[span.start]


D = TypeVar("D", bound=Deal)
