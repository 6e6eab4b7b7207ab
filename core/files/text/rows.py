"""Whether a text's first number is a count, and where its rows lie (docs/files.md has the table)."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, compress, count, islice
from operator import sub

from core.errors import FileError, FloeError
from core.model.deal import LARGEST, Row
from core.model.row_game import AnyRowGame
from core.model.scanner import case_starts, first_case_off_lines, first_outside, scan, word_offset
from core.translation import quoted, tr, tr_count

BARE_HINT = "If the first number is part of the row, add --layout bare."
LINES_HINT = "If each line is a row of its own, add --layout lines."


class CountError(FileError):
    """The numbers disagree with their count."""


class Numbers:
    """The numbers of a text and their lines. `bad_word` is the index of the first word that is no number, or -1."""

    def __init__(self, text: bytes) -> None:
        self.text = text
        self.values, self.starts_line, self.bad_word = scan(text)

    def __len__(self) -> int:
        return len(self.values)

    @property
    def all_whole(self) -> bool:
        """There is at least one word, and every word is a whole number."""
        return len(self) > 0 and self.bad_word < 0

    @property
    def first_counts_the_rest(self) -> bool:
        return self.values[0] == len(self) - 1 > 0

    @property
    def is_column(self) -> bool:
        return 0 not in self.starts_line

    @property
    def is_one_line(self) -> bool:
        return self.starts_line.find(1, 1) == len(self)

    def is_alone_on_line(self, index: int) -> bool:
        return index < len(self) and bool(self.starts_line[index] and self.starts_line[index + 1])

    def line(self, index: int) -> int:
        return self.text.count(b"\n", 0, word_offset(self.text, index)[0]) + 1

    def word(self, index: int) -> str:
        start = word_offset(self.text, index)[0]
        return quoted(self.text[start : start + 120].split()[0].decode(errors="ignore"))

    def error_at(self, index: int, fault: str, case: int | None) -> FileError:
        place = tr("Line {line}") if case is None else tr("Line {line} (case {case})")
        return FileError(f"{place.format(line=self.line(index), case=case)}: {self.word(index)} {fault}.")


class Rows:
    """One row or several cases. `starts` has the index of each row, or of its count if `counted`, then of the end."""

    def __init__(self, numbers: Numbers, starts: "array[int]", counted: bool = True) -> None:
        self.numbers = numbers
        self.starts = starts
        self.counted = counted

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, case: int) -> Row:
        values, start, end = self.span(case)
        return Row(values[start:end])

    def __iter__(self) -> Iterator[Row]:
        return (self[case] for case in range(len(self)))

    def span(self, case: int) -> tuple["array[int]", int, int]:
        return self.numbers.values, self.starts[case] + self.counted, self.starts[case + 1]

    def size(self, case: int) -> int:
        _, start, end = self.span(case)
        return end - start

    def preview(self, case: int = 0, longest: int = 48) -> str:
        values, start, end = self.span(case)
        shown = " ".join(map(str, values[start : min(start + longest, end)]))
        return shown if len(shown) <= longest else shown[: shown.rfind(" ", 0, longest)] + " ..."

    def check(self, game: AnyRowGame) -> None:
        """Raises unless the game can be played on every row."""
        if len(self) == 1:
            game.check_size(self.size(0))
        elif not self.counted:  # counts were checked as they were followed
            sizes = array("q", map(sub, islice(self.starts, 1, None), self.starts))
            if (wrong := first_outside(sizes, game.limits.fewest, game.limits.most)) >= 0:
                try:
                    game.check_size(sizes[wrong])
                except FloeError as error:
                    place = tr("Line {line} (case {case})", line=self.numbers.line(self.starts[wrong]), case=wrong + 1)
                    raise FileError(f"{place}: {error}") from None
        index = first_outside(self.numbers.values, game.limits.least, LARGEST)
        if index >= 0:
            case = bisect_right(self.starts, index) if len(self) > 1 else None
            raise self.numbers.error_at(index, game.value_fault(self.numbers.values[index]), case)


class JoinedRows(Rows):
    """The cases of several examples, one after another. Here `starts` has the number of each example's first case."""

    def __init__(self, parts: list[Rows]) -> None:
        super().__init__(parts[0].numbers, array("i", accumulate(map(len, parts), initial=0)), parts[0].counted)
        self._parts = parts

    def __len__(self) -> int:
        return self.starts[-1]

    def span(self, case: int) -> tuple["array[int]", int, int]:
        part = bisect_right(self.starts, case) - 1
        return self._parts[part].span(case - self.starts[part])

    def check(self, game: AnyRowGame) -> None:
        for part in self._parts:
            part.check(game)


