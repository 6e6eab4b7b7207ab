"""What the networks see of the ice that is fought over: counts of the board, then of each side from the mover on."""

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import (
        BOARD_FEATURES,
        MOST_FEATURES,
        MOST_SIDES,
        SIDE_FEATURES,
        around,
        bit,
        count,
        lowest,
        step,
    )
    from core.games.hex.engine.moves import BoardTables


class Features:
    """A side's `land` is what it reaches first by steps, and its `quick_land` by one slide and then steps.

    The factors only bring the counts to like sizes.
    """

    def __init__(self, board: "BoardTables") -> None:
        self.board = board
        self.counts = [0 for _ in range(MOST_FEATURES)]
        # The networks know the boxed tiles, with 100 fish on 60. Other deals are scaled to that, and back.
        tiles = self.board.digits[0] | self.board.digits[1] | self.board.digits[2] | self.board.digits[3]
        self.richness = max(1, 256 * 60 * self.board.worth(tiles) // max(1, 100 * count(tiles)))
        self.scale = 65536 // self.richness
        self.penguins = [0 for _ in range(MOST_SIDES)]
        self.ice = [0 for _ in range(MOST_SIDES)]  # that each side can walk to
        self.slides = [0 for _ in range(MOST_SIDES)]  # the tiles that each side can slide to
        self.one_exit = self.two_exits = self.necks = 0
        self.land = self.quick_land = self.rival_land = self.rival_quick_land = 0

    def measure_two(self, free: int, mine: int, theirs: int, my_ice: int, their_ice: int, unplaced: int) -> None:
        self._board(free, unplaced)
        at = BOARD_FEATURES
        other = BOARD_FEATURES + SIDE_FEATURES
        own_ice = free & my_ice & ~their_ice
        rival_own_ice = free & their_ice & ~my_ice
        slides = self._freedom(at, free, mine)
        rival_slides = self._freedom(other, free, theirs)
        self._race(free, around(mine) & free, around(theirs) & free, slides, rival_slides)
        self._territory(at, free, self.land, self.quick_land, own_ice, rival_slides)
        self._territory(other, free, self.rival_land, self.rival_quick_land, rival_own_ice, slides)
        self._room(at, free, mine, self.rival_land, own_ice)
        self._room(other, free, theirs, self.land, rival_own_ice)
        self._prospects(at, free, mine, slides, rival_slides)
        self._prospects(other, free, theirs, rival_slides, slides)

    def measure_many(self, free: int, sides: int, unplaced: int) -> None:
        """Of the first `sides` of `penguins` and `ice`. Each side is measured against all its rivals together."""
        self._board(free, unplaced)
        for side in range(sides):
            self.slides[side] = self._freedom(BOARD_FEATURES + SIDE_FEATURES * side, free, self.penguins[side])
        for side in range(sides):
            rivals = rival_slides = rival_ice = 0
            for other in range(sides):
                if other != side:
                    rivals |= self.penguins[other]
                    rival_slides |= self.slides[other]
                    rival_ice |= self.ice[other]
            at = BOARD_FEATURES + SIDE_FEATURES * side
            mine = self.penguins[side]
            own_ice = free & self.ice[side] & ~rival_ice
            self._race(free, around(mine) & free, around(rivals) & free, self.slides[side], rival_slides)
            self._territory(at, free, self.land, self.quick_land, own_ice, rival_slides)
            self._room(at, free, mine, self.rival_land, own_ice)
            self._prospects(at, free, mine, self.slides[side], rival_slides)
        for at in range(BOARD_FEATURES + SIDE_FEATURES * sides, MOST_FEATURES):
            self.counts[at] = 0

    def mover_moves(self) -> int:
        """How many slides the first side had when last measured."""
        return self.counts[BOARD_FEATURES] >> 2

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

    def _board(self, free: int, unplaced: int) -> None:
        self._survey(free)
        self.counts[0] = self._fish(free)
        self.counts[1] = 4 * count(free)
        self.counts[2] = 16 * unplaced
        self.counts[3] = 8 * count(self.necks & free)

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
        self.counts[at] = 4 * moves
        self.counts[at + 1] = 8 * cramp
        return reached

    def _race(self, free: int, steps: int, rival_steps: int, slides: int, rival_slides: int) -> None:
        """Sets the lands."""
        mine = steps
        theirs = rival_steps
        my_quick = slides & (steps | ~rival_steps)
        their_quick = rival_slides & (rival_steps | ~steps)
        left = free & ~(mine | theirs)
        quick_left = free & ~(my_quick | their_quick)
        while left:  # a slide gives a head start, so the quick race is over no later
            mine |= around(mine) & left
            theirs |= around(theirs) & left
            my_quick |= around(my_quick) & quick_left
            their_quick |= around(their_quick) & quick_left
            if not left & (mine | theirs):
                break
            left &= ~(mine | theirs)
            quick_left &= ~(my_quick | their_quick)
        self.land = mine & ~theirs
        self.rival_land = theirs & ~mine
        self.quick_land = my_quick & ~their_quick
        self.rival_quick_land = their_quick & ~my_quick

    def _territory(self, at: int, free: int, land: int, quick_land: int, own_ice: int, rival_slides: int) -> None:
        """What a side stands to get, and how much of that lies open to its rivals."""
        self.counts[at + 2] = self._fish(land)
        self.counts[at + 3] = self._fish(quick_land)
        self.counts[at + 4] = self._fish(land & self.one_exit)
        self.counts[at + 5] = self._fish(land & ~(rival_slides | around(rival_slides)))
        self.counts[at + 6] = self._fish(own_ice)
        self.counts[at + 7] = 8 * count(land & around(free & ~land))
        self.counts[at + 8] = 8 * count(quick_land & around(free & ~quick_land))

    def _room(self, at: int, free: int, penguins: int, rival_land: int, own_ice: int) -> None:
        """How hemmed in each penguin is, within three steps, and how much they are in each other's way."""
        self.counts[at + 9] = 16 * count(penguins & around(own_ice))
        hemmed = trapped = crowd = seen = 0
        while penguins:
            room = around(bit(lowest(penguins))) & free
            penguins &= penguins - 1
            room |= around(room) & free & ~rival_land
            room |= around(room) & free & ~rival_land
            hemmed += max(0, 10 - count(room))
            trapped += max(0, 4 - count(room))
            crowd += count(room & seen)
            seen |= room
        self.counts[at + 10] = 4 * hemmed
        self.counts[at + 11] = 8 * trapped
        self.counts[at + 12] = 4 * crowd
        self.counts[at + 13] = self._fish(seen)

    def _prospects(self, at: int, free: int, penguins: int, slides: int, rival_slides: int) -> None:
        """What the next move can take, cut or lose."""
        steps = around(penguins) & free
        self.counts[at + 14] = 16 * count(penguins)
        self.counts[at + 15] = self._fish(steps)
        self.counts[at + 16] = 16 * count(penguins & self.one_exit)
        self.counts[at + 17] = 16 * count(penguins & self.two_exits)
        self.counts[at + 18] = 16 * count(penguins & self.one_exit & around(rival_slides))
        self.counts[at + 19] = 16 * count(penguins & self.necks)
        self.counts[at + 20] = 8 * count(slides & self.necks)
        self.counts[at + 21] = 8 * count(steps & rival_slides)
