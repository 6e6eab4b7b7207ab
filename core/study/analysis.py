"""The answers about one position, for the hints, the opponent, the puzzles and the command line."""

from core.cancelling import Monitor
from core.model.evaluation import UNLIMITED, BestLine, Budget, Evaluation, Outcome, joined, last
from core.model.game import AnyGame
from core.model.position import Position


class Analysis:
    """An evaluation with its position. The outcomes of moves that it lacks are found on demand, and kept."""

    def __init__(self, game: AnyGame, position: Position, evaluation: Evaluation, is_final: bool = True) -> None:
        self.game = game
        self.position = position
        self.outcome, self.best_move, self.depth, moves = evaluation
        self.is_final = is_final  # or else a search is still improving on it
        self.outcomes = {**moves, self.best_move: self.outcome} if self.best_move else {}

    def outcome_after(self, move: str, monitor: Monitor, budget: Budget = UNLIMITED) -> Outcome:
        if move not in self.outcomes:
            self.outcomes[move] = self.game.outcome(self.position.play(move), monitor, budget)
        return self.outcomes[move]

    def best_moves(self, monitor: Monitor) -> list[str]:
        return [move for move in self.position.moves() if self.outcome_after(move, monitor) == self.outcome]

    def is_best(self, move: str) -> bool:
        """Two estimates that happen to agree are no tie."""
        return move == self.best_move or (self.outcome.exact and self.outcomes.get(move) == self.outcome)

    def runners_up(self, count: int) -> list[str]:
        """The best of the other moves that have been valued."""
        side, outcomes = self.position.turn or 0, self.outcomes.copy()  # the solver's thread may be adding to them
        others = (move for move in outcomes if move != self.best_move)
        return sorted(others, key=lambda move: outcomes[move].rank(side), reverse=True)[:count]

    def best_line(self, monitor: Monitor, budget: Budget = UNLIMITED) -> BestLine:
        """It begins with the suggested move."""
        if self.game.takes_ends or self.best_move is None:
            return self.game.best_line(self.position, monitor, budget)
        line = line_after(self.game, self.position, self.best_move, monitor, budget)
        return line._replace(exact=line.exact and self.outcome.exact)

    def reason(self) -> str:
        return self.game.explain(self.position, self.best_move) if self.best_move else ""


def line_after(game: AnyGame, position: Position, move: str, monitor: Monitor, budget: Budget = UNLIMITED) -> BestLine:
    """That move, and then best play by both."""
    rest, board = game.best_line(position.play(move), monitor, budget), position.board()
    owners = bytearray(rest.owners)
    owners[game.step(position, move).target] = position.turn or 0
    for cell in board.pieces:
        if (side := board.side_at(cell)) is not None:
            owners[cell] = side
    return rest._replace(moves=joined([move], rest.moves), owners=bytes(owners))


def analyse(game: AnyGame, position: Position, monitor: Monitor, budget: Budget = UNLIMITED) -> Analysis:
    return Analysis(game, position, last(game.evaluations(position, monitor, budget)))
