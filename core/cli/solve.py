"""`floe solve`."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from typing import Any

from core.cancelling import Monitor
from core.cli.budget import Allowance
from core.cli.input import print_notice, read_input
from core.cli.progress import Progress
from core.errors import FloeError
from core.files.reader import SavedGame
from core.files.text.reading import Reading
from core.games.catalog import DEFAULT_GAME, GAMES
from core.model.evaluation import BestLine, Outcome
from core.model.game import AnyGame
from core.model.position import SIDE_IDS, Position
from core.study.analysis import Analysis, analyse
from core.study.answer_text import NEEDS_TOTALS, answer_text


def run(options: Namespace) -> Iterator[str]:
    board_options = {"penguins": options.penguins} if options.penguins else {}
    contents = read_input(options.file, GAMES.get(options.game, DEFAULT_GAME), options.layout, board_options)
    if board_options and isinstance(contents, Reading):
        raise FloeError(f"--penguins is not an option of {contents.game.title}. It goes with --game hex.")
    documents = (
        []
        if isinstance(contents, Reading)
        else [contents.document]
        if isinstance(contents, SavedGame)
        else contents.puzzles
    )
    count = len(contents.rows) if isinstance(contents, Reading) else len(documents)

    def positions() -> Iterable[tuple[AnyGame, Position]]:
        starts = ((each.game, each.record.position) for each in documents)
        if isinstance(contents, Reading):
            starts = ((contents.game, contents.game.start(row)) for row in contents.rows)
        for case, (game, start) in enumerate(starts, 1):
            yield game, _after(start, options.after, case if count > 1 else None)

    if options.after:
        for _ in positions():  # an illegal move is reported before any notice or long work
            pass
    print_notice(options.file, contents)
    results, allowance = [], Allowance(options, count * (1 + _needs_line(options)))
    with Progress(Monitor()) as progress:
        progress.total = count
        for game, position in positions():
            results.append(_solve(game, position, options, progress.monitor, allowance))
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


def _needs_line(options: Namespace) -> bool:
    return bool(options.line or (not options.json and options.print in NEEDS_TOTALS))


def _solve(game: AnyGame, position: Position, options: Namespace, monitor: Monitor, allowance: Allowance) -> str:
    wanted = options.print or game.default_print
    if not (options.json or options.all_moves or _needs_line(options)):
        return _headline(game, wanted, game.outcome(position, monitor, allowance.next()), None)
    analysis, outcomes = analyse(game, position, monitor, allowance.next(options.all_moves)), {}
    if options.all_moves:
        moves = game.numbered_moves(position)
        for number, move in enumerate(moves):
            monitor.report(number, len(moves))
            outcomes[move] = analysis.outcome_after(move, Monitor())
    line = analysis.best_line(monitor, allowance.next()) if _needs_line(options) else None
    if options.json:
        return _json(analysis, outcomes if options.all_moves else None, line)
    details = _details(game, analysis.outcome, outcomes, line if options.line else None)
    return "\n".join([_headline(game, wanted, analysis.outcome, line), *details])


def _json(analysis: Analysis, outcomes: dict[str, Outcome] | None, line: BestLine | None) -> str:
    import json  # kept off the start-up of plain runs

    turn = analysis.position.turn
    result: dict[str, Any] = {
        "game": analysis.game.id,
        "margin": analysis.outcome.margin,
        "to_move": None if turn is None else SIDE_IDS[turn],
        "best_move": analysis.best_move,
    }
    if not analysis.game.is_always_exact:
        figures = [analysis.outcome, *(outcomes or {}).values()]
        result["exact"] = all(outcome.exact for outcome in figures) and (line is None or line.exact)
    if outcomes is not None:
        result["moves"] = {move: outcome.margin for move, outcome in outcomes.items()}
    if line:
        result |= {"line": list(line.moves), "totals": list(line.totals)}
    return json.dumps(result)


def _headline(game: AnyGame, wanted: str, outcome: Outcome, line: BestLine | None) -> str:
    if line and wanted in NEEDS_TOTALS:
        return answer_text(game, wanted, outcome._replace(exact=line.exact), line.totals)
    return answer_text(game, wanted, outcome)


def _details(game: AnyGame, best: Outcome, outcomes: dict[str, Outcome], line: BestLine | None) -> Iterator[str]:
    for move, outcome in outcomes.items():
        yield f"  {move:<9} {outcome.text('+'):>6}  {game.result(outcome)}" + ("  (best)" if outcome == best else "")
    if line:
        first, second = (Outcome(total, line.exact).text() for total in line.totals)
        name = "Best line" if line.exact else "Likely line (an estimate)"
        yield f"  {name}: {' '.join(line.moves) or 'none, the game is over'}"
        yield f"  Totals: {game.sides[0]} {first}, {game.sides[1]} {second}"
