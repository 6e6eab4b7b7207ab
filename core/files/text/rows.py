"""The numbers of a text, and where the rows lie among them. docs/files.md has the layouts as a table."""

from array import array
from bisect import bisect_right
from collections.abc import Sequence
from itertools import compress, count
from operator import sub

from core.errors import FileError, FloeError
from core.model.deal import LARGEST, Row
from core.model.game import AnyRowGame
from core.model.rules import Limits
from core.model.scanner import case_starts, first_case_off_lines, first_outside, scan, word_offset
from core.translation import quoted, sentences, tr, tr_count, tr_later

LIST_START = "\f"  # marks each of several lists, which then counts as one line however it is laid out


class Numbers:
    """The words between spaces and newlines. `bad_word` is the index of the first that is no number, or -1."""

    def __init__(self, text: str, is_list: bool = False) -> None:
        self.is_list = is_list  # written with commas or in cells, where the first number is seldom a count
        self.lists = text.count(LIST_START) if LIST_START in text else 0
        self._text = data = text.encode(errors="replace")
        self._words = data.replace(b"\n", b" ").replace(LIST_START.encode(), b"\n") if self.lists else data
        self.values, self.starts_line, self.bad_word = scan(self._words)
        self.all_whole = len(self) > 0 and self.bad_word < 0
        self.is_column = 0 not in self.starts_line
        self.is_one_line = self.starts_line.find(1, 1) == len(self)
        self.starts_as_cases = self.is_alone(0) and self.is_alone(1) and not self.is_column
        self.first_counts_the_rest = len(self) > 1 and self.values[0] == len(self) - 1

    def __len__(self) -> int:
        return len(self.values)

    def is_alone(self, index: int) -> bool:
        return index < len(self) and bool(self.starts_line[index] and self.starts_line[index + 1])

    def line(self, index: int) -> int:
        return self._text.count(b"\n", 0, word_offset(self._words, index)[0]) + 1

    def word(self, index: int) -> str:
        start = word_offset(self._words, index)[0]
        return quoted(self._words[start : start + 120].split()[0].decode(errors="ignore"))

    def error_at(self, index: int, fault: str, case: int = 0) -> FileError:
        text = tr_later("Line {line} (case {case}): {error}") if case else tr_later("Line {line}: {error}")
        return FileError(tr(text, line=self.line(index), case=case, error=fault))


class Rows(Sequence[Row]):
    """One row or several cases. `starts` has the index of each row, or of its count if `counted`, then of the end."""

    def __init__(self, numbers: Numbers, starts: "array[int]", counted: bool = True) -> None:
        self.numbers, self.starts, self.counted = numbers, starts, counted

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, case: int) -> Row:  # type: ignore[override]
        return Row(self.numbers.values[self.starts[case] + self.counted : self.starts[case + 1]])

    def size(self, case: int) -> int:
        return self.starts[case + 1] - self.starts[case] - self.counted

    def preview(self, case: int = 0, longest: int = 48) -> str:
        shown = " ".join(map(str, self[case].values[:longest]))
        return shown if len(shown) <= longest else shown[: shown.rfind(" ", 0, longest)] + " ..."

    def fault(self, game: AnyRowGame) -> FloeError | None:
        """Why the game cannot be played on every row."""
        case = 0
        if not self.counted:  # counts were checked as they were followed
            sizes = array("q", map(sub, self.starts[1:], self.starts))
            case = max(first_outside(sizes, game.rules.limits.fewest, game.rules.limits.most), 0)
        try:
            game.rules.check_size(self.size(case))
        except FloeError as error:
            return self.numbers.error_at(self.starts[case], str(error), case + 1) if len(self) > 1 else error
        if (index := first_outside(self.numbers.values, game.rules.limits.least, LARGEST)) < 0:
            return None
        fault = game.rules.value_fault(self.numbers.values[index], self.numbers.word(index))
        return self.numbers.error_at(index, fault, bisect_right(self.starts, index) if len(self) > 1 else 0)


