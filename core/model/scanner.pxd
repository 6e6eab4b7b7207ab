cimport cython

from core.model.buffers cimport ints_of, longs_of

cdef long long TOO_LARGE

cdef bint _is_space(unsigned char byte) noexcept nogil
@cython.locals(text=cython.p_uchar)
cpdef tuple word_offset(bytes data, Py_ssize_t index)
@cython.locals(at=cython.Py_ssize_t, number=cython.longlong, negative=cython.bint)
cdef Py_ssize_t _scan(const unsigned char* text, Py_ssize_t size, long long* numbers, unsigned char* starts_line)
cpdef Py_ssize_t first_outside(object number_array, long long least, long long most)
@cython.locals(at=cython.Py_ssize_t)
cpdef object case_starts(object number_array, Py_ssize_t first, long long promised, long long fewest, long long most)
cpdef Py_ssize_t first_case_off_lines(object start_array, bytearray starts_line)
