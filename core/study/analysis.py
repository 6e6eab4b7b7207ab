"""What the solver says about one position, for the hints, the opponent, the puzzles and the command line."""

from collections.abc import Iterator, Sequence

from core.cancelling import Monitor
from core.model.evaluation import UNLIMITED, BestLine, Budget, Evaluation, Outcome, run_to_end
from core.model.game import AnyGame
from core.model.position import Position
from core.study.loss import Loss


class Analysis:
    """An evaluation with its position. The outcomes of moves that it lacks are found on demand, and kept."""

    def __init__(self, game: AnyGame, position: Position, evaluation: Evaluation) -> None:
        self.game = game
        self.position = position
        self.side = position.turn or 0
        self.outcome = evaluation.outcome
        self.best_move = evaluation.best_move
        self.depth = evaluation.depth
        self.is_final = evaluation.is_final
        self.outcomes: dict[str, Outcome] = {}  # This has the outcome after each move that has been valued.
        if self.best_move:
            self.outcomes = {**evaluation.moves, self.best_move: self.outcome}

    def outcome_after(self, move: str, monitor: Monitor, budget: Budget = UNLIMITED) -> Outcome:
        """Return the outcome after `move`, asking the solver only if it is not known yet."""
        if move not in self.outcomes:
            self.outcomes[move] = self.game.solver.outcome(self.position.play(move), monitor, budget)
        return self.outcomes[move]

    def value_moves(self, moves: Sequence[str], monitor: Monitor) -> Iterator[str]:
        """Solve the position after each of `moves`, and yield the move once its outcome is in `outcomes`."""
        for move, outcome in zip(moves, self.game.solver.outcomes_after(self.position, moves, monitor), strict=True):
            self.outcomes[move] = outcome
            yield move

    def winner_after(self, move: str, monitor: Monitor) -> int | None:
        """Return the side that wins after `move`, or None for a draw. There must be two sides."""
        outcome = self.outcomes.get(move)
        if outcome and outcome.exact:
            return outcome.winner
        return self.game.solver.winner(self.position.play(move), monitor)

    def loss(self, move: str, monitor: Monitor, budget: Budget = UNLIMITED) -> Loss:
        """Return how much worse `move` is than the best move. There must be two sides."""
        return Loss.of(self.outcome_after(move, monitor, budget), self.outcome, self.side)

    def best_moves(self, monitor: Monitor) -> list[str]:
        """Solve every legal move, and return those that lose nothing. There must be two sides."""
        return [move for move in self.position.moves() if not self.loss(move, monitor).is_worse]

    def is_best(self, move: str) -> bool:
        """Return whether `move` is the suggested move, or is already proved to be as good. Nothing is solved."""
        if move == self.best_move:
            return True
        outcome = self.outcomes.get(move)
        if outcome is None or not (outcome.exact and self.outcome.exact):
            return False  # Two estimates that happen to agree are no tie.
        return outcome.rank(self.side) >= self.outcome.rank(self.side)

    def runners_up(self, count: int) -> list[str]:
        """Return up to `count` valued moves other than the suggested one, best first."""
        outcomes = self.outcomes.copy()  # The solver's thread may be adding to them.
        others = [move for move in outcomes if move != self.best_move]
        others.sort(key=lambda move: outcomes[move].rank(self.side), reverse=True)
        return others[:count]

    def best_line(self, monitor: Monitor, budget: Budget = UNLIMITED) -> BestLine:
        """Return best play to the end of the game, starting with the suggested move."""
        if self.best_move is None:
            return self.game.rules.play_out(self.position, [])
        if reason := self.game.solver.reason(self.position, self.best_move, monitor):
            return reason.line
        line = self.line_after([self.best_move], monitor, budget)
        if self.outcome.exact:
            return line
        return line._replace(outcome=line.outcome._replace(exact=False))

    def line_after(self, moves: list[str], monitor: Monitor, budget: Budget) -> BestLine:
        """Return the line that starts with `moves` and goes on with best play by every side."""
        position = self.position
        for move in moves:
            position = position.play(move)
        rest = self.game.solver.best_line(position, monitor, budget)
        return self.game.rules.play_out(self.position, [*moves, *rest.moves], rest.outcome.exact)


def analyse(game: AnyGame, position: Position, monitor: Monitor, budget: Budget = UNLIMITED) -> Analysis:
    """Run the game's solver on the position until it is done or the budget is spent."""
    return Analysis(game, position, run_to_end(game.solver.evaluations(position, monitor, budget)))
