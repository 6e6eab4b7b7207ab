"""The answers about one position, for the hints, the opponent, the puzzles and the command line."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic, TypeVar

from core.cancelling import Monitor
from core.model.evaluation import UNLIMITED, BestLine, Budget, Evaluation, Outcome, joined, last
from core.model.forecast import Forecast, LikelyLine, Standings
from core.model.game import AnyGame
from core.model.position import Position, has_two_sides
from core.study.loss import Loss

R = TypeVar("R", Outcome, Standings)


class _Answer(ABC, Generic[R]):
    depth = 0  # of an estimate in moves, where the search has one

    def __init__(
        self, game: AnyGame, position: Position, outcome: R, best_move: str | None, moves: Mapping[str, R], final: bool
    ) -> None:
        self.game, self.position, self.side = game, position, position.turn or 0
        self.best_move, self.is_final = best_move, final
        self.outcome: R = outcome
        self.outcomes: dict[str, R] = {**moves, best_move: outcome} if best_move else {}

    @abstractmethod
    def is_best(self, move: str) -> bool:
        """As far as is known. Two estimates that happen to agree are no tie."""

    def runners_up(self, count: int) -> list[str]:
        """The best of the other moves that have been valued."""
        outcomes = self.outcomes.copy()  # the solver's thread may be adding to them
        others = (move for move in outcomes if move != self.best_move)
        return sorted(others, key=lambda move: outcomes[move].rank(self.side), reverse=True)[:count]

    def reason(self) -> str:
        return self.game.words.explain(self.position, self.best_move) if self.best_move else ""


class Analysis(_Answer[Outcome]):
    """An evaluation with its position. The outcomes of moves that it lacks are found on demand, and kept."""

    def __init__(self, game: AnyGame, position: Position, evaluation: Evaluation) -> None:
        outcome, best_move, self.depth, moves, is_final = evaluation
        super().__init__(game, position, outcome, best_move, moves, is_final)

    def outcome_after(self, move: str, monitor: Monitor, budget: Budget = UNLIMITED) -> Outcome:
        if move not in self.outcomes:
            self.outcomes[move] = self.game.solver.outcome(self.position.play(move), monitor, budget)
        return self.outcomes[move]

    def loss(self, move: str, monitor: Monitor, budget: Budget = UNLIMITED) -> Loss:
        return Loss.of(self.outcome_after(move, monitor, budget), self.outcome, self.side)

    def best_moves(self, monitor: Monitor) -> list[str]:
        return [move for move in self.position.moves() if not self.loss(move, monitor).is_worse]

    def is_best(self, move: str) -> bool:
        loss = Loss.of(self.outcomes[move], self.outcome, self.side) if move in self.outcomes else None
        return move == self.best_move or (loss is not None and loss.exact and not loss.is_worse)

    def best_line(self, monitor: Monitor, budget: Budget = UNLIMITED) -> BestLine:
        """It begins with the suggested move."""
        if self.best_move is None:
            return self.game.rules.play_out(self.position, [])
        line = self.line_after(self.best_move, monitor, budget)
        return line._replace(outcome=line.outcome._replace(exact=line.outcome.exact and self.outcome.exact))

    def line_after(self, move: str, monitor: Monitor, budget: Budget) -> BestLine:
        """That move, and then best play by both."""
        rest = self.game.solver.best_line(self.position.play(move), monitor, budget)
        owners, target = bytearray(rest.owners), self.game.rules.step(self.position, move).target
        for cell, side in {**self.position.board().pieces, target: self.side}.items():
            owners[cell] = side
        return rest._replace(moves=joined([move], rest.moves), owners=bytes(owners))


class Outlook(_Answer[Standings]):
    """What stands for an analysis with three or four sides: each side's expected total."""

    def __init__(self, game: AnyGame, position: Position, forecast: Forecast) -> None:
        super().__init__(game, position, *forecast)

    def is_best(self, move: str) -> bool:
        return move == self.best_move or (self.outcome.exact and self.outcomes.get(move) == self.outcome)

    def best_line(self, monitor: Monitor, budget: Budget) -> LikelyLine:
        """It begins with the suggested move."""
        line = _likely_line(self.game, self.position, self.best_move, monitor, budget)
        return line if self.outcome.exact else line._replace(outcome=Standings(line.totals, exact=False))


AnyAnalysis = Analysis | Outlook
AnyLine = BestLine | LikelyLine


def line_from(game: AnyGame, position: Position, monitor: Monitor, budget: Budget) -> AnyLine:
    """Best play to the end, where there is no analysis to begin with."""
    if has_two_sides(position):
        return game.solver.best_line(position, monitor, budget)
    return _likely_line(game, position, None, monitor, budget)


def _likely_line(game: AnyGame, position: Position, first: str | None, monitor: Monitor, budget: Budget) -> LikelyLine:
    rest, standings = game.forecaster.likely_line(position.play(first) if first else position, monitor, budget)
    owners, end = game.rules.takings(position, moves := [first, *rest] if first else rest)
    return LikelyLine(moves, end.banked, owners, standings)


def analyse(game: AnyGame, position: Position, monitor: Monitor, budget: Budget = UNLIMITED) -> Analysis:
    return Analysis(game, position, last(game.solver.evaluations(position, monitor, budget)))
