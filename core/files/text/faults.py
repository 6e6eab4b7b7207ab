"""Says where the numbers of a text go wrong: at a word that is no number, or at a count that they disagree with."""

import re
from array import array
from bisect import bisect_right

from core.errors import FileError
from core.files.decoding import line_number_at
from core.files.text.layouts import follow_counts
from core.files.text.rows import Numbers
from core.model.game import AnyRowGame
from core.model.rules import Limits
from core.model.scanner import first_case_with_count_not_alone
from core.translation import join_sentences, quoted, tr, tr_count, tr_later

_LIBREOFFICE_ERROR = r'(?<![^\s,;"])(?:Err|Fehler|Ошибка):5\d\d\b'


def refuse_error_codes(text: str) -> None:
    """Raise FileError for one of LibreOffice's errors, such as Err:502, which would pass for a label and a number."""
    if ":5" not in text:  # This is far quicker than the search.
        return
    code = re.search(_LIBREOFFICE_ERROR, text)
    if code:
        fault = tr("{text} is not a whole number.", text=quoted(code[0]))
        raise FileError(tr("Line {line}: {error}", line=line_number_at(text, code.start()), error=fault))


def bad_word_error(numbers: Numbers, game: AnyRowGame) -> FileError:
    """Return the error for the first word that is no whole number, with its line and, in a text of cases, its case."""
    index = numbers.first_bad_index
    case_number = 0
    if numbers.starts_with_two_counts:
        case_number = bisect_right(follow_counts(numbers, game.rules.limits), index)
    fault = tr("{text} is not a whole number.", text=numbers.quoted_word(index))
    return numbers.error_at(index, fault, case_number)


def describe_miscount(numbers: Numbers, limits: Limits) -> str:
    """Return sentences on how the numbers disagree with their counts: as cases, as one row, or as both if in doubt."""
    fault = _describe_miscount_without_case_count(numbers)
    if fault:
        return fault

    fault_as_one_row = _describe_wrong_first_count(numbers)
    starts = follow_counts(numbers, limits)
    whole_cases = len(starts) - 1
    has_cases_on_own_lines = whole_cases > 1 and all(numbers.starts_line[start] for start in starts)
    may_be_cases = numbers.is_alone_on_line(1) or has_cases_on_own_lines
    if numbers.list_count or numbers.values[0] <= 0 or not may_be_cases:
        return fault_as_one_row

    fault_as_cases = _describe_miscount_under_case_count(numbers, limits, starts)
    may_be_one_row = (numbers.is_column or whole_cases == 0) and not numbers.first_counts_the_rest
    if may_be_one_row:
        return join_sentences(fault_as_cases, tr("Read as a single case: {error}", error=fault_as_one_row))
    return fault_as_cases


def _describe_miscount_without_case_count(numbers: Numbers) -> str:
    """Return a sentence on the first miscounted case in a text of count lines and row lines in turn.

    Return an empty text unless the text starts with a count and a row that agree, and then has another count.
    """
    if numbers.list_count or numbers.is_alone_on_line(1):
        return ""
    count_index = 0
    case_number = 1
    while numbers.is_alone_on_line(count_index):
        row_start = count_index + 1
        row_end = numbers.next_line_start(row_start + 1) if row_start < len(numbers) else row_start
        size = row_end - row_start
        if size != numbers.values[count_index]:
            if case_number == 1 or size == 0:
                return ""
            fault = _describe_wrong_count(numbers, count_index, size)
            return tr("Case {case:,}: {error}", case=case_number, error=fault)
        count_index = row_end
        case_number += 1
    return ""


def _describe_miscount_under_case_count(numbers: Numbers, limits: Limits, starts: "array[int]") -> str:
    """Return a sentence on the miscount in a text whose first number counts its cases.

    `starts` comes from `follow_counts`.
    """
    whole_cases = len(starts) - 1
    stop = starts[-1]
    has_counts_alone = numbers.is_alone_on_line(1)
    if has_counts_alone:
        # A count that shares its line shows that the case before it is too long or too short.
        case_number = first_case_with_count_not_alone(starts, numbers.starts_line)
        if case_number > 0:
            return _describe_faulty_case(numbers, limits, case_number, starts[case_number - 1])
    if whole_cases == numbers.values[0]:
        line = numbers.line_number(stop)
        return tr("Line {line}: more numbers follow case {case}, the last.", line=line, case=whole_cases)
    if stop == len(numbers):
        return tr("It stops before case {case} of {count}.", case=whole_cases + 1, count=numbers.quoted_word(0))
    last_case_took_next_count = whole_cases > 0 and has_counts_alone and not numbers.is_alone_on_line(stop)
    case_number = whole_cases if last_case_took_next_count else whole_cases + 1
    return _describe_faulty_case(numbers, limits, case_number, starts[case_number - 1])


def _describe_wrong_first_count(numbers: Numbers) -> str:
    """Return a sentence with the first number as a count, and with how many numbers, or lists, follow it."""
    if numbers.list_count and numbers.list_count != numbers.values[0]:
        return tr_count(
            "Line {line} gives the count {given}, but {count} list follows.",
            "Line {line} gives the count {given}, but {count} lists follow.",
            numbers.list_count,
            line=numbers.line_number(0),
            given=numbers.quoted_word(0),
        )
    return _describe_wrong_count(numbers, 0, len(numbers) - 1)


def _describe_wrong_count(numbers: Numbers, count_index: int, actual_size: int) -> str:
    """Return a sentence that sets the count at `count_index` against how many numbers follow it."""
    return tr_count(
        "Line {line} gives the count {given}, but {count} number follows.",
        "Line {line} gives the count {given}, but {count} numbers follow.",
        actual_size,
        line=numbers.line_number(count_index),
        given=numbers.quoted_word(count_index),
    )


def _describe_faulty_case(numbers: Numbers, limits: Limits, case_number: int, count_index: int) -> str:
    """Return a sentence saying that a case's count is outside the limits, or else that its row has another length."""
    count = numbers.values[count_index]
    line = numbers.line_number(count_index)
    if not limits.fewest_cells <= count <= limits.most_cells:
        message = tr_later("Line {line}: the count of case {case} is outside the limits of {fewest:,} to {most:,}.")
        return tr(message, line=line, case=case_number, fewest=limits.fewest_cells, most=limits.most_cells)
    return tr_count(
        "Line {line}: case {case} does not have the {count} number that its count gives.",
        "Line {line}: case {case} does not have the {count} numbers that its count gives.",
        count,
        line=line,
        case=case_number,
    )
