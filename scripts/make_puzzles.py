"""Adds bundled puzzles: `make_puzzles.py GAME COUNT SEED [greedy] [first]` adds COUNT for each difficulty.

With `greedy`, each begins with the greedy move. With `first`, they go before all the old ones, and not among them. The
old lines stay as they are, since progress is kept by their text.
"""

import itertools
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

from core.cancelling import Monitor
from core.files import position_line
from core.games.catalog import GAMES
from core.study.puzzles import HARDEST, make_puzzle, theme_of

game, count, seed, options = GAMES[sys.argv[1]], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4:]


def varied(difficulty: int) -> Iterator[str]:
    """Where there are themes, each has one, and no theme has more than a quarter of them."""
    themes: Counter[str] = Counter()
    for each in itertools.count(seed + 1000 * difficulty):
        position = make_puzzle(game, each, difficulty, Monitor(), starts_greedy="greedy" in options)
        if theme := theme_of(game, position, Monitor()):
            themes[theme.name] += 1
        if game.coach is None or (theme and themes[theme.name] <= max(1, count / 4)):
            yield position_line.of_position(game, position)


path, random = Path("resources", "puzzles", f"{game.id}.txt"), Random(seed)
old = path.read_text().splitlines() if path.exists() else []
among, after = ([], old) if "first" in options else (old, [])
lines = []
for difficulty in range(1, HARDEST + 1):
    band = among[len(among) * (difficulty - 1) // HARDEST : len(among) * difficulty // HARDEST]
    for line in itertools.islice(varied(difficulty), count):
        # Anywhere in the band but first, so that no pattern gives an answer away.
        band.insert(random.randint(bool(band), len(band)), line)
    lines += band
path.write_text("".join(f"{line}\n" for line in lines + after))
