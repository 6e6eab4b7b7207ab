"""Says where the numbers of a text go wrong: a word that is no number, or a count that they disagree with."""

import re
from bisect import bisect_right

from core.errors import FileError
from core.files.text.layouts import follow_counts
from core.files.text.rows import Numbers
from core.model.game import AnyRowGame
from core.model.rules import Limits
from core.model.scanner import first_case_off_lines
from core.translation import quoted, sentences, tr, tr_count, tr_later


def refuse_error_codes(text: str) -> None:
    """Raise FileError for one of LibreOffice's errors, such as Err:502, which would pass for a label and a number."""
    if ":5" in text and (found := re.search(r'(?<![^\s,;"])(?:Err|Fehler|Ошибка):5\d\d\b', text)):
        fault = tr("{text} is not a whole number.", text=quoted(found[0]))
        raise FileError(tr("Line {line}: {error}", line=text.count("\n", 0, found.start()) + 1, error=fault))


def bad_word_error(numbers: Numbers, game: AnyRowGame) -> FileError:
    """It names the word's case too, if the text starts as cases do."""
    case = bisect_right(follow_counts(numbers, game.rules.limits), numbers.bad_word) if numbers.starts_as_cases else 0
    fault = tr("{text} is not a whole number.", text=numbers.word(numbers.bad_word))
    return numbers.error_at(numbers.bad_word, fault, case)


def count_fault(numbers: Numbers, limits: Limits) -> str:
    """How the numbers disagree with their count: as one row if they may be that, and as cases if they start so."""
    if fault := _fault_in_cases_to_the_end(numbers):
        return fault
    as_one_row = _miscount(numbers)
    starts = follow_counts(numbers, limits)
    found, stop = len(starts) - 1, starts[-1]
    may_be_cases = numbers.is_alone(1) or (found > 1 and all(numbers.starts_line[start] for start in starts))
    if numbers.lists or numbers.values[0] <= 0 or not may_be_cases:
        return as_one_row
    case = first_case_off_lines(starts, numbers.starts_line) if numbers.is_alone(1) else -1
    if case <= 0 and found == numbers.values[0]:
        fault = tr("Line {line}: more numbers follow case {case}, the last.", line=numbers.line(stop), case=found)
    elif case <= 0 and stop == len(numbers):
        fault = tr("It stops before case {case} of {count}.", case=found + 1, count=numbers.word(0))
    else:
        took_next_count = found and numbers.is_alone(1) and not numbers.is_alone(stop)
        case = case if case > 0 else found if took_next_count else found + 1
        fault = _case_fault(numbers, limits, case, starts[case - 1])
    may_be_one_row = (numbers.is_column or not found) and not numbers.first_counts_the_rest
    return sentences(fault, tr("Read as a single case: {error}", error=as_one_row)) if may_be_one_row else fault


def _fault_in_cases_to_the_end(numbers: Numbers) -> str:
    """Name the first miscounted case, if the text starts as a count and its row, and then has another count."""
    if numbers.lists or numbers.is_alone(1):
        return ""
    start = 0
    case = 1
    while numbers.is_alone(start):
        row_end = numbers.starts_line.find(1, start + 2) if start + 1 < len(numbers) else start + 1
        size = row_end - start - 1
        if size != numbers.values[start]:
            fault = _count_against_numbers(numbers, start, size)
            return tr("Case {case:,}: {error}", case=case, error=fault) if case > 1 and size else ""
        start = row_end
        case += 1
    return ""


def _miscount(numbers: Numbers) -> str:
    """Return a sentence with the count and with how many numbers, or lists, follow it."""
    fields = {"line": numbers.line(0), "given": numbers.word(0)}
    if numbers.lists not in (0, numbers.values[0]):
        return tr_count(
            "Line {line} gives the count {given}, but {count} list follows.",
            "Line {line} gives the count {given}, but {count} lists follow.",
            numbers.lists,
            **fields,
        )
    return _count_against_numbers(numbers, 0, len(numbers) - 1)


def _count_against_numbers(numbers: Numbers, count_index: int, following: int) -> str:
    return tr_count(
        "Line {line} gives the count {given}, but {count} number follows.",
        "Line {line} gives the count {given}, but {count} numbers follow.",
        following,
        line=numbers.line(count_index),
        given=numbers.word(count_index),
    )


def _case_fault(numbers: Numbers, limits: Limits, case: int, start: int) -> str:
    size, fields = numbers.values[start], {"line": numbers.line(start), "case": case}
    if not limits.fewest <= size <= limits.most:
        text = tr_later("Line {line}: the count of case {case} is outside the limits of {fewest:,} to {most:,}.")
        return tr(text, **fields, **limits._asdict())
    return tr_count(
        "Line {line}: case {case} does not have the {count} number that its count gives.",
        "Line {line}: case {case} does not have the {count} numbers that its count gives.",
        size,
        **fields,
    )
