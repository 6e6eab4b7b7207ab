"""Work outlives a kill, damaged files and our own bugs."""

import json
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from core.errors import FileError
from core.files.disk import write_file
from desktop.files import autosaver
from desktop.startup import crashes
from desktop.storage import slots
from tests.desktop.user import wait_until
from tests.support.paths import SAMPLES

ROW = [1, 3, 2, 2, 3, 2, 1]


def autosaved(user, text):
    path = Path(user.bench.autosaver.slot.path(user.controller.game.id))

    def is_there():
        time.sleep(0.02)  # on Windows, a file that is read without a rest cannot be replaced
        with suppress(FileNotFoundError, PermissionError):  # Windows refuses a read in the middle of a rename
            return text in path.read_text()

    wait_until(is_there)


@pytest.mark.parametrize("with_file", [False, True])
def test_after_a_kill_the_game_is_back_unsaved_and_tied_to_its_file(launch, with_file):
    user = launch(game="cards")
    user.click(1)
    path = user.start("fish", ROW)
    original = path.read_text()
    user.click(2)
    user.click(5)
    user.press("PgUp")
    autosaved(user, '"cursor"')
    user.kill()
    assert path.read_text() == original
    user = launch(path if with_file else None)
    assert (user.moves, user.window.isWindowModified(), user.notice) == (["@2"], True, "")
    assert user.bench.controllers["cards"].history.document.record.main.moves == ["L"]
    user.press("Ctrl+S")
    assert json.loads(path.read_text())["moves"] == ["@2", "@5"]


def test_a_large_autosave_comes_back_off_the_windows_thread(launch):
    user = launch()
    user.start("cards", list(range(50_000)))
    user.click(1)
    autosaved(user, '"L"')
    user.kill()
    user = launch()
    user.press("Space")
    user.settle()
    assert (len(user.scene.board.deal), len(user.moves)) == (50_000, 2)


def test_two_windows_keep_their_own_autosaves(launch):
    users = [launch(), launch()]
    for tile, user in enumerate(users, 1):
        user.click(tile)
        autosaved(user, f"@{tile}")
    for user in users:
        user.kill()
    assert sorted([launch().moves, launch().moves]) == [["@1"], ["@2"]]


def test_launching_with_another_file_keeps_the_unsaved_game_for_later(launch):
    user = launch()
    user.click(3)
    autosaved(user, "@3")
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
    autosaved(user, "@3")
    with monkeypatch.context() as patch:
        patch.setattr(slots, "write_file", fail)
        user.will("Don’t")
        user.press("Ctrl+Q")
    assert launch().moves == []


