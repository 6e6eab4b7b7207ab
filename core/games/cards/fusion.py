"""Cards in linear time, by fusion (docs/solving.md). Cards count from 0 and spans are half-open.

Three neighbours with x <= y >= z play as one card worth x - y + z. What is left when no more fuse falls and then
rises, and there the larger end is always the best card to take. A card of that fused row is called a *group*.
Compiled by Cython with the types in the .pxd file.
"""

from array import array
from collections.abc import Sequence

import cython

from core.model.blocks import zeroed_block

if not cython.compiled:
    from core.model.buffers import ints_of, longs_of

_ALL_FUSIONS = 1 << 30  # No row has this many peaks.


def _zeroed_longs(count: int) -> "memoryview[int]":
    return memoryview(zeroed_block(8 * count)).cast("q")


def _signed(worth: int, place: int) -> int:
    """Return a worth as it counts in an alternating sum: as it is at an even place, and negated at an odd one."""
    return -worth if place & 1 else worth


class FusedRow:
    """The cards from `start` to `end`, fused. `lead` is what the side to move gets from them over its rival."""

    def __init__(self, cards: "array[int]", start: int, end: int, most_fusions: int = _ALL_FUSIONS) -> None:
        """Fuse the cards from the left. If `most_fusions` stops that early, only the groups have a meaning."""
        worths = _zeroed_longs(end - start + 1)
        stops = memoryview(zeroed_block(4 * (end - start + 1))).cast("i")
        self.kept_alive = [cards, worths, stops]  # Compiled, the next three are bare pointers.
        self.cards = longs_of(cards)
        self.worths = longs_of(worths)  # The groups' worths lie from `groups_start` to `groups_end`.
        self.stops = ints_of(stops)  # This has the card after each group. A group holds an odd number of cards.
        self.fusions_left = most_fusions
        self.start = start
        self.end = end
        with cython.nogil:
            self.fuse(self.start, self.end)

    def fuse(self, start: int, end: int) -> None:
        """Fuse cards, no more than the row was made with, in one pass that keeps the groups so far as a stack."""
        self.start = start
        self.end = end
        height = 0
        for card in range(start, end):
            worth = self.cards[card]
            while height >= 2 and self.worths[height - 2] <= self.worths[height - 1] >= worth and self.fusions_left:
                height -= 2
                worth += self.worths[height] - self.worths[height + 1]
                self.fusions_left -= 1
            self.worths[height] = worth
            self.stops[height] = card + 1
            height += 1
        self.groups_start = 0
        self.groups_end = height
        self.lead = self._greedy_lead()

    def _greedy_lead(self) -> int:
        """Return the mover's lead when both sides always take the end group that is worth more."""
        left = self.groups_start
        right = self.groups_end - 1
        lead = 0
        sign = 1
        while left <= right:
            if self.worths[left] >= self.worths[right]:
                lead += sign * self.worths[left]
                left += 1
            else:
                lead += sign * self.worths[right]
                right -= 1
            sign = -sign
        return lead

    def worths_and_stops(self) -> "tuple[Sequence[int], Sequence[int]]":
        """Return each group's worth, and the card after each group, from the left."""
        _, worths, stops = self.kept_alive
        return worths[: self.groups_end], stops[: self.groups_end]

    def suggests_left(self) -> bool:
        """Return whether the best move to suggest takes the left end. There must be a card."""
        return self._takes_left(0, self.groups_end - 1, self.start, self.end - 1)

    def _takes_left(self, left_group: int, right_group: int, left_card: int, right_card: int) -> bool:
        """Return whether the left end is taken: the group that is worth more, or on a tie the larger card."""
        if self.worths[left_group] == self.worths[right_group]:
            return self.cards[left_card] >= self.cards[right_card]
        return self.worths[left_group] > self.worths[right_group]

    def make_room(self, card_count: int) -> None:
        """Make room for `card_count` calls of `put_back`, at either end. Only `lead` may be read afterwards."""
        worths = _zeroed_longs(self.groups_end + 2 * card_count + 1)
        sums = _zeroed_longs(len(worths) + 1)
        for group in range(self.groups_end):
            worths[card_count + group] = self.worths[group]
        self.kept_alive += [worths, sums]
        self.worths = longs_of(worths)
        self.alternating_sums = longs_of(sums)
        self.groups_start = card_count
        self.groups_end += card_count
        for group in range(self.groups_start, self.groups_end):
            self.alternating_sums[group + 1] = self.alternating_sums[group] + _signed(self.worths[group], group)

    def put_back(self, worth: int, on_left: bool) -> int:
        """Add a card to one end, which undoes a move, and return the new lead.

        Fusing can be done in any order, so only that end fuses again.
        """
        inward = 1 if on_left else -1
        while self.groups_end - self.groups_start >= 2:
            outermost = self.groups_start if on_left else self.groups_end - 1
            if not self.worths[outermost + inward] <= self.worths[outermost] >= worth:
                break
            worth -= self._remove_group(on_left)
            worth += self._remove_group(on_left)
        self._add_group(worth, on_left)
        return self.lead

    def _remove_group(self, on_left: bool) -> int:
        """Take the group at one end away, bring `lead` up to date, and return the group's worth."""
        if on_left:
            worth = self.worths[self.groups_start]
            self.groups_start += 1
        else:
            self.groups_end -= 1
            worth = self.worths[self.groups_end]
        self.lead = self._sum_of_leads(worth, on_left) - self.lead
        return worth

    def _add_group(self, worth: int, on_left: bool) -> None:
        """Put a group that fuses with none of the others at one end, and bring `lead` up to date."""
        self.lead = self._sum_of_leads(worth, on_left) - self.lead
        if on_left:
            self.groups_start -= 1
            group = self.groups_start
            self.alternating_sums[group] = self.alternating_sums[group + 1] - _signed(worth, group)
        else:
            group = self.groups_end
            self.groups_end += 1
            self.alternating_sums[group + 1] = self.alternating_sums[group] + _signed(worth, group)
        self.worths[group] = worth

    def _sum_of_leads(self, worth: int, on_left: bool) -> int:
        """Return the lead with one more group of `worth` at one end, plus that without it. Either gives the other.

        The richer groups lie together at the other end, and are taken first either way. The new group comes next, and
        then each poorer one goes to the other player, so those cancel out.
        """
        richer_count = self._count_richer(worth, on_left)
        if on_left:
            richest = self.groups_end - 1
            first_richer = self.groups_end - richer_count
        else:
            richest = self.groups_start
            first_richer = self.groups_start
        richer_sum = self.alternating_sums[first_richer + richer_count] - self.alternating_sums[first_richer]
        return 2 * _signed(richer_sum, richest) + _signed(worth, richer_count)

    def _count_richer(self, worth: int, from_right: bool) -> int:
        """Return how many groups at one end are worth more than `worth`, by bisection."""
        fewest = 0
        most = self.groups_end - self.groups_start
        while fewest < most:
            place = (fewest + most) >> 1
            group = self.groups_end - 1 - place if from_right else self.groups_start + place
            if self.worths[group] > worth:
                fewest = place + 1
            else:
                most = place
        return fewest

    def play_out(self, side: int, owners: bytearray) -> tuple[str, int, int]:
        """Return a best line with `side` to move, and the sums that the first and second sides take on it.

        The side that takes each card is written into `owners`.
        """
        line = bytearray(b"L") * (self.end - self.start)
        moves = line  # Compiled, this is a bare pointer, which needs no GIL.
        left_group = 0
        right_group = self.groups_end - 1
        left_card = self.start
        right_card = self.end - 1
        first_total = 0
        second_total = 0
        ply = 0
        with cython.nogil:
            while left_group <= right_group:
                from_left = self._takes_left(left_group, right_group, left_card, right_card)
                if from_left:
                    length = self.stops[left_group] - left_card
                    left_group += 1
                else:
                    group_start = left_card if left_group == right_group else self.stops[right_group - 1]
                    length = right_card + 1 - group_start
                    right_group -= 1
                # A group is played out whole, from the end at which it is taken.
                end_ply = ply + length
                while ply < end_ply:
                    if from_left or left_card == right_card:  # The last card is always written as L.
                        card = left_card
                        left_card += 1
                    else:
                        card = right_card
                        right_card -= 1
                        moves[ply] = ord("R")
                    owners[card] = side
                    if side == 0:
                        first_total += self.cards[card]
                    else:
                        second_total += self.cards[card]
                    side = 1 - side
                    ply += 1
        return line.decode("ascii"), first_total, second_total


def leads_of_rows(cards: "array[int]", start_array: "array[int]", row_offset: int) -> list[int]:
    """Return the first side's lead in each of the rows that lie in `cards`, as those of a `PackedRows` do."""
    starts = ints_of(start_array)
    row_count = len(start_array) - 1
    longest = 0
    for row in range(row_count):
        longest = max(longest, starts[row + 1] - starts[row])
    fused = FusedRow(cards, 0, longest)  # One is enough, and making one costs more than fusing a short row.
    leads = []
    for row in range(row_count):
        fused.fuse(starts[row] + row_offset, starts[row + 1])
        leads.append(fused.lead)
    return leads
