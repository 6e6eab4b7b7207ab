# The inlined C versions of bits.py, which says what each name means.
from cpython.buffer cimport PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer

ctypedef unsigned long long bits_t

cdef enum:
    MOVE_BITS = 12
    NO_MOVE = 4096
    MAX_MOVES = 96
    MAX_PLIES = 136
    MAX_SIDES = 4
    GRAINS_PER_FISH = 32
    UNBOUNDED = 524288

    RIVAL_MAY_PASS = -1
    NOBODY_MAY_PASS = 0
    MOVER_MAY_PASS = 1

    NEURONS = 32
    BOARD_FEATURES = 4
    SIDE_FEATURES = 22
    PAIR_FEATURES = 48
    COST_FEATURES = 56
    MAX_FEATURES = 96

    EAST = 0
    SOUTH_EAST = 1
    SOUTH_WEST = 2
    WEST = 3
    NORTH_WEST = 4
    NORTH_EAST = 5
    DIRECTIONS = 6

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
    int popcount "floe_count"(bits_t cells) noexcept nogil
    int lowest_cell "floe_lowest"(bits_t cells) noexcept nogil
    bits_t upside_down "floe_upside_down"(bits_t cells) noexcept nogil
    void prefetch "floe_prefetch"(bits_t* words, int index) noexcept nogil
    const bits_t _EVEN_ROWS "0x00FF00FF00FF00FFULL"
    const bits_t _ODD_ROWS "0xFF00FF00FF00FF00ULL"
    const bits_t _NOT_WEST_EDGE "0xFEFEFEFEFEFEFEFEULL"
    const bits_t _NOT_EAST_EDGE "0x7F7F7F7F7F7F7F7FULL"

cdef inline bits_t bit(int cell) noexcept nogil:
    return (<bits_t>1) << cell

cdef inline bits_t without_lowest(bits_t cells) noexcept nogil:
    return cells & (cells - 1)

cdef inline bint has_several(bits_t cells) noexcept nogil:
    return cells & (cells - 1) != 0

cdef inline bits_t step(bits_t cells, int direction) noexcept nogil:
    cdef bits_t east = (cells & _NOT_EAST_EDGE) << 1
    cdef bits_t west = (cells & _NOT_WEST_EDGE) >> 1
    cdef bits_t sideways
    if direction == EAST:
        return east
    if direction == WEST:
        return west
    if direction == SOUTH_EAST or direction == NORTH_EAST:
        sideways = (cells & _EVEN_ROWS) | (east & _ODD_ROWS)
    else:
        sideways = (west & _EVEN_ROWS) | (cells & _ODD_ROWS)
    if direction == SOUTH_EAST or direction == SOUTH_WEST:
        return sideways << 8
    return sideways >> 8

cdef inline bits_t around(bits_t cells) noexcept nogil:
    cdef bits_t east = (cells & _NOT_EAST_EDGE) << 1
    cdef bits_t west = (cells & _NOT_WEST_EDGE) >> 1
    cdef bits_t widened = cells | (east & _ODD_ROWS) | (west & _EVEN_ROWS)
    return east | west | (widened << 8) | (widened >> 8)

cdef inline bits_t flood_fill(bits_t origins, bits_t free) noexcept nogil:
    cdef bits_t reached = 0
    cdef bits_t grown = around(origins) & free
    while grown != reached:
        # Two steps for each test make for fewer mispredicted branches.
        reached = grown | (around(grown) & free)
        grown = reached | (around(reached) & free)
    return reached

cdef inline bits_t slides_along(bits_t diagonal, bits_t origin, bits_t free) noexcept nogil:
    cdef bits_t obstacles = diagonal & ~free
    cdef bits_t downward = obstacles - origin
    cdef bits_t upward = upside_down(upside_down(obstacles) - upside_down(origin))
    return (downward ^ upward) & diagonal & free

cdef inline int pack_move(int origin, int target) noexcept nogil:
    return origin << 6 | target

cdef inline int move_origin(int move) noexcept nogil:
    return move >> 6

cdef inline int move_target(int move) noexcept nogil:
    return move & 63

cdef inline bits_t penguins_after(bits_t penguins, int move) noexcept nogil:
    return penguins & ~bit(move_origin(move)) | bit(move_target(move))

cdef inline bits_t hash_pair(bits_t first, bits_t second) noexcept nogil:
    cdef bits_t mixed = first * 0x9E3779B97F4A7C15ULL
    mixed = (mixed ^ mixed >> 32 ^ second) * 0xBF58476D1CE4E5B9ULL
    return (mixed ^ mixed >> 29) * 0x94D049BB133111EBULL

cdef inline int bit_field(bits_t word, int shift, int width) noexcept nogil:
    return <int>((word >> shift) & (bit(width) - 1))

cdef inline bits_t to_field(int value, int shift) noexcept nogil:
    return (<bits_t>value) << shift

cdef inline int side_total(bits_t totals, int side) noexcept nogil:
    return bit_field(totals, 16 * side, 16)

cdef inline bits_t pack_total(int total, int side) noexcept nogil:
    return to_field(total, 16 * side)

cdef inline bits_t* as_words(object memory) except NULL:
    cdef Py_buffer view
    PyObject_GetBuffer(memory, &view, PyBUF_WRITABLE)
    cdef bits_t* words = <bits_t*>view.buf
    PyBuffer_Release(&view)
    return words
