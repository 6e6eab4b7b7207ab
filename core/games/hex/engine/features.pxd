cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.moves cimport BoardTables

@cython.final
cdef class Features:
    cdef BoardTables board
    cdef readonly short[MOST_FEATURES] counts
    cdef int richness, scale
    cdef bits_t[MOST_SIDES] penguins, ice, slides
    cdef bits_t one_exit, two_exits, necks, land, quick_land, rival_land, rival_quick_land

    @cython.locals(at=int, other=int)
    cdef void measure_two(self, bits_t free, bits_t mine, bits_t theirs, bits_t my_ice, bits_t their_ice,
                          int unplaced) noexcept nogil
    @cython.locals(at=int, rivals=bits_t, rival_slides=bits_t, rival_ice=bits_t)
    cdef void measure_many(self, bits_t free, int sides, int unplaced) noexcept nogil
    cdef int mover_moves(self) noexcept nogil
    cdef inline int _fish(self, bits_t tiles) noexcept nogil
    @cython.locals(one=bits_t, two=bits_t, three=bits_t, arc=bits_t, arcs=bits_t)
    cdef inline void _survey(self, bits_t free) noexcept nogil
    cdef inline void _board(self, bits_t free, int unplaced) noexcept nogil
    @cython.locals(reached=bits_t, moves=int, cramp=int)
    cdef inline bits_t _freedom(self, int at, bits_t free, bits_t penguins) noexcept nogil
    cdef inline void _race(self, bits_t free, bits_t steps, bits_t rival_steps, bits_t slides,
                           bits_t rival_slides) noexcept nogil
    cdef inline void _territory(self, int at, bits_t free, bits_t land, bits_t quick_land, bits_t own_ice,
                                bits_t rival_slides) noexcept nogil
    @cython.locals(hemmed=int, trapped=int, crowd=int, room=bits_t, seen=bits_t)
    cdef inline void _room(self, int at, bits_t free, bits_t penguins, bits_t rival_land, bits_t own_ice) noexcept nogil
    cdef inline void _prospects(self, int at, bits_t free, bits_t penguins, bits_t slides,
                                bits_t rival_slides) noexcept nogil
