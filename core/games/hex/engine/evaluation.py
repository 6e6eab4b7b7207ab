"""The static evaluation for two sides: private ice is valued by its best walk, and the fights by the network."""

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import GRAINS_PER_FISH, PAIR_FEATURES, flood_fill
    from core.games.hex.engine.features import Features
    from core.games.hex.engine.moves import groups_of
    from core.games.hex.engine.network import Network
    from core.games.hex.engine.walk import Walker


class Evaluator:
    """The estimator of the mover's lead, in grains, without looking ahead."""

    def __init__(self, walker: "Walker", weights: tuple[tuple[int, ...], ...]) -> None:
        self.walker = walker
        self.board = self.walker.board
        self.meter = self.walker.meter
        self.features = Features(self.board)
        self.network = Network(self.features, weights)
        # `split_off_private_ice` sets these.
        self.fights = 0  # This holds the tiles and penguins of every fight.
        self.my_reach = 0
        self.their_reach = 0

    def evaluate(self, free: int, mine: int, theirs: int, unplaced: int) -> int:
        """Return the mover's estimated lead in the whole position."""
        private_lead = self.split_off_private_ice(free, mine, theirs, unplaced)
        if not self.fights:
            return private_lead
        return private_lead + self.evaluate_fights(
            free & self.fights, mine & self.fights, theirs & self.fights, unplaced
        )

    def split_off_private_ice(self, free: int, mine: int, theirs: int, unplaced: int) -> int:
        """Set `fights` for a position, count a node, and return the mover's estimated lead in the private ice."""
        self.meter.count_node()
        if unplaced:
            self.my_reach = free
            self.their_reach = free
            self.fights = free | mine | theirs
            return 0
        self.my_reach = flood_fill(mine, free)
        self.their_reach = flood_fill(theirs, free)
        self.fights = groups_of(self.my_reach & self.their_reach, free, mine | theirs)
        lead = 0
        if self.my_reach & ~self.fights:
            lead += self.walker.estimate(self.my_reach & ~self.fights, mine)
        if self.their_reach & ~self.fights:
            lead -= self.walker.estimate(self.their_reach & ~self.fights, theirs)
        return GRAINS_PER_FISH * lead

    def evaluate_fights(self, free: int, mine: int, theirs: int, unplaced: int) -> int:
        """Return the network's estimate of the mover's lead in the fights that `split_off_private_ice` last found.

        The bitboards must hold only the cells of those fights.
        """
        self.features.measure_two(free, mine, theirs, self.my_reach, self.their_reach, unplaced)
        self.network.feed_forward()
        at_stake = GRAINS_PER_FISH * self.board.worth(free)
        return max(-at_stake, min(at_stake, self.network.output(0)))

    def fitting_inputs(self, free: int, mine: int, theirs: int, unplaced: int) -> tuple[int, list[int]]:
        """Return what fitting needs: the lead in private ice, and the fights' features (empty if there is no fight)."""
        private_lead = self.split_off_private_ice(free, mine, theirs, unplaced)
        if not self.fights:
            return private_lead, []
        self.evaluate_fights(free & self.fights, mine & self.fights, theirs & self.fights, unplaced)
        return private_lead, [self.features.counts[feature] for feature in range(PAIR_FEATURES)]
