"""A game's sides, cells, moves and results in words. Its attributes are untranslated."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from types import MappingProxyType
from typing import Generic, Self

from core.model.deal import D
from core.model.evaluation import Outcome
from core.model.position import SIDE_IDS, Board, BySide, P
from core.translation import grouped, listed, tr, tr_count, tr_later

_CELLS_A_PART = 12


class Words(ABC, Generic[P, D]):
    rules_in_brief: str
    sides: tuple[str, ...]
    cells = "tiles"  # for the command line
    cell_title, value_of = tr_later("Tile {tile}"), tr_later("The value of tile {number}")
    marks: Mapping[str, str] = MappingProxyType({})  # what a set-up can put on a cell: id and name
    tie_win, tie_forecast = tr_later("{side} wins on a tie"), tr_later("{side} can win on a tie")
    _names: Sequence[str] = ()

    def with_names(self, names: Sequence[str]) -> Self:
        """These words, with each name that is not empty in place of its side's."""
        words = copy(self)
        words._names = names
        return words

    @abstractmethod
    def describe(self, position: P, move: str) -> str:
        """A move as a deed, which stands alone or after a colon: "place on tile 4"."""

    @abstractmethod
    def name_move(self, position: P, move: str) -> str:
        """A move as a noun, which is never an object: "tile 4"."""

    @abstractmethod
    def list_move(self, position: P, move: str) -> str:
        """A move as a line of a list: "Place on tile 4"."""

    def explain(self, position: P, move: str) -> str:
        """One true sentence on what a move does to the rival. Empty if it does nothing worth saying."""
        return ""

    @abstractmethod
    def describe_cell(self, board: Board, cell: int) -> str: ...

    def cell_name(self, cell: int) -> str:
        return str(cell + 1)

    def course(self, deal: D, origin: int, cell: int) -> str:
        """Which way that is, where the cells' names do not say."""
        return ""

    def survey(self, board: Board, cells: list[int]) -> list[str]:
        """Those cells, in parts that are short enough to hear at once."""
        told = [self.describe_cell(board, cell) for cell in cells]
        return [" ".join(told[first : first + _CELLS_A_PART]) for first in range(0, len(told), _CELLS_A_PART)]

    def pieces(self, board: Board) -> str:
        """Where each side's stand."""
        return ""

    def ways_from(self, board: Board, cell: int) -> str:
        """How far a piece there can go, each way."""
        return ""

    def surroundings(self, board: Board, cell: int) -> str:
        return ""

    @abstractmethod
    def name_cells(self, deal: D, cells: list[int]) -> str:
        """As what a side loses or gains, with their worth: "tiles 3 and 8 (5 fish)"."""

    def count(self, cells: int) -> str:
        return tr_count("{count:,} tile", "{count:,} tiles", cells)

    def amount(self, number: int) -> str:
        """Of what is counted."""
        return tr_count("{count:,} fish", "{count:,} fish", number)

    def cost(self, amount: int, is_exact: bool) -> str:
        if is_exact:
            return tr_count("This cost {count:,} fish.", "This cost {count:,} fish.", amount)
        return tr_count("This cost about {count:,} fish.", "This cost about {count:,} fish.", amount)

    def size(self, deal: D) -> str:
        return self.count(len(deal))

    def remark(self, board: Board) -> str:
        """What a player should know beside whose turn it is."""
        return ""

    def marks_on(self, board: Board) -> list[str]:
        """Without those of sides that it does not seat."""
        return [mark for mark in self.marks if mark not in SIDE_IDS[len(board.sides) :]]

    def side(self, side: int) -> str:
        return (self._names[side] if side < len(self._names) else "") or tr(self.sides[side])

    def turn(self, turn: int | None) -> str:
        return tr("Game over") if turn is None else tr("{side} to move", side=self.side(turn))

    def scores(self, banked: BySide) -> str:
        return ", ".join(f"{self.side(side)} {grouped(score)}" for side, score in enumerate(banked))

    def stuck(self, takings: Mapping[int, int]) -> str:
        return " ".join(
            tr_count(
                "{side} is stuck and takes {count:,} fish.",
                "{side} is stuck and takes {count:,} fish.",
                fish,
                side=self.side(side),
            )
            for side, fish in takings.items()
        )

    def result(self, result: Outcome) -> str:
        """Such as "Blue wins by 4". An estimate is a forecast, wherever it is told."""
        if not result.exact:
            return self.forecast(result)
        if result.has_totals:
            if result.winner is not None and result.scores.count(max(result.scores)) > 1:
                return tr(self.tie_win, side=self.side(result.winner))
            return self.victory(result.winners)
        if result.winner is None:
            return tr("A draw")
        text = tr_later("{side} wins by {lead:,}") if result.margin else self.tie_win
        return tr(text, side=self.side(result.winner), lead=round(abs(result.margin)))

    def victory(self, winners: list[int]) -> str:
        names = listed([self.side(side) for side in winners])
        return tr("{side} wins", side=names) if len(winners) == 1 else tr("{sides} share the win", sides=names)

    def forecast(self, result: Outcome) -> str:
        """Of a game that goes on: "Blue can win by 4", or for an estimate "Blue should win by about 4"."""
        if not result.has_totals:
            return self._forecast_margin(result)
        if result.winner is None:
            return self._shared_forecast(result) if result.exact else tr("Too close to call")
        text = tr_later("{side} can win") if result.exact else tr_later("{side} is the favourite")
        return tr(text, side=self.side(result.winner))

    def _shared_forecast(self, standings: Outcome) -> str:
        return tr("{sides} can share the win", sides=listed([self.side(side) for side in standings.winners]))

    def _forecast_margin(self, outcome: Outcome) -> str:
        if outcome.winner is None:
            return tr("Heading for a draw") if outcome.exact else tr("Too close to call")
        if outcome.exact:
            text = tr_later("{side} can win by {lead:,}") if outcome.margin else self.tie_forecast
        elif outcome.is_decided:
            text = tr_later("{side} can win, by about {lead:,}")
        else:
            text = tr_later("{side} should win by about {lead:,}")
        return tr(text, side=self.side(outcome.winner), lead=round(abs(outcome.margin)))

    def expected_totals(self, standings: Outcome) -> str:
        totals = (figure(round(total), standings.exact) for total in standings.scores)
        return ", ".join(f"{self.side(side)} {total}" for side, total in enumerate(totals))


def figure(number: int, is_exact: bool) -> str:
    """Such as "1,200", or for an estimate "about 6"."""
    return grouped(number) if is_exact else tr("about {number}", number=grouped(number))
