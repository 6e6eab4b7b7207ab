"""Reads files up to a limit, and writes them so that a failure never leaves half a file.

A "draft" is the temporary file that is written first, and then renamed over the real one.
"""

import os
import re
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from core.errors import FileError
from core.translation import make_printable, tr

_MEBIBYTE = 1 << 20
MOST_BYTES = 64 * _MEBIBYTE
STALE_SECONDS = 60  # A draft that changed more recently may belong to a save under way.

_DRAFT_NAME = r"\.floe-[0-9a-f]{12}\.tmp"
_PRIVATE_MODE = 0o600
_DEFAULT_MODE = 0o666
_REPLACE_ATTEMPTS = 60
_SECONDS_BETWEEN_ATTEMPTS = 0.025

# Linux stores an access control list as a header and then entries, each with a tag, its rwx bits and an id.
_ACL_ATTRIBUTE = "system.posix_acl_access"
_ACL_HEADER_SIZE = 4
_ACL_ENTRY_SIZE = 8
_ACL_PERMISSIONS_OFFSET = 2
_ACL_TAG_OWNING_GROUP = 0x04
_ACL_TAG_OTHERS = 0x20

Stamp = tuple[int, int]  # A file's size and its time of change together show whether it has changed.


@contextmanager
def _os_errors_as_file_errors() -> Iterator[None]:
    """Turn an OSError in the block into a FileError whose message is the system's reason, as a sentence."""
    try:
        yield
    except OSError as error:
        cause = str(error.strerror or error)
        raise FileError(cause.rstrip(".") + ".") from None


def stamp_of(path: str) -> Stamp | None:
    """Return a file's size and its time of change in nanoseconds, or None if the file cannot be reached."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


def check_file_size(length: int, limit: int | None = MOST_BYTES) -> None:
    """Raise FileError if `length` bytes are more than the limit. None means no limit."""
    if limit is not None and length > limit:
        raise FileError(tr("It is larger than the limit of {limit:g} MiB.", limit=limit / _MEBIBYTE))


def read_stream(stream: BinaryIO, limit: int | None = MOST_BYTES) -> bytes:
    """Return the rest of a stream. Raise FileError if reading fails, or if there are more than `limit` bytes."""
    with _os_errors_as_file_errors():
        data = stream.read(-1 if limit is None else limit + 1)
    check_file_size(len(data), limit)
    return data


def read_file(path: str, limit: int | None = MOST_BYTES) -> bytes:
    """Return a file's contents. Raise FileError if reading fails, or if there are more than `limit` bytes."""
    with _os_errors_as_file_errors(), open(path, "rb") as file:
        return read_stream(file, limit)


def make_folder(path: str) -> None:
    """Make a folder and its parents, unless they exist. Raise FileError if that fails."""
    try:
        os.makedirs(path, exist_ok=True)
    except OSError as error:
        raise FileError(
            tr("{path} cannot be made: {cause}.", path=make_printable(path), cause=error.strerror)
        ) from None


def write_file(path: str, chunks: Iterable[bytes]) -> None:
    """Write the chunks to a draft and rename it over the file, following a symlink.

    Raise FileError if that fails, and leave the old file as it was.
    """
    target = os.path.realpath(path)
    folder = os.path.dirname(target)
    target_exists = os.path.lexists(target)
    if target_exists:
        _check_may_replace(target)
    remove_stale_drafts(folder)  # This comes first, as they may hold the space that this save needs.
    draft = os.path.join(folder, f".floe-{os.urandom(6).hex()}.tmp")
    try:
        with _os_errors_as_file_errors():
            _write_draft(draft, chunks, permissions_from=target if target_exists else None)
            _replace(draft, target)
    finally:
        with suppress(OSError):
            os.unlink(draft)


def _check_may_replace(target: str) -> None:
    """Raise FileError unless the target is an ordinary file that the user may write."""
    if not os.path.isfile(target):
        raise FileError(tr("It is not an ordinary file."))
    if not os.access(target, os.W_OK):  # A rename would replace it all the same.
        raise FileError(tr("The file is read-only."))


