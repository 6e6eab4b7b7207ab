"""Cards in linear time, by fusion (docs/solving.md). Cards count from 0 and spans are half-open.

Three neighbours with x <= y >= z play as one card worth x - y + z. What is left when no more fuse falls and then
rises, and there the larger end is always the best card to take.
Compiled by Cython with the types in the .pxd file.
"""

from array import array

import cython

if not cython.compiled:
    from core.model.buffers import ints_of, longs_of


class FusedRow:
    """The cards from `start` to `end`, fused. `lead` is what the player to move gets from them over the other."""

    def __init__(self, cards: "array[int]", start: int, end: int) -> None:
        worths = array("q", [0]) * (end - start + 1)
        lengths = array("i", [0]) * (end - start + 1)  # the real cards in each fused one: always odd
        self.memory = [cards, worths, lengths]
        self.cards, self.worths, self.lengths = longs_of(cards), longs_of(worths), ints_of(lengths)
        self.start, self.end = start, end
        with cython.nogil:
            self._fuse()
            self.lead = self._lead()

    def _fuse(self) -> None:
        top = 0
        for card in range(self.start, self.end):
            worth = self.cards[card]
            length = 1
            while top >= 2 and self.worths[top - 2] <= self.worths[top - 1] >= worth:
                top -= 2
                worth += self.worths[top] - self.worths[top + 1]
                length += self.lengths[top] + self.lengths[top + 1]
            self.worths[top] = worth
            self.lengths[top] = length
            top += 1
        self.first, self.count = 0, top

    def _lead(self) -> int:
        left = self.first
        right = self.count - 1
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

    def make_room(self, cards: int) -> None:
        """For `put_back` to be called that many times."""
        worths = array("q", [0]) * (self.count + 2 * cards + 1)
        for place in range(self.count):
            worths[cards + place] = self.worths[place]
        self.memory.append(worths)
        self.worths = longs_of(worths)  # `play_out` is of no use from here on
        self.first, self.count = cards, cards + self.count

    def put_back(self, worth: int, on_left: bool) -> int:
        """Undo a move, and give the new lead. Fusing can be done in any order, so only that end fuses again."""
        inward = 1 if on_left else -1
        edge = self.first if on_left else self.count - 1
        held = self.count - self.first
        while held >= 2 and self.worths[edge + inward] <= self.worths[edge] >= worth:
            worth += self.worths[edge + inward] - self.worths[edge]
            edge += 2 * inward
            held -= 2
        self.worths[edge - inward] = worth
        if on_left:
            self.first = edge - 1
        else:
            self.count = edge + 2
        self.lead = self._lead()
        return self.lead

    def play_out(self, side: int, owners: bytearray) -> tuple[str, int, int]:
        """A best line with `side` to move, and what each side takes on it. Writes each card's side into `owners`."""
        line = bytearray(b"L") * (self.end - self.start)
        moves = line
        left = 0
        right = self.count - 1
        start = self.start
        end = self.end
        first = 0
        second = 0
        ply = 0
        with cython.nogil:
            while left <= right:
                # A fused card is played out whole, from the end at which it is taken.
                from_left = self.worths[left] >= self.worths[right]
                run_end = ply + self.lengths[left if from_left else right]
                while ply < run_end:
                    if from_left:
                        card = start
                        start += 1
                    else:
                        end -= 1
                        card = end
                        moves[ply] = ord("R")
                    owners[card] = side
                    if side == 0:
                        first += self.cards[card]
                    else:
                        second += self.cards[card]
                    side = 1 - side
                    ply += 1
                left += from_left
                right -= not from_left
        return line.decode("ascii"), first, second
