"""An estimate without looking ahead: private ice by its walk, and the rest by a small network over counted features."""

from collections.abc import Sequence

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import FEATURES, GRAIN, NEURONS, around, bit, count, flood, lowest, step
    from core.games.hex.engine.moves import group_of
    from core.games.hex.engine.walk import Walker

LONGEST_WALK = 10  # in tiles; larger private ice is put at its upper bound, which is quick and seldom too high


class Evaluator:
    """Values are in GRAIN parts of a fish. `network` is laid out as in `weights`."""

    def __init__(self, walker: "Walker", network: Sequence[Sequence[int]]) -> None:
        self.walker = walker
        self.board = self.walker.board
        self.meter = self.walker.meter
        self.direct = list(network[0][:FEATURES])
        self.tempo = network[0][FEATURES]
        self.weights = [weight for row in network[1:] for weight in row[:FEATURES]]
        self.biases = [row[FEATURES] for row in network[1:]]
        self.outputs = [row[FEATURES + 1] for row in network[1:]]
        self.features = [0 for _ in range(FEATURES)]
        # The network knows the boxed tiles, with 100 fish on 60. Other deals are scaled to that, and back.
        board = self.board
        tiles = board.digits[0] | board.digits[1] | board.digits[2] | board.digits[3]
        self.richness = max(1, 256 * 60 * board.worth(tiles) // max(1, 100 * count(tiles)))
        self.scale = 65536 // self.richness
        self.fought = 0
        self.my_ice = 0
        self.their_ice = 0
        self.one_exit = 0
        self.two_exits = 0
        self.necks = 0
        self.my_land = 0
        self.their_land = 0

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
        lead = self._walk(self.my_ice & ~self.fought, mine) - self._walk(self.their_ice & ~self.fought, theirs)
        return GRAIN * lead

    def _walk(self, ice: int, penguins: int) -> int:
        if not ice:
            return 0
        if count(ice) > LONGEST_WALK:
            return self.walker.upper_bound(ice, penguins & around(ice))
        return self.walker.best(ice, penguins)

    def judge(self, free: int, mine: int, theirs: int, unplaced: int) -> int:
        """The lead in what the last `settle` left."""
        self._measure(free, mine, theirs, unplaced)
        direct = self.tempo
        for feature in range(FEATURES):
            direct += self.direct[feature] * self.features[feature]
        total = direct
        total *= 256
        for neuron in range(NEURONS):
            level = 0
            for feature in range(FEATURES):
                level += self.weights[FEATURES * neuron + feature] * self.features[feature]
            level = max(0, level + self.biases[neuron])
            total += self.outputs[neuron] * (level >> 2)
        value = total * self.richness >> 21
        return max(-GRAIN * self.board.worth(free), min(GRAIN * self.board.worth(free), value))

    def describe(self, free: int, mine: int, theirs: int, unplaced: int) -> tuple[int, list[int]]:
        """For fitting: the lead in private ice, and the features of the rest, if there is any."""
        settled = self.settle(free, mine, theirs, unplaced)
        if not self.fought:
            return settled, []
        self._measure(free & self.fought, mine & self.fought, theirs & self.fought, unplaced)
        return settled, list(self.features)

    def _measure(self, free: int, mine: int, theirs: int, unplaced: int) -> None:
        """Features 0 to 17 are the mover's, 18 to 35 the rival's, 36 to 39 the board's, and then four a side."""
        self._survey(free)
        my_slides = self._freedom(0, free, mine)
        their_slides = self._freedom(18, free, theirs)
        my_steps = around(mine) & free
        their_steps = around(theirs) & free
        self._race(free, my_steps, their_steps, my_slides, their_slides)
        self._room(40, free, mine, theirs, self.my_land, self.their_land)
        self._room(44, free, theirs, mine, self.their_land, self.my_land)
        self._prospects(0, free, mine, my_slides, their_slides, self.my_ice & ~self.their_ice)
        self._prospects(18, free, theirs, their_slides, my_slides, self.their_ice & ~self.my_ice)
        self.features[36] = self._fish(free)
        self.features[37] = 4 * count(free)
        self.features[38] = 16 * unplaced
        self.features[39] = 8 * count(self.necks & free)

    def _fish(self, tiles: int) -> int:
        """In quarters, as if the deal were as rich as the box."""
        fish = count(tiles & self.board.digits[0]) + 2 * count(tiles & self.board.digits[1])
        if self.board.digits[2] | self.board.digits[3]:
            fish += 4 * count(tiles & self.board.digits[2]) + 8 * count(tiles & self.board.digits[3])
        return fish * self.scale >> 6

    def _survey(self, free: int) -> None:
        """Find the cells with at most one and two free neighbours, and the necks: those with ice on separate sides."""
        one = two = three = arc = arcs = 0
        previous = step(free, 5)
        for way in range(6):
            beside = step(free, way)
            three |= two & beside
            two |= one & beside
            one |= beside
            arcs |= arc & beside & ~previous
            arc |= beside & ~previous
            previous = beside
        self.one_exit = ~two
        self.two_exits = ~three
        self.necks = arcs

    def _freedom(self, at: int, free: int, penguins: int) -> int:
        """Returns the tiles that they can slide to."""
        reached = 0
        moves = cramp = 0
        while penguins:
            slides = self.board.slides(lowest(penguins), free)
            penguins &= penguins - 1
            reached |= slides
            moves += count(slides)
            cramp += max(0, 6 - count(slides))
        self.features[at] = 4 * moves
        self.features[at + 1] = 8 * cramp
        return reached

    def _race(self, free: int, my_steps: int, their_steps: int, my_slides: int, their_slides: int) -> None:
        """What each side reaches first: by steps alone, and by one slide and then steps."""
        mine = my_steps
        theirs = their_steps
        my_quick = my_slides & (my_steps | ~their_steps)
        their_quick = their_slides & (their_steps | ~my_steps)
        left = free & ~(mine | theirs)
        quick_left = free & ~(my_quick | their_quick)
        while True:
            mine |= around(mine) & left
            theirs |= around(theirs) & left
            my_quick |= around(my_quick) & quick_left
            their_quick |= around(their_quick) & quick_left
            if not left & (mine | theirs):
                break
            left &= ~(mine | theirs)
            quick_left &= ~(my_quick | their_quick)
        self.my_land = mine & ~theirs
        self.their_land = theirs & ~mine
        self._territory(2, mine & ~theirs, my_quick & ~their_quick, their_slides)
        self._territory(20, theirs & ~mine, their_quick & ~my_quick, my_slides)

    def _territory(self, at: int, by_steps: int, by_slides: int, rival_slides: int) -> None:
        self.features[at] = self._fish(by_steps)
        self.features[at + 1] = 4 * count(by_steps)
        self.features[at + 2] = self._fish(by_slides)
        self.features[at + 3] = self._fish(by_steps & self.one_exit)
        self.features[at + 4] = self._fish(by_steps & ~(rival_slides | around(rival_slides)))

    def _room(self, at: int, free: int, penguins: int, rivals: int, land: int, rival_land: int) -> None:
        """How hemmed in each penguin is, and how much of a side's land lies open to the rival."""
        self.features[at] = 16 * count(penguins & around(rivals))
        self.features[at + 1] = 8 * count(land & around(free & ~land))
        hemmed = trapped = 0
        while penguins:
            room = around(bit(lowest(penguins))) & free
            penguins &= penguins - 1
            room |= around(room) & free & ~rival_land
            room |= around(room) & free & ~rival_land
            hemmed += max(0, 10 - count(room))
            trapped += max(0, 4 - count(room))
        self.features[at + 2] = 4 * hemmed
        self.features[at + 3] = 8 * trapped

    def _prospects(self, at: int, free: int, penguins: int, slides: int, rival_slides: int, own_ice: int) -> None:
        steps = around(penguins) & free
        self.features[at + 7] = 16 * count(penguins)
        self.features[at + 8] = self._fish(slides)
        self.features[at + 9] = self._fish(steps)
        self.features[at + 10] = self._fish(own_ice & free)
        self.features[at + 11] = 16 * count(penguins & self.one_exit)
        self.features[at + 12] = 16 * count(penguins & self.two_exits)
        self.features[at + 13] = 16 * count(penguins & self.one_exit & around(rival_slides))
        self.features[at + 14] = 16 * count(penguins & self.necks)
        self.features[at + 15] = 8 * count(slides & self.necks)
        self.features[at + 16] = 8 * count(steps & rival_slides)
        self.features[at + 17] = self._fish(slides & ~rival_slides & ~self.board.singles)
