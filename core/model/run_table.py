"""The textbook table for a game in which each move takes one end of a row.

A run is a range of neighbouring cards. Its entry is the lead that the side to move gets from those cards: the better
of "the left card, less the entry for the rest" and "the right card, less the entry for the rest".
"""

from collections.abc import Iterator
from math import comb
from typing import NamedTuple

from core.model.deal import Deal
from core.model.sums import alternating_sum_text
from core.translation import with_minus_sign

BASE_CASE = "dp[i][i] = a[i]"
RECURRENCE = "dp[i][j] = max(a[i] − dp[i+1][j], a[j] − dp[i][j−1])"


class Option(NamedTuple):
    """The move that takes one end of a run."""

    card: int  # the cell that is taken
    rest: range  # the run that is left
    lead: int  # the mover's lead over the whole run, with best play after this move


class RunTable:
    """The lead of the side to move, for every run of cards within `span`."""

    MOST_CARDS = 24  # the most cards that get a table, which has about half the square of that many entries

    def __init__(self, deal: Deal, span: range) -> None:
        self.deal = deal
        self.span = span
        self._leads: dict[range, int] = {}
        for run in self.runs():
            self._leads[run] = max(option.lead for option in self.options(run))

    def runs(self) -> Iterator[range]:
        """Yield every run in the order in which the table is filled: the shortest first, and from the left."""
        for length in range(1, len(self.span) + 1):
            for start in range(len(self.span) - length + 1):
                yield self.span[start : start + length]

    def indices(self, run: range) -> tuple[int, int]:
        """Return the i and j of a run's entry dp[i][j]. They count from 0 at the table's first card."""
        return run[0] - self.span.start, run[-1] - self.span.start

    def lead(self, run: range) -> int:
        """Return the lead that the side to move gets from a run with best play. An empty run gives 0."""
        return self._leads[run] if run else 0

    def options(self, run: range) -> list[Option]:
        """Return the moves on a run: taking the left end, and then taking the right end if that is another card."""
        options = [self._option(card=run[0], rest=run[1:])]
        if len(run) > 1:
            options.append(self._option(card=run[-1], rest=run[:-1]))
        return options

    def _option(self, card: int, rest: range) -> Option:
        """Return the move that takes `card`. Its lead is the card's value less the entry for `rest`."""
        return Option(card, rest, lead=self.deal[card] - self.lead(rest))

    def worked_recurrence(self, run: range) -> str:
        """Return the recurrence for a run with its numbers filled in, such as "dp[0][1] = max(3 − 9, 9 − 3) = 6"."""
        i, j = self.indices(run)
        result = with_minus_sign(self.lead(run))
        if i == j:
            return f"dp[{i}][{j}] = a[{i}] = {result}"
        operands = [[self.deal[option.card], self.lead(option.rest)] for option in self.options(run)]
        terms = [alternating_sum_text(numbers, with_minus_sign) for numbers in operands]
        return f"dp[{i}][{j}] = max({', '.join(terms)}) = {result}"

    def occurrences_in_tree(self, run: range) -> int:
        """Return how often a run occurs in the minimax tree: once for each order in which the other cards can go."""
        cards_taken = len(self.span) - len(run)
        taken_from_left = run[0] - self.span.start
        return comb(cards_taken, taken_from_left)


def tree_and_table_sizes(cards: int) -> tuple[int, int]:
    """Return how many positions the minimax tree has for a row of `cards`, and how many entries the table has."""
    tree_positions = 2**cards - 1
    table_entries = cards * (cards + 1) // 2
    return tree_positions, table_entries
