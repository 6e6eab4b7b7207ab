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

from core.checking.children import STOP_SIGNALS, Family
from core.errors import FloeError

MOST_OUTPUT = 1 << 20  # bytes. The answer is a word or two, so more is a flood
_ERRORS_KEPT = 4000


class Run(NamedTuple):
    output: str
    errors: str  # the end of them
    status: int | None  # None if Floe stopped it
    flooded: bool


class _Reader(threading.Thread):
    """Keeps the start of a stream and stops at MOST_OUTPUT, or else keeps only its end."""

    def __init__(self, stream: IO[bytes] | None, keeps_end: bool, done: threading.Event) -> None:
        super().__init__(daemon=True)
        assert stream is not None
        self._stream, self._keeps_end, self._done = stream, keeps_end, done
        self.data = b""
        self.start()

    def run(self) -> None:
        while len(self.data) <= MOST_OUTPUT and (chunk := self._stream.read(1 << 16)):
            self.data = (self.data + chunk)[-_ERRORS_KEPT if self._keeps_end else 0 :]
        if len(self.data) > MOST_OUTPUT:
            self._done.set()

    def text(self) -> str:
        self.join(1)  # only something that could not be ended still holds the pipe
        if not self.is_alive():
            self._stream.close()
        return self.data.decode("utf-8-sig", "replace")


def run(command: list[str], given: str, seconds: float) -> Run:
    # A file, as judges use: a program that reads none of it cannot block Floe.
    with tempfile.TemporaryFile() as source, _stop_signals_put_off() as stops:
        source.write(given.encode())
        source.seek(0)
        family, done = Family(), threading.Event()
        process = _start(command, source)
        try:
            family.adopt(process)
            output, errors = _Reader(process.stdout, False, done), _Reader(process.stderr, True, done)
            threading.Thread(target=_await_exit, args=(process, done), daemon=True).start()
            deadline = time.monotonic() + seconds
            while not stops and (left := deadline - time.monotonic()) > 0 and not done.wait(min(left, 0.05)):
                pass
            status = process.returncode
        finally:
            family.end(process)
    text = output.text()
    return Run(text, errors.text(), status, len(output.data) > MOST_OUTPUT)


def _await_exit(process: "subprocess.Popen[bytes]", done: threading.Event) -> None:
    process.wait()
    done.set()


def _start(command: list[str], source: IO[bytes]) -> "subprocess.Popen[bytes]":
    pipe, flags = subprocess.PIPE, Family.CREATION_FLAGS
    try:
        return subprocess.Popen(
            command, 0, None, source, pipe, pipe, env=_environment(), start_new_session=True, creationflags=flags
        )
    except OSError as error:
        name, advice = command[0], ""
        if error.errno == errno.ENOENT:
            if os.path.isfile(name) and not os.path.dirname(name):
                advice = f" For the one in this folder, write .{os.sep}{name}."
            elif os.path.isfile(name) and os.name != "nt":
                advice = " It is there, so check its #! line."
        elif os.path.isfile(name):
            advice = f" Compile it first, or name what runs it, as in: {'py' if os.name == 'nt' else 'python3'} {name}"
        raise FloeError(f"Could not run {name}: {str(error.strerror).rstrip('.')}.{advice}") from None


def _environment() -> dict[str, str]:
    """The user's own. A packaged Floe has changed it to find its libraries, which the program must not load."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("_PYI_")}
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if (original := environment.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
            environment["LD_LIBRARY_PATH"] = original
    return environment


@contextmanager
def _stop_signals_put_off() -> Iterator[list[int]]:
    """Ctrl+C ends Floe only once the program has been ended, since that is in a session of its own."""
    caught: list[int] = []
    numbers = [number for number in STOP_SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    handlers = {number: signal.signal(number, lambda number, _: caught.append(number)) for number in numbers}
    try:
        yield caught
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])
