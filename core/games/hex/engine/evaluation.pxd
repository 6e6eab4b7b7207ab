cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.features cimport Features
from core.games.hex.engine.meter cimport Meter
from core.games.hex.engine.moves cimport BoardTables, group_of
from core.games.hex.engine.network cimport Network
from core.games.hex.engine.walk cimport Walker

@cython.final
cdef class Evaluator:
    cdef BoardTables board
    cdef Walker walker
    cdef Meter meter
    cdef Features features
    cdef Network network
    cdef bits_t fought, my_ice, their_ice

    cdef int value(self, bits_t free, bits_t mine, bits_t theirs, int unplaced) noexcept nogil
    @cython.locals(lead=int)
    cdef int settle(self, bits_t free, bits_t mine, bits_t theirs, int unplaced) noexcept nogil
    @cython.locals(most=int)
    cdef int judge(self, bits_t free, bits_t mine, bits_t theirs, int unplaced) noexcept nogil
