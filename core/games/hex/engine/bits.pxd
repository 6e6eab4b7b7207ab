# The inlined twins of bits.py, which says what each does.
from cpython.buffer cimport PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer

ctypedef unsigned long long bits_t

cdef enum:
    NO_MOVE = 4096
    MOST_MOVES = 96
    MOST_PLIES = 136
    GRAIN = 32
    MOST_SIDES = 4
    BOARD_FEATURES = 4
    SIDE_FEATURES = 22
    NEURONS = 32
    PAIR_FEATURES = 48
    MOST_FEATURES = 96

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    #include <stdlib.h>
    static __inline int floe_lowest(unsigned long long b) { unsigned long i; _BitScanForward64(&i, b); return (int)i; }
    #ifdef _M_ARM64
    #define floe_count(b) ((int)_CountOneBits64(b))
    #define floe_prefetch(words, i) __prefetch((words) + (i))
    #else
    #define floe_count(b) ((int)__popcnt64(b))
    #define floe_prefetch(words, i) _mm_prefetch((const char *)((words) + (i)), _MM_HINT_T0)
    #endif
    #define floe_upside_down _byteswap_uint64
    #else
    #define floe_lowest __builtin_ctzll
    #define floe_count __builtin_popcountll
    #define floe_prefetch(words, i) __builtin_prefetch((words) + (i))
    #define floe_upside_down __builtin_bswap64
    #endif
    """
    int count "floe_count"(bits_t cells) noexcept nogil
    int lowest "floe_lowest"(bits_t cells) noexcept nogil
    bits_t upside_down "floe_upside_down"(bits_t cells) noexcept nogil
    void prefetch "floe_prefetch"(bits_t* words, int index) noexcept nogil
    const bits_t _EVEN_ROWS "0x00FF00FF00FF00FFULL"
    const bits_t _ODD_ROWS "0xFF00FF00FF00FF00ULL"
    const bits_t _NOT_WEST "0xFEFEFEFEFEFEFEFEULL"
    const bits_t _NOT_EAST "0x7F7F7F7F7F7F7F7FULL"

cdef inline bits_t bit(int cell) noexcept nogil:
    return (<bits_t>1) << cell

cdef inline bits_t step(bits_t cells, int way) noexcept nogil:
    cdef bits_t east = (cells & _NOT_EAST) << 1, west = (cells & _NOT_WEST) >> 1, moved
    if way == 0 or way == 3:
        return west if way else east
    moved = cells & _EVEN_ROWS | east & _ODD_ROWS if way == 1 or way == 5 else west & _EVEN_ROWS | cells & _ODD_ROWS
    return moved << 8 if way < 3 else moved >> 8

cdef inline bits_t around(bits_t cells) noexcept nogil:
    cdef bits_t east = (cells & _NOT_EAST) << 1, west = (cells & _NOT_WEST) >> 1
    cdef bits_t wide = cells | east & _ODD_ROWS | west & _EVEN_ROWS
    return east | west | wide << 8 | wide >> 8

cdef inline bits_t flood(bits_t origins, bits_t free) noexcept nogil:
    cdef bits_t found = 0, grown = around(origins) & free
    while grown != found:
        found = grown | around(grown) & free  # two steps a test, for fewer mispredicted branches
        grown = found | around(found) & free
    return found

cdef inline bits_t seen_along(bits_t line, bits_t origin, bits_t free) noexcept nogil:
    cdef bits_t blocked = line & ~free
    return ((blocked - origin) ^ upside_down(upside_down(blocked) - upside_down(origin))) & line & free

cdef inline bits_t moved(bits_t penguins, int move) noexcept nogil:
    return penguins & ~bit(move >> 6) | bit(move & 63)

cdef inline bits_t scramble(bits_t first, bits_t second) noexcept nogil:
    cdef bits_t mixed = first * 0x9E3779B97F4A7C15ULL
    mixed = (mixed ^ mixed >> 32 ^ second) * 0xBF58476D1CE4E5B9ULL
    return (mixed ^ mixed >> 29) * 0x94D049BB133111EBULL

cdef inline int field(bits_t word, int shift, int width) noexcept nogil:
    return <int>(word >> shift & bit(width) - 1)

cdef inline bits_t placed(int value, int shift) noexcept nogil:
    return (<bits_t>value) << shift

cdef inline bits_t* words_of(object memory) except NULL:
    cdef Py_buffer view
    PyObject_GetBuffer(memory, &view, PyBUF_WRITABLE)
    cdef bits_t* words = <bits_t*>view.buf
    PyBuffer_Release(&view)
    return words
