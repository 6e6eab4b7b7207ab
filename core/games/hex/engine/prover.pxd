cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.evaluation cimport Evaluator
from core.games.hex.engine.meter cimport Meter
from core.games.hex.engine.moves cimport BoardTables, HistoryTable, MoveStack, group_of
from core.games.hex.engine.table cimport ProofTable
from core.games.hex.engine.walk cimport Walker

cdef int FEWEST_TO_ESTIMATE, FOR_EACH_REPLY, FOR_EACH_CELL, FOR_BLOCKING, FOR_BLOCKING_LATE, FOR_A_WAY_ON

@cython.final
cdef class Prover:
    cdef Walker walker
    cdef BoardTables board
    cdef Meter meter
    cdef Evaluator evaluator
    cdef ProofTable table
    cdef MoveStack stack
    cdef HistoryTable history

    cpdef int test(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int target, int waiter)
    @cython.locals(hope=cython.bint)
    cdef int _test(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int target, int waiter,
                   int start) noexcept nogil
    @cython.locals(settled=int)
    cdef int _test_with_waiter(self, bits_t free, bits_t mine, bits_t theirs, int target, int waiter,
                               int start) noexcept nogil
    @cython.locals(best=int, best_move=int, ranked=int)
    cdef int _search(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int target, int waiter,
                     int start) noexcept nogil
    @cython.locals(is_large=cython.bint, rank=int)
    cdef void _rank(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int target, int waiter,
                    int start, int end) noexcept nogil
    @cython.locals(lead=int)
    cdef int _promise(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int gain, int target,
                      int waiter) noexcept nogil
