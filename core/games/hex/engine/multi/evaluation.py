"""The static evaluation for three and four sides: private ice by its best walk, and the fights by the network."""

import cython

from core.games.hex.engine.network_weights import Weights

if not cython.compiled:
    from core.games.hex.engine.bits import GRAINS_PER_FISH, MAX_FEATURES, MAX_SIDES, flood_fill, pack_total
    from core.games.hex.engine.features import Features
    from core.games.hex.engine.moves import groups_of
    from core.games.hex.engine.network import Network
    from core.games.hex.engine.walk import Walker


class MultiEvaluator:
    """The estimator of each side's total without looking ahead. The caller keeps `penguins` up to date."""

    def __init__(self, walker: "Walker", weights: Weights, penguins: list[int]) -> None:
        self.walker = walker
        self.board = self.walker.board
        self.meter = self.walker.meter
        self.features = Features(self.board)
        self.network = Network(self.features, weights)
        self.sides = len(penguins)
        self.penguins = penguins + [0] * (MAX_SIDES - self.sides)
        self.shares = [0 for _ in range(MAX_SIDES)]  # This is working space for `evaluate_fights`.
        # `split_off_private_ice` sets these.
        self.reach = [0 for _ in range(MAX_SIDES)]  # Each side can walk to these tiles.
        self.fights = 0  # This holds the tiles and penguins of every fight.
        self.fighters = [0 for _ in range(MAX_SIDES)]  # The sides in a fight are listed in the order of their turns.
        self.fighter_count = 0

    def split_off_private_ice(self, free: int, mover: int, unplaced: int) -> int:
        """Set `fights` and `fighters` for a position, count a node, and return the packed totals of the private ice."""
        self.meter.count_node()
        self._find_fights(free, unplaced)
        self.fighter_count = 0
        totals = 0
        for turn in range(mover, mover + self.sides):
            side = turn if turn < self.sides else turn - self.sides
            if self.reach[side] & self.fights:
                self.fighters[self.fighter_count] = side
                self.fighter_count += 1
            private_ice = self.reach[side] & ~self.fights
            if private_ice:
                fish = self.walker.estimate(private_ice, self.penguins[side])
                totals += pack_total(GRAINS_PER_FISH * fish, side)
        return totals

    def _find_fights(self, free: int, unplaced: int) -> None:
        """Set `reach` and `fights`. While penguins are being placed, the whole board is one fight."""
        reached = 0
        contested = 0
        all_penguins = 0
        for side in range(self.sides):
            self.reach[side] = free if unplaced else flood_fill(self.penguins[side], free)
            contested |= reached & self.reach[side]
            reached |= self.reach[side]
            all_penguins |= self.penguins[side]
        if unplaced:
            self.fights = free | all_penguins
        else:
            self.fights = groups_of(contested, free, all_penguins)

    def evaluate_fights(self, free: int, unplaced: int) -> int:
        """Return the network's packed totals for the fights that `split_off_private_ice` last found.

        `free` must hold only the tiles of those fights. The totals never add up to more than the fish on them.
        """
        for place in range(self.fighter_count):
            self.features.penguins[place] = self.penguins[self.fighters[place]] & self.fights
            self.features.reach[place] = self.reach[self.fighters[place]]
        self.features.measure_many(free, self.fighter_count, unplaced)
        self.network.feed_forward(0)  # One stage serves for the whole game.

        at_stake = GRAINS_PER_FISH * self.board.worth(free)
        claimed = 0
        for place in range(self.fighter_count):
            self.shares[place] = max(0, min(at_stake, self.network.output(place)))
            claimed += self.shares[place]

        totals = 0
        for place in range(self.fighter_count):
            share = self.shares[place]
            if claimed > at_stake:
                share = share * at_stake // claimed
            totals += pack_total(share, self.fighters[place])
        return totals

    def fitting_inputs(
        self, free: int, penguins: list[int], mover: int, unplaced: int
    ) -> tuple[int, list[int], list[int]]:
        """Return what fitting needs: the packed totals of private ice, the fighting sides and the fights' features."""
        for side in range(self.sides):
            self.penguins[side] = penguins[side]
        private_totals = self.split_off_private_ice(free, mover, unplaced)
        self.evaluate_fights(free & self.fights, unplaced)
        fighters = [self.fighters[place] for place in range(self.fighter_count)]
        return private_totals, fighters, [self.features.counts[feature] for feature in range(MAX_FEATURES)]
