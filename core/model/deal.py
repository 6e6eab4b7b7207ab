"""The numbers on a game's tiles or cards."""

from array import array
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate
from typing import Self, TypeVar

LARGEST = 10**12


class Deal:
    """A value for each cell. It never changes, and a game's positions share it, so deals compare by identity."""

    def __init__(self, values: Iterable[int]) -> None:
        self.values = array("q", values)

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, cell: int) -> int:
        return self.values[cell]

    @cached_property
    def worth(self) -> int:
        """The total of all its values."""
        return sum(self.values)

    def with_values(self, values: Iterable[int]) -> Self:
        """The same shape, with other numbers."""
        return type(self)(values)


class Row(Deal):
    _sums: "array[int] | None" = None

    @property
    def sums(self) -> "array[int]":
        """sums[i] is the total of the first i values."""
        if self._sums is None:
            self._sums = array("q", accumulate(self.values, initial=0))
        return self._sums

    def total(self, span: range) -> int:
        return self.sums[span.stop] - self.sums[span.start] if span else 0


D = TypeVar("D", bound=Deal)
