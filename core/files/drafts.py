"""The temporary file that a save writes and then renames over the real one.

On Linux a draft has no name until it is complete, so a kill leaves nothing behind. Any draft that does have a name is
locked by its writer, and one that nobody holds is removed by a later save.
"""

import os
import re
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import BinaryIO

from core.files.permissions import copy_permissions
from core.translation import tr

if sys.platform != "win32":
    import fcntl

# A younger draft may be in use though unlocked: its writer has only just made it, or is a release that takes no lock.
STALE_SECONDS = 60

# Windows refuses to replace a file that any program has open, as virus scanners and sync tools briefly do.
_RETRY_PAUSES = (0.025,) * 60 if sys.platform == "win32" else ()

_NAME = re.compile(r"\.floe-[0-9a-f]{12}\.tmp")


def write_and_rename(target: str, old: os.stat_result | None, chunks: Iterable[bytes]) -> None:
    """`old` is the status of the file to replace, if there is one."""
    folder = os.path.dirname(target)
    draft = os.path.join(folder, f".floe-{os.urandom(6).hex()}.tmp")
    # Private until it has the old file's permissions. The mode also masks what a folder's default ACL would grant.
    mode = 0o600 if old else 0o666

    def fill(file: BinaryIO, contents: Iterable[bytes]) -> None:
        _lock(file)
        if old:
            copy_permissions(target, old, file.fileno())
        file.writelines(contents)
        file.flush()
        os.fsync(file.fileno())

    def write_named(contents: Iterable[bytes]) -> None:
        with open(draft, "xb", opener=lambda path, flags: os.open(path, flags, mode)) as file:
            fill(file, contents)
            if sys.platform == "win32":
                file.close()  # Windows cannot rename an open file; elsewhere, closing would give up the lock
            replace(draft, target)

    try:
        unnamed = _open_unnamed(folder, mode)
        if unnamed is None:
            write_named(chunks)
            return
        with unnamed:
            fill(unnamed, chunks)
            if _give_name(unnamed, draft):
                os.replace(draft, target)
            else:
                unnamed.seek(0)
                write_named(unnamed)
    finally:
        with suppress(OSError):
            os.unlink(draft)


def replace(source: str, target: str) -> None:
    """os.replace, tried again for a moment while another program is in the way."""
    for pause in _RETRY_PAUSES:
        with suppress(PermissionError):
            return os.replace(source, target)
        time.sleep(pause)
    try:
        return os.replace(source, target)
    except PermissionError as error:
        if not _RETRY_PAUSES:
            raise
        cause = (error.strerror or "").rstrip(".")
        raise OSError(error.errno, tr("{cause}. Another program may have the file open", cause=cause)) from None


def remove_stale(folder: str) -> None:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if _NAME.fullmatch(entry.name):
                with suppress(OSError):
                    if _is_stale(entry):
                        os.unlink(entry.path)


def _is_stale(entry: os.DirEntry[str]) -> bool:
    if not entry.is_file(follow_symlinks=False) or time.time() - entry.stat().st_mtime < STALE_SECONDS:
        return False
    if sys.platform != "win32":  # Windows itself refuses to remove a file that is open
        with open(entry.path, "rb") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except OSError as error:
                return not isinstance(error, BlockingIOError)  # on a file system with no locks, age alone decides
    return True


def _lock(file: BinaryIO) -> None:
    if sys.platform != "win32":
        with suppress(OSError):  # some network shares have no locks
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _open_unnamed(folder: str, mode: int) -> BinaryIO | None:
    """None where the system or the file system has no unnamed files."""
    if hasattr(os, "O_TMPFILE"):
        with suppress(OSError):
            return open(os.open(folder, os.O_TMPFILE | os.O_RDWR, mode), "r+b")
    return None


def _give_name(file: BinaryIO, path: str) -> bool:
    """False where that cannot be done, as without /proc."""
    try:
        # Python follows the link in /proc only when given a src_dir_fd, which an absolute path then ignores.
        os.link(f"/proc/self/fd/{file.fileno()}", path, src_dir_fd=file.fileno())
    except OSError:
        return False
    return True
