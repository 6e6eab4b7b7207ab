"""`floe review`."""

import json
from argparse import Namespace
from collections.abc import Iterator

from core.cancelling import Monitor
from core.cli.input import input_name, print_notice, read_input
from core.cli.progress import Progress
from core.errors import FileError
from core.files.reader import SavedGame
from core.games.catalog import DEFAULT_GAME
from core.model.game import SIDE_IDS
from core.study import review


def run(options: Namespace) -> Iterator[str]:
    contents = read_input(options.file, DEFAULT_GAME)
    if not isinstance(contents, SavedGame):
        name = input_name(options.file)
        raise FileError(f"{name}: It holds a row but no moves. Review needs a game saved as a .floe file.")
    print_notice(options.file, contents)
    document = contents.document
    game, line, position = document.game, document.record.main, document.record.start
    better = {}
    with Progress(Monitor()) as progress:
        progress.total = line.end + 1
        line.margins[0] = game.margin(position, progress.monitor)
        for ply, move in enumerate(line.moves, 1):
            before, position, progress.done = position, position.play(move), ply
            line.margins[ply] = game.margin(position, progress.monitor)
            if review.lost(line, ply) and not options.json:
                better[ply] = game.solve(before, progress.monitor)[1]
    rows = [(ply, line.mover(ply), move, line.margins[ply]) for ply, move in enumerate(line.moves, 1)]
    if options.json:
        entries = [
            {"player": SIDE_IDS[side], "move": move, "margin": margin, "lost": review.lost(line, ply)}
            for ply, side, move, margin in rows
        ]
        yield json.dumps(entries) + "\n"
        return
    yield f"At the start, with best play: {game.result(line.margins[0])}\n"
    for ply, side, move, margin in rows:
        verdict = f"  lost {review.lost(line, ply):,}; best was {better[ply]}" if ply in better else ""
        yield f"{ply:>4}. {game.side_name(side):<7} {move:<9} {margin:>+6}{verdict}\n"
    ending = "The game is over" if position.turn is None else "From here, with best play"
    yield f"{ending}: {game.result(line.margins[line.end])}\n{review.summary(game, line)}\n"
