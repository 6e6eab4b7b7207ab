cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.meter cimport Meter
from core.games.hex.engine.moves cimport Board, MoveStack
from core.games.hex.engine.multi.evaluation cimport MultiEvaluator

cdef enum:
    MOVE = 0
    TOTALS = 1
    VISITS = 2
    PRIOR = 3
    FIRST_CHILD = 4
    CHILDREN_END = 5
    IS_COMPLETE = 6
    NODE_WORDS = 7
    ROOT = 0

cdef int BELOW_ANY_SCORE, PRIOR_HALVING_GAP, LEAD_WEIGHT, PRIOR_TOTAL, PRIOR_FLOOR_TOTAL

@cython.final
cdef class MultiSearch:
    cdef MultiEvaluator evaluator
    cdef Board board
    cdef Meter meter
    cdef MoveStack stack
    cdef object memory
    cdef bits_t* words
    cdef bits_t free, taken
    cdef int words_used, words_limit, side, unplaced
    cdef int[MAX_MOVES] biases

    cpdef bits_t totals(self, int index)
    cpdef int visits(self, int index) noexcept nogil
    cpdef bint is_complete(self, int index)
    cpdef int root_move_lead(self, int index)
    cpdef bint is_finished(self)
    cpdef grow(self, int visits)
    cpdef grow_root_move(self, int index, int visits)
    cdef int _read(self, int node, int word) noexcept nogil
    cdef bits_t _totals(self, int node) noexcept nogil
    cdef bint _is_full(self) noexcept nogil
    cdef bint _can_visit(self, int node) noexcept nogil
    @cython.locals(best_rival=int, all_rivals=int, average_rival=int, rival=int)
    cdef int _lead(self, bits_t totals, int side) noexcept nogil
    cdef int _child_lead(self, int node, int child, int side, bits_t taken) noexcept nogil
    @cython.locals(selected=int, child=int, best_score=int, score=int)
    cdef int _select_child(self, int node, int side, bits_t taken) noexcept nogil
    @cython.locals(next_side=int)
    cdef bits_t _play(self, bits_t free, int side, int unplaced, int move) noexcept nogil
    cdef void _visit_root_child(self, int child) noexcept nogil
    cdef void _visit(self, int node, bits_t free, int side, int unplaced, bits_t taken) noexcept nogil
    @cython.locals(child=int)
    cdef void _record_visit(self, int node) noexcept nogil
    @cython.locals(index=int)
    cdef int _list_moves(self, bits_t free, int side, int unplaced) noexcept nogil
    @cython.locals(index=int, child=int, fight_tiles=bits_t)
    cdef void _expand(self, int node, int move_count, bits_t free, int side, int unplaced, bits_t taken) noexcept nogil
    @cython.locals(index=int, child=int, all_weights=int, prior=int)
    cdef void _set_priors(self, int node, int move_count, int side, bits_t taken) noexcept nogil
    @cython.locals(best_child=int, child=int, best_lead=int)
    cdef int _best_child(self, int node, int side, bits_t taken) noexcept nogil
    @cython.locals(mean=bits_t, weighted_sum=bits_t, visits=bits_t, side=int, child=int)
    cdef bits_t _mean_totals(self, int node, int mover, bits_t taken) noexcept nogil

cdef int _root_child(int index) noexcept nogil
@cython.locals(halvings=int)
cdef int _prior_weight(int gap) noexcept nogil
@cython.locals(root=int, shift=int, candidate=int)
cdef int _square_root(int number) noexcept nogil
