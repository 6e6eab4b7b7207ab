"""The claim game, which has the value of any position after placement (docs/solving.md).

A move spends a penguin to score one unclaimed gap that it touches; a player with no claim passes.
Compiled by Cython with the types in the .pxd file.
"""


class ClaimGame:
    """`fish` holds each gap's fish. A claim is (side, penguin, gap), with penguins numbered 0 to 3."""

    def __init__(self, fish: list[int], claims: list[tuple[int, int, int]]) -> None:
        self.count = len(claims)
        padding = [0] * (8 - len(claims))
        self.sides = [side for side, _, _ in claims] + padding
        self.uses = [1 << penguin | 16 << gap for _, penguin, gap in claims] + padding  # a bit for each of the two
        self.scores = [fish[gap] for _, _, gap in claims] + padding

    def value(self, side: int) -> int:
        """The lead that `side`, to move, gets from the gaps."""
        return self._value(side, 0, False)

    def _value(self, side: int, used: int, rival_passed: bool) -> int:
        best = 0
        can_claim = False
        for claim in range(self.count):
            if self.sides[claim] == side and not self.uses[claim] & used:
                value = self.scores[claim] - self._value(1 - side, used | self.uses[claim], False)
                if value > best or not can_claim:
                    best = value
                can_claim = True
        if can_claim or rival_passed:
            return best
        return -self._value(1 - side, used, True)
