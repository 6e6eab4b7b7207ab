"""The answers about one position, for the hints, the opponent, the puzzles and the command line."""

from collections import deque
from collections.abc import Iterator
from typing import TypeVar

from core.cancelling import Monitor
from core.model.evaluation import UNLIMITED, Budget, Evaluation, Outcome
from core.model.game import AnyGame
from core.model.position import Position

T = TypeVar("T")


class Analysis:
    """An evaluation with its position. The outcomes of moves that it lacks are found on demand, and kept."""

    def __init__(self, game: AnyGame, position: Position, evaluation: Evaluation) -> None:
        self.game = game
        self.position = position
        self.outcome, self.best_move, self.depth, moves = evaluation
        self.outcomes = {**moves, self.best_move: self.outcome} if self.best_move else {}

    def outcome_after(self, move: str, monitor: Monitor, budget: Budget = UNLIMITED) -> Outcome:
        if move not in self.outcomes:
            self.outcomes[move] = self.game.outcome(self.position.play(move), monitor, budget)
        return self.outcomes[move]

    def best_moves(self, monitor: Monitor) -> list[str]:
        return [move for move in self.position.moves() if self.outcome_after(move, monitor) == self.outcome]

    def reason(self) -> str:
        return self.game.explain(self.position, self.best_move) if self.best_move else ""


def analyse(game: AnyGame, position: Position, monitor: Monitor, budget: Budget = UNLIMITED) -> Analysis:
    return Analysis(game, position, last(game.evaluations(position, monitor, budget)))


def last(search: Iterator[T | None]) -> T:
    """Run a search to its end, and give its last answer."""
    return deque((answer for answer in search if answer is not None), maxlen=1)[0]
