"""The totals that best play can end with. In Penguins they differ from one best line to another."""

from core.cancelling import Monitor
from core.model.deal import Row
from core.model.game import AnyRowGame
from core.model.position import BySide, Position


def best_totals(game: AnyRowGame, row: Row, longest_searched: int) -> set[BySide] | None:
    """Return the totals of every best line, or None if that needs a search of more than `longest_searched` cells."""
    start = game.rules.start(row)
    monitor = Monitor()
    if game.rules.takes_every_cell:
        return {tuple(game.solver.best_line(start, monitor).totals)}
    if len(row) > longest_searched:
        return None
    best_margin = game.solver.margin(start, monitor)
    known_totals: dict[Position, set[BySide]] = {}

    def totals_from(position: Position) -> set[BySide]:
        if position.turn is None:
            return {position.banked}
        if position not in known_totals:
            totals: set[BySide] = set()
            for move in position.moves():
                after = position.play(move)
                if game.solver.margin(after, monitor) == best_margin:
                    totals |= totals_from(after)
            known_totals[position] = totals
        return known_totals[position]

    return totals_from(start)
