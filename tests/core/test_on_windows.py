"""What only Windows does. scripts/build-windows runs these under Wine."""

import subprocess
import sys
import threading

import pytest

from core.checking.program import run_program
from core.errors import FileError
from core.files.disk import write_file

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")


def test_a_save_waits_for_a_reader_to_finish(tmp_path):
    path = tmp_path / "game.floe"
    path.write_bytes(b"old")
    with path.open("rb") as reader:
        threading.Timer(0.3, reader.close).start()
        write_file(str(path), [b"new"])
    assert path.read_bytes() == b"new"


def test_a_save_gives_up_on_a_reader_that_stays_and_leaves_the_old_file(tmp_path):
    path = tmp_path / "game.floe"
    path.write_bytes(b"old")
    with path.open("rb"), pytest.raises(FileError, match="Another program may have the file open"):
        write_file(str(path), [b"new"])
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_a_checked_programs_child_is_ended_with_it(tmp_path):
    held = tmp_path / "held"
    child = f"import time; file = open({str(held)!r}, 'w'); print(flush=True); time.sleep(99)"
    parent = f"import subprocess as s, sys; s.Popen([sys.executable, '-c', {child!r}], stdout=s.PIPE).stdout.readline()"
    assert run_program([sys.executable, "-c", parent], "", time_limit=60).exit_status == 0
    write_file(str(held), [b"Windows allows this only once the child has gone"])


def test_letters_that_a_pipes_code_page_lacks_do_not_stop_a_command(tmp_path):
    path = tmp_path / "game.floe"
    path.write_text(
        '{"format": "floe", "version": 1, "game": "cards", "row": [3, 9], "moves": ["L"], "title": "\\u4f01"}'
    )
    review = subprocess.run([sys.executable, "-m", "desktop", "review", path], capture_output=True)
    assert review.returncode == 0
    assert review.stderr == b""
