"""How a weak level misjudges: by a bias on the estimate of each move."""

from random import Random

from core.games.hex.engine.bits import GRAINS_PER_FISH
from core.games.hex.engine.state import packed_move_of
from core.games.hex.position import HexPosition, parse_move
from core.games.hex.tactics import is_trapped
from core.model.level import Level


def move_biases(position: HexPosition, level: Level, random: Random) -> dict[int, int]:
    """Return a bias in grains for each packed legal move: a random error, plus the level's greed for the move's fish.

    A move that gives up a penguin gets the lowest bias of any move, so that it is played only on its merits.
    """
    ice = position.deal
    biases = {}
    sacrifices = []
    for text in position.moves():
        move = packed_move_of(ice, text)
        origin, target = parse_move(text)
        biases[move] = round(GRAINS_PER_FISH * (level.noise * _normal_error(random) + level.greed * ice[target]))
        if _gives_up_penguin(position, origin, target):
            sacrifices.append(move)
    lowest_bias = min(biases.values())
    for move in sacrifices:
        biases[move] = lowest_bias
    return biases


def _normal_error(random: Random) -> float:
    """Return a nearly normal random number, with a mean of 0 and a standard deviation of 1."""
    # `random()` is the only method whose numbers stay the same in every version of Python.
    return 2 * (random.random() + random.random() + random.random()) - 3


def _gives_up_penguin(position: HexPosition, origin: int | None, target: int) -> bool:
    """Return whether a move traps a penguin that was not trapped before. A placement has no `origin`."""
    if not is_trapped(position, target):
        return False
    return origin is None or not is_trapped(position, origin)
