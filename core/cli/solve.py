"""`floe solve`."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from typing import Any

from core.cancelling import Monitor
from core.cli.input import print_notice, read_input
from core.cli.progress import Progress
from core.errors import FloeError
from core.files.text.rows import Reading
from core.games.catalog import DEFAULT_GAME, GAMES
from core.model.evaluation import BestLine, Outcome
from core.model.game import AnyGame
from core.model.position import SIDE_IDS, Position
from core.study.analysis import analyse


def run(options: Namespace) -> Iterator[str]:
    contents = read_input(options.file, GAMES.get(options.game, DEFAULT_GAME), options.layout)
    game = contents.game if isinstance(contents, Reading) else contents.document.game
    count = len(contents.rows) if isinstance(contents, Reading) else 1

    def positions() -> Iterable[Position]:
        starts = (
            map(game.start, contents.rows) if isinstance(contents, Reading) else [contents.document.record.position]
        )
        return (_after(start, options.after, case if count > 1 else None) for case, start in enumerate(starts, 1))

    if options.after:
        for _ in positions():  # an illegal move is reported before any notice or long work
            pass
    print_notice(options.file, contents)
    results = []
    with Progress(Monitor()) as progress:
        progress.total = count
        for position in positions():
            results.append(_solve(game, position, options, progress))
            progress.done += 1
    yield "\n".join(results) + "\n"


def _after(position: Position, moves: str, case: int | None) -> Position:
    for number, text in enumerate(moves.replace(",", " ").split(), 1):
        try:
            position = position.play(position.read(text))
        except FloeError as error:
            place = f"--after, move {number} ({text[:24]})" + (f", case {case}" if case else "")
            raise FloeError(f"{place}: {error}") from None
    return position


def _solve(game: AnyGame, position: Position, options: Namespace, progress: Progress) -> str:
    monitor = progress.monitor
    wanted = options.print or game.default_print
    if not (options.json or options.all_moves or options.line) and wanted in ("margin", "winner"):
        return _headline(game, wanted, game.outcome(position, monitor), None)
    analysis, outcomes, line = analyse(game, position, monitor), {}, None
    if options.all_moves:
        moves = position.moves()
        for number, move in enumerate(moves):
            monitor.report(number, len(moves))
            outcomes[move] = analysis.outcome_after(move, Monitor())
    if options.line or (not options.json and wanted in ("first", "totals")):
        line = game.best_line(position, monitor)
    if not options.json:
        details = _details(game, analysis.outcome, outcomes, line if options.line else None)
        return "\n".join([_headline(game, wanted, analysis.outcome, line), *details])
    import json  # kept off the start-up of plain runs

    result: dict[str, Any] = {
        "game": game.id,
        "margin": analysis.outcome.margin,
        "to_move": None if position.turn is None else SIDE_IDS[position.turn],
        "best_move": analysis.best_move,
    }
    if options.all_moves:
        result["moves"] = {move: outcome.margin for move, outcome in outcomes.items()}
    if line:
        result |= {"line": list(line.moves), "totals": list(line.totals)}
    return json.dumps(result)


def _headline(game: AnyGame, wanted: str, outcome: Outcome, line: BestLine | None) -> str:
    if wanted == "winner":
        winner = game.winner(outcome)
        return "draw" if winner is None else game.sides[winner]
    if wanted == "margin" or line is None:
        return str(outcome.margin)
    return " ".join(map(str, line.totals[: 1 if wanted == "first" else 2]))


def _details(game: AnyGame, best: Outcome, outcomes: dict[str, Outcome], line: BestLine | None) -> Iterator[str]:
    for move, outcome in outcomes.items():
        yield f"  {move:<9} {outcome.margin:>+6}  {game.result(outcome)}" + ("  (best)" if outcome == best else "")
    if line:
        first, second = line.totals
        yield f"  Best line: {' '.join(line.moves) or 'none, the game is over'}"
        yield f"  Totals: {game.sides[0]} {first}, {game.sides[1]} {second}"
