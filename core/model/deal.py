"""The numbers on a game's tiles or cards."""

from array import array
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Self, TypeVar

from core.model.scanner import prefix_sums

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
            self._prefix_sums = prefix_sums(self.values)
        return self._prefix_sums

    def total(self, span: range) -> int:
        """Return the sum of the values of the cells in `span`, in constant time."""
        if not span:
            return 0
        return self.prefix_sums[span.stop] - self.prefix_sums[span.start]


class PackedRows(Sequence[Row]):
    """Rows that lie in one array of values, as a judge's cases do. Each `Row` is made only when it is asked for.

    `starts` has the index at which each case starts, and then the index of the end. A case's row begins `row_offset`
    values later, after any count.
    """

    def __init__(self, values: "array[int]", starts: "array[int]", row_offset: int) -> None:
        self.values = values
        self.starts = starts
        self.row_offset = row_offset

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, case: int) -> Row:  # type: ignore[override]
        return Row(self.values[self.starts[case] + self.row_offset : self.starts[case + 1]])


D = TypeVar("D", bound=Deal)
