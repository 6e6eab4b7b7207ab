"""The networks' inputs: counts that describe the fights, first of the board and then of each side from the mover on.

A side's land is the ice that it reaches before its rivals by steps, and its quick land the same when the first move may
be a slide. A penguin's room is the ice within three steps, where the last two keep off the rivals' land. A neck is a
cell whose free neighbours lie on separate sides of it.

The factors of 4, 8 and 16 only bring the counts to like sizes. The weights were fitted to exactly these counts.
"""

import cython

if not cython.compiled:
    from core.games.hex.engine.bits import (
        BOARD_FEATURES,
        DIRECTIONS,
        MAX_FEATURES,
        MAX_SIDES,
        SIDE_FEATURES,
        around,
        bit,
        lowest_cell,
        popcount,
        step,
        without_lowest,
    )
    from core.games.hex.engine.moves import Board

    # features.pxd repeats these as C constants. First come the indexes of the board's features.
    FREE_FISH = 0
    FREE_TILES = 1
    UNPLACED_PENGUINS = 2
    FREE_NECKS = 3

    # The indexes of a side's features count from the side's `base`.
    MOVES = 0
    MISSING_MOVES = 1  # This adds up how far each penguin falls short of AMPLE_MOVES.
    LAND_FISH = 2
    QUICK_LAND_FISH = 3
    DEAD_END_FISH = 4  # These lie on land with at most one exit.
    SAFE_LAND_FISH = 5  # These lie on land that no rival can slide to or next to.
    EXCLUSIVE_FISH = 6  # These lie on ice that no rival can walk to.
    LAND_BORDER = 7  # This counts the tiles of the land that touch other ice.
    QUICK_LAND_BORDER = 8
    PENGUINS_BY_EXCLUSIVE_ICE = 9
    MISSING_ROOM = 10  # This adds up how far each penguin falls short of AMPLE_ROOM.
    MISSING_BARE_ROOM = 11  # This does the same for BARE_ROOM.
    SHARED_ROOM = 12  # This measures how much the side's penguins are in each other's way.
    ROOM_FISH = 13
    PENGUINS = 14
    ADJACENT_FISH = 15
    PENGUINS_WITH_ONE_EXIT = 16  # Penguins with no exit count too.
    PENGUINS_WITH_TWO_EXITS = 17  # Penguins with fewer exits count too.
    THREATENED_PENGUINS = 18  # A rival can slide to the only exit of each of these.
    PENGUINS_ON_NECKS = 19
    NECKS_IN_REACH = 20  # One slide can take each of these.
    THREATENED_EXITS = 21  # These are the tiles next to the side's penguins that a rival can slide to.

    # The cost of a proof has two more features, after those of the two sides.
    SURPLUS = 48
    LARGEST_FIGHT = 49
    LEAST_SURPLUS = -128  # A surplus counts only between these two numbers of grains.
    MOST_SURPLUS = 512

    AMPLE_MOVES = 6
    AMPLE_ROOM = 10  # tiles
    BARE_ROOM = 4

    # The networks know the boxed game. The fish of other deals are scaled to its average tile, and the output back.
    BOX_FISH = 100
    BOX_TILES = 60


