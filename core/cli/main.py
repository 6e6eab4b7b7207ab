"""Running a command, and turning bad input into one message and exit status 2."""

import signal
from argparse import Namespace

from core.cli.streams import BAD_INPUT_STATUS, print_message, print_results
from core.errors import FloeError


def run(options: Namespace) -> int:
    """Run the command that the options name, and return its exit status."""
    # Python's own handler for Ctrl+C would wait for a kernel to return.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        return _import_and_run(options)
    except FloeError as error:
        print_message(f"{error} {error.hint}")
        return BAD_INPUT_STATUS


def _import_and_run(options: Namespace) -> int:
    """Run a command, and return its exit status. Only that command's module is imported, which saves start-up time."""
    if options.command == "check":
        from core.cli.check import check

        return check(options)
    if options.command == "solve":
        from core.cli import solve

        return print_results(solve.run(options))
    if options.command == "move":
        from core.cli import move

        return print_results(move.run(options))
    if options.command == "review":
        from core.cli import review

        return print_results(review.run(options))
    from core.cli import generate

    return print_results(generate.run(options))
