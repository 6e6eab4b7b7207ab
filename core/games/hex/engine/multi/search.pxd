cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.meter cimport Meter
from core.games.hex.engine.moves cimport BoardTables, MoveStack
from core.games.hex.engine.multi.evaluation cimport MultiEvaluator
from core.games.hex.engine.table cimport TotalsTable

cdef int MARGIN, MARGIN_A_PLY

cpdef int reduction(int place) noexcept nogil

@cython.final
cdef class MultiSearch:
    cdef MultiEvaluator evaluator
    cdef BoardTables board
    cdef Meter meter
    cdef TotalsTable table
    cdef MoveStack stack
    cdef bits_t free, taken
    cdef int side, unplaced

    cpdef bits_t totals_after(self, int move, int depth)
    cpdef int worth(self, bits_t totals)
    @cython.locals(best=int, together=int, average=int, rival=int)
    cdef int _lead(self, bits_t totals, int side) noexcept nogil
    @cython.locals(totals=bits_t)
    cdef bits_t _after(self, bits_t free, int side, int unplaced, bits_t taken, int move, int depth,
                       int ply) noexcept nogil
    @cython.locals(best=bits_t, first_lead=int, start=int, index=int)
    cdef bits_t _search(self, bits_t free, int side, int unplaced, bits_t taken, int depth, int ply) noexcept nogil
    cdef bits_t _key(self, bits_t free, int side, int unplaced) noexcept nogil
