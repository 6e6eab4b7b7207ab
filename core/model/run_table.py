"""The textbook table for a game in which each move takes one end of a row.

The entry for a run of cards is the lead that the player to move gets from them: the better of "the left card, less
the entry for the rest" and "the right card, less the entry for the rest".
"""

from collections.abc import Iterator
from typing import NamedTuple

from core.model.deal import Deal


class Option(NamedTuple):
    """Taking one end."""

    card: int
    rest: range
    lead: int


class RunTable:
    LONGEST = 24  # cards. The table has half the square of that many entries

    def __init__(self, deal: Deal, span: range) -> None:
        self.deal, self.span = deal, span
        self._leads: dict[range, int] = {}
        for run in self.runs():
            self._leads[run] = max(option.lead for option in self.options(run))

    def runs(self) -> Iterator[range]:
        """In the order in which they are filled: the shortest first, from the left."""
        for length in range(1, len(self.span) + 1):
            yield from (self.span[start : start + length] for start in range(len(self.span) - length + 1))

    def lead(self, run: range) -> int:
        return self._leads[run] if run else 0

    def options(self, run: range) -> list[Option]:
        """The left end, and then the right if it is another card."""
        ends = [(run[0], run[1:]), (run[-1], run[:-1])][: len(run)]
        return [Option(card, rest, self.deal[card] - self.lead(rest)) for card, rest in ends]

    def choice(self, run: range) -> Option:
        """On a tie, the larger card, as Floe suggests."""
        return max(self.options(run), key=lambda option: (option.lead, self.deal[option.card]))

    def best_path(self) -> Iterator[range]:
        run = self.span
        while run:
            yield run
            run = self.choice(run).rest
