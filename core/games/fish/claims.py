"""The claim game, which has the value of any position after placement (docs/solving.md).

A move spends a penguin to score one unclaimed gap that it touches; a side with no claim passes.
Compiled by Cython with the types in the .pxd file.
"""

_PENGUINS = 4
_MOST_CLAIMS = 8  # Each penguin touches at most two gaps.


class ClaimGame:
    """The claim game of one position. A claim is (side, penguin, gap), with the penguins numbered from 0 to 3."""

    def __init__(self, fish_by_gap: list[int], claims: list[tuple[int, int, int]]) -> None:
        self.claim_count = len(claims)
        padding = [0] * (_MOST_CLAIMS - len(claims))  # Compiled, the lists are C arrays of a fixed length.
        self.sides = [side for side, _, _ in claims] + padding
        self.fish = [fish_by_gap[gap] for _, _, gap in claims] + padding
        # What a claim spends is a bit for its penguin, and a bit for its gap.
        self.spends = [(1 << penguin) | (1 << (_PENGUINS + gap)) for _, penguin, gap in claims] + padding

    def value(self, side: int) -> int:
        """Return the lead that `side` gets from the gaps if it moves first."""
        return self._value(side, 0, False)

    def _value(self, side: int, spent: int, rival_passed: bool) -> int:
        """Return the lead that `side`, to move, gets from the penguins and gaps whose bits are not in `spent`."""
        best = 0
        can_claim = False
        for claim in range(self.claim_count):
            if self.sides[claim] != side or self.spends[claim] & spent:
                continue
            value = self.fish[claim] - self._value(1 - side, spent | self.spends[claim], False)
            if value > best or not can_claim:
                best = value
            can_claim = True
        if can_claim or rival_passed:
            return best
        return -self._value(1 - side, spent, True)
