"""`floe review`."""

import json
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate, chain
from typing import Any

from core.cancelling import Monitor
from core.cli.input import input_name, print_notice, read_input
from core.cli.progress import Progress
from core.errors import FileError
from core.files.reader import SavedGame
from core.games.catalog import DEFAULT_GAME
from core.model.evaluation import Assessment, Budget, last
from core.model.game import AnyGame
from core.model.pattern import Pattern
from core.model.position import SIDE_IDS, Position, require_two_sides
from core.model.record import Line
from core.model.solver import thread_count
from core.study import report, review
from core.study.analysis import analyse
from core.study.loss import Grade
from core.study.story import story_of

Map = Callable[..., Iterator[Any]]


def run(options: Namespace) -> Iterator[str]:
    contents = read_input(options.file, DEFAULT_GAME)
    if not isinstance(contents, SavedGame):
        name = input_name(options.file)
        raise FileError(f"{name}: It holds no moves. Review needs one game, saved as a .floe file.")
    print_notice(options.file, contents)
    document = contents.document
    game, line, position = document.game, document.record.main, document.record.start
    require_two_sides(position, "A review needs two sides.")
    asked = Budget(None, options.nodes) if options.nodes else Budget(options.time) if options.time else None
    with Progress(Monitor()) as progress, ThreadPoolExecutor(thread_count()) as pool:
        each: Map = pool.map if game.solver.is_parallel else map
        _assess(game, line, asked or review.BUDGET, progress, each)
        deque(review.complete(game, line, progress.monitor, asked), 0)
        patterns = _patterns(game, line, asked, progress.monitor, each)
        better = {} if options.json else _better_moves(game, line, progress.monitor)
    if options.json:
        yield json.dumps([_entry(game, line, ply, patterns) for ply in range(1, line.end + 1)]) + "\n"
        return
    yield f"At the start, with best play: {game.words.result(line.assessments[0].outcome)}\n"
    for ply, move in enumerate(line.moves, 1):
        margin, verdict = line.assessments[ply].outcome.text("+"), ""
        if lost := review.mistake(line, ply):
            what = "the tie-break" if lost.is_tie_break else lost
            verdict = f"  {lost.grade(position.deal).id}: lost {what}; best was {better[ply]}"
        if game.coach and (pattern := patterns.get(ply)):
            verdict += f". {game.coach.tell(game.words, line.position(ply - 1), pattern, is_yours=False).brief}"
        yield f"{ply:>4}. {game.words.side(line.mover(ply)):<7} {move:<9} {margin:>6}{verdict}\n"
    document.record.go(line.end, line)
    ending = "The game is over" if document.record.position.turn is None else "From here, with best play"
    yield f"{ending}: {game.words.result(line.assessments[line.end].outcome)}\n"
    end = document.match.ending
    if end and (ply_that_decided := report.deciding_move(line, list(end.winners))):
        yield f"Move {ply_that_decided} decided the game.\n"


def _positions(line: Line) -> Iterator[Position]:
    return accumulate(line.moves, lambda position, move: position.play(move), initial=line.position(0))


def _assess(game: AnyGame, line: Line, budget: Budget, progress: Progress, each: Map) -> None:
    """Fill in the line's assessments: that of its start, and then of each move."""
    solver, monitor, start = game.solver, progress.monitor, line.position(0)
    line.assessments.update(enumerate(map(Assessment, solver.outcomes_along(start, line.moves, monitor))))
    monitor.report(0, 0)
    progress.total = line.end + 1
    if len(line.assessments) == progress.total:
        return

    def assess(position: Position, move: str | None) -> Assessment:
        return last(solver.assessments(position, move, monitor, budget))

    for ply, assessment in enumerate(each(assess, chain([start], _positions(line)), [None, *line.moves])):
        line.assessments[ply], progress.done = assessment, ply


def _patterns(
    game: AnyGame, line: Line, budget: Budget | None, monitor: Monitor, each: Map
) -> dict[int, Pattern | None]:
    """Of each mistake and blunder, in a game that has patterns."""
    if game.coach is None:
        return {}

    def find(ply: int) -> Pattern | None:
        return story_of(game, line.position(ply - 1), line.move(ply), line.assessments[ply], monitor, budget).pattern

    deal, losses = line.position(0).deal, ((ply, review.loss(line, ply)) for ply in review.mistakes(line))
    plies = [ply for ply, lost in losses if lost and lost.grade(deal) >= Grade.MISTAKE]
    return dict(zip(plies, each(find, plies), strict=True))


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


def _entry(game: AnyGame, line: Line, ply: int, patterns: dict[int, Pattern | None]) -> dict[str, object]:
    lost, margin = review.loss(line, ply), line.assessments[ply].outcome.margin
    assert lost is not None
    entry = {"player": SIDE_IDS[line.mover(ply)], "move": line.move(ply), "margin": margin, "lost": lost.amount}
    entry |= {**game.notation.exactness(lost.exact), "grade": lost.grade(line.checkpoints[0].deal).id}
    if pattern := patterns.get(ply):
        return entry | {"pattern": pattern.name, "line": pattern.line, "tiles": game.notation.cell_names(pattern.tiles)}
    return entry | ({"pattern": None} if ply in patterns else {})
