"""The computer's play. At the lower levels it errs as people do: by grabbing what is in front of it."""

from collections.abc import Iterator, Sequence
from random import Random

from core.cancelling import Monitor
from core.model.game import AnyGame
from core.model.level import Level
from core.model.position import Position


def choose_move(
    game: AnyGame, position: Position, level: Level, random: Random, monitor: Monitor
) -> Iterator[str | None]:
    """Yield None while the computer thinks, and then its move.

    The level's chances decide whether that is the solver's move, a random move or a greedy move.
    """
    # random() is the only method of Random whose numbers for a seed stay the same in every version of Python.
    roll = random.random()
    if roll < level.best_move_chance:
        yield from game.solver.choose_at_level(position, monitor, level, random)
    elif roll < level.best_move_chance + level.random_move_chance:
        yield _random_move(game.rules.lazy_moves(position), random)
    else:
        yield _random_move(game.rules.greedy_moves(position), random)


def _random_move(moves: Sequence[str], random: Random) -> str:
    """Pick one of the moves. Unlike `Random.choice`, a seed picks the same one in every version of Python."""
    return moves[int(random.random() * len(moves))]
