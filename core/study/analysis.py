"""The exact answers about one position, for the hints, the opponent, the puzzles and the command line."""

from core.cancelling import Monitor
from core.games.catalog import AnyGame
from core.model.game import BestLine, Position


class Analysis:
    """Making one finds the margin and the suggested move. Other moves' margins are found on demand, and kept.

    Cancelled work raises and keeps nothing, so every number here is exact.
    """

    def __init__(self, game: AnyGame, position: Position, monitor: Monitor) -> None:
        self.game = game
        self.position = position
        self.margin, self.best_move = game.solve(position, monitor)
        self.margins: dict[str, int] = {self.best_move: self.margin} if self.best_move else {}

    def margin_after(self, move: str, monitor: Monitor) -> int:
        if move not in self.margins:
            self.margins[move] = self.game.margin(self.position.play(move), monitor)
        return self.margins[move]

    def best_moves(self, monitor: Monitor) -> list[str]:
        return [move for move in self.position.moves() if self.margin_after(move, monitor) == self.margin]

    def best_line(self, monitor: Monitor) -> BestLine:
        return self.game.best_line(self.position, monitor)

    def reason(self) -> str:
        return self.game.explain(self.position, self.best_move) if self.best_move else ""
