cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.features cimport Features

@cython.final
cdef class Network:
    cdef Features features
    cdef int output_count
    cdef short[MAX_FEATURES * (NEURONS + MAX_SIDES)] weights
    cdef int[NEURONS + MAX_SIDES] biases, unit_sums
    cdef int[NEURONS * MAX_SIDES] output_weights

    cdef void feed_forward(self) noexcept nogil
    @cython.locals(total=int, feature=Py_ssize_t, unit=Py_ssize_t)
    cdef inline void _sum_units(self, Py_ssize_t feature_count, Py_ssize_t unit_count) noexcept nogil
    @cython.locals(from_neurons=int, activation=int, fish=cython.longlong, neuron=Py_ssize_t)
    cdef int output(self, Py_ssize_t index) noexcept nogil
