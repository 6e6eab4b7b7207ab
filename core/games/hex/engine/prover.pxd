cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.evaluation cimport Evaluator
from core.games.hex.engine.meter cimport Meter
from core.games.hex.engine.moves cimport BoardTables, HistoryTable, MoveStack, ReplyTable, group_of, largest_group, smallest_group
from core.games.hex.engine.transpositions cimport ProofTable
from core.games.hex.engine.walk cimport Walker

cdef int UNDECIDED, FEWEST_TO_SPLIT, CEILING_DOUBT, FLOOR_DOUBT, WIDE_DOUBT, FEWEST_TO_ESTIMATE, FEWEST_TO_COUNT
cdef int PER_REPLY, PER_LATE_REPLY, PER_CELL, PER_CELL_OF_LARGEST, PER_BLOCK, PER_LATE_BLOCK, PER_WAY_ON, PER_OWN_SLIDE

@cython.final
cdef class Prover:
    cdef Walker walker
    cdef BoardTables board
    cdef Meter meter
    cdef Evaluator evaluator
    cdef ProofTable table
    cdef MoveStack stack
    cdef HistoryTable history
    cdef ReplyTable replies
    cdef int best_move

    cpdef int test(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int target, int waiter)
    @cython.locals(hope=cython.bint)
    cdef int _test(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int target, int waiter,
                   int start) noexcept nogil
    cdef int _excess(self, bits_t free, bits_t mine, bits_t theirs, int target) noexcept nogil
    @cython.locals(settled=int)
    cdef int _test_with_waiter(self, bits_t free, bits_t mine, bits_t theirs, int target, int waiter,
                               int start) noexcept nogil
    @cython.locals(value=int)
    cdef int _search(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int target, int waiter,
                     int start) noexcept nogil
    @cython.locals(value=int, second=int)
    cdef int _bound_by_fights(self, bits_t free, bits_t mine, bits_t theirs, int target, int waiter,
                              int start) noexcept nogil
    @cython.locals(value=int)
    cdef int _ceiling(self, bits_t free, bits_t mine, bits_t theirs, int first, int target, int waiter,
                      int start) noexcept nogil
    @cython.locals(doubt=int, value=int)
    cdef int _floor(self, bits_t free, bits_t mine, bits_t theirs, int first, int second, int target, int waiter,
                    int start) noexcept nogil
    @cython.locals(low=int, high=int, target=int)
    cdef int _value(self, bits_t free, bits_t mine, bits_t theirs, int waiter, int start) noexcept nogil
    @cython.locals(best=int, best_move=int, ranked=int)
    cdef int _try_moves(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int target, int waiter,
                        int likeliest, int start) noexcept nogil
    @cython.locals(is_large=cython.bint, is_counted=cython.bint, rank=int)
    cdef void _rank(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int target, int waiter,
                    int start, int end) noexcept nogil
    @cython.locals(slides=int)
    cdef int _blocked(self, bits_t free, bits_t penguins, bits_t tile, bits_t seen) noexcept nogil
    @cython.locals(lead=int, effort=int, estimate=int)
    cdef int _promise(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int gain, int target,
                      int waiter) noexcept nogil
