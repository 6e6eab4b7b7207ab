cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.features cimport Features
from core.games.hex.engine.meter cimport Meter
from core.games.hex.engine.moves cimport Board, groups_of
from core.games.hex.engine.network cimport Network
from core.games.hex.engine.walk cimport Walker

@cython.final
cdef class MultiEvaluator:
    cdef Board board
    cdef Walker walker
    cdef Meter meter
    cdef Features features
    cdef Network network
    cdef int sides, fighter_count
    cdef bits_t fights
    cdef bits_t[MAX_SIDES] penguins, reach
    cdef int[MAX_SIDES] fighters, shares

    @cython.locals(totals=bits_t, side=int, turn=int)
    cdef bits_t split_off_private_ice(self, bits_t free, int mover, int unplaced) noexcept nogil
    @cython.locals(reached=bits_t, contested=bits_t, all_penguins=bits_t, side=int)
    cdef inline void _find_fights(self, bits_t free, int unplaced) noexcept nogil
    @cython.locals(at_stake=int, claimed=int, share=int, totals=bits_t, place=int)
    cdef bits_t evaluate_fights(self, bits_t free, int unplaced) noexcept nogil
