"""`floe review`."""

import json
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate, chain

from core.cancelling import Monitor
from core.cli.input import input_name, print_notice, read_input
from core.cli.progress import Progress
from core.errors import FileError
from core.files.reader import SavedGame
from core.games.catalog import DEFAULT_GAME
from core.model.evaluation import Assessment, Budget, last
from core.model.game import AnyGame
from core.model.position import SIDE_IDS, Position, require_two_sides
from core.model.record import Line
from core.model.solver import thread_count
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
    require_two_sides(position, "A review")
    budget = Budget(None, options.nodes) if options.nodes else Budget(options.time) if options.time else review.BUDGET
    with Progress(Monitor()) as progress:
        _assess(game, line, budget, progress)
        better = {} if options.json else _better_moves(game, line, progress.monitor)
    if options.json:
        yield json.dumps([_entry(game, line, ply) for ply in range(1, line.end + 1)]) + "\n"
        return
    yield f"At the start, with best play: {game.words.result(line.assessments[0].outcome)}\n"
    for ply, move in enumerate(line.moves, 1):
        lost, margin = review.mistake(line, ply), line.assessments[ply].outcome.text("+")
        verdict = f"  lost {lost}; best was {better[ply]}" if lost else ""
        yield f"{ply:>4}. {game.words.side(line.mover(ply)):<7} {move:<9} {margin:>6}{verdict}\n"
    ending = "The game is over" if line.position(line.end).turn is None else "From here, with best play"
    yield f"{ending}: {game.words.result(line.assessments[line.end].outcome)}\n{review.summary(game.words, line)}\n"


def _positions(line: Line) -> Iterator[Position]:
    return accumulate(line.moves, lambda position, move: position.play(move), initial=line.position(0))


def _assess(game: AnyGame, line: Line, budget: Budget, progress: Progress) -> None:
    """Fill in the line's assessments: that of its start, and then of each move."""
    solver, monitor, start = game.solver, progress.monitor, line.position(0)
    line.assessments.update(enumerate(map(Assessment, solver.outcomes_along(start, line.moves, monitor))))
    monitor.report(0, 0)
    progress.total = line.end + 1
    if len(line.assessments) == progress.total:
        return

    def assess(position: Position, move: str | None) -> Assessment:
        return last(solver.assessments(position, move, monitor, budget))

    with ThreadPoolExecutor(thread_count()) as pool:
        each = pool.map if solver.is_parallel else map
        for ply, assessment in enumerate(each(assess, chain([start], _positions(line)), [None, *line.moves])):
            line.assessments[ply], progress.done = assessment, ply


def _better_moves(game: AnyGame, line: Line, monitor: Monitor) -> dict[int, str | None]:
    """For each mistake."""
    better: dict[int, str | None] = {}
    for ply, (position, move) in enumerate(zip(_positions(line), line.moves, strict=False), 1):
        if not review.mistake(line, ply):
            continue
        if known := line.assessments[ply].best_move:
            better[ply] = known
        elif len(moves := game.rules.numbered_moves(position)) == 2:  # which spares a solve
            better[ply] = next(other for other in moves if other != move)
        else:
            better[ply] = analyse(game, position, monitor).best_move
    return better


def _entry(game: AnyGame, line: Line, ply: int) -> dict[str, object]:
    lost, margin = review.loss(line, ply), line.assessments[ply].outcome.margin
    assert lost is not None
    entry = {"player": SIDE_IDS[line.mover(ply)], "move": line.move(ply), "margin": margin, "lost": lost.amount}
    return entry | game.notation.exactness(lost.exact)
