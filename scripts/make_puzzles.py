"""Adds bundled puzzles: `make_puzzles.py GAME COUNT SEED [greedy]` adds COUNT for each difficulty.

With `greedy`, each begins with the greedy move. The old lines stay as they are, since progress is kept by their text.
"""

import sys
from pathlib import Path
from random import Random

from core.cancelling import Monitor
from core.files import position_line
from core.games.catalog import GAMES
from core.study.puzzles import HARDEST, make_puzzle

game, count, seed = GAMES[sys.argv[1]], int(sys.argv[2]), int(sys.argv[3])
path, random = Path("resources", "puzzles", f"{game.id}.txt"), Random(seed)
old = path.read_text().splitlines() if path.exists() else []
lines = []
for difficulty in range(1, HARDEST + 1):
    band = old[len(old) * (difficulty - 1) // HARDEST : len(old) * difficulty // HARDEST]
    for number in range(count):
        starts_greedy = "greedy" in sys.argv[4:]
        position = make_puzzle(
            game, seed + 100 * difficulty + number, difficulty, Monitor(), starts_greedy=starts_greedy
        )
        # Anywhere in the band but first, so that no pattern gives an answer away.
        band.insert(random.randint(bool(band), len(band)), position_line.of_position(game, position))
    lines += band
path.write_text("".join(f"{line}\n" for line in lines))
