"""A game's rules, beyond what a position knows itself: how a game starts, what its moves do, and how it ends."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from typing import Generic, NamedTuple

from core.errors import ImpossiblePositionError
from core.model.deal import LARGEST_VALUE, D, Row
from core.model.editing import trimmed
from core.model.evaluation import BestLine, Outcome
from core.model.position import Board, BySide, P, Step, margin_of
from core.model.scanner import first_index_outside
from core.model.words import Words
from core.translation import tr, tr_later

MOST_BANKED = 10**18


class Rules(ABC, Generic[P, D]):
    """The rules of one game, whose positions are of type P and whose deals are of type D."""

    # Starting

    @abstractmethod
    def value_fault(self, value: int, name: str) -> str:
        """Return what is wrong with a cell's value, in a sentence whose subject is `name`. Empty if nothing is."""

    @abstractmethod
    def check_deal(self, deal: D) -> None:
        """Raise ImpossiblePositionError, which says what is wrong, if the game cannot be played on the deal."""

    @abstractmethod
    def start(self, deal: D) -> P:
        """Return the position before the first move."""

    def blank_board(self, deal: D) -> Board:
        """Return the deal's board with nothing placed and nothing taken."""
        return Board(deal, range(len(deal)))

    def is_ordinary_start(self, position: P) -> bool:
        """Return whether the position is the same as a new game on the cells that it has left."""
        board = trimmed(position.board())
        return board == self.blank_board(board.deal)  # type: ignore[arg-type]  # A board does not know its game.

    def set_up(self, board: Board) -> P:
        """Return the position that a board shows, or raise ImpossiblePositionError, which says what is wrong."""
        deal: D = board.deal  # type: ignore[assignment]  # A board does not know its game.
        self.check_deal(deal)
        if max(map(abs, board.banked)) > MOST_BANKED:
            raise ImpossiblePositionError(tr("A score can be at most {most:,}.", most=MOST_BANKED))
        return self._set_up(deal, board)

    @abstractmethod
    def _set_up(self, deal: D, board: Board) -> P:
        """Do the game's own part of `set_up`, for a board whose deal and scores have been checked."""

    # Moves

    @abstractmethod
    def step(self, position: P, move: str) -> Step:
        """Return a legal move with the cell that it leaves and the cell that it goes to."""

    def steps_to(self, position: P, cells: Collection[int]) -> Iterator[Step]:
        """Yield the step of each legal move that goes to one of `cells`."""
        for move in position.moves():
            step = self.step(position, move)
            if step.target in cells:
                yield step

    @abstractmethod
    def move_between(self, position: P, origin: int | None, target: int) -> str:
        """Return the text of a move from `origin` (None is off the board) to `target`. The move may be illegal."""

    def lazy_moves(self, position: P) -> Sequence[str]:
        """Return the legal moves, for counting them or picking a few. A long row does not write them all out."""
        return position.moves()

    def greedy_moves(self, position: P) -> list[str]:
        """Return all the legal moves that go to a cell of the greatest value on offer."""
        values = {move: self._target_value(position, move) for move in position.moves()}
        greatest = max(values.values(), default=0)
        return [move for move, value in values.items() if value == greatest]

    def richest_moves(self, position: P, count: int) -> list[str]:
        """Return the `count` legal moves that go to the cells of greatest value, greatest first."""
        moves = sorted(position.moves(), key=lambda move: self._target_value(position, move), reverse=True)
        return moves[:count]

    def _target_value(self, position: P, move: str) -> int:
        """Return the value of the cell that a move goes to."""
        return position.deal[self.step(position, move).target]

    def unplaced(self, position: P) -> BySide:
        """Return how many pieces each side has yet to place. Empty if no side has any."""
        return ()

    def stuck_sides(self, position: P, move: str) -> dict[int, int]:
        """Return the sides that the move puts out of the game, each with the score that it takes as it goes."""
        return {}

    # Ending

    def is_settled(self, position: P) -> bool:
        """Return whether nothing is contested any more, so that each side has only to collect what is its own."""
        return False

    def sure_owners(self, position: P) -> bytes | None:
        """Return for each cell the only side that can get it, or NOBODY. None if the game is always solved exactly."""
        return None

    @abstractmethod
    def final_outcome(self, position: P) -> Outcome:
        """Return the exact outcome of a game that is over."""

    def owners_after(self, position: P, moves: Sequence[str]) -> tuple[bytes, P]:
        """Play moves that end the game. Return the side that gets each cell (or NOBODY), and the final position."""
        owners = position.board().owners()
        for move in moves:
            owners[self.step(position, move).target] = position.turn or 0
            position = position.play(move)
        return bytes(owners), position

    def play_out(self, position: P, moves: Sequence[str], exact: bool = True) -> BestLine:
        """Play moves that end the game, and return them as a line. `exact` says whether they are proved to be best."""
        owners, end = self.owners_after(position, moves)
        outcome = self.final_outcome(end)._replace(exact=exact)
        return BestLine(moves, end.banked, owners, outcome)


