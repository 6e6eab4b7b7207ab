"""Running the user's program once, in bounded time and memory."""

import errno
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, NamedTuple

from core.checking.children import STOP_SIGNALS, ProcessFamily
from core.errors import FloeError

_MOST_OUTPUT_BYTES = 1 << 20  # An answer is a word or two, so more than this is a flood.
_KEPT_ERROR_BYTES = 4000
_CHUNK_BYTES = 1 << 16
_SIGNAL_POLL_SECONDS = 0.05


class Run(NamedTuple):
    """What a program did with one input."""

    output: str
    errors: str  # Only the end of standard error is kept.
    exit_status: int | None  # This is None if Floe stopped the program.
    is_flood: bool  # The program printed far more than any answer needs.


class _PipeReader(threading.Thread):
    """A thread that drains one of the program's pipes, and keeps a bounded part of it in `data`."""

    def __init__(self, pipe: IO[bytes] | None) -> None:
        super().__init__(daemon=True)
        assert pipe is not None
        self._pipe = pipe
        self.data = b""

    def final_text(self) -> str:
        """Wait briefly for the end of the pipe, and return the part that was kept."""
        self.join(timeout=1)  # Only a process that could not be killed still holds the pipe.
        if not self.is_alive():
            self._pipe.close()
        return self.data.decode("utf-8-sig", "replace")


class _OutputReader(_PipeReader):
    """A reader that keeps the start of a pipe. At a flood it stops reading, and sets an event."""

    def __init__(self, pipe: IO[bytes] | None, flood_event: threading.Event) -> None:
        super().__init__(pipe)
        self._flood_event = flood_event

    @property
    def is_flood(self) -> bool:
        """Whether more than _MOST_OUTPUT_BYTES have been read."""
        return len(self.data) > _MOST_OUTPUT_BYTES

    def run(self) -> None:
        """Read the pipe into `data` until it ends. At a flood, set the event and stop."""
        while chunk := self._pipe.read(_CHUNK_BYTES):
            self.data += chunk
            if self.is_flood:
                self._flood_event.set()
                return


class _ErrorReader(_PipeReader):
    """A reader that keeps only the end of a pipe."""

    def run(self) -> None:
        """Read the pipe to its end, and keep only the last _KEPT_ERROR_BYTES in `data`."""
        while chunk := self._pipe.read(_CHUNK_BYTES):
            self.data = (self.data + chunk)[-_KEPT_ERROR_BYTES:]


def run_program(command: list[str], input_text: str, time_limit: float) -> Run:
    """Run a command until it exits, floods its output or has had `time_limit` seconds, and kill all that it started.

    Raises FloeError if the command cannot be started.
    """
    # The input is a file, as it is for a judge, so a program that reads none of it cannot block Floe.
    with tempfile.TemporaryFile() as input_file, _deferring_stop_signals() as caught_signals:
        input_file.write(input_text.encode())
        input_file.seek(0)
        family = ProcessFamily()
        finished = threading.Event()
        process = _start(command, input_file)
        try:
            family.adopt(process)
            output_reader = _OutputReader(process.stdout, flood_event=finished)
            error_reader = _ErrorReader(process.stderr)
            output_reader.start()
            error_reader.start()
            threading.Thread(target=_set_on_exit, args=(process, finished), daemon=True).start()
            _wait(finished, time_limit, caught_signals)
            exit_status = process.returncode
        finally:
            family.kill(process)
    output = output_reader.final_text()
    errors = error_reader.final_text()
    return Run(output, errors, exit_status, output_reader.is_flood)


def _set_on_exit(process: "subprocess.Popen[bytes]", event: threading.Event) -> None:
    """Wait for the process to exit, and then set the event."""
    process.wait()
    event.set()


def _wait(event: threading.Event, seconds: float, caught_signals: list[int]) -> None:
    """Wait until the event is set, the seconds have passed, or a signal has been added to `caught_signals`."""
    deadline = time.monotonic() + seconds
    while not caught_signals:
        seconds_left = deadline - time.monotonic()
        if seconds_left <= 0 or event.wait(min(seconds_left, _SIGNAL_POLL_SECONDS)):
            return


def _start(command: list[str], input_file: IO[bytes]) -> "subprocess.Popen[bytes]":
    """Start a command in a session of its own, with its output piped. Raises FloeError if it cannot be started."""
    try:
        return subprocess.Popen(
            command,
            bufsize=0,
            stdin=input_file,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=_users_environment(),
            start_new_session=True,
            creationflags=ProcessFamily.CREATION_FLAGS,
        )
    except OSError as error:
        name = command[0]
        reason = str(error.strerror).rstrip(".")
        message = f"Could not run {name}: {reason}. {_advice_on_starting(name, error)}"
        raise FloeError(message.rstrip()) from None


def _advice_on_starting(name: str, error: OSError) -> str:
    """Return a sentence on how to run a file that failed to start, or "" if there is no advice."""
    if not os.path.isfile(name):
        return ""
    if error.errno != errno.ENOENT:
        python = "py" if os.name == "nt" else "python3"
        return f"Compile it first, or name what runs it, as in: {python} {name}"
    if not os.path.dirname(name):
        return f"For the one in this folder, write .{os.sep}{name}."
    if os.name != "nt":
        return "It is there, so check its #! line."
    return ""


def _users_environment() -> dict[str, str]:
    """Return the environment without the changes by which a packaged Floe finds its own libraries."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("_PYI_")}
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if "LD_LIBRARY_PATH_ORIG" in environment:
            environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG")
    return environment


@contextmanager
def _deferring_stop_signals() -> Iterator[list[int]]:
    """Collect stop signals in the yielded list, and raise the first of them again at the end of the block.

    Ctrl+C does not reach a program in a session of its own, so Floe must live long enough to kill the program.
    """
    caught_signals: list[int] = []
    old_handlers = {}
    for stop_signal in STOP_SIGNALS:
        if signal.getsignal(stop_signal) != signal.SIG_IGN:
            old_handlers[stop_signal] = signal.signal(stop_signal, lambda caught, _: caught_signals.append(caught))
    try:
        yield caught_signals
    finally:
        for stop_signal, handler in old_handlers.items():
            signal.signal(stop_signal, handler)
        if caught_signals:
            signal.raise_signal(caught_signals[0])
