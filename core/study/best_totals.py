"""The totals that best play can end with. In Penguins they differ from one best line to another."""

from core.cancelling import Monitor
from core.model.deal import Row
from core.model.game import AnyRowGame
from core.model.position import BySide, Position


def best_totals(game: AnyRowGame, row: Row, longest_searched: int) -> set[BySide] | None:
    """Return the totals of every best line, or None if that would take a search of too long a row."""
    start = game.rules.start(row)
    monitor = Monitor()
    if game.rules.takes_every_cell:
        return {tuple(game.solver.best_line(start, monitor).totals)}
    if len(row) > longest_searched:
        return None
    margin = game.solver.margin(start, monitor)
    known: dict[Position, set[BySide]] = {}

    def totals_from(position: Position) -> set[BySide]:
        if position.turn is None:
            return {position.banked}
        if position not in known:
            following = map(position.play, position.moves())
            best = [after for after in following if game.solver.margin(after, monitor) == margin]
            known[position] = set().union(*map(totals_from, best))
        return known[position]

    return totals_from(start)
