"""Deleting can be undone, and a game is not dropped while its file no longer holds it."""

import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from core.files import floe_format
from core.model import record as records
from desktop.storage import finished_games
from tests.desktop.test_finished_games import SAMPLES, WON, begin, comment, notes, record
from tests.desktop.test_playing_again import play_out

ROW = [3, 9, 1, 2, 7, 4]
TREE = {"comments": {"3": "deep"}, "variations": [{"fork": 1, "moves": ["R", "R"], "comments": {"2": "aside"}}]}


def tree_of(user):
    return floe_format.record_fields(user.record)


def start_another(user):
    user.bench.menus.actions["sample"].trigger()


def test_undo_and_redo_cover_deleting(user):
    user.start("cards", ROW, "L L L", **TREE, cursor={"ply": 1})
    whole = tree_of(user)
    user.press("Ctrl+Del")
    assert user.record.is_blank
    user.press("Ctrl+Z")
    assert tree_of(user) == whole
    user.press("Ctrl+Y")
    assert user.record.is_blank
    user.press("Ctrl+Z", "Ctrl+Z")
    assert (user.moves, user.record.main.moves) == ([], ["L", "L", "L"])


def test_undo_and_redo_cover_making_a_line_the_main_one(user):
    user.start("cards", ROW, "L L L", **TREE, cursor={"line": 1}, resigned=["first"])
    whole = tree_of(user)
    user.press("Ctrl+Up")
    assert (user.record.main.moves, user.document.match.resigned) == (["L", "R", "R"], ())
    user.press("Ctrl+Z")
    assert (tree_of(user), user.document.match.resigned) == (whole, (0,))
    user.press("Ctrl+Y")
    assert user.record.main.moves == ["L", "R", "R"]


def test_what_was_played_after_a_deletion_is_kept_when_that_is_undone(user):
    user.start("cards", ROW, "L L L", cursor={"ply": 2})
    user.press("Ctrl+Del")
    user.make("R")
    comment(user, "since")
    user.press("Ctrl+Z")
    assert (user.moves, user.record.main.moves) == (["L"], ["L", "R"])
    user.press("Ctrl+Z")
    assert user.record.main.moves == ["L", "L", "L"]
    assert tree_of(user)["variations"] == [{"parent": 0, "fork": 1, "moves": ["R"], "comments": {"2": "since"}}]


@pytest.mark.parametrize("go_on", [lambda user: comment(user, "new"), lambda user: user.press("PgUp", "PgDown")])
def test_redo_deletes_nothing_once_the_user_has_gone_on(user, go_on):
    user.start("cards", ROW, "L L L")
    user.press("Ctrl+Del", "Ctrl+Z")
    go_on(user)
    user.press("Ctrl+Y")
    assert user.record.main.moves == ["L", "L", "L"]


def test_holding_the_key_deletes_only_once(user):
    user.start("cards", ROW, "L L L")
    user.press("Ctrl+Del")
    for _ in range(3):
        held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Delete, Qt.KeyboardModifier.ControlModifier, autorep=True)
        QApplication.sendEvent(user.window.windowHandle(), held)
    assert user.moves == ["L", "L"]
    assert not user.bench.menus.actions["delete"].autoRepeat()


def test_a_deletion_can_be_undone_after_a_relaunch(launch):
    user = launch()
    begin(user, *WON)
    play_out(user)
    comment(user, "mine")
    user.press(*["Ctrl+Del"] * 5, "Ctrl+Q")
    assert notes(user) == []
    user = launch()
    user.press(*["Ctrl+Z"] * 5)
    assert (user.moves, user.record.main.comments) == (["L"] * 5, {5: "mine"})
    start_another(user)
    assert (notes(user), record()) == (["mine"], [("perfect", "won")])


def test_the_sample_of_an_autosave_of_version_3_opens_whole(launch, tmp_path):
    (tmp_path / "data/autosave/a").mkdir(parents=True)
    shutil.copy(SAMPLES / "version-3.autosave", tmp_path / "data/autosave/a/cards.autosave")
    user = launch(game="cards")
    assert user.record.main.moves == ["R", "R"]
    user.press("Ctrl+Z", "Ctrl+Z")
    assert (user.record.main.moves, user.record.main.comments) == (["R", "L", "L"], {3: "Deleted with its move"})