def uncounted_row(numbers: Numbers) -> Rows:
    """One row of all the numbers."""
    return Rows(numbers, array("i", [0, len(numbers)]), counted=False)


def row_per_line(numbers: Numbers) -> Rows:
    return Rows(numbers, array("i", compress(count(), numbers.starts_line)), counted=False)


def counted_length(numbers: Numbers) -> int:
    """How many numbers the counts at the top account for, up to the end of a line. 0 if they fit no such reading."""
    if not numbers or numbers.values[0] <= 0:
        return 0
    has_count = numbers.is_alone_on_line(0)
    starts = case_starts(numbers.values, 1, numbers.values[0], 1, LARGEST)
    if has_count and len(starts) - 1 == numbers.values[0] and _start_lines(numbers, starts):
        return starts[-1]
    starts = case_starts(numbers.values, 0, len(numbers), 1, LARGEST)
    if _start_lines(numbers, starts) and numbers.is_alone_on_line(starts[-1]) and numbers.values[starts[-1]] == 0:
        return starts[-1] + 1
    end = numbers.values[0] + 1
    return end if has_count and end <= len(numbers) and numbers.starts_line[end] else 0


def check_whole_numbers(numbers: Numbers) -> None:
    r"""A word that is no whole number is never skipped or rounded. The error names its line, and its case.

    "1 2.5 3" -> error: Line 1: "2.5" is not a whole number
    "2\n2\n5 5\n2\n3 x" -> error: Line 5 (case 2)
    """
    if not numbers:
        raise FileError(tr("It holds no numbers."))
    if numbers.bad_word >= 0:
        case = None
        if _starts_with_two_counts(numbers) and not numbers.is_column:
            case = bisect_right(case_starts(numbers.values, 1, numbers.values[0], 1, LARGEST), numbers.bad_word) or None
        raise numbers.error_at(numbers.bad_word, tr("is not a whole number"), case)


def split_rows(numbers: Numbers, game: AnyRowGame, layout: str | None, is_list: bool, lists: int = 0) -> Rows:
    r"""The rows among the numbers. With no layout, the text's shape decides. `lists` counts its bracketed lines.

    "2\n7 9" (--layout bare) -> [2, 7, 9]
    "2\n7 9" (--layout lines) -> [2], [7, 9]
    """
    if layout == "bare":
        return uncounted_row(numbers)
    if layout == "lines":
        return row_per_line(numbers)
    if layout == "counted":
        return _read_as_a_judge(numbers, game)
    if lists > 1:
        return _row_per_list(numbers, lists)
    if is_list and not _has_count_above_list(numbers):
        return uncounted_row(numbers)
    try:
        if _starts_with_two_counts(numbers) and (cases := _cases_by_lines(numbers, game)):
            return cases
        if numbers.is_alone_on_line(0) or numbers.first_counts_the_rest:
            return _row_under_count(numbers)
    except CountError:
        if cases := _self_counted_cases(numbers, game):
            return cases
        raise
    return _self_counted_cases(numbers, game) or uncounted_row(numbers)


