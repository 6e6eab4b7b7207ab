cimport cython

@cython.final
cdef class FusedRow:
    cdef long long[::1] cards, worths
    cdef int[::1] lengths
    cdef int first, count, start, end
    cdef readonly long long lead

    cdef void _fuse(self) noexcept nogil
    @cython.locals(lead=cython.longlong)
    cdef long long _lead(self) noexcept nogil
    @cython.locals(inward=cython.int, edge=cython.int, held=cython.int)
    cpdef long long put_back(self, long long worth, bint on_left)
    @cython.locals(from_left=cython.bint, moves="unsigned char[::1]", first=cython.longlong, second=cython.longlong)
    cpdef tuple play_out(self, int side, unsigned char[::1] owners)
