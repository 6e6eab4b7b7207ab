"""`floe generate`."""

from argparse import Namespace
from collections.abc import Iterator
from itertools import islice

from core.cancelling import Monitor
from core.errors import FloeError
from core.games.catalog import GAMES, ROW_GAMES
from core.model.dealer import Shape
from core.model.game import AnyGame, AnyRowGame

_MOST_CASES = 10_000_000


def run(options: Namespace) -> Iterator[str]:
    game = GAMES[options.game]
    if row_game := ROW_GAMES.get(game.id):
        return _puzzles(game, options) if options.puzzles else _rows(row_game, options)
    if given := [name for name in ("min", "max", "cases") if getattr(options, name) is not None]:
        raise FloeError(f"--{given[0]} is for the games on a row. {game.title} is dealt as its box is.")
    if options.puzzles:
        return _puzzles(game, options)
    return iter([game.notation.plain_text(game.dealer.random_deal(options.seed, options.size))])


def _rows(game: AnyRowGame, options: Namespace) -> Iterator[str]:
    if options.size is None:
        raise FloeError(f"--size is required: how many {game.words.cells}?")
    if options.cases is not None and not 1 <= options.cases <= _MOST_CASES:
        raise FloeError(f"--cases must be from 1 to {_MOST_CASES:,}.")
    least, most = game.dealer.usual_values
    least = least if options.min is None else options.min
    most = most if options.max is None else options.max
    rows = game.dealer.random_rows(options.size, least, most, options.seed)
    return game.notation.judge_lines(islice(rows, options.cases or 1), options.cases)


def _puzzles(game: AnyGame, options: Namespace) -> Iterator[str]:
    import random

    from core.cli.progress import Progress
    from core.files import position_line
    from core.files.puzzle_set import MOST_PUZZLES
    from core.study.puzzles import make_set

    if options.puzzles > MOST_PUZZLES:
        raise FloeError(f"--puzzles must be from 1 to {MOST_PUZZLES:,}.")
    seed, lines = random.getrandbits(32) if options.seed is None else options.seed, []
    with Progress(Monitor()) as progress:
        progress.total = options.puzzles
        for position in make_set(game, seed, options.puzzles, Monitor(), Shape(options.size, options.min, options.max)):
            lines.append(position_line.of_position(game, position) + "\n")
            progress.done += 1
    return iter(lines)
