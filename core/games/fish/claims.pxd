cimport cython

cdef int _PENGUINS, _MOST_CLAIMS

@cython.final
cdef class ClaimGame:
    cdef int claim_count
    cdef int[8] sides, spends
    cdef long long[8] fish

    @cython.locals(best=cython.longlong)
    cdef long long _value(self, int side, int spent, bint rival_passed) noexcept nogil
