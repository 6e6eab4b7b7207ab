"""How a game's deals and cells are written in files, and its answers on the command line."""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic

from core.model.deal import D, Row
from core.model.evaluation import Outcome
from core.model.fields import Fields, parse_word, require_int, require_int_in, require_type

_CLAMP_LIMIT = 10**17  # far outside what the rules allow, and yet within 64 bits


class Notation(ABC, Generic[D]):
    """The part of a game that reads and writes its deals and the names of its cells."""

    deal_keys: tuple[str, ...]  # the keys that hold the deal in a saved game
    default_print = "margin"  # what `floe solve` prints without --print

    @abstractmethod
    def read_deal(self, fields: Fields) -> D:
        """Return the deal that a saved game's fields hold. Raise FileError if they are malformed.

        The deal may still be impossible, which is for the rules to say.
        """

    @abstractmethod
    def deal_fields(self, deal: D) -> Fields:
        """Return the fields that hold the deal in a saved game."""

    @abstractmethod
    def parse_deal_words(self, words: list[str]) -> object:
        """Turn the words that open a `floe:` line into the JSON value for the first of `deal_keys`."""

    @abstractmethod
    def deal_text(self, deal: D) -> str:
        """Return the deal as it is written at the start of a `floe:` line."""

    @abstractmethod
    def plain_text(self, deal: D) -> str:
        """Return the deal as the contents of a text file that `floe solve` reads."""

    def is_own_notation(self, text: str) -> bool:
        """Return whether `text` is plainly this game's deal, and not bare numbers.

        Such a text may be opened in this game while another game is in view.
        """
        return False

    def options_for_typed_deal(self, text: str) -> Fields:
        """Return the keys of a saved game that suit a deal which is typed with nothing else."""
        return {}

    @abstractmethod
    def cell_names(self, cells: Iterable[int]) -> Sequence[int | str]:
        """Return the name that each cell has in a saved game, such as 4 or "b2"."""

    @abstractmethod
    def cell_named(self, deal: D, name: object, key: str) -> int:
        """Return the cell that a saved game calls `name`. If there is none, raise a FileError that names `key`."""

    def exactness_fields(self, exact: bool) -> Fields:
        """Return the JSON fields that say whether an answer is exact. A game that is always exact has none."""
        return {}

    def bounds_fields(self, outcome: Outcome) -> Fields:
        """Return the JSON fields that give the proved limits of a margin. A game that is always exact has none."""
        return {}


class RowNotation(Notation[Row]):
    """The notation of a game on one row, which also writes the input format of the game's online judge."""

    deal_keys = ("row",)

    def __init__(self, default_print: str, has_cases: bool) -> None:
        self.default_print = default_print
        self.has_cases = has_cases  # whether the judge's input starts with a count of cases

    def read_deal(self, fields: Fields) -> Row:
        """Return the row under the key "row". Raise FileError unless that is a list of whole numbers."""
        numbers = require_type(fields.get("row"), list, "row")
        if set(map(type, numbers)) != {int}:  # Checking each number is slow on a long row, and seldom needed.
            numbers = [require_int(number, "row") for number in numbers]
        try:
            return Row(numbers)
        except OverflowError:
            # A clamped number is still too large, so the rules refuse it and name its cell.
            return Row(max(-_CLAMP_LIMIT, min(number, _CLAMP_LIMIT)) for number in numbers)

    def deal_fields(self, deal: Row) -> Fields:
        return {"row": deal.values}

    def parse_deal_words(self, words: list[str]) -> object:
        return [parse_word(word) for word in words]

    def deal_text(self, deal: Row) -> str:
        """Return the row's values with spaces between them."""
        return " ".join(map(str, deal.values))

    def plain_text(self, deal: Row) -> str:
        """Return the row as a judge's input with one case."""
        case_count = 1 if self.has_cases else None
        return "".join(self.judge_lines([deal], case_count))

    def judge_lines(self, rows: Iterable[Row], cases: int | None = None) -> Iterator[str]:
        """Yield a judge's input in pieces: the count of `cases` if one is given, then each row under its length."""
        if cases is not None:
            yield f"{cases}\n"
        for row in rows:
            yield f"{len(row)}\n{self.deal_text(row)}\n"

    def cell_names(self, cells: Iterable[int]) -> Sequence[int]:
        """Return each cell's number, counting from 1."""
        return array("i", [cell + 1 for cell in cells])

    def cell_named(self, deal: Row, name: object, key: str) -> int:
        """Return the cell whose number, counting from 1, is `name`. Raise FileError if the row has no such cell."""
        cell_number = require_int_in(name, range(1, len(deal) + 1), key)
        return cell_number - 1