def _write_draft(draft: str, chunks: Iterable[bytes], permissions_from: str | None) -> None:
    """Create the draft and write it through to the disk, with another file's permissions or else the default ones."""
    # The draft stays private until it has the old file's permissions.
    mode = _PRIVATE_MODE if permissions_from else _DEFAULT_MODE
    with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        if permissions_from and sys.platform != "win32":  # On Windows the only mode is read-only.
            _copy_permissions(permissions_from, draft)
        file.writelines(chunks)
        file.flush()
        os.fsync(file.fileno())


def remove_stale_drafts(folder: str) -> None:
    """Remove the drafts that killed saves left in a folder, and ignore any failure."""
    try:
        names = os.listdir(folder)
    except OSError:
        return
    for name in filter(re.compile(_DRAFT_NAME).fullmatch, names):
        draft = os.path.join(folder, name)
        with suppress(OSError):
            if time.time() - os.path.getmtime(draft) > STALE_SECONDS:
                os.unlink(draft)


def _replace(draft: str, target: str) -> None:
    """Rename the draft over the target. On Windows keep trying for a moment, and then raise FileError."""
    if sys.platform != "win32":
        os.replace(draft, target)
        return
    # Windows refuses while any program has the file open, as virus scanners and sync tools briefly do.
    for _ in range(_REPLACE_ATTEMPTS):
        try:
            os.replace(draft, target)
        except PermissionError:
            time.sleep(_SECONDS_BETWEEN_ATTEMPTS)
        else:
            return
    raise FileError(tr("Access is denied. Another program may have the file open."))


def _copy_permissions(target: str, draft: str) -> None:
    """Give the draft the target's owner, mode and attributes as far as is allowed, and never wider access.

    Raise FileError if the target's access control list cannot be copied.
    """
    import shutil  # This is kept off the start-up of `solve`.

    target_status = os.stat(target)
    target_acl = _acl_of(target)
    with suppress(OSError):  # A user who may not give a file away can often still set its group.
        shutil.chown(draft, group=target_status.st_gid)
        shutil.chown(draft, user=target_status.st_uid)
    if sys.platform == "linux" and _acl_of(draft):
        os.removexattr(draft, _ACL_ATTRIBUTE)  # It came from the folder's default.
    with suppress(OSError):  # FAT and some network shares have no modes.
        shutil.copystat(target, draft)
        os.utime(draft)  # With the old file's time, the draft would look stale.
    if _acl_of(draft) != target_acl:  # The mode alone could grant more than the ACL did.
        raise FileError(tr("Its access control list cannot be kept."))
    if os.stat(draft).st_gid != target_status.st_gid:
        _restrict_group_and_others(draft, target_status.st_mode, target_acl)


def _restrict_group_and_others(draft: str, old_mode: int, old_acl: bytes) -> None:
    """Narrow the access to a draft that could not keep the old file's group.

    With another group, people move between "group" and "others", and nobody may gain by that.
    """
    if sys.platform == "linux" and old_acl:
        os.setxattr(draft, _ACL_ATTRIBUTE, _acl_denying_group_and_others(old_acl))
        return
    owner_bits = old_mode & 0o700
    group_rwx = (old_mode >> 3) & 0o7
    others_rwx = old_mode & 0o7
    common_rwx = group_rwx & others_rwx
    os.chmod(draft, owner_bits | (common_rwx << 3) | common_rwx)


def _acl_denying_group_and_others(acl: bytes) -> bytearray:
    """Return a copy of an access control list in which the owning group and others have no permissions."""
    restricted = bytearray(acl)
    for entry in range(_ACL_HEADER_SIZE, len(acl), _ACL_ENTRY_SIZE):
        if acl[entry] in (_ACL_TAG_OWNING_GROUP, _ACL_TAG_OTHERS):
            restricted[entry + _ACL_PERMISSIONS_OFFSET] = 0
    return restricted


def _acl_of(path: str) -> bytes:
    """Return a file's access control list as Linux stores it. It is empty if the file or its system has none."""
    if sys.platform == "linux":
        with suppress(OSError):
            return os.getxattr(path, _ACL_ATTRIBUTE)
    return b""
