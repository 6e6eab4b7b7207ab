"""`floe solve`."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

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

if TYPE_CHECKING:
    from core.cli.input import Contents


def run(options: Namespace) -> Iterator[str]:
    board_options = {"penguins": options.penguins} if options.penguins else {}
    contents = read_input(options.file, GAMES.get(options.game, DEFAULT_GAME), options.layout, board_options)
    if board_options and isinstance(contents, Reading):
        raise FloeError(f"--penguins is not an option of {contents.game.title}. It goes with --game hex.")
    count, starts = _starts(contents)
    if options.after:  # an illegal move is reported before any notice or long work
        for case, (_, start) in enumerate(_starts(contents)[1], 1):
            _after(start, options.after, f", case {case}" if count > 1 else "")
    print_notice(options.file, contents)
    results, allowance = [], Allowance(options, 2 * count if _needs_line(options) else count)
    with Progress(Monitor()) as progress:
        progress.total = count
        for game, start in starts:
            results.append(_solve(game, _after(start, options.after), options, progress.monitor, allowance))
            progress.done += 1
    yield "\n".join(results) + "\n"


def _starts(contents: "Contents") -> tuple[int, Iterable[tuple[AnyGame, Position]]]:
    """How many there are, and each with its game."""
    if isinstance(contents, Reading):
        return len(contents.rows), ((contents.game, contents.game.rules.start(row)) for row in contents.rows)
    documents = [contents.document] if isinstance(contents, SavedGame) else contents.puzzles
    return len(documents), [(each.game, each.record.position) for each in documents]


def _after(position: Position, moves: str, case: str = "") -> Position:
    for number, text in enumerate(moves.replace(",", " ").split(), 1):
        try:
            position = position.play(position.read(text))
        except FloeError as error:
            raise FloeError(f"--after, move {number} ({text[:24]}){case}: {error}") from None
    return position


def _needs_line(options: Namespace) -> bool:
    return bool(options.line or (not options.json and options.print in NEEDS_TOTALS))


def _solve(game: AnyGame, position: Position, options: Namespace, monitor: Monitor, allowance: Allowance) -> str:
    wanted = options.print or game.notation.default_print
    if not (options.json or options.all_moves or _needs_line(options)):
        return answer_text(game, wanted, game.solver.outcome(position, monitor, allowance.next()))
    analysis, outcomes = analyse(game, position, monitor, allowance.next(options.all_moves)), {}
    if options.all_moves:
        moves = game.rules.numbered_moves(position)
        for number, move in enumerate(moves):
            monitor.report(number, len(moves))
            outcomes[move] = analysis.outcome_after(move, Monitor())
    line = analysis.best_line(monitor, allowance.next()) if _needs_line(options) else None
    if options.json:
        return _json(analysis, outcomes if options.all_moves else None, line)
    outcome, totals = (line.outcome, line.totals) if line and wanted in NEEDS_TOTALS else (analysis.outcome, ())
    details = _details(game, analysis.outcome, outcomes, line if options.line else None)
    return "\n".join([answer_text(game, wanted, outcome, totals), *details])


def _json(analysis: Analysis, outcomes: dict[str, Outcome] | None, line: BestLine | None) -> str:
    import json  # kept off the start-up of plain runs

    turn = analysis.position.turn
    result: dict[str, Any] = {
        "game": analysis.game.id,
        "margin": analysis.outcome.margin,
        "to_move": None if turn is None else SIDE_IDS[turn],
        "best_move": analysis.best_move,
    }
    figures = [analysis.outcome, *(outcomes or {}).values(), (line or analysis).outcome]
    result |= analysis.game.notation.exactness(all(outcome.exact for outcome in figures))
    if outcomes is not None:
        result["moves"] = {move: outcome.margin for move, outcome in outcomes.items()}
    if line:
        result |= {"line": list(line.moves), "totals": list(line.totals)}
    return json.dumps(result)


def _details(game: AnyGame, best: Outcome, outcomes: dict[str, Outcome], line: BestLine | None) -> Iterator[str]:
    for move, outcome in outcomes.items():
        yield f"  {move:<9} {outcome.text('+'):>6}  {game.words.result(outcome)}" + (
            "  (best)" if outcome == best else ""
        )
    if line:
        first, second = (Outcome(total, line.outcome.exact).text() for total in line.totals)
        name = "Best line" if line.outcome.exact else "Likely line (an estimate)"
        yield f"  {name}: {' '.join(line.moves) or 'none, the game is over'}"
        yield f"  Totals: {game.words.sides[0]} {first}, {game.words.sides[1]} {second}"
