"""Runs a command, and turns bad input into one message and exit status 2."""

import os
import signal
import sys
from argparse import Namespace

from core.errors import FloeError


def run(options: Namespace) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler would wait for a kernel to return
    if options.command == "solve":
        from core.cli.solve import run as command
    elif options.command == "review":
        from core.cli.review import run as command
    else:
        from core.cli.generate import run as command
    try:
        sys.stdout.writelines(command(options))
        sys.stdout.flush()
    except FloeError as error:
        print(f"floe: {error} {error.hint}".strip(), file=sys.stderr)
        return 2
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            print(f"floe: {error.strerror}.", file=sys.stderr)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again as it exits
        return 1
    return 0