def find_rows(numbers: Numbers, game: AnyRowGame, layout: str | None) -> Rows | None:
    """By the first layout that fits. None if the numbers disagree with their count."""
    has_count_above = numbers.is_alone(0) and numbers.first_counts_the_rest and not numbers.is_column
    if layout == "lines":
        return row_per_line(numbers)
    if not layout and numbers.lists:
        starts = row_per_line(numbers).starts
        fits = len(starts) - 1 == numbers.lists or (starts[-1 - numbers.lists], numbers.values[0]) == (1, numbers.lists)
        return Rows(numbers, starts[-1 - numbers.lists :], counted=False) if fits else None
    if layout == "bare" or (not layout and numbers.is_list and not has_count_above):
        return bare_row(numbers)
    may_be_cases = not layout and game.notation.has_cases and numbers.starts_as_cases
    if numbers.first_counts_the_rest and not (may_be_cases and _goes_on_as_cases(numbers, game.rules.limits)):
        return Rows(numbers, array("i", [0, len(numbers)]))
    if cases := counted_cases(numbers, game.rules.limits, by_lines=not layout):
        return cases
    return None if layout or numbers.is_alone(0) else bare_row(numbers)


def bare_row(numbers: Numbers) -> Rows:
    return Rows(numbers, array("i", [0, len(numbers)]), counted=False)


def row_per_line(numbers: Numbers) -> Rows:
    return Rows(numbers, array("i", compress(count(), numbers.starts_line)), counted=False)


def follow_counts(numbers: Numbers, limits: Limits, first: int = 1) -> "array[int]":
    """Where each case starts, as far as their counts lead. `first` is 0 if no count of cases stands above them."""
    return case_starts(numbers.values, first, numbers.values[0] if first else len(numbers), limits.fewest, limits.most)


def counted_cases(numbers: Numbers, limits: Limits, by_lines: bool = True) -> Rows | None:
    """Counted rows under their own count. They need none if they end on a lone 0, or fill a line each."""
    starts_line = numbers.starts_line
    for first in (1, 0) if numbers.is_alone(0) or not by_lines else (0,):
        rows = Rows(numbers, follow_counts(numbers, limits, first))
        left_over = numbers.values[rows.starts[-1] : rows.starts[-1] + 2].tolist()
        on_lines = first_case_off_lines(rows.starts, starts_line) < 0 or all(starts_line[at] for at in rows.starts)
        if first:
            fits = len(rows) == numbers.values[0] and (not left_over or (left_over == [0] and numbers.is_alone(0)))
        else:
            fits = left_over == [0] or (not left_over and on_lines and starts_line.count(1) == len(rows.starts))
        if rows and fits and (on_lines or not by_lines):
            return rows
    return None


def _goes_on_as_cases(numbers: Numbers, limits: Limits) -> bool:
    """The count of cases may by chance be how many numbers follow."""
    starts = follow_counts(numbers, limits)
    ends_so = starts[-1] == len(numbers) or (numbers.is_alone(starts[-1]) and numbers.values[starts[-1]] > 0)
    return ends_so and first_case_off_lines(starts, numbers.starts_line) < 0


def bad_word_error(numbers: Numbers, game: AnyRowGame) -> FileError:
    """It names the word's case too, if the text starts as cases do."""
    case = bisect_right(follow_counts(numbers, game.rules.limits), numbers.bad_word) if numbers.starts_as_cases else 0
    fault = tr("{text} is not a whole number.", text=numbers.word(numbers.bad_word))
    return numbers.error_at(numbers.bad_word, fault, case)


def count_fault(numbers: Numbers, limits: Limits) -> str:
    """How the numbers disagree with their count: as one row if they may be that, and as cases if they start so."""
    as_one_row = _miscount(numbers)
    starts = follow_counts(numbers, limits)
    found, stop = len(starts) - 1, starts[-1]
    may_be_cases = numbers.is_alone(1) or (found > 1 and numbers.starts_line[stop])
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


def _miscount(numbers: Numbers) -> str:
    fields = {"line": numbers.line(0), "given": numbers.word(0)}
    if numbers.lists not in (0, numbers.values[0]):
        return tr_count(
            "Line {line} gives the count {given}, but {count} list follows.",
            "Line {line} gives the count {given}, but {count} lists follow.",
            numbers.lists,
            **fields,
        )
    return tr_count(
        "Line {line} gives the count {given}, but {count} number follows.",
        "Line {line} gives the count {given}, but {count} numbers follow.",
        len(numbers) - 1,
        **fields,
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
