cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.evaluation cimport Evaluator
from core.games.hex.engine.meter cimport Meter
from core.games.hex.engine.moves cimport BoardTables, HistoryTable, MoveStack, group_of
from core.games.hex.engine.transpositions cimport TranspositionTable

cdef int BEYOND, MARGIN, MARGIN_A_PLY, LAST_MOVES, LATE, LATER

@cython.final
cdef class Search:
    cdef Evaluator evaluator
    cdef BoardTables board
    cdef Meter meter
    cdef TranspositionTable table
    cdef MoveStack stack
    cdef bits_t free, mine, theirs
    cdef int unplaced, size, wanted, depth
    cdef HistoryTable history
    cdef readonly int[MOST_MOVES] values
    cdef int[MOST_MOVES] biases
    cdef readonly int done, best

    cdef int _root_value(self, int index) noexcept nogil
    @cython.locals(gain=int)
    cdef int _after(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int move, int depth, int alpha,
                    int beta, int ply) noexcept nogil
    @cython.locals(best=int, best_move=int, less=int, value=int, start=int, ranked=int)
    cdef int _search(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int depth, int alpha, int beta,
                     int ply) noexcept nogil
    cdef inline int _reduction(self, int depth, int place) noexcept nogil
    cdef void _rank(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int depth, int start, int end,
                    int ply) noexcept nogil
