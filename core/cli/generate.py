"""`floe generate`."""

from argparse import Namespace
from collections.abc import Iterator
from itertools import islice

from core.errors import FloeError
from core.files.judge import judge_lines
from core.games.catalog import GAMES
from core.study.generate import random_rows

_MOST_CASES = 10_000_000


def run(options: Namespace) -> Iterator[str]:
    game = GAMES[options.game]
    least, most = game.usual_values
    if options.cases is not None and not 1 <= options.cases <= _MOST_CASES:
        raise FloeError(f"--cases must be from 1 to {_MOST_CASES:,}.")
    least = least if options.min is None else options.min
    most = most if options.max is None else options.max
    return judge_lines(
        islice(random_rows(game, options.size, least, most, options.seed), options.cases or 1), options.cases
    )