def _read_as_a_judge(numbers: Numbers, game: AnyRowGame) -> Rows:
    """The "counted" layout ignores lines. It reads one counted row if that fits, and otherwise counted cases.

    "2 7 9" (--layout counted) -> [7, 9]
    "2 1 5 2 6 7" (--layout counted) -> [5], [6, 7]
    "2 6 7 1 5 0" (--layout counted) -> [6, 7], [5]
    """
    if not numbers.first_counts_the_rest:
        starts = _follow_counts(numbers, game, 1)
        if len(starts) > 1 and _has_all_its_cases(numbers, starts):
            return Rows(numbers, starts)
        if cases := _self_counted_cases(numbers, game, by_lines=False) or _self_counted_cases(numbers, game):
            return cases
        if len(starts) > 1:
            raise _case_error(numbers, game, starts)
    return _row_under_count(numbers)


def _row_per_list(numbers: Numbers, lists: int) -> Rows:
    r"""A bracketed list on each line is a case each. A number above them is their count.

    "[5, 7]\n[9]" -> [5, 7], [9]
    "2\n[5, 7]\n[9]" -> [5, 7], [9]
    "3\n[5, 7]\n[9]" -> error: gives the count "3", but 2 lists follow
    """
    rows = row_per_line(numbers)
    if len(rows) > lists and numbers.values[0] != lists:
        text = tr("Line {line} gives the count {count}, but {lists} lists follow.")
        raise FileError(text.format(line=numbers.line(0), count=numbers.word(0), lists=lists))
    return Rows(numbers, rows.starts[-lists - 1 :], counted=False)


def _self_counted_cases(numbers: Numbers, game: AnyRowGame, by_lines: bool = True) -> Rows | None:
    r"""Cases that each fill a line, or that end on a lone 0, need no count of cases above them. They may have one.

    "2 6 7\n1 5" -> [6, 7], [5], with a notice
    "2\n2 6 7\n1 5" -> [6, 7], [5]
    "2\n6 7\n1\n5\n0" -> [6, 7], [5]
    "3\n2 6 7\n1 5" -> error: It stops before case 3
    """
    last = len(numbers) - 1
    for first in (1, 0) if numbers.is_alone_on_line(0) else (0,):
        starts = _follow_counts(numbers, game, first)
        found, stop = len(starts) - 1, starts[-1]
        is_closed = stop == last and numbers.values[last] == 0
        fill_lines = by_lines and stop > last and numbers.starts_line.count(1, first, stop) == found
        if found and (is_closed or fill_lines) and (not by_lines or _start_lines(numbers, starts)):
            if not first or found == numbers.values[0]:
                return Rows(numbers, starts)
            if fill_lines and found > 1:
                raise _case_error(numbers, game, starts)
    return None


def _follow_counts(numbers: Numbers, game: AnyRowGame, first: int) -> "array[int]":
    """`first` is 1 if the count of cases comes first, and otherwise 0."""
    promised = numbers.values[0] if first else len(numbers)
    return case_starts(numbers.values, first, promised, game.limits.fewest, game.limits.most)


def _start_lines(numbers: Numbers, starts: "array[int]") -> bool:
    return all(map(numbers.starts_line.__getitem__, starts))


def _has_count_above_list(numbers: Numbers) -> bool:
    r"""A list has no count, unless a number stands alone above it and agrees with its length.

    "2, 7, 9" -> [2, 7, 9]
    "2\n7,9" (a.csv) -> [7, 9]
    "5\n7,9" (a.csv) -> [5, 7, 9], with a notice
    """
    return numbers.is_alone_on_line(0) and numbers.first_counts_the_rest and not numbers.is_column


def _row_under_count(numbers: Numbers) -> Rows:
    r"""A first number alone on its line is a count, and must agree with what follows. Any other may be one.

    "2\n7 9" -> [7, 9]
    "5 7 9" -> [5, 7, 9]
    "5\n7 9" -> error: gives the count "5", but 2 numbers follow
    """
    if not numbers.first_counts_the_rest:
        raise CountError(_wrong_count_message(numbers), BARE_HINT)
    return Rows(numbers, array("i", [0, len(numbers)]))


