"""Runs a command, and turns bad input into one message and exit status 2."""

import signal
from argparse import Namespace

from core.cli.streams import print_message, print_results
from core.errors import FloeError


def run(options: Namespace) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler would wait for a kernel to return
    try:
        if options.command == "check":
            from core.cli.check import check

            return check(options)
        if options.command == "solve":
            from core.cli.solve import run as command
        elif options.command == "move":
            from core.cli.move import run as command
        elif options.command == "review":
            from core.cli.review import run as command
        else:
            from core.cli.generate import run as command
        return print_results(command(options))
    except FloeError as error:
        print_message(f"{error} {error.hint}")
        return 2
