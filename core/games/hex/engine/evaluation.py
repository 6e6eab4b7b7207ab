"""The static evaluation for two sides: private ice is valued by its best walk, and the fights by the network."""

import cython

from core.games.hex.engine.network_weights import Weights

if not cython.compiled:
    from core.games.hex.engine.bits import COST_FEATURES, GRAINS_PER_FISH, PAIR_FEATURES, flood_fill, popcount
    from core.games.hex.engine.features import Features
    from core.games.hex.engine.moves import groups_of, largest_group
    from core.games.hex.engine.network import Network
    from core.games.hex.engine.walk import Walker

    # Each stage of the game has weights of its own. Placing is stage 0, and the others go by the tiles in the fights.
    # evaluation.pxd repeats these as C constants.
    LAST_STAGE = 5
    TILES_IN_LAST_STAGE = 14
    TILES_PER_STAGE = 8


class Evaluator:
    """The estimator of the mover's lead, in grains, without looking ahead."""

    def __init__(self, walker: "Walker", weights: Weights, cost_weights: Weights) -> None:
        self.walker = walker
        self.board = self.walker.board
        self.meter = self.walker.meter
        self.features = Features(self.board)
        self.network = Network(self.features, weights)
        self.cost_network = Network(self.features, cost_weights)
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
        self.network.feed_forward(stage_of(free, unplaced))
        at_stake = GRAINS_PER_FISH * self.board.worth(free)
        return max(-at_stake, min(at_stake, self.network.output(0)))

    def proof_cost(self, free: int, penguins: int, surplus: int) -> int:
        """Estimate the nodes to prove that the mover's lead is at most `surplus` grains above the last estimate.

        The result is a logarithm, which grows by GRAINS_PER_FISH for each doubling of the nodes.
        """
        self.features.add_proof(surplus, largest_group(free, penguins))
        self.cost_network.feed_forward(0)
        return self.cost_network.output(0)

    def fitting_inputs(self, free: int, mine: int, theirs: int, unplaced: int) -> tuple[int, int, list[int]]:
        """Return the lead in private ice, the stage and the fights' features, which are empty if there is no fight."""
        private_lead = self.split_off_private_ice(free, mine, theirs, unplaced)
        if not self.fights:
            return private_lead, 0, []
        self.evaluate_fights(free & self.fights, mine & self.fights, theirs & self.fights, unplaced)
        stage = stage_of(free & self.fights, unplaced)
        return private_lead, stage, [self.features.counts[feature] for feature in range(PAIR_FEATURES)]

    def cost_fitting_inputs(self, free: int, mine: int, theirs: int, limit: int) -> list[int]:
        """Return the features for the cost of proving that the mover leads by at most `limit` fish in some fights."""
        surplus = GRAINS_PER_FISH * limit - self.evaluate(free, mine, theirs, 0)
        self.proof_cost(free, mine | theirs, surplus)
        return [self.features.counts[feature] for feature in range(COST_FEATURES)]


def stage_of(fight_tiles: int, unplaced: int) -> int:
    """Return the stage whose weights value a position, from the bitboard of the tiles in its fights."""
    if unplaced:
        return 0
    extra_tiles = max(0, popcount(fight_tiles) - TILES_IN_LAST_STAGE)
    stages_to_come = (extra_tiles + TILES_PER_STAGE - 1) // TILES_PER_STAGE
    return max(1, LAST_STAGE - stages_to_come)
