from cpython.buffer cimport PyBUF_FORMAT, PyBUF_ND, PyBuffer_Release, PyObject_GetBuffer

cdef inline void* _start_of(object numbers, Py_ssize_t itemsize) except? NULL:
    cdef Py_buffer view
    PyObject_GetBuffer(numbers, &view, PyBUF_FORMAT | PyBUF_ND)
    cdef void* start = view.buf
    cdef bint fits = view.itemsize == itemsize
    PyBuffer_Release(&view)
    if not fits:
        raise TypeError("an array of another type")
    return start

cdef inline long long* longs_of(object numbers) except? NULL:
    return <long long*>_start_of(numbers, sizeof(long long))

cdef inline int* ints_of(object numbers) except? NULL:
    return <int*>_start_of(numbers, sizeof(int))

cdef inline short* shorts_of(object numbers) except? NULL:
    return <short*>_start_of(numbers, sizeof(short))
