"""The textbook table for a game in which each move takes one end of a row.

The entry for a run of cards is the lead that the player to move gets from them: the better of "the left card, less
the entry for the rest" and "the right card, less the entry for the rest".
"""

from collections.abc import Iterator
from math import comb
from typing import NamedTuple

from core.model.deal import Deal
from core.translation import with_minus

BASE_CASE = "dp[i][i] = a[i]"
RECURRENCE = "dp[i][j] = max(a[i] − dp[i+1][j], a[j] − dp[i][j−1])"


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

    def indices(self, run: range) -> tuple[int, int]:
        """i and j, which count from 0 at the first card that is left."""
        return run[0] - self.span.start, run[-1] - self.span.start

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

    def worked(self, run: range) -> str:
        """The recurrence with this entry's numbers."""
        i, j = self.indices(run)
        if i == j:
            return f"dp[{i}][{j}] = a[{i}] = {with_minus(self.lead(run))}"
        terms = (difference(self.deal[option.card], self.lead(option.rest)) for option in self.options(run))
        return f"dp[{i}][{j}] = max({', '.join(terms)}) = {with_minus(self.lead(run))}"

    def times_met(self, run: range) -> int:
        """In the minimax tree: once for each order in which the cards around it can go."""
        return comb(len(self.span) - len(run), self.indices(run)[0])


def difference(card: int, rest: int) -> str:
    return f"{with_minus(card)} − {f'({with_minus(rest)})' if rest < 0 else rest}"


def work_counts(cards: int) -> tuple[int, int]:
    """The positions in the minimax tree, and the entries in the table."""
    return 2**cards - 1, cards * (cards + 1) // 2
