"""The groups that a row of cards fuses into. A peak, at least as large as both neighbours, fuses with them."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from core.games.cards.fusion import FusedRow
from core.games.cards.rules import RIGHT
from core.model.sums import alternating_sum_text, figure_text


class Group(NamedTuple):
    """An odd number of neighbouring cards that play as one card."""

    cards: range
    worth: int  # The side that takes the group's first card gains this much more from it than its rival does.


class Fusion(NamedTuple):
    """One step of fusing: a peak and its two neighbours, each a card or a group, and what they become."""

    parts: list[Group]
    group: Group

    @property
    def sum_text(self) -> str:
        """The working, as in "1 − 8 + 6 = −1"."""
        return f"{alternating_sum_text([part.worth for part in self.parts])} = {figure_text(self.group.worth)}"


class Groups:
    """The groups that a run of cards has become, from the left. Each is made only when it is asked for."""

    def __init__(self, fused: FusedRow, start: int) -> None:
        self._worths, self._stops = fused.worths_and_stops()
        self._start = start

    def __len__(self) -> int:
        return len(self._worths)

    def __getitem__(self, index: int) -> Group:
        index = range(len(self))[index]
        start = self._stops[index - 1] if index else self._start
        return Group(range(start, self._stops[index]), self._worths[index])

    def __iter__(self) -> Iterator[Group]:
        return (self[index] for index in range(len(self)))

    @property
    def fusion_count(self) -> int:
        """How many peaks were fused. Each fusion makes one group of three."""
        card_count = self._stops[-1] - self._start if self._stops else 0
        return (card_count - len(self)) // 2

    def holding(self, card: int) -> Group:
        """Return the group that a card is part of."""
        return self[bisect_right(self._stops, card)]

    def at_ends(self, move: str) -> tuple[Group, Group]:
        """Return the group at the end that `move` takes, and the group at the other end."""
        if move == RIGHT:
            return self[-1], self[0]
        return self[0], self[-1]

    def as_lists(self) -> list[list[int]]:
        """Return each group's first card, last card and worth, with the cards counted from 1."""
        starts = [self._start, *self._stops[:-1]]
        return [[start + 1, stop, worth] for start, stop, worth in zip(starts, self._stops, self._worths, strict=False)]
