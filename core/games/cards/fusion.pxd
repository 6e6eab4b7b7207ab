cimport cython

from core.model.buffers cimport ints_of, longs_of

@cython.final
cdef class FusedRow:
    cdef list memory
    cdef long long* cards
    cdef long long* worths
    cdef int* lengths
    cdef int first, count, start, end
    cdef readonly long long lead

    cdef void _fuse(self) noexcept nogil
    @cython.locals(lead=cython.longlong)
    cdef long long _lead(self) noexcept nogil
    @cython.locals(inward=cython.int, edge=cython.int, held=cython.int)
    cpdef long long put_back(self, long long worth, bint on_left)
    @cython.locals(from_left=cython.bint, moves=cython.p_uchar, first=cython.longlong, second=cython.longlong)
    cpdef tuple play_out(self, int side, unsigned char* owners)
