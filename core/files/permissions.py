"""Gives a draft the owner, mode, ACL and extended attributes of the file that it will replace, and never more."""

import errno
import os
import stat
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_ACL = "system.posix_acl_access"
_ACL_HEADER_BYTES = 4
_ACL_ENTRY = struct.Struct("<HHI")  # a tag, the rwx bits, and a user's or a group's id
_OWNING_GROUP, _NAMED_GROUP, _MASK, _OTHERS = 0x04, 0x08, 0x10, 0x20

_TIED_TO_OLD_CONTENTS = ("security.capability", "security.ima", "security.evm")
_ABSENT = (errno.ENODATA, errno.ENOTSUP) if sys.platform == "linux" else ()
_FORBIDDEN = (errno.EACCES, errno.EPERM, errno.EINVAL)


def copy_permissions(source: str, old: os.stat_result, draft: int) -> None:
    """`draft` is an open file that only its owner can use. Each step is ordered so that it grants nothing early.

    Raises OSError if the ACL cannot be kept, since the mode alone could grant more than the ACL did.
    """
    if sys.platform == "win32":
        return  # its only mode is read-only, and such a file is never replaced
    _copy_attributes(source, draft)
    _copy_owner(old, draft)
    new = os.fstat(draft)
    same_group = new.st_gid == old.st_gid
    mode = stat.S_IMODE(old.st_mode)
    if not same_group or new.st_uid != old.st_uid:
        mode &= ~(stat.S_ISUID | stat.S_ISGID)
    if _copy_acl(source, draft, same_group):
        mode = mode & ~0o777 | os.fstat(draft).st_mode & 0o777  # an ACL sets these bits itself
    elif not same_group:
        mode = _mode_for_another_group(mode)
    with _ignoring(errno.EACCES, errno.EPERM, errno.ENOTSUP):  # FAT and some network shares have no modes
        os.fchmod(draft, mode)


def _copy_owner(old: os.stat_result, draft: int) -> None:
    """One at a time, because a user who may not give a file away can often still set its group."""
    if sys.platform != "win32":
        for user, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.fchown(draft, user, group)


def _copy_attributes(source: str, draft: int) -> None:
    """All but the ACL, and those that this user may not read or set."""
    if sys.platform == "linux":
        with _ignoring(*_ABSENT):
            for name in os.listxattr(source):
                if not name.startswith("system.") and name not in _TIED_TO_OLD_CONTENTS:
                    with _ignoring(*_ABSENT, *_FORBIDDEN):
                        os.setxattr(draft, name, os.getxattr(source, name))


def _copy_acl(source: str, draft: int, same_group: bool) -> bool:
    """Returns whether there is one. If not, the draft loses any that it inherited from its folder."""
    acl = b""
    if sys.platform == "linux":
        with _ignoring(*_ABSENT):
            acl = os.getxattr(source, _ACL)
        if acl:
            os.setxattr(draft, _ACL, acl if same_group else _acl_for_another_group(acl))
        else:
            with _ignoring(*_ABSENT):
                os.removexattr(draft, _ACL)
    return bool(acl)


def _mode_for_another_group(mode: int) -> int:
    """People move between "group" and "others" when the group changes, so both get only what both had: 664 -> 644."""
    common = mode >> 3 & mode & 0o7
    return mode & ~0o77 | common << 3 | common


def _acl_for_another_group(acl: bytes) -> bytes:
    """The same rule for an ACL. The new group's members may also be in a named group, and so get no more than any."""
    entries = list(_ACL_ENTRY.iter_unpack(acl[_ACL_HEADER_BYTES:]))

    def common(*tags: int) -> int:
        allowed = 0o7
        for tag, bits, _ in entries:
            if tag in tags:
                allowed &= bits
        return allowed

    narrowed = {
        _OWNING_GROUP: common(_OWNING_GROUP, _NAMED_GROUP, _OTHERS),
        _OTHERS: common(_OWNING_GROUP, _MASK, _OTHERS),
    }
    packed = (_ACL_ENTRY.pack(tag, narrowed.get(tag, bits), who) for tag, bits, who in entries)
    return acl[:_ACL_HEADER_BYTES] + b"".join(packed)


@contextmanager
def _ignoring(*codes: int) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in codes:
            raise
