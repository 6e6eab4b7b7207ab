cimport cython

cdef long long TOO_LARGE

cdef bint _is_space(unsigned char byte) noexcept nogil
cpdef tuple word_offset(const unsigned char[::1] text, Py_ssize_t index)
@cython.locals(at=cython.Py_ssize_t, number=cython.longlong, negative=cython.bint)
cdef Py_ssize_t _scan(const unsigned char[::1] text, long long[::1] numbers, unsigned char[::1] starts_line)
cpdef Py_ssize_t first_outside(long long[::1] numbers, long long least, long long most)
@cython.locals(starts="int[::1]", at=cython.Py_ssize_t)
cpdef object case_starts(
    long long[::1] numbers, Py_ssize_t first, long long promised, long long fewest, long long most
)
cpdef Py_ssize_t first_case_off_lines(int[::1] starts, unsigned char[::1] starts_line)
