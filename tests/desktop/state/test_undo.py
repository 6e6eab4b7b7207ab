"""Undo and Redo, also of deleting and of edits, and the limit on side lines."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from core.files import floe_format
from core.model import record as records
from tests.support.window.examples import CARDS_ROW, SIX_CARDS, WON
from tests.support.window.steps import edit_and_accept, open_example, play_out, start_match, write_comment
from tests.support.window.stored import counted_results, stored_comments

COMMENTS_AND_SIDE_LINE = {
    "comments": {"3": "deep"},
    "variations": [{"fork": 1, "moves": ["R", "R"], "comments": {"2": "aside"}}],
}


def move_tree(user):
    return floe_format.record_fields(user.record)


def test_undo_and_redo_cover_deleting(user):
    user.start("cards", CARDS_ROW, "L L L", **COMMENTS_AND_SIDE_LINE, cursor={"ply": 1})
    whole = move_tree(user)
    user.press("Ctrl+Del")
    assert user.record.is_blank
    user.press("Ctrl+Z")
    assert move_tree(user) == whole
    user.press("Ctrl+Y")
    assert user.record.is_blank
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.moves == []
    assert user.record.main.moves == ["L", "L", "L"]


def test_undo_and_redo_cover_making_a_line_the_main_one(user):
    user.start("cards", CARDS_ROW, "L L L", **COMMENTS_AND_SIDE_LINE, cursor={"line": 1}, resigned=["first"])
    whole = move_tree(user)
    user.press("Ctrl+Up")
    assert user.record.main.moves == ["L", "R", "R"]
    assert user.document.match.resigned == ()
    user.press("Ctrl+Z")
    assert move_tree(user) == whole
    assert user.document.match.resigned == (0,)
    user.press("Ctrl+Y")
    assert user.record.main.moves == ["L", "R", "R"]


def test_what_was_played_after_a_deletion_is_kept_when_that_is_undone(user):
    user.start("cards", CARDS_ROW, "L L L", cursor={"ply": 2})
    user.press("Ctrl+Del")
    user.make("R")
    write_comment(user, "since")
    user.press("Ctrl+Z")
    assert user.moves == ["L"]
    assert user.record.main.moves == ["L", "R"]
    user.press("Ctrl+Z")
    assert user.record.main.moves == ["L", "L", "L"]
    assert move_tree(user)["variations"] == [{"parent": 0, "fork": 1, "moves": ["R"], "comments": {"2": "since"}}]


@pytest.mark.parametrize("go_on", [lambda user: write_comment(user, "new"), lambda user: user.press("PgUp", "PgDown")])
def test_redo_deletes_nothing_once_the_user_has_gone_on(user, go_on):
    user.start("cards", CARDS_ROW, "L L L")
    user.press("Ctrl+Del", "Ctrl+Z")
    go_on(user)
    user.press("Ctrl+Y")
    assert user.record.main.moves == ["L", "L", "L"]


def test_holding_the_key_deletes_only_once(user):
    user.start("cards", CARDS_ROW, "L L L")
    user.press("Ctrl+Del")
    for _ in range(3):
        held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Delete, Qt.KeyboardModifier.ControlModifier, autorep=True)
        QApplication.sendEvent(user.window.windowHandle(), held)
    assert user.moves == ["L", "L"]
    assert not user.bench.menus.actions["delete"].autoRepeat()


def test_a_deletion_can_be_undone_after_a_relaunch(launch):
    user = launch()
    start_match(user, *WON)
    play_out(user)
    write_comment(user, "mine")
    user.press(*["Ctrl+Del"] * 5, "Ctrl+Q")
    assert stored_comments(user) == []
    user = launch()
    user.press(*["Ctrl+Z"] * 5)
    assert user.moves == ["L"] * 5
    assert user.record.main.comments == {5: "mine"}
    open_example(user)
    assert stored_comments(user) == ["mine"]
    assert counted_results() == [("perfect", "won")]


def test_the_window_makes_no_side_line_past_the_limit(user, monkeypatch):
    monkeypatch.setattr(records, "MOST_SIDE_LINES", 1)
    user.start("cards", CARDS_ROW, "L L L", **COMMENTS_AND_SIDE_LINE, cursor={"ply": 0})
    user.make("R")
    assert "at most 1 side lines" in user.prompt
    assert user.record.side_line_count == 1


def test_undo_makes_no_side_line_past_the_limit(user, monkeypatch):
    monkeypatch.setattr(records, "MOST_SIDE_LINES", 1)
    user.start("cards", CARDS_ROW, "L L L", **COMMENTS_AND_SIDE_LINE)
    user.press("Ctrl+Del")
    user.make("R")
    user.press("Ctrl+Z", "Ctrl+Z")
    assert "at most 1 side lines" in user.prompt
    assert user.record.main.moves == ["L", "L", "R"]


def test_the_computer_makes_no_side_line_past_the_limit(user, monkeypatch):
    monkeypatch.setattr(records, "MOST_SIDE_LINES", 0)
    user.start("cards", [3, 9, 1, 2], "L R", players=["human", "perfect"], cursor={"ply": 1})
    user.choose("Let it move")
    assert "at most 0 side lines" in user.prompt


def test_redo_retraces_undo_through_an_edit(user):
    user.start("cards", CARDS_ROW, "L L R")
    user.press("PgUp")
    edit_and_accept(user)
    seen = [(user.deal, user.moves)]
    for _ in range(3):
        user.press("Ctrl+Z")
        seen.append((user.deal, user.moves))
    for deal, moves in reversed(seen[:-1]):
        user.press("Ctrl+Y")
        assert user.deal == deal
        assert user.moves == moves


def test_holding_a_key_runs_to_the_end_and_stops(user):
    user.start(*SIX_CARDS)
    user.press(*["Space"] * 30)
    user.settle()
    user.press(*["PgUp"] * 30, *["PgDown"] * 3)
    user.settle()
    assert user.record.ply == 3
    assert user.record.main.end == 6
    assert user.record.main.branches == {}
