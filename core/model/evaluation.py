"""What a solver says about a position, and how long it may think.

A margin is the first side's final total minus the second's under best play, whoever is to move.
"""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from core.model.position import FIRST, BySide, margin_of

T = TypeVar("T")


class Outcome(NamedTuple):
    """How a position ends with best play, for any number of sides.

    Each side plays for the greatest score, and between equal scores for the greatest tie-break. With three or four
    sides a score is the side's final total. With two only the difference counts, so a score is the side's lead.
    """

    scores: tuple[float, ...]
    exact: bool = True  # Exact scores are whole numbers, and are proved.
    tie_breaks: BySide = ()  # These settle equal scores, if the scores are exact.
    bounds: tuple[int, int] | None = None  # An estimated margin is proved to lie between these.
    # An estimate of totals after a move also says how far the mover expects to be ahead. Moves are chosen by this.
    mover_lead: float | None = None

    @classmethod
    def of_margin(
        cls, margin: float, exact: bool = True, tie_break: int = 0, bounds: tuple[int, int] | None = None
    ) -> "Outcome":
        """Return an outcome for two sides. `tie_break` gives a margin of 0 to the first side (1) or the second (-1)."""
        tie_breaks = (tie_break, -tie_break) if tie_break else ()
        return cls((margin, -margin), exact, tie_breaks, bounds)

    @classmethod
    def of_totals(cls, totals: BySide, tie_breaks: BySide) -> "Outcome":
        """Return the exact outcome of these final totals. Between equal totals the greater tie-break wins."""
        if len(totals) > 2:
            return cls(totals, tie_breaks=tie_breaks)
        margin = margin_of(totals)
        if margin or not margin_of(tie_breaks):
            return cls.of_margin(margin)
        return cls.of_margin(0, tie_break=1 if margin_of(tie_breaks) > 0 else -1)

    @property
    def has_totals(self) -> bool:
        """Whether the scores are the sides' totals, as with three or four sides, and not their leads."""
        return len(self.scores) > 2

    @property
    def margin(self) -> float:
        """The first side's final total minus the second's. Raises ValueError for more than two sides."""
        first_lead, _ = self.scores
        return first_lead

    @property
    def tie_break(self) -> int:
        """The first side's tie-break. With two sides, 1 or -1 if it wins or loses a level game, and otherwise 0."""
        return self.tie_breaks[FIRST] if self.tie_breaks else 0

    @property
    def is_decided(self) -> bool:
        """Whether `winner` is proved, even if the scores are not."""
        if self.exact:
            return True
        if self.bounds is None:
            return False
        least, most = self.bounds
        return least > 0 or most < 0

    @property
    def winners(self) -> list[int]:
        """The sides that win, or that lead in an estimate. Three or four can share a win; a draw for two has none."""
        standings = self._standings()
        best = max(standings)
        leaders = [side for side, standing in enumerate(standings) if standing == best]
        is_draw = len(leaders) > 1 and not self.has_totals
        return [] if is_draw else leaders

    @property
    def winner(self) -> int | None:
        """The side that wins alone, or that leads alone in an estimate. None for a draw or a shared win."""
        standings = self._standings()
        best = max(standings)
        return standings.index(best) if standings.count(best) == 1 else None

    def _standings(self) -> Sequence[Any]:
        """Return a value for each side, of which the greatest wins."""
        if not self.exact:
            return [round(score) for score in self.scores]
        if self.tie_breaks:
            return list(zip(self.scores, self.tie_breaks, strict=True))
        return self.scores

    def lead(self, side: int) -> float:
        """Return the margin as `side` sees it. There must be two sides."""
        return self.margin if side == FIRST else -self.margin

    def result_for(self, side: int) -> int:
        """Return 1 if `side` wins alone, -1 if another side does, and 0 if none does."""
        winner = self.winner
        if winner is None:
            return 0
        return 1 if winner == side else -1

    def rank(self, side: int) -> tuple[float, int]:
        """Return a sort key for the outcomes of the moves of `side`. The best move has the greatest."""
        if self.mover_lead is not None:
            return self.mover_lead, 0
        tie_break = self.tie_breaks[side] if self.tie_breaks else 0
        return self.scores[side], tie_break

    def text(self, sign: str = "") -> str:
        """Return the margin as the command line prints it: 3, or ~3 for an estimate. With `sign` "+", also +3."""
        if self.exact:
            return f"{self.margin:{sign}}"
        return f"~{round(self.margin):{sign}}"

    def score_texts(self) -> list[str]:
        """Return each side's score as the command line prints it: 33, or ~33 for an estimate."""
        prefix = "" if self.exact else "~"
        return [f"{prefix}{round(score)}" for score in self.scores]


