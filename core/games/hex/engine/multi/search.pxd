cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.meter cimport Meter
from core.games.hex.engine.moves cimport BoardTables, MoveStack
from core.games.hex.engine.multi.evaluation cimport MultiEvaluator

cdef int MOVE, TOTALS, VISITS, PRIOR, FIRST, END, IS_COMPLETE, FIELDS, ROOT
cdef int HALVING, LEAD_WEIGHT, CERTAIN, DOUBT

@cython.final
cdef class MultiSearch:
    cdef MultiEvaluator evaluator
    cdef BoardTables board
    cdef Meter meter
    cdef MoveStack stack
    cdef object memory
    cdef bits_t* words
    cdef bits_t free, taken
    cdef int room, size, side, unplaced
    cdef int[MOST_MOVES] biases

    cpdef bits_t totals(self, int index)
    cpdef int visits(self, int index) noexcept nogil
    cpdef bint is_complete(self, int index)
    cpdef int worth(self, int index)
    cpdef bint is_finished(self)
    cpdef grow(self, int visits)
    cpdef examine(self, int index, int visits)
    cdef int _field(self, int node, int name) noexcept nogil
    cdef bits_t _totals(self, int node) noexcept nogil
    cdef bint _can_visit(self, int node) noexcept nogil
    @cython.locals(best=int, together=int, average=int, rival=int)
    cdef int _lead(self, bits_t totals, int side) noexcept nogil
    cdef int _worth(self, int node, int child, int side, bits_t taken) noexcept nogil
    @cython.locals(chosen=int, child=int, highest=int, appeal=int)
    cdef int _choose(self, int node, int side, bits_t taken) noexcept nogil
    @cython.locals(following=int)
    cdef bits_t _play(self, bits_t free, int side, int unplaced, int move) noexcept nogil
    cdef void _visit_from_root(self, int child) noexcept nogil
    cdef void _visit(self, int node, bits_t free, int side, int unplaced, bits_t taken) noexcept nogil
    @cython.locals(child=int)
    cdef void _count_visit(self, int node) noexcept nogil
    @cython.locals(index=int)
    cdef int _list_moves(self, bits_t free, int side, int unplaced) noexcept nogil
    @cython.locals(index=int, child=int, left=bits_t)
    cdef void _expand(self, int node, int moves, bits_t free, int side, int unplaced, bits_t taken) noexcept nogil
    @cython.locals(index=int, gap=int, weight=int, together=int)
    cdef void _set_priors(self, int node, int moves, int side, bits_t taken) noexcept nogil
    @cython.locals(best=int, child=int, highest=int)
    cdef int _best(self, int node, int side, bits_t taken) noexcept nogil
    @cython.locals(mean=bits_t, together=bits_t, visits=bits_t, each=int, child=int)
    cdef bits_t _mean(self, int node, int side, bits_t taken) noexcept nogil

@cython.locals(root=int, shift=int)
cdef int _square_root(int number) noexcept nogil
