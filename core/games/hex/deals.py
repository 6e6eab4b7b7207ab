"""Shuffled tiles."""

from random import Random

from core.errors import ImpossiblePositionError
from core.games.hex.grid import CELLS, MOST_PENGUINS, SIZE, Ice
from core.translation import tr

BOXED_TILES = 60
QUICK_TILES, QUICK_PENGUINS = 27, 2
FEWEST_TILES = 4


def shuffled(seed: int | None, tiles: int = BOXED_TILES, penguins: int = MOST_PENGUINS) -> Ice:
    """In the box's proportions: half have one fish, a third two, and a sixth three."""
    widths = widths_for(tiles)
    fish = [3] * (tiles // 6) + [2] * (tiles // 3)
    fish += [1] * (tiles - len(fish))
    # Of Random's methods, Python promises only of random() that a seed gives the same numbers in every version.
    draw = Random(seed).random
    return Ice.of_rows([[fish.pop(int(draw() * len(fish))) for _ in range(width)] for width in widths], penguins)


def widths_for(tiles: int) -> list[int]:
    """Short and long rows in turn, about as many as they are long. The last may be cut short."""
    if not FEWEST_TILES <= tiles <= CELLS:
        text = tr("A board can be dealt with {fewest} to {most} tiles, and not {tiles:,}.")
        raise ImpossiblePositionError(text.format(fewest=FEWEST_TILES, most=CELLS, tiles=tiles))
    long = next(width for width in range(3, SIZE + 1) if width == SIZE or width * (width - 1) >= tiles)
    widths: list[int] = []
    while sum(widths) < tiles:
        is_short = len(widths) % 2 == 0 and tiles <= BOXED_TILES
        widths.append(min(long - is_short, tiles - sum(widths)))
    return widths
