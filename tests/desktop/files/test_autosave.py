"""Work outlives a kill, a log-out and a full disk."""

import os
import socket
import time
from contextlib import suppress
from pathlib import Path

import pytest
from PySide6.QtCore import QLockFile

from core.errors import FileError
from core.files.disk import write_file
from desktop.files import autosaver
from desktop.storage import slots
from tests.support.window.events import wait_until
from tests.support.window.examples import CARDS_ROW, PENGUINS_ROW
from tests.support.window.steps import edit_and_accept
from tests.support.window.stored import read_json


def wait_for_autosave(user, text):
    path = Path(user.bench.autosaver.slot.path(user.controller.game.id))

    def is_there():
        time.sleep(0.02)  # On Windows, a file that is read without a rest cannot be replaced.
        with suppress(FileNotFoundError, PermissionError):  # Windows refuses a read in the middle of a rename
            return text in path.read_text()

    wait_until(is_there)


@pytest.fixture
def disk(monkeypatch):
    """Return the autosave's disk, which a test can fill and free by setting `is_full`."""

    class Disk:
        is_full = False

    def write(path, chunks):
        if Disk.is_full:
            raise FileError("No space left on device.")
        write_file(path, chunks)

    monkeypatch.setattr(slots, "write_file", write)
    return Disk


def move_on_a_full_disk(user, disk):
    wait_until(lambda: user.bench.autosaver.is_up_to_date)
    disk.is_full = True
    user.click(3)
    wait_until(lambda: "Autosave is failing" in user.notice)


@pytest.mark.parametrize("with_file", [False, True])
def test_after_a_kill_the_game_is_back_unsaved_and_tied_to_its_file(launch, with_file):
    user = launch(game="cards")
    user.click(1)
    path = user.start("fish", PENGUINS_ROW)
    original = path.read_text()
    user.click(2)
    user.click(5)
    user.press("PgUp")
    wait_for_autosave(user, '"cursor"')
    user.kill()
    assert path.read_text() == original
    user = launch(path if with_file else None)
    assert user.moves == ["@2"]
    assert user.window.isWindowModified()
    assert user.notice == ""
    assert user.bench.controllers["cards"].history.document.record.main.moves == ["L"]
    user.press("Ctrl+S")
    assert read_json(path)["moves"] == ["@2", "@5"]


def test_a_large_autosave_comes_back_off_the_windows_thread(launch):
    user = launch()
    user.start("cards", list(range(50_000)))
    user.click(1)
    wait_for_autosave(user, '"L"')
    user.kill()
    user = launch()
    user.press("Space")
    user.settle()
    assert len(user.scene.board.deal) == 50_000
    assert len(user.moves) == 2


def test_two_windows_keep_their_own_autosaves(launch):
    users = [launch(), launch()]
    for tile, user in enumerate(users, 1):
        user.click(tile)
        wait_for_autosave(user, f"@{tile}")
    for user in users:
        user.kill()
    assert sorted([launch().moves, launch().moves]) == [["@1"], ["@2"]]


def test_launching_with_another_file_keeps_the_unsaved_game_for_later(launch):
    user = launch()
    user.click(3)
    wait_for_autosave(user, "@3")
    user.kill()
    other = launch(user.write("5 6 7 8", "other.txt"))
    assert len(other.scene.board.deal) == 4
    other.press("Ctrl+Q")
    assert launch().moves == ["@3"]


def test_a_game_discarded_on_a_full_disk_does_not_come_back(launch, monkeypatch):
    def fail(*_):
        raise FileError("No space left on device.")

    user = launch()
    user.click(3)
    wait_for_autosave(user, "@3")
    with monkeypatch.context() as patch:
        patch.setattr(slots, "write_file", fail)
        user.will("Don’t")
        user.press("Ctrl+Q")
    assert launch().moves == []


@pytest.mark.parametrize(
    "damage", [b"", b"\x00\xff" * 9, b"[]\n{}", b'{"source": 1, "path": 2, "stamp": 3, "unsaved": 4}\n']
)
def test_damaged_autosaves_and_settings_do_not_stop_the_launch(launch, tmp_path, damage):
    contents_by_name = {
        "data/autosave/old/fish.autosave": damage,
        "data/autosave/old/view": damage,
        "settings/floe/floe.ini": damage + b"\n[General]\ngeometry=7\nrecent=@Invalid()\ntheme=1,2",
    }
    for name, contents in contents_by_name.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(contents)
    user = launch()
    assert "could not be restored" in user.notice
    assert [path.read_bytes() for path in tmp_path.glob("data/damaged-*.autosave")] == [damage]
    user.click(1)
    assert user.moves == ["@1"]


