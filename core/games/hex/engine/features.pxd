cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.moves cimport Board

cdef enum:
    FREE_FISH = 0
    FREE_TILES = 1
    UNPLACED_PENGUINS = 2
    FREE_NECKS = 3
    MOVES = 0
    MISSING_MOVES = 1
    LAND_FISH = 2
    QUICK_LAND_FISH = 3
    DEAD_END_FISH = 4
    SAFE_LAND_FISH = 5
    EXCLUSIVE_FISH = 6
    LAND_BORDER = 7
    QUICK_LAND_BORDER = 8
    PENGUINS_BY_EXCLUSIVE_ICE = 9
    MISSING_ROOM = 10
    MISSING_BARE_ROOM = 11
    SHARED_ROOM = 12
    ROOM_FISH = 13
    PENGUINS = 14
    ADJACENT_FISH = 15
    PENGUINS_WITH_ONE_EXIT = 16
    PENGUINS_WITH_TWO_EXITS = 17
    THREATENED_PENGUINS = 18
    PENGUINS_ON_NECKS = 19
    NECKS_IN_REACH = 20
    THREATENED_EXITS = 21
    SURPLUS = 48
    LARGEST_FIGHT = 49
    LEAST_SURPLUS = -128
    MOST_SURPLUS = 512
    AMPLE_MOVES = 6
    AMPLE_ROOM = 10
    BARE_ROOM = 4
    BOX_FISH = 100
    BOX_TILES = 60

@cython.final
cdef class Features:
    cdef Board board
    cdef readonly short[MAX_FEATURES] counts
    cdef int richness, inverse_richness
    cdef bits_t[MAX_SIDES] penguins, reach, slides
    cdef bits_t at_most_one_exit, at_most_two_exits, necks
    cdef bits_t land, quick_land, rival_land, rival_quick_land

    cdef void measure_two(self, bits_t free, bits_t mine, bits_t theirs, bits_t my_reach, bits_t their_reach,
                          int unplaced) noexcept nogil
    @cython.locals(index=int)
    cdef void measure_many(self, bits_t free, int sides, int unplaced) noexcept nogil
    @cython.locals(scaled_surplus=cython.longlong)
    cdef void add_proof(self, int surplus, bits_t largest_fight) noexcept nogil
    @cython.locals(rivals=bits_t, rival_slides=bits_t, rival_reach=bits_t)
    cdef inline void _count_against_rivals(self, bits_t free, int side, int sides) noexcept nogil
    cdef inline int _scaled_fish(self, bits_t tiles) noexcept nogil
    @cython.locals(one_exit=bits_t, two_exits=bits_t, three_exits=bits_t, one_arc=bits_t, two_arcs=bits_t,
                   direction=int)
    cdef inline void _find_exits_and_necks(self, bits_t free) noexcept nogil
    cdef inline void _count_board(self, bits_t free, int unplaced) noexcept nogil
    @cython.locals(targets=bits_t, moves=int, missing_moves=int)
    cdef inline bits_t _count_mobility(self, int base, bits_t free, bits_t penguins) noexcept nogil
    cdef inline void _divide_land(self, bits_t free, bits_t steps, bits_t rival_steps, bits_t slides,
                                  bits_t rival_slides) noexcept nogil
    cdef inline void _count_land(self, int base, bits_t free, bits_t land, bits_t quick_land, bits_t exclusive,
                                 bits_t rival_slides) noexcept nogil
    @cython.locals(missing_room=int, missing_bare_room=int, shared_room=int, room=bits_t, all_room=bits_t)
    cdef inline void _count_room(self, int base, bits_t free, bits_t penguins, bits_t rival_land,
                                 bits_t exclusive) noexcept nogil
    cdef inline void _count_tactics(self, int base, bits_t free, bits_t penguins, bits_t slides,
                                    bits_t rival_slides) noexcept nogil

cdef int _base_of(int side) noexcept nogil
