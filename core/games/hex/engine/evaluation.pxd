cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.features cimport Features
from core.games.hex.engine.meter cimport Meter
from core.games.hex.engine.moves cimport Board, groups_of
from core.games.hex.engine.network cimport Network
from core.games.hex.engine.walk cimport Walker

@cython.final
cdef class Evaluator:
    cdef Board board
    cdef Walker walker
    cdef Meter meter
    cdef Features features
    cdef Network network
    cdef bits_t fights, my_reach, their_reach

    cdef int evaluate(self, bits_t free, bits_t mine, bits_t theirs, int unplaced) noexcept nogil
    @cython.locals(lead=int)
    cdef int split_off_private_ice(self, bits_t free, bits_t mine, bits_t theirs, int unplaced) noexcept nogil
    @cython.locals(at_stake=int)
    cdef int evaluate_fights(self, bits_t free, bits_t mine, bits_t theirs, int unplaced) noexcept nogil
