"""How a weak level misjudges: a bias on the estimate of each move."""

from random import Random

from core.games.hex.engine.bits import GRAIN
from core.games.hex.engine.state import move_of
from core.games.hex.ideas import is_trapped
from core.games.hex.position import HexPosition, tiles_of
from core.model.level import Level


def biases_of(position: HexPosition, level: Level, random: Random) -> dict[int, int]:
    """In GRAIN parts of a fish. A move that gives up a penguin has the least, so it is played only on its merits."""
    ice, biases, sacrifices = position.deal, {}, []
    for text in position.moves():
        move, (origin, tile) = move_of(ice, text), tiles_of(text)
        # Nearly a normal error, from the one method whose numbers every Python keeps.
        error = 2 * (random.random() + random.random() + random.random()) - 3
        biases[move] = round(GRAIN * (level.noise * error + level.greed * ice[tile]))
        if is_trapped(position, tile) and not (origin is not None and is_trapped(position, origin)):
            sacrifices.append(move)
    return biases | dict.fromkeys(sacrifices, min(biases.values()))
