"""Bounded reads, and saves that keep the old file and its permissions safe."""

import errno
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from core.errors import FileError
from core.files.disk import MOST_BYTES, STALE_SECONDS, make_folder, read_file, remove_stale_drafts, write_file
from tests.support.paths import ROOT

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")
needs_acl = pytest.mark.skipif(not shutil.which("setfacl"), reason="needs the acl package")
root_only = pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="needs to act as two users")

NOBODY = 65534


@contextmanager
def ordinary_user(groups=()):
    """Act as a user in the given groups for a while, if the tests run as root, which may write anywhere."""
    if os.geteuid() != 0:
        yield
        return
    old_group = os.getegid()
    old_groups = os.getgroups()
    os.setgroups(groups)
    os.setegid(NOBODY)
    os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)
        os.setegid(old_group)
        os.setgroups(old_groups)


@pytest.fixture
def target():
    """Yield the path of a file that holds "old", in a folder that any user can reach and write to."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o777)
        Path(folder, "game.floe").write_text("old")
        yield Path(folder, "game.floe")


def failing_with(code):
    """Return a function that raises the OSError with this code."""

    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail


def set_acl(path, *arguments):
    subprocess.run(["setfacl", *arguments, path], check=True)


def acl_of(path):
    return subprocess.check_output(["getfacl", "-cnpE", path], text=True).split()


def make_stale(path):
    long_ago = time.time() - 2 * STALE_SECONDS
    os.utime(path, (long_ago, long_ago))


@contextmanager
def save_under_way(target):
    """Hold another process halfway through a save to the target, and kill that process at the end."""
    script = """
import sys
from core.files.disk import write_file
def chunks():
    yield b"half"
    print(flush=True)
    sys.stdin.read()
