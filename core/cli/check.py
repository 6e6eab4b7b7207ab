"""`floe check`."""

import json
from argparse import Namespace

from core.cancelling import Monitor
from core.checking.checker import PASSED, Checker, Trial
from core.checking.children import leave_inherited_children
from core.checking.diagnosis import diagnosis
from core.checking.inputs import Bounds, usual_bounds
from core.checking.judge import Judge
from core.cli.check_output import failure_report, pass_report
from core.cli.progress import Progress
from core.cli.streams import print_results
from core.errors import FloeError
from core.games.catalog import ROW_GAMES
from core.model.game import AnyRowGame


def check(options: Namespace) -> int:
    """The exit status: 0 if the program agrees with Floe on every input, and otherwise 1."""
    game = ROW_GAMES[options.game]
    if not options.program:
        raise FloeError("Name the program to test after --, as in: floe check -- ./mine")
    judge = Judge(game, game.notation.has_cases and not options.single, options.print or game.notation.default_print)
    checker = Checker(judge, options.program, options.time_limit, _bounds(game, options), options.seed)
    leave_inherited_children()
    with Progress(Monitor()) as progress:
        progress.label, progress.total = "Checking", options.runs
        failure = checker.first_failure(options.runs, lambda: setattr(progress, "done", checker.runs))
        progress.label, progress.total = f"Run {checker.runs} failed. Shrinking it...", 0
        failure = failure and checker.shrink(failure)
        causes = list(diagnosis(checker, failure)) if failure and not options.json else []
    if options.json:
        lines = [_json(checker, failure)]
    else:
        lines = list(failure_report(checker, failure, causes) if failure else pass_report(checker))
    return print_results(f"{line}\n" for line in lines) or int(failure is not None)


def _bounds(game: AnyRowGame, options: Namespace) -> Bounds:
    usual = usual_bounds(game)
    least = usual.least if options.min is None else options.min
    greatest = max(least, usual.greatest) if options.max is None else options.max
    bounds = Bounds(usual.fewest, options.max_size or usual.most, least, greatest)
    game.dealer.random_rows(bounds.most, least, greatest, None)  # checks the bounds
    return bounds


def _json(checker: Checker, failure: Trial | None) -> str:
    if failure is None:
        return json.dumps({"verdict": PASSED, "runs": checker.runs})
    found = {"row": failure.row, "rows": failure.rows, "expected": failure.expected, "got": failure.got}
    return json.dumps({"verdict": failure.verdict, "runs": checker.runs, **found})
