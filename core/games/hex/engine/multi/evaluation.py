"""Totals without looking ahead: private ice by its walk, and the rest by the network."""

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import GRAIN, MOST_FEATURES, MOST_SIDES, flood, placed
    from core.games.hex.engine.features import Features
    from core.games.hex.engine.moves import group_of
    from core.games.hex.engine.network import Network
    from core.games.hex.engine.walk import Walker


class MultiEvaluator:
    """Its caller keeps `penguins` up to date."""

    def __init__(self, walker: "Walker", weights: tuple[tuple[int, ...], ...], penguins: list[int]) -> None:
        self.walker = walker
        self.board = self.walker.board
        self.meter = self.walker.meter
        self.features = Features(self.board)
        self.network = Network(self.features, weights)
        self.sides = len(penguins)
        self.penguins = penguins + [0] * (MOST_SIDES - self.sides)
        self.ice = [0 for _ in range(MOST_SIDES)]  # that each side can walk to
        self.fought = 0
        self.fighters = 0
        self.order = [0 for _ in range(MOST_SIDES)]  # the first `fighters` are the sides in the fight, as they move
        self.shares = [0 for _ in range(MOST_SIDES)]

    def settle(self, free: int, mover: int, unplaced: int) -> int:
        """The totals of private ice. Sets `fought` to the other tiles and penguins that matter, and the `order`."""
        self.meter.tick()
        reached = contested = everyone = 0
        for side in range(self.sides):
            self.ice[side] = free if unplaced else flood(self.penguins[side], free)
            contested |= reached & self.ice[side]
            reached |= self.ice[side]
            everyone |= self.penguins[side]
        self.fought = free | everyone if unplaced else group_of(contested, free, everyone)
        self.fighters = 0
        totals = 0
        for turn in range(mover, mover + self.sides):
            side = turn if turn < self.sides else turn - self.sides
            if self.ice[side] & self.fought:
                self.order[self.fighters] = side
                self.fighters += 1
            if self.ice[side] & ~self.fought:
                fish = self.walker.estimate(self.ice[side] & ~self.fought, self.penguins[side])
                totals += placed(GRAIN * fish, 16 * side)
        return totals

    def judge(self, free: int, unplaced: int) -> int:
        """The totals of what the last `settle` left. They never add up to more than is there."""
        for place in range(self.fighters):
            self.features.penguins[place] = self.penguins[self.order[place]] & self.fought
            self.features.ice[place] = self.ice[self.order[place]]
        self.features.measure_many(free, self.fighters, unplaced)
        self.network.feed()
        there = GRAIN * self.board.worth(free)
        claimed = 0
        for place in range(self.fighters):
            self.shares[place] = max(0, min(there, self.network.output(place)))
            claimed += self.shares[place]
        totals = 0
        for place in range(self.fighters):
            share = self.shares[place] if claimed <= there else self.shares[place] * there // claimed
            totals += placed(share, 16 * self.order[place])
        return totals

    def describe(self, free: int, penguins: list[int], mover: int, unplaced: int) -> tuple[int, list[int], list[int]]:
        """For fitting: the totals of private ice, the sides that fight over the rest, and its features."""
        for side in range(self.sides):
            self.penguins[side] = penguins[side]
        settled = self.settle(free, mover, unplaced)
        self.judge(free & self.fought, unplaced)
        order = [self.order[place] for place in range(self.fighters)]
        return settled, order, [self.features.counts[feature] for feature in range(MOST_FEATURES)]
