"""Mixes new puzzles in with a game's bundled ones. The old lines stay as they are, since progress is kept by text."""

import argparse
import itertools
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

from core.cancelling import Monitor
from core.files import position_line
from core.games.catalog import GAMES
from core.model.game import AnyGame
from core.study.puzzles import HARDEST, make_puzzle, theme_of

_SEEDS_PER_DIFFICULTY = 1000


def new_puzzles(game: AnyGame, difficulty: int, count: int, seed: int, starts_greedy: bool) -> Iterator[str]:
    """Yield `count` position lines. In a game with themes each has a theme, and no theme has more than a quarter."""
    most_per_theme = max(1, count / 4)
    theme_counts: Counter[str] = Counter()
    seeds = itertools.count(seed + _SEEDS_PER_DIFFICULTY * difficulty)
    made = 0
    while made < count:
        position = make_puzzle(game, next(seeds), difficulty, Monitor(), starts_greedy=starts_greedy)
        if game.coach is not None:
            theme = theme_of(game, position, Monitor())
            if theme is None or theme_counts[theme.idea] + 1 > most_per_theme:
                continue
            theme_counts[theme.idea] += 1
        made += 1
        yield position_line.of_position(game, position)


def lines_of_difficulty(lines: list[str], difficulty: int) -> list[str]:
    """Return one difficulty's part of a puzzle file, which has equally many of each, from the easiest up."""
    start = len(lines) * (difficulty - 1) // HARDEST
    end = len(lines) * difficulty // HARDEST
    return lines[start:end]


def main() -> None:
    """Make new puzzles of each difficulty, and insert them at random places in the game's puzzle file."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("count", type=int, help="how many to add for each difficulty")
    parser.add_argument("seed", type=int)
    parser.add_argument("greedy", nargs="?", choices=["greedy"], help="each new puzzle begins with the greedy move")
    options = parser.parse_args()
    game = GAMES[options.game]
    random = Random(options.seed)
    path = Path("resources", "puzzles", f"{game.id}.txt")
    old_lines = path.read_text().splitlines() if path.exists() else []
    all_lines = []
    for difficulty in range(1, HARDEST + 1):
        lines = lines_of_difficulty(old_lines, difficulty)
        for line in new_puzzles(game, difficulty, options.count, options.seed, bool(options.greedy)):
            # A new line goes anywhere but first, so that no pattern in the order gives an answer away.
            first_index = 1 if lines else 0
            lines.insert(random.randint(first_index, len(lines)), line)
        all_lines += lines
    path.write_text("".join(f"{line}\n" for line in all_lines))


if __name__ == "__main__":
    main()
