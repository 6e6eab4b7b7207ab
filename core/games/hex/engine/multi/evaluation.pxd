cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.features cimport Features
from core.games.hex.engine.meter cimport Meter
from core.games.hex.engine.moves cimport BoardTables, group_of
from core.games.hex.engine.network cimport Network
from core.games.hex.engine.walk cimport Walker

@cython.final
cdef class MultiEvaluator:
    cdef BoardTables board
    cdef Walker walker
    cdef Meter meter
    cdef Features features
    cdef Network network
    cdef int sides, fighters
    cdef bits_t fought
    cdef bits_t[MOST_SIDES] penguins, ice
    cdef int[MOST_SIDES] order, shares

    @cython.locals(reached=bits_t, contested=bits_t, everyone=bits_t, totals=bits_t, side=int, turn=int)
    cdef bits_t settle(self, bits_t free, int mover, int unplaced) noexcept nogil
    @cython.locals(there=int, claimed=int, share=int, totals=bits_t, place=int)
    cdef bits_t judge(self, bits_t free, int unplaced) noexcept nogil
