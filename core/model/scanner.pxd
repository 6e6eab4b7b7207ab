cimport cython

from core.model.buffers cimport ints_of, longs_of

cdef long long TOO_LARGE

cdef bint _is_space(unsigned char byte) noexcept nogil

cdef bint _is_digit(unsigned char byte) noexcept nogil

@cython.locals(text=cython.p_uchar)
cpdef tuple word_offset(bytes data, Py_ssize_t index)

cdef bint _starts_word(const unsigned char* text, Py_ssize_t offset) noexcept nogil

@cython.locals(offset=cython.Py_ssize_t, number=cython.longlong, is_negative=cython.bint)
cdef Py_ssize_t _read_numbers(
    const unsigned char* text, Py_ssize_t size, long long* numbers, unsigned char* starts_line
)

@cython.locals(is_decimal_mark=cython.bint)
cdef Py_ssize_t _skip_zero_decimals(const unsigned char* text, Py_ssize_t size, Py_ssize_t offset) noexcept nogil

cpdef Py_ssize_t first_index_outside(object number_array, long long least, long long most)

@cython.locals(index=cython.Py_ssize_t)
cpdef object prefix_sums(object number_array)

@cython.locals(index=cython.Py_ssize_t, most_cases=cython.longlong, numbers_left=cython.Py_ssize_t)
cpdef object case_starts(object number_array, Py_ssize_t first, long long promised, long long fewest, long long most)

@cython.locals(is_alone=cython.bint)
cpdef Py_ssize_t first_case_with_count_not_alone(object start_array, bytearray starts_line)
