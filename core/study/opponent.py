"""The computer's play. At the lower levels it errs as people do: by grabbing what is in front of it."""

from collections.abc import Iterator
from random import Random

from core.cancelling import Monitor
from core.model.game import AnyGame
from core.model.level import Level
from core.model.position import Position


def choose_move(
    game: AnyGame, position: Position, level: Level, random: Random, monitor: Monitor
) -> Iterator[str | None]:
    """Yields None while it thinks, and then its move."""
    # Of Random's methods, Python promises only of random() that a seed gives the same numbers in every version.
    roll = random.random()
    if roll < level.insight:
        yield from game.solver.choices(position, monitor, level, random)
        return
    moves = (game.rules.numbered_moves if roll < level.insight + level.slip else game.rules.greedy_moves)(position)
    yield moves[int(random.random() * len(moves))]
