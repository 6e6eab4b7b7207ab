"""Standard output and standard error, either of which may be closed, full or a broken pipe."""

import errno
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

from core.translation import printable


def print_results(texts: Iterable[str]) -> int:
    """Write to standard output. Returns the exit status: 1 if not all of it could be written."""
    if sys.stdout is None:
        print_message("standard output: It is closed.")
        return 1
    try:
        sys.stdout.writelines(texts)
        sys.stdout.flush()
    except OSError as error:
        # A reader that has seen enough, such as `head`, needs no message. Windows reports it as EINVAL.
        if error.errno != errno.EPIPE and not (sys.platform == "win32" and error.errno == errno.EINVAL):
            print_message(f"standard output: {error.strerror}.")
        _discard_output(sys.stdout)
        return 1
    return 0


def print_message(message: str) -> None:
    """One line on standard error, whatever the file names and arguments in it hold."""
    write_to_stderr(f"floe: {printable(message.strip())}\n")


def write_to_stderr(text: str) -> None:
    """A failure is ignored: there is nowhere to report it, and the results may still be wanted."""
    if sys.stderr is not None:
        try:
            sys.stderr.write(text)
            sys.stderr.flush()
        except OSError:
            _discard_output(sys.stderr)


def _discard_output(stream: TextIO) -> None:
    """Otherwise Python would try its buffer again as it exits, complain, and change the exit status."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
