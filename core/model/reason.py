"""Why a move on a row ends as it does, as a sum that can be checked by eye."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Any, NamedTuple

from core.model.evaluation import BestLine
from core.model.pattern import PatternTexts
from core.model.position import Position
from core.model.sums import with_unbroken_sums
from core.model.words import Words


class SumLine(NamedTuple):
    """One line of the sum that gives the margin, and the side that it counts for."""

    side: int
    text: str


class Principle(NamedTuple):
    """The idea that solves a game, as a headline and a sentence or two."""

    headline: str
    detail: str

    def as_prompt(self) -> str:
        return f"{self.headline}\n{with_unbroken_sums(self.detail)}"


class Reason(ABC):
    """A move, the best play after it, and the sum that gives the result. Its texts are worded when asked for."""

    position: Position  # This is the position before the move.
    move: str | None  # It is None once the game is over.
    line: BestLine  # It starts with the move, and gives each cell to the side that the sum counts it for.

    @property
    @abstractmethod
    def key_cells(self) -> Collection[int]:
        """The cells that a small picture of the ending points out."""

    @abstractmethod
    def json_fields(self) -> dict[str, Any]:
        """Return the `reason` object of `floe solve --explain --json`. The move must be the suggested one."""

    @abstractmethod
    def principle(self, words: Words[Any, Any]) -> Principle:
        """Return the game's idea, with an example from this row if that helps."""

    @abstractmethod
    def point(self, words: Words[Any, Any]) -> str:
        """Return a sentence or two on what the move achieves."""

    @abstractmethod
    def steps(self, words: Words[Any, Any]) -> list[str]:
        """Return a sentence for each step of the working that leads to the sum. A long row is summed up."""

    @abstractmethod
    def sum_lines(self, words: Words[Any, Any]) -> list[SumLine]:
        """Return the sum, with all that was taken before the move."""

    @abstractmethod
    def note(self, words: Words[Any, Any]) -> str:
        """Return another way to see the result, or why the order matters. Empty if there is nothing to add."""

    @abstractmethod
    def fault_against(self, best: Any) -> "Fault":
        """Return the idea that the move misses. `best` is the reason of a better move in the same position."""

    def working(self, words: Words[Any, Any]) -> list[str]:
        """Return all of the reason as lines of text: its steps, its sum, and any note."""
        lines = [*self.steps(words), *(line.text for line in self.sum_lines(words)), self.note(words)]
        return [line for line in lines if line]


class Fault(ABC):
    """The idea that a mistake on a row misses."""

    name: str  # This is the same in every language.
    reason_to_draw: Reason  # It is the mistake's or the best move's, whichever shows the fault better.
    stake: range = range(0)  # These are the cells that the fault is about, if the picture should point them out.

    @abstractmethod
    def texts(self, words: Words[Any, Any]) -> PatternTexts:
        """Return the texts that describe the fault."""
