"""Bounded reads, and writes that never leave half a file."""

import os
import re
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from core.errors import FileError
from core.translation import printable, tr

MOST_BYTES = 64 << 20
STALE_SECONDS = 60  # a draft that changed more recently may belong to a save under way

_ACL = "system.posix_acl_access"  # a header of 4 bytes, then 8 for each entry: a tag, its rwx bits and an id
_OWNING_GROUP_AND_OTHERS = (0x04, 0x20)

Stamp = tuple[int, int]  # a file's size and its time of change


@contextmanager
def _as_file_error() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(f"{error.strerror or error}".rstrip(".") + ".") from None


def stamp_of(path: str) -> Stamp | None:
    with suppress(OSError):
        status = os.stat(path)
        return status.st_size, status.st_mtime_ns
    return None


def check_length(length: int, limit: int | None = MOST_BYTES) -> None:
    if limit is not None and length > limit:
        raise FileError(tr("It is larger than the limit of {limit:g} MiB.", limit=limit / (1 << 20)))


def read_stream(stream: BinaryIO, limit: int | None = MOST_BYTES) -> bytes:
    with _as_file_error():
        data = stream.read(-1 if limit is None else limit + 1)
    check_length(len(data), limit)
    return data


def read_file(path: str, limit: int | None = MOST_BYTES) -> bytes:
    with _as_file_error(), open(path, "rb") as file:
        return read_stream(file, limit)


def make_folder(path: str) -> None:
    try:
        os.makedirs(path, exist_ok=True)
    except OSError as error:
        raise FileError(tr("{path} cannot be made: {cause}.", path=printable(path), cause=error.strerror)) from None


def write_file(path: str, chunks: Iterable[bytes]) -> None:
    """Write a draft and rename it over the file, following a symlink. After a failure the old file stands."""
    target = os.path.realpath(path)
    exists, folder = os.path.lexists(target), os.path.dirname(target)
    if exists and not os.path.isfile(target):
        raise FileError(tr("It is not an ordinary file."))
    if exists and not os.access(target, os.W_OK):  # a rename would replace it all the same
        raise FileError(tr("The file is read-only."))
    remove_stale_drafts(folder)  # first, as they may hold the space that this save needs
    draft = os.path.join(folder, f".floe-{os.urandom(6).hex()}.tmp")  # private until it has the old permissions
    try:
        with _as_file_error():
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600 if exists else 0o666)) as file:
                if exists and sys.platform != "win32":  # there the only mode is read-only
                    _copy_permissions(target, draft)
                file.writelines(chunks)
                file.flush()
                os.fsync(file.fileno())
            _replace(draft, target)
    finally:
        with suppress(OSError):
            os.unlink(draft)


def remove_stale_drafts(folder: str) -> None:
    """Remove what killed saves left in the folder. It never fails."""
    with suppress(OSError):
        for name in filter(re.compile(r"\.floe-[0-9a-f]{12}\.tmp").fullmatch, os.listdir(folder)):
            with suppress(OSError):
                if time.time() - os.path.getmtime(os.path.join(folder, name)) > STALE_SECONDS:
                    os.unlink(os.path.join(folder, name))


def _replace(draft: str, target: str) -> None:
    """Windows refuses while any program has the file open, as virus scanners and sync tools briefly do."""
    if sys.platform != "win32":
        return os.replace(draft, target)
    for _ in range(60):
        with suppress(PermissionError):
            return os.replace(draft, target)
        time.sleep(0.025)
    raise FileError(tr("Access is denied. Another program may have the file open."))


def _copy_permissions(target: str, draft: str) -> None:
    import shutil  # kept off the start-up of `solve`

    old, acl = os.stat(target), _acl_of(target)
    with suppress(OSError):  # a user who may not give a file away can often still set its group
        shutil.chown(draft, group=old.st_gid)
        shutil.chown(draft, user=old.st_uid)
    if sys.platform == "linux" and _acl_of(draft):
        os.removexattr(draft, _ACL)  # it came from the folder's default
    with suppress(OSError):  # FAT and some network shares have no modes
        shutil.copystat(target, draft)
        os.utime(draft)  # with the old file's time it would look stale
    if _acl_of(draft) != acl:  # the mode alone could grant more than the ACL did
        raise FileError(tr("Its access control list cannot be kept."))
    # With another group, people move between "group" and "others", and neither may gain by that.
    keeps_group, common = os.stat(draft).st_gid == old.st_gid, old.st_mode >> 3 & old.st_mode & 0o7
    if not keeps_group and acl and sys.platform == "linux":
        for entry in range(4, len(acl), 8):
            acl[entry + 2] = 0 if acl[entry] in _OWNING_GROUP_AND_OTHERS else acl[entry + 2]
        os.setxattr(draft, _ACL, acl)
    elif not keeps_group:
        os.chmod(draft, old.st_mode & 0o700 | common << 3 | common)


def _acl_of(path: str) -> bytearray:
    if sys.platform == "linux":
        with suppress(OSError):  # it has none, or its file system has none
            return bytearray(os.getxattr(path, _ACL))
    return bytearray()
