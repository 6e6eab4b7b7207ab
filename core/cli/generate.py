"""`floe generate`."""

from argparse import Namespace
from collections.abc import Iterator
from itertools import islice

from core.errors import FloeError
from core.games.catalog import ROW_GAMES

_MOST_CASES = 10_000_000


def run(options: Namespace) -> Iterator[str]:
    game = ROW_GAMES[options.game]
    least, most = game.usual_values
    if options.cases is not None and not 1 <= options.cases <= _MOST_CASES:
        raise FloeError(f"--cases must be from 1 to {_MOST_CASES:,}.")
    least = least if options.min is None else options.min
    most = most if options.max is None else options.max
    return game.judge_lines(
        islice(game.random_rows(options.size, least, most, options.seed), options.cases or 1), options.cases
    )
