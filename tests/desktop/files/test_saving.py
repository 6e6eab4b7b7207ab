"""Saving never destroys a file, and says so when it fails."""

import os
import shutil

import pytest
from PySide6.QtCore import QStandardPaths

from tests.support.window.events import choose_file, wait_until
from tests.support.window.examples import CARDS_ROW, PENGUINS_ROW
from tests.support.window.steps import edit_and_accept, open_example, save_a_game
from tests.support.window.stored import read_json


def test_save_never_writes_over_an_imported_text(user):
    text = user.open("7\n1 3 2 2 3 2 1", "row.txt")
    user.click(2)
    user.will(user.folder / "lesson.txt")
    user.press("Ctrl+S")
    assert text.read_text() == "7\n1 3 2 2 3 2 1"
    assert read_json(user.folder / "lesson.txt.floe")["moves"] == ["@2"]
    assert not user.window.isWindowModified()


def test_a_file_changed_on_disk_prompts_first(user):
    path = user.start("fish", PENGUINS_ROW)
    user.click(2)
    path.write_text("someone else's work")
    user.will("Cancel", "Overwrite")
    user.press("Ctrl+S")
    assert path.read_text() == "someone else's work"
    user.press("Ctrl+S")
    assert read_json(path)["moves"] == ["@2"]


def test_a_failed_save_says_why_and_stays_unsaved(user):
    os.mkdir(user.folder / "stick")
    user.open({"game": "fish", "row": PENGUINS_ROW}, "stick/game.floe")
    user.click(2)
    shutil.rmtree(user.folder / "stick")
    user.press("Ctrl+S")
    assert "No such file" in user.notice
    assert user.window.isWindowModified()


def test_one_version_is_not_saved_over_another(user):
    path = user.start("cards", CARDS_ROW)
    edit_and_accept(user)
    user.press("Ctrl+S", "Ctrl+Z")
    user.make("R")
    user.will("Save", user.folder / "other.floe")
    open_example(user)
    assert read_json(path)["row"] == CARDS_ROW[1:]
    assert read_json(user.folder / "other.floe")["row"] == CARDS_ROW


def test_saving_each_side_of_an_edit_raises_no_false_alarm(user):
    path = user.start("cards", CARDS_ROW)
    edit_and_accept(user)
    user.press("Ctrl+S", "Ctrl+Z")
    assert user.window.isWindowModified()
    user.press("Ctrl+S")
    assert read_json(path)["row"] == CARDS_ROW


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
    has_broken_title = b"title" in data
    assert ("UTF-8" in user.notice) == has_broken_title
    assert bool(user.document.title) == has_broken_title
    user.make("L")
    user.will(user.folder / "new.floe")
    user.press("Ctrl+S")
    assert path.read_bytes() == data


def test_save_as_writes_its_own_game_while_a_large_file_opens(user):
    user.start("cards", CARDS_ROW)
    user.hold(user.bench.disk)
    user.open({"game": "cards", "row": [1] * 50_000}, "large.floe")

    rows_behind_dialog = []

    def save(dialog):
        user.let_go_of(user.bench.disk)
        wait_until(lambda: user.bench.disk.is_idle)
        rows_behind_dialog.append(user.deal)
        choose_file(dialog, user.folder / "kept.floe")

    user.will(save)
    user.press("Ctrl+Shift+S")
    user.settle()
    assert read_json(user.folder / "kept.floe")["row"] == CARDS_ROW
    assert len(user.deal) == 50_000
    assert rows_behind_dialog == [CARDS_ROW]


def test_a_file_that_could_not_be_opened_again_is_not_written(user):
    path = save_a_game(user)
    before = path.read_bytes()
    user.controller.own_game.set_comment("x" * (65 << 20))
    user.press("Ctrl+S")
    assert "larger than the limit" in user.notice
    assert path.read_bytes() == before


def test_the_first_save_goes_to_documents(user, monkeypatch, tmp_path):
    def look(dialog):
        folders.append(dialog.directory().path())
        dialog.reject()

    def writable_location(kind):
        if kind == QStandardPaths.StandardLocation.DocumentsLocation:
            return str(documents)
        return usual_location(kind)

    folders = []
    documents = tmp_path / "Documents"
    documents.mkdir()
    usual_location = QStandardPaths.writableLocation
    monkeypatch.setattr(QStandardPaths, "writableLocation", writable_location)
    user.will(look)
    user.press("Ctrl+S")
    assert folders == [documents.as_posix()]
