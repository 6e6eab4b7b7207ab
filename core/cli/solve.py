"""`floe solve`."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from core.cancelling import Monitor
from core.cli.budget import Allowance
from core.cli.positions import Positions
from core.cli.progress import Progress
from core.model.evaluation import BestLine, Outcome
from core.model.game import AnyGame
from core.model.position import SIDE_IDS, Position, has_two_sides, require_two_sides
from core.study.analysis import Analysis, analyse
from core.study.answer_text import NEEDS_TOTALS, answer_text, line_texts


def run(options: Namespace) -> Iterator[str]:
    def refuse(_: AnyGame, position: Position) -> None:
        if options.print == "margin":
            require_two_sides(position, "--print margin needs two sides.")

    positions = Positions(options)
    positions.check(refuse)
    results, allowance = [], Allowance(options, positions.count * (2 if _needs_line(options) else 1))
    with Progress(Monitor()) as progress:
        progress.total = positions.count
        for game, position in positions:
            if has_two_sides(position):
                results.append(_solve(game, position, options, progress.monitor, allowance))
            else:
                from core.cli.many_sides import forecast  # kept off the start-up of plain runs

                results.append(forecast(game, position, options, progress.monitor, allowance))
            progress.done += 1
    yield "\n".join(results) + "\n"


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
    result |= analysis.game.notation.bounds(analysis.outcome)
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
        totals = [Outcome.of_margin(total, line.outcome.exact).text() for total in line.totals]
        yield from line_texts(game, line.moves, totals, line.outcome.exact)
