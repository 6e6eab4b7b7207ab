"""No game is dropped with no question, unless a file holds it."""

import json
import shutil
from pathlib import Path

import pytest

from desktop.storage import finished_games
from tests.support.window.events import click_button
from tests.support.window.examples import CARDS_ROW, PENGUINS_ROW, WON
from tests.support.window.steps import edit_and_accept, open_example, play_out, save_a_game, start_match, write_comment
from tests.support.window.stored import counted_results, read_json

HARMS = {
    "deleted": lambda path: path.unlink(),
    "emptied": lambda path: path.write_text(""),
    "cut off": lambda path: path.write_text(path.read_text()[:40]),
    "another game": lambda path: path.write_text(path.read_text().replace("9", "88")),
}


@pytest.mark.parametrize(
    ("answer", "saved", "replaced"), [("Cancel", [], False), ("Don’t", [], True), ("Save", ["@2"], True)]
)
def test_nothing_unsaved_goes_without_asking(user, answer, saved, replaced):
    path = user.start("fish", PENGUINS_ROW)
    user.click(2)
    assert user.window.isWindowModified()
    user.will(answer)
    user.open("5 6 7 8", "next.txt")
    assert read_json(path)["moves"] == saved
    assert (user.deal != PENGUINS_ROW) == replaced


def test_an_edited_game_outlives_undo_past_the_edit_and_a_new_move(user):
    user.start("cards", CARDS_ROW)
    edit_and_accept(user)
    user.make("L")
    write_comment(user, "mine")
    user.press(*["Ctrl+Z"] * 5)
    user.make("R")
    shown = []

    def look_and_cancel(dialog):
        shown.append(user.deal)
        click_button(dialog, "Cancel")

    user.will("Don’t save", look_and_cancel)
    open_example(user)
    assert shown == [CARDS_ROW[1:]]
    assert user.moves == ["R"]
    user.press("Ctrl+Y", "Ctrl+Y")
    assert user.moves == ["L"]
    assert user.page.moves.comment.text() == "mine"


def test_opening_another_asks_about_the_game_before_an_edit(user):
    user.start("cards", CARDS_ROW)
    user.make("L")
    write_comment(user, "first")
    edit_and_accept(user)
    user.will(user.folder / "second.floe")
    user.press("Ctrl+S")
    user.will("Save")
    open_example(user)
    assert read_json(user.folder / "puzzle.floe")["comments"] == {"1": "first"}


@pytest.mark.parametrize(("answer", "moves"), [("Don’t save", 5), ("Save", 4)])
def test_the_list_loses_moves_of_a_finished_game_only_if_the_user_says_so(user, answer, moves):
    start_match(user, *WON)
    play_out(user)
    user.press("Ctrl+Del")
    user.will(answer)
    open_example(user)
    assert "You have deleted moves" in user.last_question
    (entry,) = finished_games.entries("cards")
    assert len(json.loads(Path(finished_games.path_of(entry.name)).read_text())["moves"]) == moves


@pytest.mark.parametrize("harm", HARMS)
def test_a_game_whose_file_no_longer_holds_it_is_asked_about(user, harm):
    HARMS[harm](save_a_game(user))
    user.will("Cancel")
    open_example(user)
    assert "does not hold this game" in user.last_question
    assert user.moves == ["L"]
    assert user.window.isWindowModified()


@pytest.mark.parametrize("harm", HARMS)
def test_the_autosave_of_a_game_whose_file_is_harmed_outlives_launches_for_other_files(launch, harm):
    user = launch()
    path = save_a_game(user)
    user.press("Ctrl+Q")
    HARMS[harm](path)
    launch(user.write("floe:cards 5 6", "other.txt")).press("Ctrl+Q")
    user = launch()
    assert list(user.record.start.deal) == CARDS_ROW
    assert user.moves == ["L"]
    assert user.window.isWindowModified()


def test_a_file_that_has_only_gained_moves_is_no_reason_to_ask(user):
    path = save_a_game(user)
    path.write_text(json.dumps(read_json(path) | {"moves": ["L", "R"]}))
    open_example(user)
    assert user.moves == []


def test_a_row_whose_text_file_is_gone_stays_within_reach_of_undo(user):
    user.open("5 6 7 8", "row.txt").unlink()
    open_example(user)
    user.press("Ctrl+Z")
    assert user.deal == [5, 6, 7, 8]


def test_a_finished_game_whose_file_is_gone_is_written_again(user):
    start_match(user, *WON)
    play_out(user)
    shutil.rmtree(user.folder / "data/games")
    open_example(user)
    assert counted_results() == [("perfect", "won")]
