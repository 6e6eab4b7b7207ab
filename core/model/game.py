"""What every game offers. What only games on a row have is in `row_game`."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from core.cancelling import Monitor
from core.model.deal import Deal
from core.model.evaluation import UNLIMITED, Assessment, BestLine, Budget, Evaluation, Outcome
from core.model.fields import Fields
from core.model.position import FIRST, SECOND, Board, Position, Step
from core.translation import tr, tr_count, tr_later

P = TypeVar("P", bound=Position)
D = TypeVar("D", bound=Deal)


class Level(NamedTuple):
    """How well the computer plays."""

    name: str
    insight: float  # the chance that it plays the best move that it finds
    slip: float  # the chance that it plays just any move; the rest are greedy
    budget: Budget = UNLIMITED


class Shape(NamedTuple):
    """What is asked of a puzzle's deal. None leaves it to the difficulty."""

    size: int | None = None
    least: int | None = None
    most: int | None = None


ANY_SHAPE = Shape()
GREEDY_ID, GREEDY = "greedy", Level(tr_later("Greedy"), insight=0, slip=0)  # for teaching, in any game


class Game(ABC, Generic[P, D]):
    """One game's facts and functions. Its names are untranslated.

    A search is a generator that yields None now and then, so that its thread can turn to other work.
    """

    id: str
    title: str
    short_title: str
    rules_in_brief: str
    sides: tuple[str, str]
    cell: str  # "tile" or "card"
    cells: str
    marks: Mapping[str, str]  # what a set-up can put on a cell: id and name
    levels: Mapping[str, Level]  # weakest first
    deal_keys: tuple[str, ...]  # that hold the deal in a saved game
    default_print: str  # what `solve` prints
    tie_winner: int | None = None
    is_always_exact = True
    takes_ends = False  # each move takes one end of a row, so the table of runs applies
    counts_tiles = False  # to settle a tie

    # Deals and positions

    @abstractmethod
    def random_deal(self, seed: int | None, size: int | None = None) -> D:
        """By default of the usual size."""

    @abstractmethod
    def deal_again(self, deal: D, seed: int | None) -> D:
        """For the next game: one of its size, or with no seed the same one, if a game can start on that."""

    @abstractmethod
    def puzzle_candidates(self, seed: int, difficulty: int, shape: Shape, monitor: Monitor) -> Iterator[P]:
        """Endless positions that can be solved exactly. The greater the difficulty, the more there is to see ahead."""

    @abstractmethod
    def check_deal(self, deal: D) -> None:
        """Raises ImpossiblePositionError, which says what is wrong."""

    @abstractmethod
    def value_fault(self, value: int) -> str:
        """What is wrong with a cell's value, as the end of a sentence; empty if nothing is."""

    @abstractmethod
    def start(self, deal: D) -> P: ...

    @abstractmethod
    def set_up(self, board: Board) -> P:
        """Raises ImpossiblePositionError, which says what is wrong."""

    # Moves and their cells

    @abstractmethod
    def step(self, position: P, move: str) -> Step: ...

    def steps_to(self, position: P, cells: Collection[int]) -> Iterator[Step]:
        """The legal moves that go to those cells."""
        return (step for move in position.moves() if (step := self.step(position, move)).target in cells)

    @abstractmethod
    def move_between(self, position: P, origin: int | None, target: int) -> str:
        """Its text, for the rules to judge."""

    def unplaced(self, position: P) -> tuple[int, int]:
        """How many pieces each side has yet to place."""
        return 0, 0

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

    def is_settled(self, position: P) -> bool:
        """Whether nothing is contested any more, so that each side has only to collect what is its own."""
        return False

    def stuck_sides(self, position: P, move: str) -> dict[int, int]:
        """The sides that the move leaves out of the game, each with what it takes as it goes."""
        return {}

    # Solving

    @abstractmethod
    def evaluations(self, position: P, monitor: Monitor, budget: Budget) -> Iterator[Evaluation | None]:
        """Better and better ones, and at least one. Raises CancelledError if the monitor is cancelled."""

    @abstractmethod
    def outcome(self, position: P, monitor: Monitor, budget: Budget = UNLIMITED) -> Outcome: ...

    def assessments(
        self, position: P, move: str | None, monitor: Monitor, budget: Budget
    ) -> Iterator[Assessment | None]:
        """One assessment of `move`, or with None, of the position itself."""
        yield Assessment(self.outcome(position.play(move) if move else position, monitor, budget))

    def margins_along(self, position: P, moves: Sequence[str], monitor: Monitor) -> list[int] | None:
        """The exact margin here and after each move, in a game that finds them faster together than one by one."""
        return None

    @abstractmethod
    def best_line(self, position: P, monitor: Monitor, budget: Budget = UNLIMITED) -> BestLine: ...

    def sure_owners(self, position: P) -> bytes | None:
        """The side that alone can get each cell, or NOBODY. None in a game whose best line is always proved."""
        return None

    def final_outcome(self, position: P) -> Outcome:
        """Of a game that is over."""
        return Outcome(position.banked[FIRST] - position.banked[SECOND])

    def winner(self, outcome: Outcome) -> int | None:
        decider = (outcome.margin or outcome.tie_break) if outcome.exact else round(outcome.margin)
        return self.tie_winner if decider == 0 else FIRST if decider > 0 else SECOND

    # Words

    @abstractmethod
    def describe(self, position: P, move: str) -> str:
        """A move in words: "place on tile 4"."""

    @abstractmethod
    def explain(self, position: P, move: str) -> str:
        """One true sentence on what a move does to the rival. Empty if it does nothing worth saying."""

    @abstractmethod
    def describe_cell(self, board: Board, cell: int) -> str: ...

    def name_move(self, position: P, move: str) -> str:
        """A move as a noun: "tile 4"."""
        return move

    @abstractmethod
    def name_cells(self, deal: D, cells: list[int]) -> str:
        """With what they are worth: "tiles 3 and 8 (5 fish)"."""

    def count_cells(self, deal: D) -> str:
        return self.cells_in_words(len(deal))

    def cells_in_words(self, count: int) -> str:
        return tr_count("{count:,} tile", "{count:,} tiles", count)

    def remark(self, board: Board) -> str:
        """What a player should know beside whose turn it is."""
        return ""

    def brief_result(self, outcome: Outcome) -> str:
        """Such as "Blue +4", or for an estimate "Blue ~4"."""
        winner, amount = self.winner(outcome), round(abs(outcome.margin))
        if winner is None:
            return tr("Draw") if outcome.exact else tr("Level ~0")
        return f"{self.side_name(winner)} {'+' if outcome.exact else '~'}{amount:,}"

    def player(self, key: str) -> Level | None:
        """The computer's level with that id."""
        return GREEDY if key == GREEDY_ID else self.levels.get(key)

    def side_name(self, side: int) -> str:
        return tr(self.sides[side])

    def result(self, outcome: Outcome) -> str:
        """In words: "Blue wins by 4", or for an estimate "Blue leads by about 4"."""
        winner = self.winner(outcome)
        if not outcome.exact:
            if winner is None:
                return tr("About level")
            return tr("{side} leads by about {lead:,}", side=self.side_name(winner), lead=round(abs(outcome.margin)))
        if winner is None:
            return tr("A draw")
        if outcome.margin == 0:
            text = tr("{side} wins on tiles") if outcome.tie_break else tr("{side} wins on a tie")
            return text.format(side=self.side_name(winner))
        return tr("{side} wins by {lead:,}", side=self.side_name(winner), lead=abs(outcome.margin))

    # Files

    @abstractmethod
    def read_deal(self, fields: Fields) -> D:
        """From a saved game's keys. It may still be impossible, which is for `check_deal` to say."""

    def is_own_notation(self, text: str) -> bool:
        """Whether it is more than bare numbers, and so may be taken for this game while another is in view."""
        return False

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

    @abstractmethod
    def cell_name(self, deal: D, cell: int) -> int | str:
        """As moves and files name it."""

    @abstractmethod
    def cell_named(self, deal: D, name: object, key: str) -> int:
        """Raises FileError, which names `key`."""


AnyGame = Game[Any, Any]
