cimport cython

from core.games.hex.engine.bits cimport *

cdef enum:
    STORED_MOVE_BITS = 13
    MINE_WORD = 0
    THEIRS_WORD = 1
    RESULT_WORD = 2
    GAME_WORD = 3
    ENTRY_WORDS = 4
    BUCKET_ENTRIES = 2
    BUCKET_WORDS = 8
    BOUND_BITS = 21
    HIGH_SHIFT = 21
    PROOF_MOVE_SHIFT = 42
    WORK_SHIFT = 55
    WORK_BITS = 6
    UNPLACED_SHIFT = 2
    DEAL_SHIFT = 6
    VALUE_BITS = 16
    VALUE_OFFSET = 32768
    ESTIMATE_MOVE_SHIFT = 16
    DEPTH_SHIFT = 29
    DEPTH_BITS = 6
    LOWER_BOUND_SHIFT = 35
    UPPER_BOUND_SHIFT = 36
    CHECK_SHIFT = 37
    CHECK_BITS = 27

@cython.final
cdef class ProofTranspositions:
    cdef object memory
    cdef bits_t* words
    cdef bits_t deal_number
    cdef int bucket_mask, low, high, move

    cdef void prefetch_bucket(self, bits_t free, bits_t mine, bits_t theirs) noexcept nogil
    @cython.locals(slot=int, entry=int)
    cdef void probe(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int passer) noexcept nogil
    @cython.locals(slot=int, entry=int, least_work=int)
    cdef void store(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int passer, int low, int high,
                    int move, long long nodes) noexcept nogil
    @cython.locals(entry=int)
    cpdef list upper_bounds(self, int passer)
    cdef inline int _bucket(self, bits_t free, bits_t mine, bits_t theirs) noexcept nogil
    cdef inline bits_t _game_word(self, int unplaced, int passer) noexcept nogil
    cdef inline bits_t _deal_and_unplaced(self, int unplaced) noexcept nogil
    cdef inline bint _holds_position(self, int entry, bits_t free, bits_t mine, bits_t theirs,
                                     int unplaced) noexcept nogil
    cdef inline int _passer(self, int entry) noexcept nogil
    cdef inline int _work(self, int entry) noexcept nogil

@cython.locals(work=int)
cdef int _work_of(long long nodes) noexcept nogil

@cython.final
cdef class EstimateTranspositions:
    cdef object memory
    cdef bits_t* words
    cdef bits_t deal_number
    cdef int pair_mask, value, depth, move
    cdef bint is_lower_bound, is_upper_bound

    cdef bits_t key(self, bits_t free, bits_t mine, bits_t theirs, int unplaced) noexcept nogil
    cdef void probe(self, bits_t key) noexcept nogil
    cdef void store(self, bits_t key, int depth, int value, int alpha, int beta, int move) noexcept nogil
    cdef inline int _pair(self, bits_t key) noexcept nogil

cdef int _check_of(bits_t key) noexcept nogil
cdef bint _matches(bits_t entry, bits_t key) noexcept nogil
