cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.features cimport Features
from core.games.hex.engine.meter cimport Meter
from core.games.hex.engine.moves cimport Board, groups_of, largest_group
from core.games.hex.engine.network cimport Network
from core.games.hex.engine.walk cimport Walker

cdef enum:
    LAST_STAGE = 5
    TILES_IN_LAST_STAGE = 14
    TILES_PER_STAGE = 8

@cython.final
cdef class Evaluator:
    cdef Board board
    cdef Walker walker
    cdef Meter meter
    cdef Features features
    cdef Network network, cost_network
    cdef bits_t fights, my_reach, their_reach

    cpdef int evaluate(self, bits_t free, bits_t mine, bits_t theirs, int unplaced) noexcept nogil
    @cython.locals(lead=int)
    cdef int split_off_private_ice(self, bits_t free, bits_t mine, bits_t theirs, int unplaced) noexcept nogil
    @cython.locals(at_stake=int)
    cdef int evaluate_fights(self, bits_t free, bits_t mine, bits_t theirs, int unplaced) noexcept nogil
    cdef int proof_cost(self, bits_t free, bits_t penguins, int surplus) noexcept nogil

@cython.locals(extra_tiles=cython.uint, stages_to_come=int)
cdef int stage_of(bits_t fight_tiles, int unplaced) noexcept nogil