class Features:
    """The networks' inputs for the position that was last measured, in `counts`."""

    def __init__(self, board: "Board") -> None:
        self.board = board
        self.counts = [0 for _ in range(MAX_FEATURES)]
        deal_fish = self.board.worth(self.board.tiles)
        deal_tiles = popcount(self.board.tiles)
        # Richness is the deal's fish per tile over the box's. Both it and its inverse are in 256ths.
        self.richness = max(1, 256 * BOX_TILES * deal_fish // max(1, BOX_FISH * deal_tiles))
        self.inverse_richness = 256 * 256 // self.richness

        # `measure_many` keeps each side's bitboards here.
        self.penguins = [0 for _ in range(MAX_SIDES)]
        self.reach = [0 for _ in range(MAX_SIDES)]  # The side can walk to these tiles.
        self.slides = [0 for _ in range(MAX_SIDES)]  # The side can slide to these tiles.

        # `_find_exits_and_necks` sets these.
        self.at_most_one_exit = 0
        self.at_most_two_exits = 0
        self.necks = 0

        # `_divide_land` sets these.
        self.land = 0
        self.quick_land = 0
        self.rival_land = 0
        self.rival_quick_land = 0

    def measure_two(self, free: int, mine: int, theirs: int, my_reach: int, their_reach: int, unplaced: int) -> None:
        """Fill `counts` for a position with two sides. A side's reach is the ice that it can walk to."""
        self._count_board(free, unplaced)
        my_base = _base_of(0)
        their_base = _base_of(1)
        my_exclusive = free & my_reach & ~their_reach
        their_exclusive = free & their_reach & ~my_reach
        my_slides = self._count_mobility(my_base, free, mine)
        their_slides = self._count_mobility(their_base, free, theirs)
        self._divide_land(free, around(mine) & free, around(theirs) & free, my_slides, their_slides)
        self._count_land(my_base, free, self.land, self.quick_land, my_exclusive, their_slides)
        self._count_land(their_base, free, self.rival_land, self.rival_quick_land, their_exclusive, my_slides)
        self._count_room(my_base, free, mine, self.rival_land, my_exclusive)
        self._count_room(their_base, free, theirs, self.land, their_exclusive)
        self._count_tactics(my_base, free, mine, my_slides, their_slides)
        self._count_tactics(their_base, free, theirs, their_slides, my_slides)

    def measure_many(self, free: int, sides: int, unplaced: int) -> None:
        """Fill `counts` for the first `sides` sides of `penguins` and `reach`, which the caller has set."""
        self._count_board(free, unplaced)
        for side in range(sides):
            self.slides[side] = self._count_mobility(_base_of(side), free, self.penguins[side])
        for side in range(sides):
            self._count_against_rivals(free, side, sides)
        for index in range(_base_of(sides), MAX_FEATURES):
            self.counts[index] = 0

    def add_proof(self, surplus: int, largest_fight: int) -> None:
        """Add the features of a proof to those that `measure_two` has found.

        `surplus` is by how many grains the estimate clears what is to be proved. `largest_fight` is a bitboard.
        """
        scaled_surplus = (surplus * self.inverse_richness) >> 8
        self.counts[SURPLUS] = max(LEAST_SURPLUS, min(MOST_SURPLUS, scaled_surplus)) >> 2
        self.counts[LARGEST_FIGHT] = 8 * popcount(largest_fight)

    def _count_against_rivals(self, free: int, side: int, sides: int) -> None:
        """Count one side's land, room and tactics, with all the other sides taken as a single rival."""
        rivals = 0
        rival_slides = 0
        rival_reach = 0
        for other in range(sides):
            if other != side:
                rivals |= self.penguins[other]
                rival_slides |= self.slides[other]
                rival_reach |= self.reach[other]
        base = _base_of(side)
        penguins = self.penguins[side]
        exclusive = free & self.reach[side] & ~rival_reach
        self._divide_land(free, around(penguins) & free, around(rivals) & free, self.slides[side], rival_slides)
        self._count_land(base, free, self.land, self.quick_land, exclusive, rival_slides)
        self._count_room(base, free, penguins, self.rival_land, exclusive)
        self._count_tactics(base, free, penguins, self.slides[side], rival_slides)

    def _scaled_fish(self, tiles: int) -> int:
        """Return four times the fish on `tiles`, as if the deal were as rich as the box."""
        fish = popcount(tiles & self.board.fish_planes[0]) + 2 * popcount(tiles & self.board.fish_planes[1])
        if self.board.fish_planes[2] | self.board.fish_planes[3]:  # The box has no tile with more than three fish.
            fish += 4 * popcount(tiles & self.board.fish_planes[2]) + 8 * popcount(tiles & self.board.fish_planes[3])
        return (fish * self.inverse_richness) >> 6

    def _find_exits_and_necks(self, free: int) -> None:
        """Set the bitboards of the cells with at most one free neighbour, with at most two, and of the necks."""
        one_exit = 0  # Each of these five holds the cells that have at least so many.
        two_exits = 0
        three_exits = 0
        one_arc = 0  # An arc is an unbroken run of free neighbours, going round the cell.
        two_arcs = 0
        previous = step(free, DIRECTIONS - 1)
        for direction in range(DIRECTIONS):
            beside = step(free, direction)
            three_exits |= two_exits & beside
            two_exits |= one_exit & beside
            one_exit |= beside
            starts_arc = beside & ~previous
            two_arcs |= one_arc & starts_arc
            one_arc |= starts_arc
            previous = beside
        self.at_most_one_exit = ~two_exits
        self.at_most_two_exits = ~three_exits
        self.necks = two_arcs

    def _count_board(self, free: int, unplaced: int) -> None:
        """Find the exits and necks, and count the features that belong to no side."""
        self._find_exits_and_necks(free)
        self.counts[FREE_FISH] = self._scaled_fish(free)
        self.counts[FREE_TILES] = 4 * popcount(free)
        self.counts[UNPLACED_PENGUINS] = 16 * unplaced
        self.counts[FREE_NECKS] = 8 * popcount(self.necks & free)

    def _count_mobility(self, base: int, free: int, penguins: int) -> int:
        """Count a side's moves, and return the tiles that its penguins can slide to."""
        targets = 0
        moves = 0
        missing_moves = 0
        while penguins:
            slides = self.board.slides(lowest_cell(penguins), free)
            penguins = without_lowest(penguins)
            targets |= slides
            moves += popcount(slides)
            missing_moves += max(0, AMPLE_MOVES - popcount(slides))
        self.counts[base + MOVES] = 4 * moves
        self.counts[base + MISSING_MOVES] = 8 * missing_moves
        return targets

    def _divide_land(self, free: int, steps: int, rival_steps: int, slides: int, rival_slides: int) -> None:
        """Set the land and the quick land of a side and its rival, by spreading both from their first moves' tiles."""
        mine = steps
        theirs = rival_steps
        my_quick = slides & (steps | ~rival_steps)
        their_quick = rival_slides & (rival_steps | ~steps)
        unclaimed = free & ~(mine | theirs)
        quick_unclaimed = free & ~(my_quick | their_quick)
        while unclaimed:  # A slide gives a head start, so the quick race is over no later.
            mine |= around(mine) & unclaimed
            theirs |= around(theirs) & unclaimed
            my_quick |= around(my_quick) & quick_unclaimed
            their_quick |= around(their_quick) & quick_unclaimed
            if not unclaimed & (mine | theirs):
                break
            unclaimed &= ~(mine | theirs)
            quick_unclaimed &= ~(my_quick | their_quick)
        self.land = mine & ~theirs
        self.rival_land = theirs & ~mine
        self.quick_land = my_quick & ~their_quick
        self.rival_quick_land = their_quick & ~my_quick

    def _count_land(self, base: int, free: int, land: int, quick_land: int, exclusive: int, rival_slides: int) -> None:
        """Count the fish that a side stands to get, and how much of its land lies open to its rivals."""
        self.counts[base + LAND_FISH] = self._scaled_fish(land)
        self.counts[base + QUICK_LAND_FISH] = self._scaled_fish(quick_land)
        self.counts[base + DEAD_END_FISH] = self._scaled_fish(land & self.at_most_one_exit)
        self.counts[base + SAFE_LAND_FISH] = self._scaled_fish(land & ~(rival_slides | around(rival_slides)))
        self.counts[base + EXCLUSIVE_FISH] = self._scaled_fish(exclusive)
        self.counts[base + LAND_BORDER] = 8 * popcount(land & around(free & ~land))
        self.counts[base + QUICK_LAND_BORDER] = 8 * popcount(quick_land & around(free & ~quick_land))

    def _count_room(self, base: int, free: int, penguins: int, rival_land: int, exclusive: int) -> None:
        """Count how hemmed in a side's penguins are, and how much they are in each other's way."""
        self.counts[base + PENGUINS_BY_EXCLUSIVE_ICE] = 16 * popcount(penguins & around(exclusive))
        missing_room = 0
        missing_bare_room = 0
        shared_room = 0
        all_room = 0
        while penguins:
            room = around(bit(lowest_cell(penguins))) & free
            penguins = without_lowest(penguins)
            room |= around(room) & free & ~rival_land
            room |= around(room) & free & ~rival_land
            missing_room += max(0, AMPLE_ROOM - popcount(room))
            missing_bare_room += max(0, BARE_ROOM - popcount(room))
            shared_room += popcount(room & all_room)
            all_room |= room
        self.counts[base + MISSING_ROOM] = 4 * missing_room
        self.counts[base + MISSING_BARE_ROOM] = 8 * missing_bare_room
        self.counts[base + SHARED_ROOM] = 4 * shared_room
        self.counts[base + ROOM_FISH] = self._scaled_fish(all_room)

    def _count_tactics(self, base: int, free: int, penguins: int, slides: int, rival_slides: int) -> None:
        """Count what a side can take, cut off or lose in the next move."""
        exits = around(penguins) & free
        cornered = penguins & self.at_most_one_exit
        self.counts[base + PENGUINS] = 16 * popcount(penguins)
        self.counts[base + ADJACENT_FISH] = self._scaled_fish(exits)
        self.counts[base + PENGUINS_WITH_ONE_EXIT] = 16 * popcount(cornered)
        self.counts[base + PENGUINS_WITH_TWO_EXITS] = 16 * popcount(penguins & self.at_most_two_exits)
        self.counts[base + THREATENED_PENGUINS] = 16 * popcount(cornered & around(rival_slides))
        self.counts[base + PENGUINS_ON_NECKS] = 16 * popcount(penguins & self.necks)
        self.counts[base + NECKS_IN_REACH] = 8 * popcount(slides & self.necks)
        self.counts[base + THREATENED_EXITS] = 8 * popcount(exits & rival_slides)


def _base_of(side: int) -> int:
    """Return the index in `Features.counts` of a side's first feature. The mover is side 0."""
    return BOARD_FEATURES + SIDE_FEATURES * side