class Limits(NamedTuple):
    """The rows that a game accepts."""

    fewest_cells: int  # A row has at least this many cells.
    most_cells: int  # A row has at most this many cells.
    least_value: int  # No value is less than this, and none is greater than LARGEST_VALUE.


class RowRules(Rules[P, Row]):
    """The rules that the games for two sides on a single row share."""

    limits: Limits
    tie_break = 0  # Level totals are a win for the first side (1), a win for the second (-1) or a draw (0).
    takes_every_cell = False  # If every cell is taken in the end, the margin fixes the totals.

    def __init__(self, title: str, words: Words[P, Row]) -> None:
        self._title = title
        self._words = words

    def outcome(self, margin: int) -> Outcome:
        """Return the exact outcome with this margin, with the game's tie-break if the margin is 0."""
        return Outcome.of_margin(margin, tie_break=0 if margin else self.tie_break)

    def final_outcome(self, position: P) -> Outcome:
        """Return the outcome that the banked totals of a finished game give, with the game's tie-break."""
        return self.outcome(margin_of(position.banked))

    def check_size(self, size: int) -> None:
        """Raise ImpossiblePositionError if a row of `size` cells is too short or too long for the game."""
        if size < self.limits.fewest_cells:
            text = tr_later("{game} needs a row of at least {limit:,}, and this one has {size:,}.")
            raise ImpossiblePositionError(tr(text, game=tr(self._title), limit=self.limits.fewest_cells, size=size))
        if size > self.limits.most_cells:
            text = tr_later("{game} takes a row of at most {limit:,}, and this one has {size:,}.")
            raise ImpossiblePositionError(tr(text, game=tr(self._title), limit=self.limits.most_cells, size=size))

    def value_fault(self, value: int, name: str) -> str:
        """Return a sentence, whose subject is `name`, on a value outside the game's limits. Empty if it is inside."""
        least = self.limits.least_value
        if value < 0 and least == 0:
            text = tr_later("{subject} is negative, and {game} takes no negative numbers.")
            return tr(text, subject=name, game=tr(self._title))
        if not least <= value <= LARGEST_VALUE:
            text = tr_later("{subject} is outside the limits of {least:,} to {most:,}.")
            return tr(text, subject=name, least=least, most=LARGEST_VALUE)
        return ""

    def check_deal(self, deal: Row) -> None:
        """Raise ImpossiblePositionError for a row of a bad length, or for its first value outside the limits."""
        self.check_size(len(deal))
        bad_cell = first_index_outside(deal.values, self.limits.least_value, LARGEST_VALUE)
        if bad_cell >= 0:
            subject = tr(self._words.value_title, number=bad_cell + 1)
            raise ImpossiblePositionError(self.value_fault(deal[bad_cell], subject))
