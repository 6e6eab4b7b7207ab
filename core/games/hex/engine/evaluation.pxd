cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.meter cimport Meter
from core.games.hex.engine.moves cimport BoardTables, group_of
from core.games.hex.engine.walk cimport Walker

cdef int LONGEST_WALK

@cython.final
cdef class Evaluator:
    cdef BoardTables board
    cdef Walker walker
    cdef Meter meter
    cdef short[FEATURES] features, direct
    cdef short[FEATURES * NEURONS] weights
    cdef int[NEURONS] biases
    cdef long long[NEURONS] outputs
    cdef int tempo, richness, scale
    cdef bits_t fought, my_ice, their_ice, one_exit, two_exits, necks, my_land, their_land

    cdef int value(self, bits_t free, bits_t mine, bits_t theirs, int unplaced) noexcept nogil
    cdef int settle(self, bits_t free, bits_t mine, bits_t theirs, int unplaced) noexcept nogil
    cdef inline int _walk(self, bits_t ice, bits_t penguins) noexcept nogil
    @cython.locals(direct=int, level=int, total=cython.longlong, value=int, feature=Py_ssize_t, neuron=Py_ssize_t)
    cdef int judge(self, bits_t free, bits_t mine, bits_t theirs, int unplaced) noexcept nogil
    cdef void _measure(self, bits_t free, bits_t mine, bits_t theirs, int unplaced) noexcept nogil
    cdef inline int _fish(self, bits_t tiles) noexcept nogil
    @cython.locals(one=bits_t, two=bits_t, three=bits_t, arc=bits_t, arcs=bits_t)
    cdef inline void _survey(self, bits_t free) noexcept nogil
    @cython.locals(reached=bits_t, moves=int, cramp=int)
    cdef inline bits_t _freedom(self, int at, bits_t free, bits_t penguins) noexcept nogil
    cdef inline void _race(self, bits_t free, bits_t my_steps, bits_t their_steps, bits_t my_slides,
                           bits_t their_slides) noexcept nogil
    cdef inline void _territory(self, int at, bits_t by_steps, bits_t by_slides, bits_t rival_slides) noexcept nogil
    @cython.locals(hemmed=int, trapped=int, room=bits_t)
    cdef inline void _room(self, int at, bits_t free, bits_t penguins, bits_t rivals, bits_t land,
                           bits_t rival_land) noexcept nogil
    cdef inline void _prospects(self, int at, bits_t free, bits_t penguins, bits_t slides, bits_t rival_slides,
                                bits_t own_ice) noexcept nogil
