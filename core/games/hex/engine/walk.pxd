cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.meter cimport Meter
from core.games.hex.engine.moves cimport BoardTables, MoveStack, group_of
from core.games.hex.engine.transpositions cimport ProofTable

cdef int LONGEST_WALK

@cython.final
cdef class Walker:
    cdef BoardTables board
    cdef ProofTable table
    cdef Meter meter
    cdef MoveStack stack

    cdef int best(self, bits_t ice, bits_t penguins) noexcept nogil
    cpdef int most(self, bits_t free, bits_t penguins)
    cdef int estimate(self, bits_t ice, bits_t penguins) noexcept nogil
    cdef int _best(self, bits_t ice, bits_t penguins, int start) noexcept nogil
    @cython.locals(most=int)
    cdef int _upper_bound(self, bits_t ice, bits_t penguins) noexcept nogil
    @cython.locals(touched=bits_t, escapable=bits_t, ends=bits_t, others=bits_t)
    cdef int _less_dead_ends(self, bits_t ice, bits_t penguins) noexcept nogil
    cdef int _test(self, bits_t free, bits_t penguins, int target, int start) noexcept nogil
    @cython.locals(best=int)
    cdef int _try_moves(self, bits_t ice, bits_t penguins, int target, int start) noexcept nogil
