cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.meter cimport Meter
from core.games.hex.engine.moves cimport BoardTables, HistoryTable, MoveStack
from core.games.hex.engine.multi.evaluation cimport MultiEvaluator
from core.games.hex.engine.table cimport TotalsTable

cdef int BEYOND, MARGIN, MARGIN_A_PLY, OWN_MOVES, RIVAL_MARGIN, RIVAL_MOVES, LAST_MOVES, LATE, LATER

@cython.final
cdef class MultiSearch:
    cdef MultiEvaluator evaluator
    cdef BoardTables board
    cdef Meter meter
    cdef TotalsTable table
    cdef MoveStack stack
    cdef HistoryTable history
    cdef bits_t free, taken
    cdef int side, unplaced

    cpdef bits_t totals_after(self, int move, int depth, int alpha, int beta)
    cpdef int worth(self, bits_t totals)
    @cython.locals(best=int, together=int, average=int, rival=int)
    cdef int _lead(self, bits_t totals, int side) noexcept nogil
    cdef int _value(self, bits_t totals, int side) noexcept nogil
    @cython.locals(totals=bits_t)
    cdef bits_t _after(self, bits_t free, int side, int unplaced, bits_t taken, int move, int depth, int alpha,
                       int beta, int ply) noexcept nogil
    @cython.locals(totals=bits_t, best_totals=bits_t, best=int, best_move=int, value=int, lower=int, floor=int,
                   start=int, ranked=int, index=int, place=int, less=int)
    cdef bits_t _search(self, bits_t free, int side, int unplaced, bits_t taken, int depth, int alpha, int beta,
                        int ply) noexcept nogil
    cdef int _margin(self, int side, int depth) noexcept nogil
    cdef int _width(self, int side, int depth, bint has_improved) noexcept nogil
    @cython.locals(highest=int, index=int)
    cdef int _rank(self, bits_t free, int side, int unplaced, bits_t taken, int start, int end, int ply) noexcept nogil
    @cython.locals(rivals=bits_t, side=int, index=int, appeal=int)
    cdef void _rank_by_history(self, int start, int end) noexcept nogil
    @cython.locals(seats=int)
    cdef bits_t _key(self, bits_t free, int side, int unplaced) noexcept nogil
