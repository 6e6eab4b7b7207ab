"""No move, comment or typed value is gone unless it is on disk or the user chose to discard it."""

import json
import os
import socket
from pathlib import Path

import pytest
from PySide6.QtCore import QLockFile
from PySide6.QtWidgets import QApplication

from tests.desktop.user import choose_file, click_button, wait_until

ROW = [3, 9, 1, 2, 7, 4]


def values(user):
    return list(user.scene.board.deal.values)


def comment(user, text):
    user.press("Ctrl+K")
    user.type(text)
    user.press("Return")


def edit_and_accept(user):
    user.press("Ctrl+E", "Home", "Del")
    user.choose("Accept")


def open_another(user):
    user.bench.menus.actions["sample"].trigger()


def test_an_edited_game_outlives_undo_past_the_edit_and_a_new_move(user):
    user.start("cards", ROW)
    edit_and_accept(user)
    user.make("L")
    comment(user, "mine")
    user.press(*["Ctrl+Z"] * 5)
    user.make("R")
    shown = []
    user.will("Don’t save", lambda dialog: (shown.append(values(user)), click_button(dialog, "Cancel")))
    open_another(user)
    user.press("Ctrl+Y")
    assert (shown, user.moves, user.page.moves.comment.text()) == ([ROW[1:]], ["L"], "mine")


def test_opening_another_asks_about_the_game_before_an_edit(user):
    user.start("cards", ROW)
    user.make("L")
    comment(user, "first")
    edit_and_accept(user)
    user.will(user.folder / "second.floe")
    user.press("Ctrl+S")
    user.will("Save")
    open_another(user)
    assert json.loads((user.folder / "puzzle.floe").read_text())["comments"] == {"1": "first"}


def test_one_version_is_not_saved_over_another(user):
    path = user.start("cards", ROW)
    edit_and_accept(user)
    user.press("Ctrl+S", "Ctrl+Z")
    user.make("R")
    user.will("Save", user.folder / "other.floe")
    open_another(user)
    assert [json.loads(each.read_text())["row"] for each in (path, user.folder / "other.floe")] == [ROW[1:], ROW]


def test_redo_retraces_undo_through_an_edit(user):
    user.start("cards", ROW, "L L R")
    user.press("PgUp")
    edit_and_accept(user)
    seen = [(values(user), user.moves)]
    for _ in range(3):
        user.press("Ctrl+Z")
        seen.append((values(user), user.moves))
    for expected in reversed(seen[:-1]):
        user.press("Ctrl+Y")
        assert (values(user), user.moves) == expected


def test_saving_each_side_of_an_edit_raises_no_false_alarm(user):
    path = user.start("cards", ROW)
    edit_and_accept(user)
    user.press("Ctrl+S", "Ctrl+Z")
    assert user.window.isWindowModified()
    user.press("Ctrl+S")
    assert json.loads(path.read_text())["row"] == ROW


@pytest.mark.parametrize("finish", [lambda user: user.choose("Accept"), lambda user: user.press("Ctrl+S")])
def test_a_value_still_being_typed_is_accepted_and_saved(user, finish):
    user.start("cards", ROW)
    user.press("Ctrl+E")
    user.type("88")
    finish(user)
    assert (values(user), user.page.side_panel) == ([88, *ROW[1:]], None)


def test_a_half_typed_value_blocks_accept_and_never_lands_on_another_cell(user):
    user.start("cards", ROW)
    user.press("Ctrl+E")
    user.type("9x")
    user.choose("Accept")
    assert "not a whole number" in user.prompt
    user.press("Backspace", "9")
    user.choose("Remove")
    user.press("Return", "Return")
    assert values(user) == ROW[1:]


