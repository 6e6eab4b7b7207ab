cimport cython

@cython.final
cdef class ClaimGame:
    cdef int count
    cdef int[8] sides, uses
    cdef long long[8] scores

    @cython.locals(best=cython.longlong)
    cdef long long _value(self, int side, int used, bint rival_passed) noexcept nogil
