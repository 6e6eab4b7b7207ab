cimport cython

from core.games.hex.engine.bits cimport *
from core.games.hex.engine.features cimport Features
from core.model.buffers cimport ints_of, shorts_of

@cython.final
cdef class Network:
    cdef Features features
    cdef object kept_alive
    cdef int feature_count, output_count, stage
    cdef short* feature_weights
    cdef int* biases
    cdef int* neuron_weights
    cdef int[NEURONS + MAX_SIDES] unit_sums

    cdef void feed_forward(self, int stage) noexcept nogil
    @cython.locals(total=int, feature=Py_ssize_t, unit=Py_ssize_t, first_unit=Py_ssize_t, first_weight=Py_ssize_t)
    cdef inline void _sum_units(self, Py_ssize_t feature_count, Py_ssize_t unit_count) noexcept nogil
    @cython.locals(from_neurons=int, activation=int, fish=cython.longlong, neuron=Py_ssize_t, first_weight=Py_ssize_t)
    cdef int output(self, Py_ssize_t index) noexcept nogil
