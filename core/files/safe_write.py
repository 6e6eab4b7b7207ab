"""Replaces a file in one step: a draft is written beside it, and then renamed over it."""

import errno
import os
import shutil
import stat
import struct
import sys
import time
from collections.abc import Iterable
from contextlib import suppress

from core.translation import tr

_WINDOWS_RETRIES = 60
_ACL = "system.posix_acl_access"
_ACL_HEADER_BYTES = 4
_ACL_ENTRY = struct.Struct("<HHI")  # a tag, the rwx bits, and a user's or a group's id
_OWNING_GROUP, _NAMED_GROUP, _OTHERS = 0x04, 0x08, 0x20


def write(target: str, draft: str, chunks: Iterable[bytes]) -> None:
    exists = os.path.lexists(target)
    # A rename would replace even a device or a read-only file.
    if exists and not os.path.isfile(target):
        raise OSError(errno.EINVAL, tr("It is not an ordinary file"))
    if exists and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, tr("The file is read-only"))
    mode = 0o600 if exists else 0o666  # private until it has the old file's permissions
    try:
        with open(draft, "xb", opener=lambda path, flags: os.open(path, flags, mode)) as file:
            if exists:
                _copy_permissions(target, draft)
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, target)
    finally:
        with suppress(OSError):
            os.unlink(draft)


def _replace(draft: str, target: str) -> None:
    """Windows refuses while any program has the file open, as virus scanners and sync tools briefly do."""
    if sys.platform != "win32":
        return os.replace(draft, target)
    for _ in range(_WINDOWS_RETRIES):
        with suppress(PermissionError):
            return os.replace(draft, target)
        time.sleep(0.025)
    raise OSError(errno.EACCES, tr("Access is denied. Another program may have the file open"))


def _copy_permissions(target: str, draft: str) -> None:
    if sys.platform == "win32":
        return  # its only mode is read-only, and such a file is never replaced
    old, acl = os.stat(target), _acl_of(target)
    with suppress(OSError):  # a user who may not give a file away can often still set its group
        os.chown(draft, -1, old.st_gid)
        os.chown(draft, old.st_uid, -1)
    if sys.platform == "linux" and _acl_of(draft):
        os.removexattr(draft, _ACL)  # it came from the folder's default
    with suppress(OSError):  # FAT and some network shares have no modes
        shutil.copystat(target, draft)
        os.utime(draft)  # with the old file's time it would look stale
    if _acl_of(draft) != acl:  # the mode alone could grant more than the ACL did
        raise OSError(errno.EPERM, tr("The file's access control list cannot be kept"))
    if os.stat(draft).st_gid != old.st_gid:
        _narrow(draft, stat.S_IMODE(old.st_mode), acl)


def _narrow(draft: str, mode: int, acl: bytes) -> None:
    """With a new group, people move between "group" and "others". So both get only what both had: 664 becomes 644."""
    common = mode >> 3 & mode & 0o7
    if sys.platform == "linux" and acl:
        entries = list(_ACL_ENTRY.iter_unpack(acl[_ACL_HEADER_BYTES:]))
        for tag, bits, _ in entries:
            if tag in (_OWNING_GROUP, _NAMED_GROUP):
                common &= bits
        narrowed = [(tag, common if tag in (_OWNING_GROUP, _OTHERS) else bits, who) for tag, bits, who in entries]
        os.setxattr(draft, _ACL, acl[:_ACL_HEADER_BYTES] + b"".join(_ACL_ENTRY.pack(*entry) for entry in narrowed))
    else:
        os.chmod(draft, mode & 0o700 | common << 3 | common)


def _acl_of(path: str) -> bytes:
    if sys.platform == "linux":
        with suppress(OSError):  # it has none, or its file system has none
            return os.getxattr(path, _ACL)
    return b""