@pytest.mark.parametrize(
    "data",
    [
        "floe:cards 3 9 1 2".encode("utf-8-sig"),
        "floe:cards 3 9 1 2".encode("utf-16"),
        '{"format": "floe", "version": 1, "game": "cards", "row": [3, 9], "title": "é'.encode() + b'\xff"}',
    ],
)
def test_save_asks_for_a_name_where_it_would_destroy_the_file(user, data):
    path = user.folder / "old.floe"
    path.write_bytes(data)
    user.bench.workspace.open_file(str(path))
    assert ("UTF-8" in user.notice) == bool(user.document.title) == (b"title" in data)
    user.make("L")
    user.will(user.folder / "new.floe")
    user.press("Ctrl+S")
    assert path.read_bytes() == data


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
    user.start("cards", ROW)
    user.hold(user.bench.disk)
    user.make("R")
    edit_and_accept(user)
    user.press("Ctrl+E")
    user.type("88")
    user.bench.shut_down()
    user = launch()
    assert values(user) == [88, 1, 2, 7]
    user.choose("Cancel")
    user.press("Ctrl+Z")
    assert (values(user), user.moves) == (ROW, ["R"])


def test_save_as_writes_its_own_game_while_a_large_file_opens(user):
    user.start("cards", ROW)
    user.hold(user.bench.disk)
    user.open({"game": "cards", "row": [1] * 50_000}, "large.floe")

    rows_behind_dialog = []

    def save(dialog):
        user.let_go_of(user.bench.disk)
        wait_until(lambda: user.bench.disk.idle)
        rows_behind_dialog.append(values(user))
        choose_file(dialog, user.folder / "kept.floe")

    user.will(save)
    user.press("Ctrl+Shift+S")
    user.settle()
    assert (json.loads((user.folder / "kept.floe").read_text())["row"], len(values(user))) == (ROW, 50_000)
    assert rows_behind_dialog == [ROW]


def test_a_puzzle_is_shown_saved_and_edited_as_itself(user):
    path = user.start("cards", ROW, title="Seed 5")
    user.press("Ctrl+U")
    puzzle = values(user)
    assert "Seed" not in user.bench.status.summary.text()
    assert path.name not in user.window.windowTitle()
    user.press("Ctrl+E", "Del")
    user.choose("Cancel")
    user.will(user.folder / "one.floe")
    user.press("Ctrl+S")
    saved = json.loads((user.folder / "one.floe").read_text())
    assert (saved["row"], saved["title"], json.loads(path.read_text())["row"]) == (puzzle, "Puzzle 1 of 60", ROW)


def test_a_comment_stays_with_its_move_when_the_computer_replies(user):
    user.start("cards", ROW, players=["human", "perfect"])
    user.hold(user.bench.solver)
    user.make("L")
    user.press("Ctrl+K")
    user.type("too ")
    user.let_go_of(user.bench.solver)
    user.settle()
    user.type("greedy")
    user.press("Home", "Ctrl+K", "Ctrl+U")
    assert (user.controller.own_game.record.ply, user.controller.own_game.record.main.comments) == (
        2,
        {1: "too greedy"},
    )


def test_a_very_long_comment_is_edited_in_parts(user):
    user.start("cards", ROW, comments={"0": "x" * 3_000_000})
    field = user.page.moves.comment
    user.press("Ctrl+K", "Home")
    user.type("ab")
    assert len(field.text()) < 10_000
    assert user.record.main.comment(0) == "ab" + "x" * 3_000_000


def test_a_move_of_ones_own_in_a_preview_joins_the_game(user):
    user.start("cards", ROW)
    user.choose("Show best line")
    user.choose("Next")
    first, other = user.moves[0], {"L": "R", "R": "L"}[user.record.main.move(2)]
    user.make(other)
    assert user.controller.own_game.record.main.moves == [first, other]


@pytest.mark.skipif(os.name == "nt", reason="names there are always Unicode")
def test_a_recent_file_whose_name_is_not_utf_8_opens(user):
    user.open("5 6 7 8", os.fsdecode(b"caf\xe9.txt"))
    user.start("fish", ROW)
    user.bench.menus.recent.aboutToShow.emit()
    user.bench.menus.recent.actions()[1].trigger()
    assert values(user) == [5, 6, 7, 8]


@pytest.mark.parametrize("text", ["5 6 7 8", "4 1 2 3 4"])
def test_a_pasted_game_is_against_the_same_opponent(user, text):
    user.start("fish", ROW, players=["human", "strong"])
    QApplication.clipboard().setText(text)
    user.press("Ctrl+V")
    if user.notice:
        user.choose("Read as 1 2 3 4")
    assert (len(values(user)), user.document.match.seating.players) == (4, ("human", "strong"))
