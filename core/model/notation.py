"""How a game's deals and cells are written in files, and its answers on the command line."""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic

from core.model.deal import D, Row
from core.model.evaluation import Outcome
from core.model.fields import Fields, typed, value_of_word, whole, within


class Notation(ABC, Generic[D]):
    deal_keys: tuple[str, ...]  # that hold the deal in a saved game
    default_print = "margin"  # what `solve` prints

    @abstractmethod
    def read_deal(self, fields: Fields) -> D:
        """From a saved game's keys. It may still be impossible, which is for the rules to say."""

    @abstractmethod
    def deal_fields(self, deal: D) -> Fields: ...

    @abstractmethod
    def deal_of_words(self, words: list[str]) -> object:
        """The value of the first of `deal_keys`, from the words that open a `floe:` line."""

    @abstractmethod
    def deal_text(self, deal: D) -> str:
        """The reverse of `deal_of_words`."""

    @abstractmethod
    def plain_text(self, deal: D) -> str:
        """The deal as a text file that `solve` reads."""

    def is_own_notation(self, text: str) -> bool:
        """Whether it is more than bare numbers, and so may be taken for this game while another is in view."""
        return False

    @abstractmethod
    def cell_names(self, cells: Iterable[int]) -> Sequence[int | str]: ...

    @abstractmethod
    def cell_named(self, deal: D, name: object, key: str) -> int:
        """Raises FileError, which names `key`."""

    def exactness(self, exact: bool) -> Fields:
        """What an answer's JSON says of that."""
        return {}

    def bounds(self, outcome: Outcome) -> Fields:
        """What an answer's JSON says of the limits that are proved."""
        return {}


class RowNotation(Notation[Row]):
    """With its judge's format."""

    deal_keys = ("row",)

    def __init__(self, default_print: str, has_cases: bool) -> None:
        self.default_print, self.has_cases = default_print, has_cases

    def read_deal(self, fields: Fields) -> Row:
        numbers = typed(fields.get("row"), list, "row")
        if set(map(type, numbers)) != {int}:
            numbers = [whole(number, "row") for number in numbers]
        try:
            return Row(numbers)
        except OverflowError:
            return Row(max(-(10**17), min(number, 10**17)) for number in numbers)  # for the rules to name

    def deal_fields(self, deal: Row) -> Fields:
        return {"row": deal.values}

    def deal_of_words(self, words: list[str]) -> object:
        return [value_of_word(word) for word in words]

    def deal_text(self, deal: Row) -> str:
        return " ".join(map(str, deal.values))

    def plain_text(self, deal: Row) -> str:
        return "".join(self.judge_lines([deal], 1 if self.has_cases else None))

    def judge_lines(self, rows: Iterable[Row], cases: int | None = None) -> Iterator[str]:
        """Rows as a judge's input gives them; with `cases`, under that count."""
        if cases is not None:
            yield f"{cases}\n"
        for row in rows:
            yield f"{len(row)}\n{self.deal_text(row)}\n"

    def cell_names(self, cells: Iterable[int]) -> Sequence[int]:
        return array("i", [cell + 1 for cell in cells])

    def cell_named(self, deal: Row, name: object, key: str) -> int:
        return within(name, range(1, len(deal) + 1), key) - 1
