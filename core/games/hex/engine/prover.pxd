cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.evaluation cimport Evaluator
from core.games.hex.engine.meter cimport Meter
from core.games.hex.engine.moves cimport Board, ContinuationHistory, MoveHistory, MoveStack
from core.games.hex.engine.moves cimport groups_of, smallest_group
from core.games.hex.engine.transpositions cimport ProofTranspositions
from core.games.hex.engine.walk cimport Walker

cdef int UNDECIDED, MIN_TILES_TO_SPLIT, UPPER_BOUND_SLACK, LOWER_BOUND_SLACK, WIDE_SLACK
cdef int MIN_TILES_FOR_NETWORK, MIN_TILES_FOR_MOBILITY, PROVED_RANK
cdef int LARGE_PER_EXIT_TAKEN, FISH_PER_DOUBLING, AMPLE_SURPLUS
cdef int SMALL_PER_EXIT_TAKEN, SMALL_PER_OWN_EXIT, SMALL_PER_OWN_SLIDE, SMALL_PER_SLIDE_BLOCKED

@cython.final
cdef class Prover:
    cdef Walker walker
    cdef Board board
    cdef Meter meter
    cdef Evaluator evaluator
    cdef readonly ProofTranspositions transpositions
    cdef MoveStack stack
    cdef MoveHistory history
    cdef ContinuationHistory continuations
    cdef int best_move

    cpdef int test(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int target, int passer)
    cdef int _test(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int target, int passer,
                   int start) noexcept nogil
    @cython.locals(is_likely=cython.bint, passer=int)
    cdef int _test_written_rules(self, bits_t free, bits_t mine, bits_t theirs, int target, int start) noexcept nogil
    cdef int _estimated_surplus(self, bits_t free, bits_t mine, bits_t theirs, int target) noexcept nogil
    cdef inline int _in_grains(self, int value) noexcept nogil
    @cython.locals(private_lead=int)
    cdef int _test_with_passes(self, bits_t free, bits_t mine, bits_t theirs, int target, int passer,
                               int start) noexcept nogil
    @cython.locals(value=int)
    cdef int _search(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int target, int passer,
                     int start) noexcept nogil
    @cython.locals(value=int, as_second=int)
    cdef int _test_fights_apart(self, bits_t free, bits_t mine, bits_t theirs, int target, int passer,
                                int start) noexcept nogil
    @cython.locals(slack=int, value=int)
    cdef int _upper_bound_of_sum(self, bits_t free, bits_t mine, bits_t theirs, int as_first, int target, int passer,
                                 int start) noexcept nogil
    @cython.locals(slack=int, value=int)
    cdef int _lower_bound_of_sum(self, bits_t free, bits_t mine, bits_t theirs, int as_first, int as_second,
                                 int target, int passer, int start) noexcept nogil
    @cython.locals(low=int, high=int, target=int)
    cdef int _solve(self, bits_t free, bits_t mine, bits_t theirs, int passer, int start) noexcept nogil
    @cython.locals(best=int, best_move=int, unplaced_after=int)
    cdef int _try_moves(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int target, int passer,
                        int stored_move, int start) noexcept nogil
    cdef inline void _prefetch_after_moves(self, bits_t free, bits_t mine, bits_t theirs, int start,
                                           int end) noexcept nogil
    @cython.locals(rank=int)
    cdef void _rank_moves(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int target, int passer,
                          int start, int end) noexcept nogil
    @cython.locals(slides_blocked=int)
    cdef int _mobility_rank(self, bits_t free, bits_t theirs, int cell) noexcept nogil
    @cython.locals(lead=int, estimate=int, surplus=int)
    cdef int _network_rank(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int move, int target,
                           int passer) noexcept nogil

cdef int _history_side(int passer) noexcept nogil
