"""Cards in linear time, by fusion (docs/solving.md). Cards count from 0 and spans are half-open.

Three neighbours with x <= y >= z play as one card worth x - y + z. What is left when no more fuse falls and then
rises, and there the larger end is always the best card to take. A card of that fused row is called a *group*.
Compiled by Cython with the types in the .pxd file.
"""

from array import array

import cython

if not cython.compiled:
    from core.model.buffers import ints_of, longs_of


class FusedRow:
    """The cards from `start` to `end`, fused. `lead` is what the side to move gets from them over its rival."""

    def __init__(self, cards: "array[int]", start: int, end: int) -> None:
        worths = array("q", [0]) * (end - start + 1)
        lengths = array("i", [0]) * (end - start + 1)
        self.kept_alive = [cards, worths, lengths]  # Compiled, the next three are bare pointers.
        self.cards = longs_of(cards)
        self.worths = longs_of(worths)  # The groups' worths lie from `groups_start` to `groups_end`.
        self.lengths = ints_of(lengths)  # Each group holds an odd number of cards.
        self.start = start
        self.end = end
        with cython.nogil:
            self._fuse()
            self.lead = self._greedy_lead()

    def _fuse(self) -> None:
        """Fuse the cards into groups in one pass, keeping the groups so far as a stack."""
        height = 0
        for card in range(self.start, self.end):
            worth = self.cards[card]
            length = 1
            while height >= 2 and self.worths[height - 2] <= self.worths[height - 1] >= worth:
                height -= 2
                worth += self.worths[height] - self.worths[height + 1]
                length += self.lengths[height] + self.lengths[height + 1]
            self.worths[height] = worth
            self.lengths[height] = length
            height += 1
        self.groups_start = 0
        self.groups_end = height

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

    def make_room(self, card_count: int) -> None:
        """Make room for `card_count` calls of `put_back`, at either end. `play_out` must not be called afterwards."""
        worths = array("q", [0]) * (self.groups_end + 2 * card_count + 1)
        for group in range(self.groups_end):
            worths[card_count + group] = self.worths[group]
        self.kept_alive.append(worths)
        self.worths = longs_of(worths)
        self.groups_start = card_count
        self.groups_end += card_count

    def put_back(self, worth: int, on_left: bool) -> int:
        """Add a card to one end, which undoes a move, and return the new lead.

        Fusing can be done in any order, so only that end fuses again.
        """
        inward = 1 if on_left else -1
        outermost = self.groups_start if on_left else self.groups_end - 1
        group_count = self.groups_end - self.groups_start
        while group_count >= 2 and self.worths[outermost + inward] <= self.worths[outermost] >= worth:
            worth += self.worths[outermost + inward] - self.worths[outermost]
            outermost += 2 * inward
            group_count -= 2
        new_group = outermost - inward
        self.worths[new_group] = worth
        if on_left:
            self.groups_start = new_group
        else:
            self.groups_end = new_group + 1
        self.lead = self._greedy_lead()
        return self.lead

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
                from_left = self.worths[left_group] >= self.worths[right_group]
                if from_left:
                    length = self.lengths[left_group]
                    left_group += 1
                else:
                    length = self.lengths[right_group]
                    right_group -= 1
                # A group is played out whole, from the end at which it is taken.
                end_ply = ply + length
                while ply < end_ply:
                    if from_left:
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