def test_a_failing_autosave_is_reported(launch, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    user = launch()
    user.click(1)
    wait_until(lambda: "Autosave is failing" in user.notice)
    assert user.moves == ["@1"]


def test_word_of_other_unsaved_work_has_the_status_bar_to_itself(launch):
    user = launch()
    user.make("@1")
    user.bench.shut_down()
    user.kill()
    status = launch(user.write({"game": "fish", "row": [1, 2, 3, 4]})).bench.status
    assert status.summary.text().startswith("Other unsaved work")
    assert status.currentMessage() == ""


@pytest.mark.parametrize(("answer", "moves"), [("Cancel", ["@5"]), ("Don’t save", ["@3"])])
def test_work_that_an_earlier_window_left_is_listed_and_moves_here(launch, answer, moves):
    def listed():
        user.bench.menus.recent.aboutToShow.emit()
        return [action for action in user.bench.menus.recent.actions() if "Unsaved: Penguins" in action.text()]

    first = launch()
    user = launch()
    first.click(3)
    user.click(5)
    wait_for_autosave(first, "@3")
    wait_for_autosave(user, "@5")
    assert listed() == []
    first.window.close()
    user.will(answer)
    listed()[0].trigger()
    assert user.moves == moves
    assert len(listed()) == (1 if answer == "Cancel" else 0)
    user.kill()
    assert moves in (launch().moves, launch().moves)


def test_an_autosave_that_failed_is_written_at_a_log_out(launch, disk):
    user = launch()
    move_on_a_full_disk(user, disk)
    disk.is_full = False
    user.bench.shut_down()
    assert launch().moves == ["@3"]


def test_an_autosave_that_failed_is_tried_again_by_itself(launch, disk, monkeypatch):
    monkeypatch.setattr(autosaver, "RETRY_MS", 5)
    user = launch()
    move_on_a_full_disk(user, disk)
    disk.is_full = False
    wait_until(lambda: user.notice == "")
    assert not user.bench.status.warning.isVisible()
    user.kill()
    assert launch().moves == ["@3"]


def test_the_warning_of_a_failing_autosave_stays_while_a_comment_is_typed(launch, disk):
    user = launch()
    move_on_a_full_disk(user, disk)
    user.press("Ctrl+K")
    user.type("note")
    assert user.bench.status.warning.isVisible()
    user.press("Return")
    assert "Autosave is failing" in user.notice


@pytest.mark.parametrize("lock", ["", "1\nfloe\nanother-host\nanother-machine\nanother-boot\n"])
def test_a_lock_that_nobody_holds_does_not_hide_unsaved_work(launch, lock):
    user = launch()
    user.click(3)
    user.bench.shut_down()
    Path(user.bench.autosaver.slot.folder, "lock").write_text(lock)
    assert launch().moves == ["@3"]


def test_unsaved_work_comes_back_where_no_lock_can_be_written(launch, monkeypatch):
    user = launch()
    user.click(3)
    user.bench.shut_down()
    monkeypatch.setattr(QLockFile, "tryLock", lambda *_: False)
    monkeypatch.setattr(QLockFile, "error", lambda _: QLockFile.LockError.UnknownError)
    assert launch().moves == ["@3"]


@pytest.mark.skipif(os.name == "nt", reason="a held lock cannot be rewritten there")
def test_unsaved_work_that_another_computer_holds_is_mentioned(launch):
    user = launch()
    user.click(3)
    wait_until(lambda: user.bench.autosaver.is_up_to_date)
    lock = Path(user.bench.autosaver.slot.folder, "lock")
    lock.write_text(lock.read_text().replace(socket.gethostname(), "elsewhere"))
    assert "could not be restored" in launch().notice


def test_shutting_down_writes_every_version_and_the_draft(launch):
    user = launch()
    user.start("cards", CARDS_ROW)
    user.hold(user.bench.disk)
    user.make("R")
    edit_and_accept(user)
    user.press("Ctrl+E")
    user.type("88")
    user.bench.shut_down()
    user = launch()
    assert user.deal == [88, 1, 2, 7]
    user.choose("Cancel")
    user.press("Ctrl+Z")
    assert user.deal == CARDS_ROW
    assert user.moves == ["R"]
