"""`floe review`."""

import json
from argparse import Namespace
from collections.abc import Iterator

from core.cancelling import Monitor
from core.cli.budget import Allowance
from core.cli.input import input_name, print_notice, read_input
from core.cli.progress import Progress
from core.errors import FileError
from core.files.reader import SavedGame
from core.games.catalog import DEFAULT_GAME
from core.model.evaluation import Assessment, last
from core.model.game import AnyGame
from core.model.position import SIDE_IDS
from core.model.record import Line
from core.study import review
from core.study.analysis import analyse


def run(options: Namespace) -> Iterator[str]:
    contents = read_input(options.file, DEFAULT_GAME)
    if not isinstance(contents, SavedGame):
        name = input_name(options.file)
        raise FileError(f"{name}: It holds no moves. Review needs one game, saved as a .floe file.")
    print_notice(options.file, contents)
    document = contents.document
    game, line, position = document.game, document.record.main, document.record.start
    better: dict[int, str | None] = {}
    with Progress(Monitor()) as progress:
        solver, monitor = game.solver, progress.monitor
        line.assessments.update(enumerate(map(Assessment, solver.outcomes_along(position, line.moves, monitor))))
        monitor.report(0, 0)
        progress.total = line.end + 1
        if 0 not in line.assessments:
            line.assessments[0] = last(solver.assessments(position, None, monitor, Allowance(options).next()))
        for ply, move in enumerate(line.moves, 1):
            allowance = Allowance(options, 1 if options.json else 2)
            if ply not in line.assessments:
                line.assessments[ply] = last(solver.assessments(position, move, monitor, allowance.next()))
            if not options.json and review.mistake(line, ply):
                if len(moves := game.rules.numbered_moves(position)) == 2:  # which spares a solve
                    better[ply] = next(other for other in moves if other != move)
                else:
                    better[ply] = analyse(game, position, monitor, allowance.next()).best_move
            position, progress.done = position.play(move), ply
    if options.json:
        yield json.dumps([_entry(game, line, ply) for ply in range(1, line.end + 1)]) + "\n"
        return
    yield f"At the start, with best play: {game.words.result(line.assessments[0].outcome)}\n"
    for ply, move in enumerate(line.moves, 1):
        lost, margin = review.mistake(line, ply), line.assessments[ply].outcome.text("+")
        verdict = f"  lost {lost}; best was {better[ply]}" if lost else ""
        yield f"{ply:>4}. {game.words.side(line.mover(ply)):<7} {move:<9} {margin:>6}{verdict}\n"
    ending = "The game is over" if position.turn is None else "From here, with best play"
    yield f"{ending}: {game.words.result(line.assessments[line.end].outcome)}\n{review.summary(game, line)}\n"


def _entry(game: AnyGame, line: Line, ply: int) -> dict[str, object]:
    lost, margin = review.loss(line, ply), line.assessments[ply].outcome.margin
    assert lost is not None
    entry = {"player": SIDE_IDS[line.mover(ply)], "move": line.move(ply), "margin": margin, "lost": lost.amount}
    return entry | game.notation.exactness(lost.exact)
