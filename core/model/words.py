"""A game's sides, cells, moves and results in words. Its attributes are untranslated."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from types import MappingProxyType
from typing import Generic

from core.model.deal import D
from core.model.evaluation import Outcome
from core.model.forecast import Standings
from core.model.position import SIDE_IDS, Board, BySide, P
from core.translation import listed, tr, tr_count, tr_later


class Words(ABC, Generic[P, D]):
    rules_in_brief: str
    sides: tuple[str, ...]
    cell, cells = tr_later("tile"), tr_later("tiles")
    marks: Mapping[str, str] = MappingProxyType({})  # what a set-up can put on a cell: id and name
    tie_win = tr_later("{side} wins on a tie")

    @abstractmethod
    def describe(self, position: P, move: str) -> str:
        """A move as a deed: "place on tile 4"."""

    @abstractmethod
    def name_move(self, position: P, move: str) -> str:
        """A move as a noun: "tile 4"."""

    def explain(self, position: P, move: str) -> str:
        """One true sentence on what a move does to the rival. Empty if it does nothing worth saying."""
        return ""

    @abstractmethod
    def describe_cell(self, board: Board, cell: int) -> str: ...

    @abstractmethod
    def name_cells(self, deal: D, cells: list[int]) -> str:
        """With what they are worth: "tiles 3 and 8 (5 fish)"."""

    def count(self, cells: int) -> str:
        return tr_count("{count:,} tile", "{count:,} tiles", cells)

    def size(self, deal: D) -> str:
        return self.count(len(deal))

    def remark(self, board: Board) -> str:
        """What a player should know beside whose turn it is."""
        return ""

    def marks_on(self, board: Board) -> list[str]:
        """Without those of sides that it does not seat."""
        return [mark for mark in self.marks if mark not in SIDE_IDS[len(board.sides) :]]

    def side(self, side: int) -> str:
        return tr(self.sides[side])

    def turn(self, turn: int | None) -> str:
        return tr("Game over") if turn is None else tr("{side} to move", side=self.side(turn))

    def scores(self, banked: BySide) -> str:
        return ", ".join(f"{self.side(side)} {score:,}" for side, score in enumerate(banked))

    def stuck(self, takings: Mapping[int, int]) -> str:
        text = tr("{side} is stuck and takes {fish:,}.")
        return " ".join(text.format(side=self.side(side), fish=fish) for side, fish in takings.items())

    def result(self, outcome: Outcome) -> str:
        """Such as "Blue wins by 4", or for an estimate "Blue leads by about 4"."""
        if outcome.winner is None:
            return tr("A draw") if outcome.exact else tr("About level")
        text = tr("{side} wins by {lead:,}") if outcome.exact else tr("{side} leads by about {lead:,}")
        if outcome.is_decided and not outcome.exact:
            text = tr("{side} wins, proved; by about {lead:,}")
        text = text if outcome.margin else tr(self.tie_win)
        return text.format(side=self.side(outcome.winner), lead=round(abs(outcome.margin)))

    def standings(self, standings: Standings) -> str:
        """Such as "Green wins", or for an estimate "Green leads"."""
        names, count = listed([self.side(side) for side in standings.winners]), len(standings.winners)
        if standings.exact:
            return tr_count("{sides} wins", "{sides} share the win", count, sides=names)
        return tr_count("{sides} leads", "{sides} lead", count, sides=names)

    def brief_result(self, outcome: Outcome) -> str:
        """Such as "Blue +4", or for an estimate "Blue ~4"."""
        if outcome.winner is None:
            return tr("Draw") if outcome.exact else tr("Even ~0")
        return f"{self.side(outcome.winner)} {'+' if outcome.exact else '~'}{round(abs(outcome.margin)):,}"
