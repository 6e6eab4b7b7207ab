"""The loops over every byte or number of a large input. Cython compiles them with the types in the .pxd file."""

from array import array

import cython

if not cython.compiled:
    from core.model.buffers import ints_of, longs_of

TOO_LARGE = 10**17  # A number stops growing here, so that it cannot overflow 64 bits.


def _is_space(byte: int) -> bool:
    """Return whether a byte is a space or a newline."""
    return byte == ord(" ") or byte == ord("\n")


def _is_digit(byte: int) -> bool:
    return ord("0") <= byte <= ord("9")


def word_offset(data: bytes, index: int) -> tuple[int, int]:
    """Return the offset at which word number `index` starts, and how many words come before it.

    If there is no such word, return the length of `data` and the number of all its words.
    """
    text = data  # Compiled, this is a pointer that can be read without the GIL.
    size = len(data)
    offset = 0
    word_count = 0
    with cython.nogil:
        while offset < size:
            if _starts_word(text, offset):
                if word_count == index:
                    break
                word_count += 1
            offset += 1
    return offset, word_count


def _starts_word(text: bytes, offset: int) -> bool:
    if _is_space(text[offset]):
        return False
    return offset == 0 or _is_space(text[offset - 1])


def scan_numbers(text: bytes) -> tuple["array[int]", bytearray, int]:
    """Read the whole numbers between spaces and newlines, up to the first word that is not one.

    Return the numbers; a flag for each word, and one beyond the last, that is set where a line starts; and the index
    of the first bad word, or -1. Zeros may follow a decimal point or comma. A number past 10**17 is read as some
    number past 10**17.
    """
    _, word_count = word_offset(text, -1)
    numbers = array("q", [0]) * word_count
    starts_line = bytearray(word_count + 1)
    starts_line[0] = 1
    starts_line[word_count] = 1
    number_count = _read_numbers(text, len(text), longs_of(numbers), starts_line)
    bad_word_index = -1 if number_count == word_count else number_count
    return numbers, starts_line, bad_word_index


def _read_numbers(text: bytes, size: int, numbers: "array[int]", starts_line: bytearray) -> int:
    """Fill `numbers` and `starts_line` up to the first bad word, and return how many numbers were read."""
    offset = 0
    count = 0
    with cython.nogil:
        while offset < size:
            if _is_space(text[offset]):
                if text[offset] == ord("\n"):
                    starts_line[count] = 1
                offset += 1
                continue

            is_negative = text[offset] == ord("-")
            if is_negative or text[offset] == ord("+"):
                offset += 1
            digits_start = offset
            number = 0
            while offset < size and _is_digit(text[offset]):
                if number < TOO_LARGE:
                    number = 10 * number + (text[offset] - ord("0"))
                offset += 1
            if offset == digits_start:
                break
            offset = _skip_zero_decimals(text, size, offset)
            if offset < size and not _is_space(text[offset]):
                break

            numbers[count] = -number if is_negative else number
            count += 1
    return count


def _skip_zero_decimals(text: bytes, size: int, offset: int) -> int:
    """Return the offset after decimals such as ".0" or ",00" that start at `offset`, or `offset` if none do."""
    if offset + 1 >= size:
        return offset
    is_decimal_mark = text[offset] == ord(".") or text[offset] == ord(",")
    if not is_decimal_mark or text[offset + 1] != ord("0"):
        return offset
    offset += 1
    while offset < size and text[offset] == ord("0"):
        offset += 1
    return offset


def first_index_outside(number_array: "array[int]", least: int, most: int) -> int:
    """Return the index of the first number that is below `least` or above `most`, or -1 if there is none."""
    numbers = longs_of(number_array)
    size = len(number_array)
    index = 0
    with cython.nogil:
        while index < size and least <= numbers[index] <= most:
            index += 1
    return index if index < size else -1


def prefix_sums(number_array: "array[int]") -> "array[int]":
    """Return an array whose item i is the total of the first i numbers."""
    numbers = longs_of(number_array)
    size = len(number_array)
    sum_array = array("q", [0]) * (size + 1)
    sums = longs_of(sum_array)
    with cython.nogil:
        for index in range(size):
            sums[index + 1] = sums[index] + numbers[index]
    return sum_array


def case_starts(number_array: "array[int]", first: int, promised: int, fewest: int, most: int) -> "array[int]":
    """Walk from index `first` through cases, each of which is a count and then that many numbers.

    Return the index of each case's count, and last the index at which the walk stopped. The walk stops after `promised`
    cases, or at a count that is missing, outside `fewest` to `most`, or more than the numbers that are left.
    """
    numbers = longs_of(number_array)
    size = len(number_array)
    most_cases = max(0, min(promised, size // 2))
    start_array = array("i", [first]) * (most_cases + 1)
    starts = ints_of(start_array)
    index = first
    case_count = 0
    with cython.nogil:
        while case_count < most_cases and index < size:
            numbers_left = size - index - 1
            if not fewest <= numbers[index] <= min(most, numbers_left):
                break
            index += numbers[index] + 1
            case_count += 1
            starts[case_count] = index
    return start_array[: case_count + 1]


def first_case_with_count_not_alone(start_array: "array[int]", starts_line: bytearray) -> int:
    """Return the index of the first case whose count is not alone on its line, or -1 if every count is.

    `start_array` comes from `case_starts`. If only the place where that walk stopped does not start a line, return
    the number of cases.
    """
    starts = ints_of(start_array)
    case_count = len(start_array) - 1
    for case in range(case_count):
        count_index = starts[case]
        is_alone = starts_line[count_index] and starts_line[count_index + 1]
        if not is_alone:
            return case
    stop_index = starts[case_count]
    return -1 if starts_line[stop_index] else case_count
