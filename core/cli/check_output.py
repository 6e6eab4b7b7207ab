"""What `floe check` tells a person."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import islice

from core.cancelling import Monitor
from core.checking.checker import CRASHED, TIMEOUT, Checker, Trial
from core.files import position_line
from core.model.deal import Row
from core.model.game import AnyRowGame
from core.model.position import Position
from core.study.answer_text import NEEDS_TOTALS
from core.translation import printable

_MOVES_TOLD, _LINES_SHOWN, _LONGEST_INPUT_SHOWN = 40, 12, 2000


def pass_report(checker: Checker) -> Iterator[str]:
    game, (tried, several) = checker.judge.game, checker.coverage
    assert tried is not None
    yield f"Passed: all {checker.runs:,} inputs agree." if checker.runs > 1 else "Passed: the one input agrees."
    cases = f" {several:,} of the inputs had several cases." if several else ""
    sizes, values = f"{tried.fewest:,} to {tried.most:,} {game.words.cells}", f"{tried.least:,} to {tried.greatest:,}"
    yield f"They had {sizes}, with values from {values}.{cases}"
    size, least, most = game.dealer.wide_check
    limits = (("overflow", tried.greatest < most), ("negative values", least < 0 <= tried.least))
    untried = " and ".join(name for name, lies_beyond in limits if lies_beyond)
    yield f"Nothing beyond that was tried{f', such as {untried}' if untried else ''}."
    options = ["--max-size", str(max(size, tried.most)), "--min", str(min(least, tried.least))]
    options += ["--max", str(max(most, tried.greatest))]
    yield "Try your judge's own limits with --max-size, --min and --max" + (", as in:\n" if untried else ".")
    if untried:
        yield _command("check", *checker.judge.options(), *options, "--", *checker.command)


def failure_report(checker: Checker, failure: Trial, causes: list[str]) -> Iterator[str]:
    game, given = checker.judge.game, checker.judge.input_of(failure.rows)
    start = game.rules.start(Row(failure.row))
    opened = [position_line.of_position(game, start)]
    yield f"{_what_happened(failure, checker.seconds)} on run {checker.runs:,}. The smallest input found:\n"
    if len(given) > _LONGEST_INPUT_SHOWN:
        with tempfile.NamedTemporaryFile("w", prefix="floe-input-", suffix=".txt", delete=False) as file:
            file.write(given)
        given = f"{sum(map(len, failure.rows)):,} {game.words.cells}, kept in {file.name}"
        opened = ["--game", game.id, file.name]
    yield from _indented(given)
    yield f"\nFloe prints:         {_in_a_column(failure.expected)}"
    yield f"Your program prints: {_in_a_column(failure.got)}"
    if failure.errors.strip():
        yield "\nThe end of its error output:\n"
        yield from _indented("\n".join(failure.errors.strip().splitlines()[-_LINES_SHOWN:]))
    yield from (f"\n{cause}".replace("’", "'") for cause in causes)
    if not causes and checker.judge.wanted in NEEDS_TOTALS and not game.rules.takes_every_cell:
        yield "\nBest lines can have different totals in this game. Only --print margin has one right answer."
    if failure.verdict != TIMEOUT:
        yield f"\nA best line{f' for case {failure.failing_case + 1}' if len(failure.rows) > 1 else ''}:\n"
        yield from _indented("\n".join(_line_in_words(game, start)))
    yield f"\nTo see it on the board:\n\n{_command(*opened)}"


def _what_happened(failure: Trial, seconds: float) -> str:
    if failure.verdict == TIMEOUT:
        return f"No end within {seconds:g} s"
    if failure.verdict != CRASHED:
        return "A flood of output" if failure.status is None else "A wrong answer"
    status = failure.status or 0
    return f"A crash ({signal.strsignal(-status) if status < 0 else f'exit status {status}'})"


def _indented(text: str) -> Iterator[str]:
    return (f"    {printable(line.expandtabs())}" for line in text.splitlines())


def _in_a_column(output: str) -> str:
    return f"\n{' ' * 21}".join(printable(line)[:200] for line in output.splitlines()[:_LINES_SHOWN]) or "nothing"


def _line_in_words(game: AnyRowGame, position: Position) -> Iterator[str]:
    line, words = game.solver.best_line(position, Monitor()), game.words
    for move in islice(line.moves, _MOVES_TOLD):
        stuck = words.stuck(game.rules.stuck_sides(position, move))
        yield f"{words.side(position.turn or 0)}: {words.describe(position, move)}. {stuck}".strip()
        position = position.play(move)
    if len(line.moves) > _MOVES_TOLD:
        yield f"... and {len(line.moves) - _MOVES_TOLD:,} more moves."
    yield f"{words.result(line.outcome)}, {line.totals[0]:,} to {line.totals[1]:,}."


def _command(*arguments: str) -> str:
    """For this very program, as it can be typed."""
    words = [*_own_command(), *arguments]
    return f"    {printable(subprocess.list2cmdline(words) if os.name == 'nt' else shlex.join(words))}"


def _own_command() -> list[str]:
    """As short as will find it."""
    own = os.path.abspath(sys.executable if getattr(sys, "frozen", False) else sys.argv[0])
    if own.endswith(".py"):
        return [sys.executable, "-m", "desktop"]
    found = shutil.which("floe")
    return ["floe" if found and os.path.realpath(found) == os.path.realpath(own) else own]
