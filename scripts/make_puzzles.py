"""Rewrites the bundled puzzles: six for each difficulty in each game. Run it from the project's root."""

from pathlib import Path

from core import editing
from core.catalog import GAMES
from core.files import position_line
from core.puzzles import HARDEST, make_puzzle
from core.record import Record
from core.watch import Watch

for game in GAMES.values():
    lines = []
    for difficulty in range(1, HARDEST + 1):
        for number in range(6):
            position = make_puzzle(game, 100 * difficulty + number, difficulty, Watch())
            start = editing.position_of(game, editing.trimmed(position.board()))
            lines.append(position_line.write(game, Record(start)) + "\n")
    Path("resources", "puzzles", f"{game.id}.txt").write_text("".join(lines))
