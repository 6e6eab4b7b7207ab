"""The window at the largest sizes. window_process.py measures each game, in a process of its own."""

import json
import subprocess
import sys

from core.games.catalog import GAMES
from tests.benchmarks.measuring import new_user_environment, print_table
from tests.support.shapes import SHAPES


def row_game(game_id, size, card_moves=0):
    """Return the fields of a .floe file for a random row of large values."""
    row = [value * 10**6 - 1 for value in SHAPES["random"](size)]
    return {"game": game_id, "row": row, "moves": ["L", "R"] * (card_moves // 2)}


def hex_game():
    """Return the fields of a .floe file for a boxed Hex board."""
    game = GAMES["hex"]
    return {"game": "hex", **game.notation.deal_fields(game.dealer.random_deal(1))}


GAME_FILES = {
    "11 tiles": lambda: row_game("fish", 11),
    "5,000 tiles": lambda: row_game("fish", 5000),
    "1,000,000 tiles": lambda: row_game("fish", 10**6),
    "1,000,000 cards": lambda: row_game("cards", 10**6, 20_000),  # The review keeps the solver busy throughout.
    "and 999,000 moves": lambda: row_game("cards", 10**6, 999_000),
    "Hex": hex_game,
}


def measure_window(floe, folder):
    path = folder / "long.floe"
    command = [sys.executable, "-m", "tests.benchmarks.window_process", path]
    figures_by_game = []
    for make_fields in GAME_FILES.values():
        path.write_text(json.dumps({"format": "floe", "version": 1, **make_fields()}))
        figures_by_game.append(json.loads(subprocess.check_output(command, env=new_user_environment(folder))))
    rows = [[name, *(figures[name] for figures in figures_by_game)] for name in figures_by_game[0]]
    print_table("The window", ["", *GAME_FILES], rows)
