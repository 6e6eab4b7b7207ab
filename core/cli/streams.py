"""Standard output and standard error, either of which may be closed, full or a broken pipe."""

import errno
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

from core.translation import make_printable

WRITE_FAILED_STATUS = 1
BAD_INPUT_STATUS = 2


def print_results(texts: Iterable[str]) -> int:
    """Write the texts to standard output, and return the exit status: 0, or 1 if they could not all be written."""
    if sys.stdout is None:
        print_message("standard output: It is closed.")
        return WRITE_FAILED_STATUS
    try:
        sys.stdout.writelines(texts)
        sys.stdout.flush()
    except OSError as error:
        if not _is_closed_pipe(error):  # A reader that has seen enough, such as `head`, needs no message.
            print_message(f"standard output: {error.strerror}.")
        _discard_output(sys.stdout)
        return WRITE_FAILED_STATUS
    return 0


def _is_closed_pipe(error: OSError) -> bool:
    """Return whether a write failed because the pipe's reader has gone. Windows reports that as EINVAL."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return True
    return error.errno == errno.EPIPE


def print_message(message: str) -> None:
    """Print a message on standard error as one line, whatever the file names and arguments in it hold."""
    write_to_stderr(f"floe: {make_printable(message.strip())}\n")


def write_to_stderr(text: str) -> None:
    """Write to standard error, and ignore a failure: there is nowhere to report it, and results may still be wanted."""
    if sys.stderr is None:
        return
    try:
        sys.stderr.write(text)
        sys.stderr.flush()
    except OSError:
        _discard_output(sys.stderr)


def _discard_output(stream: TextIO) -> None:
    """Point a stream that has failed at the null device.

    Otherwise Python would try to write its buffer again as it exits, complain, and change the exit status.
    """
    with suppress(OSError), open(os.devnull, "wb") as null_device:
        os.dup2(null_device.fileno(), stream.fileno())
