"""Seeded random rows."""

from collections.abc import Iterator
from random import Random

from core.errors import ImpossiblePositionError
from core.games.catalog import AnyGame
from core.model.row import Row
from core.translation import tr


def random_rows(game: AnyGame, size: int, least: int, most: int, seed: int | None) -> Iterator[Row]:
    """Endless rows. The arguments are checked at once."""
    game.check_size(size)
    for name, value in ((tr("The smallest value"), least), (tr("The largest value"), most)):
        if fault := game.value_fault(value):
            raise ImpossiblePositionError(f"{name} {fault}.")
    if least > most:
        text = tr("The smallest value, {least:,}, is above the largest, {most:,}.", least=least, most=most)
        raise ImpossiblePositionError(text)
    # Of Random's methods, Python promises only of random() that a seed gives the same numbers in every version.
    draw = Random(seed).random
    choices = most - least + 1
    return iter(lambda: Row(least + int(draw() * choices) for _ in range(size)), None)