class Proved(NamedTuple):
    """What a proof has found so far."""

    side: int  # to move
    bounds: tuple[int, int]  # of the margin
    move: str | None = None  # one that gets that side its bound; None if any does
    outcomes: Mapping[str, Outcome] = MappingProxyType({})  # after moves; once there are any, `move` is a best one
    is_final: bool = False  # or else the proof goes on


class Evaluation(NamedTuple):
    outcome: Outcome
    best_move: str | None  # None once the game is over
    depth: int = 0  # of an estimate, in moves
    moves: Mapping[str, Outcome] = MappingProxyType({})  # after those moves that the search has valued
    is_final: bool = True  # or else the search goes on

    def within(self, proved: Proved) -> "Evaluation":
        """These estimates, corrected by what is proved."""
        side, (low, high), best_move = proved.side, proved.bounds, self.best_move
        if proved.move and proved.outcomes:
            best, best_move = proved.outcomes[proved.move], proved.move
        else:
            best = Outcome.of_margin(float(max(low, min(high, self.outcome.margin))), exact=False, bounds=proved.bounds)
            if best.is_decided and best.winner == side:  # the suggestion must keep a win that is called proved
                best_move = proved.move or best_move
        ceiling = Outcome.of_margin(float(best.margin), exact=False)
        moves = {move: min(each, ceiling, key=lambda each: each.lead(side)) for move, each in self.moves.items()}
        moves = {move: best if move == best_move else proved.outcomes.get(move, each) for move, each in moves.items()}
        return self._replace(outcome=best, best_move=best_move, moves=moves)


class Budget(NamedTuple):
    """The most that a search may spend. A game that is always solved exactly takes no notice."""

    seconds: float | None = None
    nodes: int | None = None
    depth: int | None = None
    all_moves: bool = False  # it is to be spent on the outcome of every move, and not only of the best
    proves: bool = True  # or else it is all for estimates, since the proof is sought elsewhere

    def share(self, parts: int) -> "Budget":
        """What each of that many searches may spend."""
        return self._replace(
            seconds=self.seconds and self.seconds / parts, nodes=self.nodes and -(-self.nodes // parts)
        )


UNLIMITED = Budget()


class Assessment(NamedTuple):
    """What a review knows about a move: the outcome after it, and the best that its player could have had."""

    outcome: Outcome
    best: Outcome | None = None  # None where the previous move's outcome says it exactly
    best_move: str | None = None  # that has that outcome


class LazyMoves(Sequence[str]):
    """Moves that are written when asked for. A million strings would take 70 MiB."""

    def __init__(self, length: int, move: Callable[[int], str]) -> None:
        self._numbers, self._move = range(length), move

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[str]:
        return map(self._move, self._numbers)

    def __getitem__(self, index: Any) -> Any:
        numbers = self._numbers[index]
        return list(map(self._move, numbers)) if isinstance(numbers, range) else self._move(numbers)


def joined(first: list[str], rest: Sequence[str]) -> Sequence[str]:
    if isinstance(rest, list):
        return first + rest
    count, move = len(first), rest._move if isinstance(rest, LazyMoves) else rest.__getitem__
    return LazyMoves(count + len(rest), lambda number: first[number] if number < count else move(number - count))


class BestLine(NamedTuple):
    moves: Sequence[str]
    totals: BySide
    owners: bytes  # who takes each cell from here on: a side, or NOBODY
    outcome: Outcome  # exact if every move is proved best


def last(search: Iterator[T | None]) -> T:
    """Run a search to its end, and give its last answer."""
    return deque((answer for answer in search if answer is not None), maxlen=1)[0]
