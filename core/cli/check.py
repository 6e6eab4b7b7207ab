"""`floe check`."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
from argparse import Namespace
from collections.abc import Iterator
from itertools import islice

from core.cancelling import Monitor
from core.checking.checker import CRASHED, PASSED, TIMEOUT, Checker, Trial
from core.checking.children import leave_inherited_children
from core.checking.inputs import Bounds
from core.cli.progress import Progress
from core.cli.streams import print_results
from core.errors import FloeError
from core.files import position_line
from core.games.catalog import ROW_GAMES
from core.model.deal import Row
from core.model.game import AnyRowGame
from core.model.position import Position
from core.model.record import Record
from core.study.answer_text import NEEDS_TOTALS
from core.translation import printable

_MOVES_TOLD, _ERROR_LINES, _LONGEST_INPUT_SHOWN = 40, 12, 2000


def check(options: Namespace) -> int:
    """The exit status: 0 if the program agrees with Floe on every input, and otherwise 1."""
    game = ROW_GAMES[options.game]
    if not options.program:
        raise FloeError("Name the program to test after --, as in: floe check -- ./mine")
    least = game.dealer.usual_values[0] if options.min is None else options.min
    greatest = max(least, game.dealer.usual_values[1]) if options.max is None else options.max
    bounds = Bounds(game.rules.limits.fewest, options.max_size or game.dealer.usual_check_size, least, greatest)
    game.dealer.random_rows(bounds.most, least, greatest, None)  # checks the bounds
    wanted, has_cases = options.print or game.notation.default_print, game.notation.has_cases and not options.single
    checker = Checker(game, wanted, has_cases, options.program, options.time_limit, bounds, options.seed)
    leave_inherited_children()
    with Progress(Monitor()) as progress:
        progress.label, progress.total = "Checking", options.runs
        failure = checker.first_failure(options.runs, lambda: setattr(progress, "done", checker.runs))
        progress.label, progress.total = f"Run {checker.runs} failed. Shrinking it...", 0
        failure = failure and checker.shrink(failure)
        diagnosis = checker.diagnose(failure) if failure and not options.json else ""
    if options.json:
        found = {"row": list(failure.row), "expected": failure.expected, "got": failure.got} if failure else {}
        lines = [json.dumps({"verdict": failure.verdict if failure else PASSED, "runs": checker.runs, **found})]
    elif failure:
        lines = list(_report(checker, failure, diagnosis, options.time_limit))
    else:
        tried = f"up to {bounds.most:,} {game.words.cells} of {least:,} to {greatest:,}"
        lines = [f"Passed: all {checker.runs:,} inputs agree ({tried})."]
    return print_results(f"{line}\n" for line in lines) or int(failure is not None)


def _report(checker: Checker, failure: Trial, diagnosis: str, seconds: float) -> Iterator[str]:
    game, given = checker.game, checker.input_of(failure.row)
    start = game.rules.start(Row(failure.row))
    opened = position_line.write(game, Record(start))
    yield f"{_what_happened(failure, seconds)} on run {checker.runs:,}. The smallest input found:\n"
    if len(given) > _LONGEST_INPUT_SHOWN:
        with tempfile.NamedTemporaryFile("w", prefix="floe-input-", suffix=".txt", delete=False) as file:
            file.write(given)
        given, opened = f"{len(failure.row):,} {game.words.cells}, kept in {file.name}", file.name
    yield from _indented(given)
    got = [printable(line) for line in failure.got.splitlines()[:_ERROR_LINES]] or ["nothing"]
    yield f"\nFloe prints:         {failure.expected}"
    yield "Your program prints: " + f"\n{' ' * 21}".join(line[:200] for line in got)
    if failure.errors.strip():
        yield "\nThe end of its error output:\n"
        yield from _indented("\n".join(failure.errors.strip().splitlines()[-_ERROR_LINES:]))
    if diagnosis:
        yield f"\n{diagnosis}".replace("’", "'")
    elif checker.wanted in NEEDS_TOTALS and not game.rules.takes_every_cell:
        yield "\nBest lines can have different totals in this game. Only --print margin has one right answer."
    yield "\nA best line:\n"
    yield from _indented("\n".join(_line_in_words(game, start)))
    words = [*_own_command(), *(["--game", game.id] if os.path.isabs(opened) else []), opened]
    yield f"\nTo see it on the board:\n\n    {subprocess.list2cmdline(words) if os.name == 'nt' else shlex.join(words)}"


def _what_happened(failure: Trial, seconds: float) -> str:
    if failure.verdict == TIMEOUT:
        return f"No end within {seconds:g} s"
    if failure.verdict != CRASHED:
        return "A flood of output" if failure.status is None else "A wrong answer"
    status = failure.status or 0
    return f"A crash ({signal.strsignal(-status) if status < 0 else f'exit status {status}'})"


def _indented(text: str) -> Iterator[str]:
    return (f"    {printable(line.expandtabs())}" for line in text.splitlines())


def _line_in_words(game: AnyRowGame, position: Position) -> Iterator[str]:
    line, words = game.solver.best_line(position, Monitor()), game.words
    for move in islice(line.moves, _MOVES_TOLD):
        stuck = words.stuck(game.rules.stuck_sides(position, move))
        yield f"{words.side(position.turn or 0)}: {words.describe(position, move)}. {stuck}".strip()
        position = position.play(move)
    if len(line.moves) > _MOVES_TOLD:
        yield f"... and {len(line.moves) - _MOVES_TOLD:,} more moves."
    yield f"{words.result(line.outcome)}, {line.totals[0]:,} to {line.totals[1]:,}."


def _own_command() -> list[str]:
    """As short as will find this very program."""
    own = os.path.abspath(sys.executable if getattr(sys, "frozen", False) else sys.argv[0])
    if own.endswith(".py"):
        return [sys.executable, "-m", "desktop"]
    found = shutil.which("floe")
    return ["floe" if found and os.path.realpath(found) == os.path.realpath(own) else own]
