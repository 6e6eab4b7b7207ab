"""The numbers of a text, and the rows that are made of them."""

from array import array
from bisect import bisect_right
from collections.abc import Sequence
from itertools import compress, count
from operator import sub

from core.errors import FileError, FloeError
from core.model.deal import LARGEST, Row
from core.model.game import AnyRowGame
from core.model.scanner import first_outside, scan, word_offset
from core.translation import quoted, tr, tr_later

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
        first = self.starts[case] + self.counted
        shown = " ".join(map(str, self.numbers.values[first : min(first + longest, self.starts[case + 1])]))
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


def bare_row(numbers: Numbers) -> Rows:
    return Rows(numbers, array("i", [0, len(numbers)]), counted=False)


def row_per_line(numbers: Numbers) -> Rows:
    return Rows(numbers, array("i", compress(count(), numbers.starts_line)), counted=False)
