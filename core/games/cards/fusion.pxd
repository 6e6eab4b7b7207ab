cimport cython

from core.model.buffers cimport ints_of, longs_of

cdef long long _signed(long long worth, int place) noexcept nogil

@cython.final
cdef class FusedRow:
    cdef list kept_alive
    cdef long long* cards
    cdef long long* worths
    cdef long long* alternating_sums
    cdef int* stops
    cdef int groups_start, groups_end, start, end, fusions_left
    cdef readonly long long lead

    cdef void fuse(self, int start, int end) noexcept nogil
    @cython.locals(lead=cython.longlong)
    cdef long long _greedy_lead(self) noexcept nogil
    cdef bint _takes_left(self, int left_group, int right_group, int left_card, int right_card) noexcept nogil
    @cython.locals(inward=cython.int, outermost=cython.int)
    cpdef long long put_back(self, long long worth, bint on_left)
    cdef long long _remove_group(self, bint on_left) noexcept nogil
    cdef void _add_group(self, long long worth, bint on_left) noexcept nogil
    @cython.locals(richer_sum=cython.longlong, first_richer=cython.int, richest=cython.int)
    cdef long long _sum_of_leads(self, long long worth, bint on_left) noexcept nogil
    @cython.locals(fewest=cython.int, most=cython.int, place=cython.int, group=cython.int)
    cdef int _count_richer(self, long long worth, bint from_right) noexcept nogil
    @cython.locals(
        from_left=cython.bint, moves=cython.p_uchar, first_total=cython.longlong, second_total=cython.longlong
    )
    cpdef tuple play_out(self, int side, unsigned char* owners)

@cython.locals(fused=FusedRow, longest=cython.int, row=cython.Py_ssize_t)
cpdef list leads_of_rows(object cards, object start_array, int row_offset)