write_file(sys.argv[1], chunks())
"""
    command = [sys.executable, "-c", script, target]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline()
            yield
        finally:
            process.kill()


@posix_only
def test_a_save_follows_a_symlink_and_keeps_permissions(tmp_path):
    target = tmp_path / "real.floe"
    link = tmp_path / "link.floe"
    target.write_text("old")
    target.chmod(0o640)
    link.symlink_to(target)
    write_file(str(link), [b"new"])
    assert link.is_symlink()
    assert target.read_text() == "new"
    assert target.stat().st_mode & 0o777 == 0o640


def test_a_full_disk_keeps_the_old_file(tmp_path):
    def chunks():
        yield b"half"
        raise OSError(errno.ENOSPC, "No space left on device")

    target = tmp_path / "game.floe"
    target.write_text("old")
    with pytest.raises(FileError, match="No space"):
        write_file(str(target), chunks())
    assert target.read_text() == "old"
    assert os.listdir(tmp_path) == ["game.floe"]


def test_a_vanished_folder_says_so(tmp_path):
    with pytest.raises(FileError, match="No such file"):
        write_file(str(tmp_path / "gone" / "game.floe"), [b"new"])


@posix_only
@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o777, 0o444), (0o555, 0o666)])
def test_a_read_only_file_or_folder_is_left_alone(target, folder_mode, file_mode):
    target.chmod(file_mode)
    target.parent.chmod(folder_mode)
    with ordinary_user(), pytest.raises(FileError, match=r"read-only|Permission denied"):
        write_file(str(target), [b"new"])
    assert target.read_text() == "old"


def test_a_file_over_the_limit_is_refused_unless_there_is_none(tmp_path):
    with open(tmp_path / "big", "wb") as file:
        file.truncate(MOST_BYTES + 2)
    with pytest.raises(FileError, match="64 MiB"):
        read_file(str(tmp_path / "big"))
    assert len(read_file(str(tmp_path / "big"), limit=None)) == MOST_BYTES + 2


@needs_acl
def test_a_save_keeps_the_acl_and_extended_attributes(target):
    set_acl(target, "--set", "u::rw,u:1234:rw,g::-,o::-")
    os.setxattr(target, "user.lesson", b"3")
    before = acl_of(target)
    write_file(str(target), [b"new\n", b"text"])
    assert acl_of(target) == before
    assert os.getxattr(target, "user.lesson") == b"3"
    assert target.read_text() == "new\ntext"
    assert os.listdir(target.parent) == [target.name]


@needs_acl
def test_a_save_that_cannot_keep_the_acl_fails(target, monkeypatch):
    set_acl(target, "-m", "u:1234:rw")
    monkeypatch.setattr(os, "setxattr", failing_with(errno.EINVAL))
    with pytest.raises(FileError):
        write_file(str(target), [b"new"])
    assert target.read_text() == "old"


@needs_acl
def test_a_folders_default_acl_reaches_only_new_files(target):
    target.chmod(0o640)
    set_acl(target.parent, "-dm", "u:1234:rw")
    write_file(str(target), [b"new"])
    write_file(str(target.with_name("new.floe")), [b"new"])
    assert acl_of(target) == ["user::rw-", "group::r--", "other::---"]
    assert {"user:1234:rw-", "mask::rw-"} <= set(acl_of(target.with_name("new.floe")))


@needs_acl
def test_a_draft_is_private_until_it_has_the_old_owner_and_acl(target, monkeypatch):
    target.chmod(0o640)
    set_acl(target.parent, "-dm", "u:1234:rw,o::r")
    bits_of_group_and_others = []

    def spy_on(real):
        def spy(draft, *arguments):
            bits_of_group_and_others.append(os.stat(draft).st_mode & 0o77)
            real(draft, *arguments)

        return spy

    for name in ("chown", "removexattr"):
        monkeypatch.setattr(os, name, spy_on(getattr(os, name)))
    write_file(str(target), [b"new"])
    assert set(bits_of_group_and_others) == {0}


@root_only
def test_root_keeps_the_owner(target):
    os.chown(target, 1234, 4321)
    write_file(str(target), [b"new"])
    assert target.stat().st_uid == 1234
    assert target.stat().st_gid == 4321


@root_only
@pytest.mark.parametrize(
    ("owner", "users_groups", "old_mode", "new_group", "new_mode"),
    [
        (1234, [4321], 0o660, 4321, 0o660),
        (NOBODY, [], 0o660, NOBODY, 0o600),
        (NOBODY, [], 0o664, NOBODY, 0o644),
        (NOBODY, [], 0o604, NOBODY, 0o600),
    ],
)
def test_a_group_that_cannot_be_kept_gives_nobody_more(target, owner, users_groups, old_mode, new_group, new_mode):
    os.chown(target, owner, 4321)
    target.chmod(old_mode)
    with ordinary_user(users_groups):
        write_file(str(target), [b"new"])
    assert target.stat().st_gid == new_group
    assert target.stat().st_mode & 0o777 == new_mode


@root_only
@needs_acl
@pytest.mark.parametrize("old_entries", ["g::rw,o::-", "g::-,o::r", "g::r,g:99:-,o::r"])
def test_an_acl_gives_nobody_more_when_the_group_cannot_be_kept(target, old_entries):
    os.chown(target, NOBODY, 4321)
    set_acl(target, "--set", f"u::rw,u:1234:rw,{old_entries}")
    with ordinary_user():
        write_file(str(target), [b"new"])
    assert {"user:1234:rw-", "mask::rw-", "group::---", "other::---"} <= set(acl_of(target))


def test_a_draft_stays_while_it_is_written_and_goes_with_a_save_after_a_kill(target):
    make_stale(target)
    with save_under_way(target):
        (draft,) = target.parent.glob(".floe-*.tmp")
        remove_stale_drafts(str(target.parent))
    assert draft.exists()
    assert target.read_text() == "old"
    make_stale(draft)
    write_file(str(target), [b"new"])
    assert os.listdir(target.parent) == [target.name]


@posix_only
def test_a_pipe_is_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(FileError, match="not an ordinary file"):
        write_file(str(tmp_path / "pipe"), [b"new"])


def test_a_sweep_spares_young_drafts_and_other_files(tmp_path):
    young = tmp_path / ".floe-0123456789ab.tmp"
    other = tmp_path / ".floe-notes.tmp"
    young.touch()
    other.touch()
    make_stale(other)
    remove_stale_drafts(str(tmp_path))
    remove_stale_drafts(str(tmp_path / "missing"))
    assert set(tmp_path.iterdir()) == {young, other}


def test_making_a_folder_makes_its_parents_and_may_be_repeated(tmp_path):
    for _ in range(2):
        make_folder(str(tmp_path / "a" / "b"))
    assert (tmp_path / "a" / "b").is_dir()


@posix_only
def test_a_folder_that_cannot_be_made_says_why(target):
    with pytest.raises(FileError, match=r"game\.floe/a/b cannot be made: Not a directory"):
        make_folder(str(target / "a" / "b"))
    target.parent.chmod(0o555)
    with ordinary_user(), pytest.raises(FileError, match=f"{target.parent.name}/a/b cannot be made: Permission"):
        make_folder(str(target.parent / "a" / "b"))
