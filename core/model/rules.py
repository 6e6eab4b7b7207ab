"""A game's rules, beyond what a position knows itself: how one starts, what its moves do, and how it ends."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from typing import Generic, NamedTuple

from core.errors import ImpossiblePositionError
from core.model.deal import LARGEST, D, Row
from core.model.editing import trimmed
from core.model.evaluation import BestLine, Outcome
from core.model.position import Board, BySide, P, Step, margin_of
from core.model.scanner import first_outside
from core.model.words import Words
from core.translation import tr, tr_later

MOST_BANKED = 10**18


class Rules(ABC, Generic[P, D]):
    """Whatever checks a deal or a board raises ImpossiblePositionError, which says what is wrong."""

    @abstractmethod
    def value_fault(self, value: int, name: str) -> str:
        """What is wrong with a cell's value, in a sentence whose subject is `name`; empty if nothing is."""

    @abstractmethod
    def check_deal(self, deal: D) -> None: ...

    @abstractmethod
    def start(self, deal: D) -> P: ...

    def blank_board(self, deal: D) -> Board:
        return Board(deal, range(len(deal)))

    def is_ordinary_start(self, position: P) -> bool:
        board = trimmed(position.board())
        return board == self.blank_board(board.deal)  # type: ignore[arg-type]  # a board does not know its game

    def set_up(self, board: Board) -> P:
        deal: D = board.deal  # type: ignore[assignment]  # a board does not know its game
        self.check_deal(deal)
        if max(map(abs, board.banked)) > MOST_BANKED:
            raise ImpossiblePositionError(tr("A banked score can be at most {most:,}.", most=MOST_BANKED))
        return self._set_up(deal, board)

    @abstractmethod
    def _set_up(self, deal: D, board: Board) -> P: ...

    @abstractmethod
    def step(self, position: P, move: str) -> Step: ...

    def steps_to(self, position: P, cells: Collection[int]) -> Iterator[Step]:
        """The legal moves that go to those cells."""
        return (step for move in position.moves() if (step := self.step(position, move)).target in cells)

    @abstractmethod
    def move_between(self, position: P, origin: int | None, target: int) -> str:
        """Its text, for the position to judge."""

    def numbered_moves(self, position: P) -> Sequence[str]:
        """The legal moves, for counting them or picking a few. A long row does not write them all out."""
        return position.moves()

    def greedy_moves(self, position: P) -> list[str]:
        """The moves that go to the greatest value."""
        values = {move: position.deal[self.step(position, move).target] for move in position.moves()}
        most = max(values.values(), default=0)
        return [move for move, value in values.items() if value == most]

    def richest_moves(self, position: P, count: int) -> list[str]:
        """Those that go to the greatest values, greatest first."""
        return sorted(position.moves(), key=lambda move: -position.deal[self.step(position, move).target])[:count]

    def unplaced(self, position: P) -> BySide:
        """How many pieces each side has yet to place. Empty if none has any."""
        return ()

    def stuck_sides(self, position: P, move: str) -> dict[int, int]:
        """The sides that the move leaves out of the game, each with what it takes as it goes."""
        return {}

    def is_settled(self, position: P) -> bool:
        """Whether nothing is contested any more, so that each side has only to collect what is its own."""
        return False

    def sure_owners(self, position: P) -> bytes | None:
        """The side that alone can get each cell, or NOBODY. None in a game whose best line is always proved."""
        return None

    @abstractmethod
    def final_outcome(self, position: P) -> Outcome:
        """Return the exact outcome of a game that is over."""

    def takings(self, position: P, moves: Sequence[str]) -> tuple[bytes, P]:
        """Who gets each cell in moves that end the game, and the position after them."""
        owners = position.board().owners()
        for move in moves:
            owners[self.step(position, move).target] = position.turn or 0
            position = position.play(move)
        return bytes(owners), position

    def play_out(self, position: P, moves: Sequence[str], exact: bool = True) -> BestLine:
        """What comes of moves that end the game."""
        owners, end = self.takings(position, moves)
        return BestLine(moves, end.banked, owners, self.final_outcome(end)._replace(exact=exact))


class Limits(NamedTuple):
    fewest: int
    most: int
    least: int  # of one value; the greatest is LARGEST


class RowRules(Rules[P, Row]):
    limits: Limits
    tie_break = 0  # of level totals, as in an Outcome
    takes_every_cell = False  # so that a margin fixes the totals

    def __init__(self, title: str, words: Words[P, Row]) -> None:
        self._title, self._words = title, words

    def outcome(self, margin: int) -> Outcome:
        return Outcome.of_margin(margin, True, 0 if margin else self.tie_break)

    def final_outcome(self, position: P) -> Outcome:
        return self.outcome(margin_of(position.banked))

    def check_size(self, size: int) -> None:
        fewest, most, _ = self.limits
        if not fewest <= size <= most:
            text, limit = tr_later("{game} takes a row of at most {limit:,}, and this one has {size:,}."), most
            if size < fewest:
                text, limit = tr_later("{game} needs a row of at least {limit:,}, and this one has {size:,}."), fewest
            raise ImpossiblePositionError(tr(text, game=tr(self._title), limit=limit, size=size))

    def value_fault(self, value: int, name: str) -> str:
        if value < 0 == self.limits.least:
            return tr(
                "{subject} is negative, and {game} takes no negative numbers.", subject=name, game=tr(self._title)
            )
        if not self.limits.least <= value <= LARGEST:
            text = tr_later("{subject} is outside the limits of {least:,} to {most:,}.")
            return tr(text, subject=name, least=self.limits.least, most=LARGEST)
        return ""

    def check_deal(self, deal: Row) -> None:
        self.check_size(len(deal))
        if (index := first_outside(deal.values, self.limits.least, LARGEST)) >= 0:
            raise ImpossiblePositionError(self.value_fault(deal[index], tr(self._words.value_of, number=index + 1)))
