"""The numbers on a row of tiles or cards."""

from array import array
from collections.abc import Iterable
from itertools import accumulate

LARGEST = 10**12


class Row:
    """Never changed, and shared by all of a game's positions. Rows compare by identity, which costs nothing."""

    __slots__ = ("_sums", "values")

    def __init__(self, values: Iterable[int]) -> None:
        self.values = array("q", values)
        self._sums: array[int] | None = None

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, index: int) -> int:
        return self.values[index]

    @property
    def sums(self) -> "array[int]":
        """sums[i] is the total of the first i values."""
        if self._sums is None:
            self._sums = array("q", accumulate(self.values, initial=0))
        return self._sums

    def total(self, span: range) -> int:
        return self.sums[span.stop] - self.sums[span.start] if span else 0
