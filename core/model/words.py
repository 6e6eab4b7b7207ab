"""A game's sides, cells, moves and outcomes in words."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from types import MappingProxyType
from typing import Generic, Self

from core.model.deal import D
from core.model.evaluation import Outcome
from core.model.position import SIDE_IDS, Board, BySide, P, Step
from core.translation import group_thousands, join_with_and, tr, tr_count, tr_later

_CELLS_PER_PASSAGE = 12


class Words(ABC, Generic[P, D]):
    """The wording of one game. Its methods return translated text, and its attributes are untranslated."""

    rules_in_brief: str
    method_in_brief = ""  # This says how to solve a position on paper, in a game where that can be done.
    goal: str  # This headline and the two sentences of `gist` teach the game on the first screen.
    gist: str
    sides: tuple[str, ...]  # These are the sides' own names, such as Blue.
    cells_noun = "tiles"  # The command line calls the cells this.
    cell_title = tr_later("Tile {tile}")
    value_title = tr_later("The value of tile {number}")
    marks: Mapping[str, str] = MappingProxyType({})  # This names, by id, each thing that a set-up can put on a cell.
    tie_win = tr_later("A tie, which goes to {side}")
    tie_forecast = tie_win
    _names: Sequence[str] = ()

    def with_names(self, names: Sequence[str]) -> Self:
        """Return a copy that calls the sides by `names`. A side whose name is empty keeps its own."""
        words = copy(self)
        words._names = names
        return words

    # Moves

    @abstractmethod
    def move_as_action(self, position: P, move: str) -> str:
        """Return a move as an action, to stand alone or after a colon: "place on tile 4"."""

    @abstractmethod
    def move_as_noun(self, position: P, move: str) -> str:
        """Return a move as a noun, such as "tile 4". Callers must never make it the object of a sentence."""

    @abstractmethod
    def move_as_list_entry(self, position: P, move: str) -> str:
        """Return a move as an entry in the list of moves: "Place on tile 4"."""

    @abstractmethod
    def describe_move(self, position: P, step: Step) -> str:
        """Return a sentence on a move that has been made: "Blue slid from 2 to 1 and took 2 fish."."""

    def explain_move(self, position: P, move: str) -> str:
        """Return a sentence on what a move does to the rival, or none. On a row, the move's `Reason` says that."""
        return ""

    def describe_direction(self, deal: D, origin: int, cell: int) -> str:
        """Return which way `cell` lies from `origin`. Empty in a game whose cells' names already say so."""
        return ""

    def describe_stuck_sides(self, takings: Mapping[int, int]) -> str:
        """Return a sentence on which sides are stuck, and on the fish that each takes. Empty if no side is."""
        if not takings:
            return ""
        if len(takings) > 1:
            scores = self._list_scores(takings.items())
            return tr("The stuck penguins leave with the fish under them: {scores}.", scores=scores)
        ((side, fish),) = takings.items()
        return tr_count(
            "{side}’s penguins are stuck, so they leave with the {count:,} fish under them.",
            "{side}’s penguins are stuck, so they leave with the {count:,} fish under them.",
            fish,
            side=self.side_name(side),
        )

    # The board

    @abstractmethod
    def describe_cell(self, board: Board, cell: int) -> str:
        """Return a sentence that names a cell and says what is on it."""

    def cell_name(self, cell: int) -> str:
        """Return what the user calls a cell, which by default is its number counting from 1."""
        return str(cell + 1)

    def describe_in_passages(self, board: Board, cells: list[int]) -> list[str]:
        """Describe the cells for a screen reader, in passages that are each short enough to hear at once."""
        descriptions = [self.describe_cell(board, cell) for cell in cells]
        starts = range(0, len(descriptions), _CELLS_PER_PASSAGE)
        return [" ".join(descriptions[start : start + _CELLS_PER_PASSAGE]) for start in starts]

    def describe_pieces(self, board: Board) -> str:
        """Return sentences on where each side's pieces stand. Empty in a game without pieces."""
        return ""

    def describe_reach(self, board: Board, cell: int) -> str:
        """Return sentences on how far a piece on `cell` can go in each direction. Empty in a game without pieces."""
        return ""

    def describe_surroundings(self, board: Board, cell: int) -> str:
        """Return sentences on what lies in each direction from `cell`. Empty in a game without pieces."""
        return ""

    def turn_remark(self, board: Board) -> str:
        """Return what a player should know besides whose turn it is, such as that the rival is stuck. Often empty."""
        return ""

    def usable_marks(self, board: Board) -> list[str]:
        """Return the ids of the marks that a set-up can use, which leaves out the pieces of sides that do not play."""
        absent_sides = SIDE_IDS[len(board.sides) :]
        return [mark for mark in self.marks if mark not in absent_sides]

    # Quantities

    def cell_count_text(self, cells: int) -> str:
        """Return a number of cells with its noun: "3 tiles"."""
        return tr_count("{count:,} tile", "{count:,} tiles", cells)

    def size_text(self, deal: D) -> str:
        """Return how many cells a deal has, with the noun: "60 tiles"."""
        return self.cell_count_text(len(deal))

    def amount_text(self, number: int) -> str:
        """Return a score with its unit: "5 fish"."""
        return tr_count("{count:,} fish", "{count:,} fish", number)

    # Sides

    def side_name(self, side: int) -> str:
        """Return a side's name: the one from `with_names`, or else the game's own."""
        if side < len(self._names) and self._names[side]:
            return self._names[side]
        return tr(self.sides[side])

    def turn_text(self, turn: int | None) -> str:
        """Return "Blue to move", or for None "Game over"."""
        if turn is None:
            return tr("Game over")
        return tr("{side} to move", side=self.side_name(turn))

    def scores_text(self, banked: BySide) -> str:
        """Return each side's name with its number: "Blue 4, Orange 7"."""
        return self._list_scores(enumerate(banked))

    def _list_scores(self, sides_and_scores: Iterable[tuple[int, int]]) -> str:
        return ", ".join(f"{self.side_name(side)} {group_thousands(score)}" for side, score in sides_and_scores)

    def _list_sides(self, sides: list[int]) -> str:
        """Return the sides' names as in "Blue, Orange and Green"."""
        return join_with_and([self.side_name(side) for side in sides])

    # Outcomes

    def result_text(self, outcome: Outcome) -> str:
        """Return an outcome as a fact: "Blue wins by 4". An estimate is no fact, so it is worded as a forecast."""
        if not outcome.exact:
            return self.forecast_text(outcome)
        winner = outcome.winner
        if winner is None:
            return self.victory_text(outcome.winners) if outcome.has_totals else tr("A draw")
        if outcome.scores.count(outcome.scores[winner]) > 1:
            return tr(self.tie_win, side=self.side_name(winner))
        if outcome.has_totals:
            return self.victory_text([winner])
        return tr("{side} wins by {lead:,}", side=self.side_name(winner), lead=round(abs(outcome.margin)))

    def victory_text(self, winners: list[int]) -> str:
        """Return "Blue wins", or for several winners "Blue and Green share the win"."""
        names = self._list_sides(winners)
        if len(winners) == 1:
            return tr("{side} wins", side=names)
        return tr("{sides} share the win", sides=names)

    def forecast_text(self, outcome: Outcome) -> str:
        """Return the outcome of a game that goes on: "Blue can win by 4", or "Blue should win by about 4"."""
        winner = outcome.winner
        if winner is None:
            return self._forecast_without_winner(outcome)
        if outcome.has_totals:
            text = tr_later("{side} can win") if outcome.exact else tr_later("{side} is the favourite")
            return tr(text, side=self.side_name(winner))
        if outcome.exact:
            text = tr_later("{side} can win by {lead:,}") if outcome.margin else self.tie_forecast
        elif outcome.is_decided:
            text = tr_later("{side} can win, by about {lead:,}")
        else:
            text = tr_later("{side} should win by about {lead:,}")
        return tr(text, side=self.side_name(winner), lead=round(abs(outcome.margin)))

    def _forecast_without_winner(self, outcome: Outcome) -> str:
        """Return the forecast for a level outcome: too close to call, a shared win or a draw."""
        if not outcome.exact:
            return tr("Too close to call")
        if outcome.has_totals:
            return tr("{sides} can share the win", sides=self._list_sides(outcome.winners))
        return tr("Heading for a draw")

    def expected_totals_text(self, outcome: Outcome) -> str:
        """Return each side's name with its final total: "Blue about 30, ...". The outcome must have totals."""
        totals = (number_text(round(total), outcome.exact) for total in outcome.scores)
        return ", ".join(f"{self.side_name(side)} {total}" for side, total in enumerate(totals))


def number_text(number: int, is_exact: bool) -> str:
    """Return a number as text: "1,200", or for an estimate "about 6"."""
    if is_exact:
        return group_thousands(number)
    return tr("about {number}", number=group_thousands(number))
