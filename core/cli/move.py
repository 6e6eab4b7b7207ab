"""`floe move`."""

from argparse import Namespace
from collections.abc import Iterator
from random import Random

from core.cancelling import Monitor
from core.cli.positions import Positions
from core.cli.progress import Progress
from core.errors import FloeError
from core.model.evaluation import last
from core.model.game import AnyGame
from core.model.position import Position
from core.study.opponent import choose_move
from core.translation import listed, quoted


def run(options: Namespace) -> Iterator[str]:
    def refuse(game: AnyGame, position: Position) -> None:
        if options.level not in game.opponents:
            levels = listed(list(game.opponents))
            raise FloeError(f"{game.title} has no level {quoted(options.level)}. Its levels are {levels}.")
        if position.turn is None:
            raise FloeError("The game is over, so there is no move to play.")

    positions, moves = Positions(options), []
    positions.check(refuse)
    with Progress(Monitor()) as progress:
        progress.total = positions.count
        for game, position in positions:
            random = Random() if options.seed is None else _seeded(options.seed, game, position)
            moves.append(last(choose_move(game, position, game.opponents[options.level], random, progress.monitor)))
            progress.done += 1
    yield "\n".join(moves) + "\n"


def _seeded(seed: int, game: AnyGame, position: Position) -> Random:
    """By the position too, or one seed for a whole game would bring the same luck at every move."""
    return Random(f"{seed} {position.turn} {position.banked} {len(game.rules.numbered_moves(position))}")
