cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.evaluation cimport Evaluator
from core.games.hex.engine.meter cimport Meter
from core.games.hex.engine.moves cimport Board, MoveHistory, MoveStack, groups_of
from core.games.hex.engine.transpositions cimport EstimateTranspositions

cdef int BEYOND_ANY_ESTIMATE, FUTILITY_MARGIN, FUTILITY_MARGIN_PER_PLY, LAST_PLY_MOVES
cdef int REDUCE_ONE_PLY_FROM, REDUCE_TWO_PLIES_FROM
cdef int QUICK_PER_FISH, QUICK_PER_EXIT_GAINED, QUICK_PER_RIVAL_BESIDE, QUICK_PER_FRIEND_BESIDE
cdef int SHORTLIST, SHORTLIST_PER_PLY, MOST_DEPTH_FOR_KILLER, STATIC_ESTIMATE_BYTES

@cython.final
cdef class Search:
    cdef Evaluator evaluator
    cdef Board board
    cdef Meter meter
    cdef EstimateTranspositions transpositions, static_estimates
    cdef MoveStack stack
    cdef MoveHistory history
    cdef int[MAX_PLIES] killers
    cdef bits_t free, mine, theirs
    cdef int unplaced, move_count, depth, wanted_count, searched_count
    cdef readonly int[MAX_MOVES] values
    cdef int[MAX_MOVES] biases
    cdef readonly int best_index

    @cython.locals(depth=int)
    cdef int _search_root_move(self, int index) noexcept nogil
    @cython.locals(gain=int)
    cdef int _search_move(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int move, int depth, int alpha,
                          int beta, int ply) noexcept nogil
    cdef inline int _static_estimate(self, bits_t free, bits_t mine, bits_t theirs, int unplaced) noexcept nogil
    @cython.locals(best=int, best_move=int, value=int, start=int, place=int, to_beat=int, expects_cutoff=cython.bint)
    cdef int _alpha_beta(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int depth, int alpha, int beta,
                         int ply) noexcept nogil
    cdef inline bint _probe_cuts_off(self, int depth, int alpha, int beta) noexcept nogil
    cdef inline int _search_late_move(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int move, int place,
                                      int depth, int alpha, int beta, int ply) noexcept nogil
    @cython.locals(shortlist_end=int)
    cdef int _rank_and_shortlist(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int depth, int start,
                                 int end, int ply) noexcept nogil
    cdef inline int _quick_rank(self, bits_t free, bits_t mine, bits_t theirs, int move, int ply) noexcept nogil

cdef int _futility_margin(int depth) noexcept nogil
cdef int _reduction(int depth, int place) noexcept nogil
