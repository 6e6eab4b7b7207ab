import errno
import os
import sys
import tempfile
from pathlib import Path

import pytest

from core.errors import FileError
from core.files.disk import MOST_BYTES, read_file, write_file

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


@posix_only
def test_a_save_follows_a_symlink_and_keeps_permissions(tmp_path):
    target, link = tmp_path / "real.floe", tmp_path / "link.floe"
    target.write_text("old")
    target.chmod(0o640)
    link.symlink_to(target)
    write_file(str(link), [b"new"])
    assert (link.is_symlink(), target.read_text(), target.stat().st_mode & 0o777) == (True, "new", 0o640)


def test_a_full_disk_keeps_the_old_file(tmp_path):
    def chunks():
        yield b"half"
        raise OSError(errno.ENOSPC, "No space left on device")

    target = tmp_path / "game.floe"
    target.write_text("old")
    with pytest.raises(FileError, match="No space"):
        write_file(str(target), chunks())
    assert (target.read_text(), os.listdir(tmp_path)) == ("old", ["game.floe"])


def test_a_vanished_folder_says_so(tmp_path):
    with pytest.raises(FileError, match="No such file"):
        write_file(str(tmp_path / "gone" / "game.floe"), [b"new"])


@posix_only
@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o777, 0o444), (0o555, 0o666)])
def test_a_read_only_file_or_folder_is_left_alone(folder_mode, file_mode):
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder, "game.floe")
        target.write_text("old")
        target.chmod(file_mode)
        os.chmod(folder, folder_mode)
        is_root = os.geteuid() == 0
        if is_root:  # who may write anywhere
            os.setresuid(65534, 65534, 0)
        try:
            with pytest.raises(FileError, match=r"read-only|Permission denied"):
                write_file(str(target), [b"new"])
        finally:
            if is_root:
                os.setresuid(0, 0, 0)
        assert target.read_text() == "old"


def test_a_file_over_the_limit_is_refused(tmp_path):
    with open(tmp_path / "big", "wb") as file:
        file.truncate(MOST_BYTES + 1)
    with pytest.raises(FileError, match="64 MiB"):
        read_file(str(tmp_path / "big"))
