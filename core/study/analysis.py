"""The answers about one position, for the hints, the opponent, the puzzles and the command line."""

from core.cancelling import Monitor
from core.model.evaluation import UNLIMITED, BestLine, Budget, Evaluation, Outcome, joined, last
from core.model.game import AnyGame
from core.model.position import Position
from core.study.loss import Loss


class Analysis:
    """An evaluation with its position. The outcomes of moves that it lacks are found on demand, and kept."""

    def __init__(self, game: AnyGame, position: Position, evaluation: Evaluation) -> None:
        self.game, self.position, self.side = game, position, position.turn or 0
        self.outcome, self.best_move, self.depth, moves, self.is_final = evaluation
        self.outcomes = {**moves, self.best_move: self.outcome} if self.best_move else {}

    def outcome_after(self, move: str, monitor: Monitor, budget: Budget = UNLIMITED) -> Outcome:
        if move not in self.outcomes:
            self.outcomes[move] = self.game.solver.outcome(self.position.play(move), monitor, budget)
        return self.outcomes[move]

    def loss(self, move: str, monitor: Monitor, budget: Budget = UNLIMITED) -> Loss:
        return Loss.of(self.outcome_after(move, monitor, budget), self.outcome, self.side)

    def best_moves(self, monitor: Monitor) -> list[str]:
        return [move for move in self.position.moves() if not self.loss(move, monitor).is_worse]

    def is_best(self, move: str) -> bool:
        """As far as is known. Two estimates that happen to agree are no tie."""
        loss = Loss.of(self.outcomes[move], self.outcome, self.side) if move in self.outcomes else None
        return move == self.best_move or (loss is not None and loss.exact and not loss.is_worse)

    def runners_up(self, count: int) -> list[str]:
        """The best of the other moves that have been valued."""
        outcomes = self.outcomes.copy()  # the solver's thread may be adding to them
        others = (move for move in outcomes if move != self.best_move)
        return sorted(others, key=lambda move: outcomes[move].rank(self.side), reverse=True)[:count]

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

    def reason(self) -> str:
        return self.game.words.explain(self.position, self.best_move) if self.best_move else ""


def analyse(game: AnyGame, position: Position, monitor: Monitor, budget: Budget = UNLIMITED) -> Analysis:
    return Analysis(game, position, last(game.solver.evaluations(position, monitor, budget)))