def _cases_by_lines(numbers: Numbers, game: AnyRowGame) -> Rows | None:
    r"""Two lone numbers at the top start a file of cases. None if the text is better read as one counted row.

    "2\n2\n5 5\n1\n3" -> [5, 5], [3]
    "2\n1\n5" -> [1, 5]
    "4\n2\n1 2 3" -> [2, 1, 2, 3]
    """
    fits_one_row = numbers.first_counts_the_rest
    if numbers.values[0] <= 0 or (fits_one_row and (numbers.is_column or not game.judge_has_cases)):
        return None
    starts = _follow_counts(numbers, game, 1)
    stop = starts[-1]
    misplaced = first_case_off_lines(starts, numbers.starts_line)
    ends_like_cases = stop == len(numbers) or (numbers.is_alone_on_line(stop) and numbers.values[stop] > 0)
    if fits_one_row and not (misplaced < 0 and ends_like_cases):
        return None
    if _has_all_its_cases(numbers, starts) and (misplaced < 0 or _start_lines(numbers, starts)):
        return Rows(numbers, starts)
    found = len(starts) - 1
    if misplaced < 0 and found < numbers.values[0] and stop < len(numbers) and not numbers.is_alone_on_line(stop):
        misplaced = found  # the last case was short, and took the next one's count as a value
    raise _case_error(numbers, game, starts, wrong_length_case=misplaced)


def _starts_with_two_counts(numbers: Numbers) -> bool:
    return numbers.is_alone_on_line(0) and numbers.is_alone_on_line(1)


def _has_all_its_cases(numbers: Numbers, starts: "array[int]") -> bool:
    """As many cases as the first number gives, with nothing left over."""
    return len(starts) - 1 == numbers.values[0] and starts[-1] == len(numbers)


def _case_error(numbers: Numbers, game: AnyRowGame, starts: "array[int]", wrong_length_case: int = -1) -> CountError:
    r"""Cases that disagree with their counts are an error that names the case.

    "2\n3\n5 5\n2\n3 4" -> error: case 1 does not have the 3 numbers
    "1\n2\n5 5\n7" -> error: more numbers follow case 1
    "3\n2\n5 5\n1\n3" -> error: It stops before case 3
    "2\n2\n5 5\n4\n3 4" -> error: case 2: the count is 4, but 2 numbers follow
    """
    found, stop = len(starts) - 1, starts[-1]
    if wrong_length_case > 0:
        text = tr("Line {line}: case {case} does not have the {count} numbers that its count gives.")
        count_at = starts[wrong_length_case - 1]
        message = text.format(line=numbers.line(count_at), case=wrong_length_case, count=numbers.values[count_at])
    elif found >= numbers.values[0]:
        message = tr("Line {line}: more numbers follow case {case}, the last.", line=numbers.line(stop), case=found)
    elif stop == len(numbers):
        message = tr("It stops before case {case} of {count}.", case=found + 1, count=numbers.word(0))
    else:
        place = tr("Line {line}, case {case}: ", line=numbers.line(stop), case=found + 1)
        message = place + _wrong_case_count_message(numbers, game, stop)
    if (numbers.is_column or found == 0) and not numbers.first_counts_the_rest:
        message += " " + tr("Read as a single case: ") + _wrong_count_message(numbers)  # which it may well be
    return CountError(message, BARE_HINT)


def _wrong_count_message(numbers: Numbers) -> str:
    text = tr("Line {line} gives the count {count}, but {some_follow}.")
    return text.format(line=numbers.line(0), count=numbers.word(0), some_follow=_numbers_follow(len(numbers) - 1))


def _wrong_case_count_message(numbers: Numbers, game: AnyRowGame, index: int) -> str:
    try:
        game.check_size(numbers.values[index])
    except FloeError:
        text = tr("the count {count} is outside the limits of {fewest:,} to {most:,}.")
        return text.format(count=numbers.word(index), fewest=game.limits.fewest, most=game.limits.most)
    text = tr("the count is {count}, but {some_follow}.")
    return text.format(count=numbers.values[index], some_follow=_numbers_follow(len(numbers) - index - 1))


def _numbers_follow(count: int) -> str:
    return tr_count("{count} number follows", "{count} numbers follow", count)
