cimport cython

from core.games.hex.engine.bits cimport *

cdef int UNBOUNDED

@cython.final
cdef class ProofTable:
    cdef object memory
    cdef bits_t* words
    cdef bits_t deal
    cdef int buckets, low, high, move

    cdef inline int _bucket(self, bits_t free, bits_t mine, bits_t theirs) noexcept nogil
    cdef void expect(self, bits_t free, bits_t mine, bits_t theirs) noexcept nogil
    @cython.locals(at=int)
    cdef void look_up(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int waiter) noexcept nogil
    cdef inline bint _holds(self, int at, bits_t free, bits_t mine, bits_t theirs, int unplaced) noexcept nogil
    @cython.locals(at=int)
    cdef void store(self, bits_t free, bits_t mine, bits_t theirs, int unplaced, int waiter, int low, int high,
                    int move, long long nodes) noexcept nogil

@cython.final
cdef class TranspositionTable:
    cdef object memory
    cdef bits_t* words
    cdef bits_t deal
    cdef int pairs, value, depth, move
    cdef bint is_lower_bound, is_upper_bound

    cdef bits_t key(self, bits_t free, bits_t mine, bits_t theirs, int unplaced) noexcept nogil
    cdef void look_up(self, bits_t key) noexcept nogil
    cdef void store(self, bits_t key, int depth, int value, int alpha, int beta, int move) noexcept nogil
