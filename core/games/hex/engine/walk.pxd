cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.meter cimport Meter
from core.games.hex.engine.moves cimport Board, MoveStack, groups_of
from core.games.hex.engine.transpositions cimport ProofTranspositions

cdef int MAX_TILES_SOLVED

@cython.final
cdef class Walker:
    cdef Board board
    cdef ProofTranspositions transpositions
    cdef Meter meter
    cdef MoveStack stack

    cpdef int best_walk(self, bits_t free, bits_t penguins)
    cdef int solve(self, bits_t ice, bits_t penguins) noexcept nogil
    cdef int estimate(self, bits_t ice, bits_t penguins) noexcept nogil
    cdef int _solve(self, bits_t ice, bits_t penguins, int start) noexcept nogil
    @cython.locals(bound=int)
    cdef int _upper_bound(self, bits_t ice, bits_t penguins) noexcept nogil
    cdef int _worth_less_dead_ends(self, bits_t ice, bits_t penguins) noexcept nogil
    cdef inline int _poorest_cell(self, bits_t tiles) noexcept nogil
    cdef int _test(self, bits_t free, bits_t penguins, int target, int start) noexcept nogil
    @cython.locals(best=int)
    cdef int _try_moves(self, bits_t ice, bits_t penguins, int target, int start) noexcept nogil

@cython.locals(has_neighbour=bits_t, escapable=bits_t, direction=int)
cdef bits_t _dead_ends(bits_t ice, bits_t penguins) noexcept nogil
cdef int _warnsdorff_rank(bits_t ice, int move) noexcept nogil
