"""Rewrites the bundled puzzles of the games named as arguments: six for each difficulty."""

import sys
from pathlib import Path

from core.cancelling import Monitor
from core.files import position_line
from core.games.catalog import GAMES
from core.model import editing
from core.model.record import Record
from core.study.puzzles import HARDEST, make_puzzle

for game in (GAMES[name] for name in sys.argv[1:]):
    lines = []
    for difficulty in range(1, HARDEST + 1):
        for number in range(6):
            position = make_puzzle(game, 100 * difficulty + number, difficulty, Monitor())
            start = editing.position_of(game, editing.trimmed(position.board()))
            lines.append(position_line.write(game, Record(start)) + "\n")
    Path("resources", "puzzles", f"{game.id}.txt").write_text("".join(lines))
