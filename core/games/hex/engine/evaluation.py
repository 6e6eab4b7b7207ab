"""An estimate for two sides without looking ahead: private ice by its walk, and the rest by the network."""

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import GRAIN, PAIR_FEATURES, flood
    from core.games.hex.engine.features import Features
    from core.games.hex.engine.moves import group_of
    from core.games.hex.engine.network import Network
    from core.games.hex.engine.walk import Walker


class Evaluator:
    """Values are in GRAIN parts of a fish."""

    def __init__(self, walker: "Walker", weights: tuple[tuple[int, ...], ...]) -> None:
        self.walker = walker
        self.board = self.walker.board
        self.meter = self.walker.meter
        self.features = Features(self.board)
        self.network = Network(self.features, weights)
        self.fought = self.my_ice = self.their_ice = 0

    def value(self, free: int, mine: int, theirs: int, unplaced: int) -> int:
        settled = self.settle(free, mine, theirs, unplaced)
        if not self.fought:
            return settled
        return settled + self.judge(free & self.fought, mine & self.fought, theirs & self.fought, unplaced)

    def settle(self, free: int, mine: int, theirs: int, unplaced: int) -> int:
        """The lead in private ice. Sets `fought` to the other tiles and penguins that matter."""
        self.meter.tick()
        if unplaced:
            self.my_ice = free
            self.their_ice = free
            self.fought = free | mine | theirs
            return 0
        self.my_ice = flood(mine, free)
        self.their_ice = flood(theirs, free)
        self.fought = group_of(self.my_ice & self.their_ice, free, mine | theirs)
        lead = 0
        if self.my_ice & ~self.fought:
            lead += self.walker.estimate(self.my_ice & ~self.fought, mine)
        if self.their_ice & ~self.fought:
            lead -= self.walker.estimate(self.their_ice & ~self.fought, theirs)
        return GRAIN * lead

    def judge(self, free: int, mine: int, theirs: int, unplaced: int) -> int:
        """The lead in what the last `settle` left."""
        self.features.measure_two(free, mine, theirs, self.my_ice, self.their_ice, unplaced)
        self.network.feed()
        most = GRAIN * self.board.worth(free)
        return max(-most, min(most, self.network.output(0)))

    def describe(self, free: int, mine: int, theirs: int, unplaced: int) -> tuple[int, list[int]]:
        """For fitting: the lead in private ice, and the features of the rest, if there is any."""
        settled = self.settle(free, mine, theirs, unplaced)
        if not self.fought:
            return settled, []
        self.judge(free & self.fought, mine & self.fought, theirs & self.fought, unplaced)
        return settled, [self.features.counts[feature] for feature in range(PAIR_FEATURES)]
