"""Bounded reads, and writes that never leave half a file."""

import errno
import os
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import BinaryIO

from core.errors import FileError
from core.translation import printable, tr

MOST_BYTES = 64 << 20
STALE_SECONDS = 60  # a draft that changed more recently may belong to a save under way

Stamp = tuple[int, int]  # a file's size and its time of change


def stamp_of(path: str) -> Stamp | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


def check_length(length: int, limit: int | None = MOST_BYTES) -> None:
    if limit is not None and length > limit:
        raise FileError(tr("It is larger than the limit of {limit} MiB.", limit=f"{limit / (1 << 20):g}"))


def read_stream(stream: BinaryIO, limit: int | None = MOST_BYTES) -> bytes:
    try:
        data = stream.read(-1 if limit is None else limit + 1)
    except OSError as error:
        raise _file_error(error) from None
    check_length(len(data), limit)
    return data


def read_file(path: str, limit: int | None = MOST_BYTES) -> bytes:
    """The file's bytes. A `limit` of None reads a file of any size."""
    try:
        with open(path, "rb") as file:
            return read_stream(file, limit)
    except OSError as error:
        raise _file_error(error) from None


def make_folder(path: str) -> None:
    """Make the folder and any that are missing above it. An error names the one that is in the way."""
    try:
        os.makedirs(path, exist_ok=True)
    except OSError as error:
        existing = os.path.abspath(path)
        while not os.path.lexists(existing) and existing != os.path.dirname(existing):
            existing = os.path.dirname(existing)
        if not os.path.isdir(existing):
            raise FileError(tr("{path} is not a folder.", path=printable(existing))) from None
        if error.errno in (errno.EACCES, errno.EROFS) and os.access(existing, os.X_OK):
            text = tr("The folder {path} is read-only ({cause}).")
            raise FileError(text.format(path=printable(existing), cause=error.strerror)) from None
        raise _file_error(error) from None


def write_file(path: str, chunks: Iterable[bytes]) -> None:
    """Replace the file in one step, following a symlink and keeping permissions. After a failure the old file stands.

    QSaveFile will not do: its commit succeeds after a short write on a full disk.
    """
    from core.files import safe_write  # late, because `floe solve` never writes

    try:
        target = os.path.realpath(path)
        folder = os.path.dirname(target)
        remove_stale_drafts(folder)  # first, as they may hold the space that this save needs
        safe_write.write(target, os.path.join(folder, f".floe-{os.urandom(6).hex()}.tmp"), chunks)
    except OSError as error:
        raise _file_error(error) from None


def remove_stale_drafts(folder: str) -> None:
    """Remove what killed saves left in the folder. It never fails."""
    with suppress(OSError):
        for name in filter(re.compile(r"\.floe-[0-9a-f]{12}\.tmp").fullmatch, os.listdir(folder)):
            with suppress(OSError):
                if time.time() - os.path.getmtime(os.path.join(folder, name)) > STALE_SECONDS:
                    os.unlink(os.path.join(folder, name))


def _file_error(error: OSError) -> FileError:
    return FileError(f"{error.strerror or error}".rstrip(".") + ".")
