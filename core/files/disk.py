"""Bounded reads, and writes that never leave half a file."""

import errno
import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from typing import BinaryIO

from core.errors import FileError
from core.translation import tr

MOST_BYTES = 64 << 20

Stamp = tuple[int, int]  # a file's size and its time of change


def stamp_of(path: str) -> Stamp | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


def check_length(length: int) -> None:
    if length > MOST_BYTES:
        raise FileError(tr("It is larger than the limit of {limit} MiB.", limit=MOST_BYTES >> 20))


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(MOST_BYTES + 1)
    check_length(len(data))
    return data


def read_file(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return read_stream(file)
    except OSError as error:
        raise FileError(f"{error.strerror or error}.") from None


def write_file(path: str, chunks: Iterable[bytes]) -> None:
    """Replace the file in one step, following a symlink and keeping permissions. After a failure the old file stands.

    QSaveFile will not do: its commit succeeds after a short write on a full disk.
    """
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".floe-{os.urandom(6).hex()}.tmp")
    try:
        old = _replaceable(target)
        with open(draft, "xb") as file:
            if old:
                _copy_access(old, draft)
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        raise FileError(f"{error.strerror or error}.") from None
    finally:
        with suppress(OSError):
            os.unlink(draft)


def _replaceable(target: str) -> os.stat_result | None:
    """A rename would replace a read-only file or a device without a murmur, so ask first."""
    try:
        status = os.stat(target)
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, tr("It is not an ordinary file"))
    if not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, tr("The file is read-only"))
    return status


def _copy_access(old: os.stat_result, path: str) -> None:
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(path, old.st_uid, old.st_gid)
    with suppress(PermissionError):  # FAT and some network shares have no modes
        os.chmod(path, stat.S_IMODE(old.st_mode))
