"""Whether a text's first number is a count, and where its rows lie (docs/files.md has the table)."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator

from core.errors import FileError, FloeError
from core.games.catalog import AnyGame
from core.model.row import LARGEST, Row
from core.model.scanner import case_starts, first_case_off_lines, first_outside, scan, word_offset
from core.translation import quoted, tr

BARE_HINT = "If the first number is part of the row, add --layout bare."


class CountError(FileError):
    """The numbers disagree with their count."""


class Numbers:
    """The numbers of a text, and where each stands."""

    def __init__(self, text: bytes) -> None:
        self.text = text
        self.values, self.starts_line, self.bad_word = scan(text)

    def __len__(self) -> int:
        return len(self.values)

    @property
    def is_column(self) -> bool:
        return 0 not in self.starts_line

    def alone(self, index: int) -> bool:
        return index < len(self) and bool(self.starts_line[index] and self.starts_line[index + 1])

    def line(self, index: int) -> int:
        return self.text.count(b"\n", 0, word_offset(self.text, index)[0]) + 1

    def word(self, index: int) -> str:
        start = word_offset(self.text, index)[0]
        return quoted(self.text[start : start + 120].split()[0].decode(errors="ignore"))

    def fault(self, index: int, fault: str, case: int | None) -> FileError:
        place = tr("Line {line}") if case is None else tr("Line {line} (case {case})")
        return FileError(f"{place.format(line=self.line(index), case=case)}: {self.word(index)} {fault}.")


class Rows:
    """One row or several cases. Row i follows index starts[i] and ends at starts[i + 1]."""

    def __init__(self, numbers: Numbers, starts: "array[int]") -> None:
        self.numbers = numbers
        self.starts = starts

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, case: int) -> Row:
        return Row(self.numbers.values[self.starts[case] + 1 : self.starts[case + 1]])

    def __iter__(self) -> Iterator[Row]:
        return (self[case] for case in range(len(self)))

    @property
    def counted(self) -> bool:
        return self.starts[0] >= 0

    def size(self, case: int) -> int:
        return self.starts[case + 1] - self.starts[case] - 1

    def preview(self, case: int = 0, longest: int = 48) -> str:
        start = self.starts[case] + 1
        shown = " ".join(map(str, self.numbers.values[start : start + min(longest, self.size(case))]))
        return shown if len(shown) <= longest else shown[: shown.rfind(" ", 0, longest)] + " ..."

    def check(self, game: AnyGame) -> None:
        """Raises unless the game can be played on every row."""
        if len(self) == 1:
            game.check_size(self.size(0))
        index = first_outside(self.numbers.values, game.limits.least, LARGEST)
        if index >= 0:
            case = bisect_right(self.starts, index) if len(self) > 1 else None
            raise self.numbers.fault(index, game.value_fault(self.numbers.values[index]), case)


def bare(numbers: Numbers) -> Rows:
    return Rows(numbers, array("i", [-1, len(numbers)]))


def check_words(numbers: Numbers, game: AnyGame) -> None:
    if not numbers:
        raise FileError(tr("It holds no numbers."))
    if numbers.bad_word >= 0:
        case = None
        if game.judge_has_cases and numbers.alone(0) and numbers.alone(1) and not numbers.is_column:
            case = bisect_right(case_starts(numbers.values, 1, LARGEST), numbers.bad_word) or None
        raise numbers.fault(numbers.bad_word, tr("is not a whole number"), case)


def first_is_size(numbers: Numbers) -> bool:
    return numbers.values[0] == len(numbers) - 1 > 0


def rows_of(numbers: Numbers, game: AnyGame, layout: str | None, listed: bool) -> Rows:
    """`listed` text takes no count, unless one stands alone above it and agrees."""
    one_case = Rows(numbers, array("i", [0, len(numbers)]))
    fits = first_is_size(numbers)
    is_column = numbers.is_column
    if layout == "counted":
        if fits:
            return one_case
        starts = case_starts(numbers.values, *game.limits[:2])
        if len(starts) > 1 and (
            game.judge_has_cases or (len(starts) - 1, starts[-1]) == (numbers.values[0], len(numbers))
        ):
            return _cases(numbers, game, starts)
    elif layout == "bare" or (listed and not (numbers.alone(0) and fits and not is_column)):
        return bare(numbers)
    elif not numbers.alone(0):
        return one_case if fits else bare(numbers)
    elif game.judge_has_cases and numbers.alone(1) and numbers.values[0] > 0 and not (is_column and fits):
        starts = case_starts(numbers.values, *game.limits[:2])
        stop = starts[-1]
        in_lines = first_case_off_lines(starts, numbers.starts_line) < 0
        goes_on = in_lines and (stop == len(numbers) or (numbers.alone(stop) and numbers.values[stop] > 0))
        if goes_on or not fits:
            return _cases(numbers, game, starts, by_lines=True)
    if fits:
        return one_case
    raise CountError(_disagreement(numbers), BARE_HINT)


def _disagreement(numbers: Numbers) -> str:
    text = tr("Line {line} gives the count {count}, but {some_follow}.")
    return text.format(line=numbers.line(0), count=numbers.word(0), some_follow=_some_follow(len(numbers) - 1))


def _some_follow(count: int) -> str:
    return tr("1 number follows") if count == 1 else tr("{count} numbers follow", count=count)


def _cases(numbers: Numbers, game: AnyGame, starts: "array[int]", by_lines: bool = False) -> Rows:
    promised, whole, stop = numbers.values[0], len(starts) - 1, starts[-1]
    ragged = first_case_off_lines(starts, numbers.starts_line) if by_lines else -1
    if whole == promised and stop == len(numbers) and (ragged < 0 or all(map(numbers.starts_line.__getitem__, starts))):
        return Rows(numbers, starts)
    if by_lines and ragged < 0 and whole < promised and stop < len(numbers) and not numbers.alone(stop):
        ragged = whole  # the last case swallowed the next one's count
    if ragged > 0:
        text = tr("Line {line}: case {case} does not have the {count} numbers that its count gives.")
        count_at = starts[ragged - 1]
        message = text.format(line=numbers.line(count_at), case=ragged, count=numbers.values[count_at])
    elif whole >= promised:
        message = tr("Line {line}: more numbers follow case {case}, the last.", line=numbers.line(stop), case=whole)
    elif stop == len(numbers):
        message = tr("It stops before case {case} of {count}.", case=whole + 1, count=numbers.word(0))
    else:
        message = tr("Line {line}, case {case}: ", line=numbers.line(stop), case=whole + 1) + _bad_count(
            numbers, game, stop
        )
    if numbers.is_column or whole == 0:  # it may as well be a single case with a wrong count
        message += " " + (tr("Read as a single case: ") + _disagreement(numbers)) * (not first_is_size(numbers))
    raise CountError(message.strip(), BARE_HINT)


def _bad_count(numbers: Numbers, game: AnyGame, index: int) -> str:
    try:
        game.check_size(numbers.values[index])
    except FloeError:
        text = tr("the count {count} is outside the limits of {fewest:,} to {most:,}.")
        return text.format(count=numbers.word(index), fewest=game.limits.fewest, most=game.limits.most)
    text = tr("the count is {count}, but {some_follow}.")
    return text.format(count=numbers.values[index], some_follow=_some_follow(len(numbers) - index - 1))