@pytest.mark.parametrize(
    "damage", [b"", b"\x00\xff" * 9, b"[]\n{}", b'{"source": 1, "path": 2, "stamp": 3, "unsaved": 4}\n']
)
def test_damaged_autosaves_and_settings_do_not_stop_the_launch(launch, tmp_path, damage):
    for name in ("data/autosave/old/fish.autosave", "data/autosave/old/view", "settings/floe/floe.ini"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(
            damage + b"\n[General]\ngeometry=7\nrecent=@Invalid()\ntheme=1,2" * name.endswith("ini")
        )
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


def test_released_autosaves_and_settings_open_whole(launch, tmp_path):
    for sample, place in (
        ("version-1.autosave", "data/autosave/a/cards.autosave"),
        ("version-1.ini", "settings/floe/floe.ini"),
    ):
        (tmp_path / place).parent.mkdir(parents=True)
        shutil.copy(SAMPLES / sample, tmp_path / place)
    user = launch(game="cards")
    preferences = user.window.preferences
    assert (user.moves, user.document.file.path, user.controller.has_unsaved_work) == (["R"], "/lessons/one.floe", True)
    assert (preferences.theme, preferences.recent_files) == ("dark", ["/lessons/one.floe", "/lessons/two.txt"])
    assert [preferences.is_on(name) for name in ("answers", "owners", "animations")] == [False, True, False]
    user.press("Ctrl+U")
    assert user.page.result.heading.text() == "PUZZLE 2 OF 60"


def test_an_unexpected_exception_is_logged_and_shown_and_the_game_survives(user, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    crashes.report_to(user.bench.alarm)
    user.click(1)
    with monkeypatch.context() as patch:
        patch.setattr("core.files.position_line.write", lambda *_: 1 / 0)
        user.press("Ctrl+C")
    assert "ZeroDivisionError" in user.notice
    assert "Traceback" in (tmp_path / "data" / "errors.log").read_text()
    user.click(2)
    assert user.moves == ["@1", "@2"]


def test_a_released_finished_game_is_listed_and_opens(launch, tmp_path):
    (sample,) = SAMPLES.glob("*.a1b2_cards_*.floe")
    (tmp_path / "data/games").mkdir(parents=True)
    shutil.copy(sample, tmp_path / "data/games")
    user = launch(game="cards")
    user.will("Open")
    user.bench.menus.actions["games"].trigger()
    assert (user.moves, user.page.result.advice.text()) == (list("RLLL"), "You beat Strong. So far: 1 won, 0 lost.")


def test_an_autosave_of_version_2_opens_whole(launch, tmp_path):
    (tmp_path / "data/autosave/a").mkdir(parents=True)
    shutil.copy(SAMPLES / "version-2.autosave", tmp_path / "data/autosave/a/cards.autosave")
    user = launch(game="cards")
    assert list(user.scene.board.deal.values) == [88, 1]
    user.choose("Cancel")
    assert (list(user.scene.board.deal.values), user.document.unsaved) == ([9, 1], True)
    user.press("Ctrl+Z")
    assert (user.moves, user.document.file.path) == (["R"], "/lessons/one.floe")


def test_word_of_other_unsaved_work_has_the_status_bar_to_itself(launch):
    user = launch()
    user.make("@1")
    user.bench.shut_down()
    user.kill()
    status = launch(user.write({"game": "fish", "row": [1, 2, 3, 4]})).bench.status
    assert (status.summary.text()[:18], status.currentMessage()) == ("Other unsaved work", "")


@pytest.mark.parametrize(("answer", "moves"), [("Cancel", ["@5"]), ("Don’t save", ["@3"])])
def test_work_that_an_earlier_window_left_is_listed_and_moves_here(launch, answer, moves):
    def listed():
        user.bench.menus.recent.aboutToShow.emit()
        return [action for action in user.bench.menus.recent.actions() if "Unsaved: Penguins" in action.text()]

    first, user = launch(), launch()
    first.click(3)
    user.click(5)
    autosaved(first, "@3")
    assert listed() == []
    first.window.close()
    user.will(answer)
    listed()[0].trigger()
    assert (user.moves, len(listed())) == (moves, answer == "Cancel")
    user.kill()
    assert moves in (launch().moves, launch().moves)


@pytest.fixture
def disk(monkeypatch):
    """A disk for the autosave, which a test can fill and free."""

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


SOUND_SETTINGS = "[General]\ntheme=dark\nwelcomed=true\n\n[solved]\ncards=5bd6172e, 0a1b2c3d\n"


@pytest.mark.parametrize(
    ("damaged", "marks"),
    [
        (b"", set()),
        (b"\0" * 80, set()),
        (b"not settings at all\n", set()),
        (SOUND_SETTINGS.encode("utf-16"), set()),
        (SOUND_SETTINGS[:-4].encode(), {"5bd6172e"}),
        (SOUND_SETTINGS.replace("[solved]", "[solved").encode(), {"5bd6172e", "0a1b2c3d"}),
        (SOUND_SETTINGS.encode() + b"\xff\xfe\x01", {"5bd6172e", "0a1b2c3d"}),
    ],
)
def test_damaged_settings_are_put_aside_and_what_can_be_read_is_kept(launch, tmp_path, damaged, marks):
    (settings := tmp_path / "settings/floe/floe.ini").parent.mkdir(parents=True)
    settings.write_bytes(damaged)
    user = launch()
    (kept,) = tmp_path.glob("data/damaged-*-floe.ini")
    assert kept.read_bytes() == damaged
    assert kept.name in user.notice
    assert set(user.window.preferences.marks("cards")) == marks
    user.bench.shut_down()
    assert launch().notice == ""


def test_settings_that_are_damaged_while_floe_runs_lose_nothing(user, tmp_path):
    user.window.preferences.add_mark("cards", "5bd6172e", is_clean=True)
    (tmp_path / "settings/floe/floe.ini").write_bytes(b"\0" * 80)
    user.press("Ctrl+Shift+W")
    assert "settings file was damaged" in user.notice
    assert "5bd6172e" in (tmp_path / "settings/floe/floe.ini").read_text()


def test_whatever_floe_stores_in_its_settings_is_sound(launch):
    user = launch()
    user.new_game("human", "human", names=["é[=\\;", "#\x01\n한"])
    user.open("5 6 7 8", "a, [b]=c.txt")
    user.window.preferences.add_slip("cards", "12345678")
    user.window.preferences.add_mark("cards", "12345678", is_clean=False)
    user.bench.shut_down()
    assert launch().notice == ""
