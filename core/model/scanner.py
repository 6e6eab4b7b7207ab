"""The loops over every byte or number of a large input. Compiled by Cython with the types in the .pxd file."""

from array import array

import cython

if not cython.compiled:
    from core.model.buffers import ints_of, longs_of

TOO_LARGE = 10**17


def _is_space(byte: int) -> bool:
    return byte == ord(" ") or byte == ord("\n")


def word_offset(data: bytes, index: int) -> tuple[int, int]:
    """Where word number `index` starts, and how many words come before it. With too few words, the end and all."""
    text = data
    size = len(data)
    at = 0
    words = 0
    with cython.nogil:
        while at < size:
            if not _is_space(text[at]) and (at == 0 or _is_space(text[at - 1])):
                if words == index:
                    break
                words += 1
            at += 1
    return at, words


def scan(text: bytes) -> tuple["array[int]", bytearray, int]:
    """Read whole numbers between spaces and newlines, up to the first word that is none.

    Returns the numbers; a flag for each, and one beyond, set where a line starts; and the bad word's index or -1.
    Zeros may follow a decimal point or comma. A number past 10**17 is read as some number past 10**17.
    """
    words = word_offset(text, -1)[1]
    numbers = array("q", [0]) * words
    starts_line = bytearray(words + 1)
    starts_line[0] = starts_line[words] = 1
    count = _scan(text, len(text), longs_of(numbers), starts_line)
    return numbers, starts_line, -1 if count == words else count


def _scan(text: bytes, size: int, numbers: "array[int]", starts_line: bytearray) -> int:
    at = 0
    count = 0
    with cython.nogil:
        while at < size:
            if _is_space(text[at]):
                starts_line[count] |= text[at] == ord("\n")
                at += 1
                continue
            negative = text[at] == ord("-")
            at += negative or text[at] == ord("+")
            first_digit = at
            number = 0
            while at < size and ord("0") <= text[at] <= ord("9"):
                if number < TOO_LARGE:
                    number = 10 * number + (text[at] - ord("0"))
                at += 1
            if at == first_digit:
                break
            if at + 1 < size and (text[at] == ord(".") or text[at] == ord(",")) and text[at + 1] == ord("0"):
                at += 1
                while at < size and text[at] == ord("0"):
                    at += 1
            if at < size and not _is_space(text[at]):
                break
            numbers[count] = -number if negative else number
            count += 1
    return count


def first_outside(number_array: "array[int]", least: int, most: int) -> int:
    """The index of the first number outside the range, or -1."""
    numbers = longs_of(number_array)
    size = len(number_array)
    at = 0
    with cython.nogil:
        while at < size and least <= numbers[at] <= most:
            at += 1
    return at if at < size else -1


def case_starts(number_array: "array[int]", first: int, promised: int, fewest: int, most: int) -> "array[int]":
    """Follow the counts of cases from index `first`: the index of each case's count, then of where the walk stopped.

    It stops after the promised cases, or at a count that is missing, out of range or more than is left.
    """
    numbers = longs_of(number_array)
    size = len(number_array)
    promised = max(0, min(promised, size // 2))
    start_array = array("i", [first]) * (promised + 1)
    starts = ints_of(start_array)
    at = first
    case = 0
    with cython.nogil:
        while case < promised and at < size and fewest <= numbers[at] <= min(most, size - at - 1):
            at += numbers[at] + 1
            case += 1
            starts[case] = at
    return start_array[: case + 1]


def first_case_off_lines(start_array: "array[int]", starts_line: bytearray) -> int:
    """The first of the cases whose count is not alone on its line, or -1. The walk's last stop must start a line."""
    starts = ints_of(start_array)
    last = len(start_array) - 1
    for case in range(last):
        if not (starts_line[starts[case]] and starts_line[starts[case] + 1]):
            return case
    return -1 if starts_line[starts[last]] else last
