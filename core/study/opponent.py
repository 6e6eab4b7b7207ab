"""The computer's play. At the lower levels it errs as people do: by grabbing what is in front of it."""

from collections.abc import Iterator
from random import Random

from core.cancelling import Monitor
from core.model.game import AnyGame, Level
from core.model.position import Position


def choose_move(
    game: AnyGame, position: Position, level: Level, random: Random, monitor: Monitor
) -> Iterator[str | None]:
    """Yields None while it thinks, and then its move."""
    roll = random.random()
    if roll >= level.insight:
        choices = game.rules.numbered_moves if roll < level.insight + level.slip else game.rules.greedy_moves
        yield random.choice(choices(position))
        return
    best_move = None
    for evaluation in game.solver.evaluations(position, monitor, level.budget):
        best_move = evaluation.best_move if evaluation else best_move
        yield None
    yield best_move