@pytest.mark.parametrize(("answer", "moves"), [("Don’t save", 5), ("Save", 4)])
def test_the_list_loses_moves_of_a_finished_game_only_if_the_user_says_so(user, answer, moves):
    begin(user, *WON)
    play_out(user)
    user.press("Ctrl+Del")
    user.will(answer)
    start_another(user)
    assert "You have deleted moves" in user.last_question
    (entry,) = finished_games.entries("cards")
    assert len(json.loads(Path(finished_games.path_of(entry.name)).read_text())["moves"]) == moves


HARMS = {
    "deleted": lambda path: path.unlink(),
    "emptied": lambda path: path.write_text(""),
    "cut off": lambda path: path.write_text(path.read_text()[:40]),
    "another game": lambda path: path.write_text(path.read_text().replace("9", "88")),
}


def save_a_game(user):
    path = user.start("cards", ROW)
    user.make("L")
    user.press("Ctrl+S")
    return path


@pytest.mark.parametrize("harm", HARMS)
def test_a_game_whose_file_no_longer_holds_it_is_asked_about(user, harm):
    HARMS[harm](save_a_game(user))
    user.will("Cancel")
    start_another(user)
    assert "does not hold this game" in user.last_question
    assert (user.moves, user.window.isWindowModified()) == (["L"], True)


@pytest.mark.parametrize("harm", HARMS)
def test_its_autosave_outlives_launches_for_other_files(launch, harm):
    user = launch()
    path = save_a_game(user)
    user.press("Ctrl+Q")
    HARMS[harm](path)
    launch(user.write("floe:cards 5 6", "other.txt")).press("Ctrl+Q")
    user = launch()
    assert (list(user.record.start.deal), user.moves, user.window.isWindowModified()) == (ROW, ["L"], True)


def test_a_file_that_has_only_gained_moves_is_no_reason_to_ask(user):
    path = save_a_game(user)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"moves": ["L", "R"]}))
    start_another(user)
    assert user.moves == []


def test_a_row_whose_text_file_is_gone_is_asked_about(user):
    user.open("5 6 7 8", "row.txt").unlink()
    user.will("Cancel")
    start_another(user)
    assert list(user.record.start.deal) == [5, 6, 7, 8]


def test_a_finished_game_whose_file_is_gone_is_written_again(user):
    begin(user, *WON)
    play_out(user)
    shutil.rmtree(user.folder / "data/games")
    start_another(user)
    assert record() == [("perfect", "won")]


def test_the_window_makes_no_side_line_past_the_limit(user, monkeypatch):
    monkeypatch.setattr(records, "MOST_SIDE_LINES", 1)
    user.start("cards", ROW, "L L L", **TREE, cursor={"ply": 0})
    user.make("R")
    assert "at most 1 side lines" in user.prompt
    assert user.record.side_lines == 1


def test_nor_does_undo(user, monkeypatch):
    monkeypatch.setattr(records, "MOST_SIDE_LINES", 1)
    user.start("cards", ROW, "L L L", **TREE)
    user.press("Ctrl+Del")
    user.make("R")
    user.press("Ctrl+Z", "Ctrl+Z")
    assert "at most 1 side lines" in user.prompt
    assert user.record.main.moves == ["L", "L", "R"]


def test_nor_does_the_computer(user, monkeypatch):
    monkeypatch.setattr(records, "MOST_SIDE_LINES", 0)
    user.start("cards", [3, 9, 1, 2], "L R", players=["human", "perfect"], cursor={"ply": 1})
    user.choose("Let it move")
    assert "at most 0 side lines" in user.prompt


def test_a_file_that_could_not_be_opened_again_is_not_written(user):
    path = save_a_game(user)
    before = path.read_bytes()
    user.controller.own_game.set_comment("x" * (65 << 20))
    user.press("Ctrl+S")
    assert "larger than the limit" in user.notice
    assert path.read_bytes() == before
