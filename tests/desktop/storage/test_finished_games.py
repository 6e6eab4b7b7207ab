"""A finished game is listed once, as it ended, and keeps its comments. An unexpected dialog fails these tests."""

from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from desktop.storage import finished_games
from tests.support.window.examples import DRAWN, LOST, WON
from tests.support.window.steps import (
    close_window,
    in_games_dialog,
    listed_games,
    play_out,
    practise_mistakes,
    start_match,
    write_comment,
)
from tests.support.window.stored import counted_results, read_json, stored_comments

THREE_SIDES = {"version": 2, "game": "hex", "board": ["133.12", "......", "12"], "sides": 3, "penguins": 1}


def reopen_finished_game(user):
    user.bench.pages.show_game("cards")
    user.will("Open")
    user.trigger("games")
    user.settle()


def ask_for_a_new_game_from_practice(user):
    practise_mistakes(user)
    user.choose("New game")


def ask_for_a_new_game_from_the_tutorial(user):
    user.bench.commands.run(f"learn {user.controller.game.id}")
    while "ready to play" not in user.headline:
        user.choose("Skip")
    user.choose("Play a game")


@pytest.mark.parametrize(
    ("game", "words", "result"),
    [
        (WON, "You beat Perfect. So far: 1 won, 0 lost.", "won"),
        (LOST, "You lost to Perfect. So far: 0 won, 1 lost.", "lost"),
        (DRAWN, "You drew with Perfect. So far: 0 won, 1 drawn, 0 lost.", "drawn"),
    ],
)
def test_each_result_is_recorded_as_it_was(user, game, words, result):
    start_match(user, *game)
    play_out(user)
    assert user.advice == words
    assert counted_results(game[0]) == [("perfect", result)]
    assert not user.window.isWindowModified()


def test_a_note_outlives_the_autosave_of_an_earlier_launch(launch):
    user = launch()
    start_match(user, *WON)
    play_out(user)
    write_comment(user, "one")
    close_window(user)
    other = user.write({"game": "cards", "row": [4, 5]}, "other.floe")
    user = launch(other)
    reopen_finished_game(user)
    write_comment(user, " two")
    user.bench.workspace.open_file(str(other))
    close_window(user)
    close_window(launch())
    assert stored_comments(user) == ["one two"]


def test_a_second_window_asks_before_it_replaces_the_notes_of_the_first(launch):
    first = launch()
    start_match(first, *WON)
    play_out(first)
    second = launch()
    reopen_finished_game(second)
    write_comment(second, "second")
    close_window(second)
    write_comment(first, "first")
    first.will("Save", "Save as", first.folder / "mine.floe")
    first.trigger("sample")
    assert stored_comments(first) == ["second"]
    assert "first" in (first.folder / "mine.floe").read_text()


def test_reopening_the_game_in_view_shows_its_latest_note(user):
    start_match(user, *WON)
    play_out(user)
    write_comment(user, "new")
    user.press("Ctrl+E", "Del")
    user.choose("Accept")
    user.will("Open")
    user.trigger("games")
    assert user.page.moves.comment.text() == "new"
    assert stored_comments(user) == ["new"]


def test_an_edit_never_takes_over_the_file_of_a_finished_game(user):
    start_match(user, *WON)
    play_out(user)
    user.click_move(1)
    user.press("Ctrl+Del", "Ctrl+E", "Del")
    user.choose("Accept")
    assert len(user.record.start.deal) == 4
    assert user.document.file.path is None


def test_save_asks_for_a_file_of_the_users_own(user):
    start_match(user, *WON)
    play_out(user)
    write_comment(user, "both")
    user.will(user.folder / "mine.floe")
    user.press("Ctrl+S")
    assert user.document.file.name == "mine.floe"
    assert user.advice.startswith("You beat Perfect")
    assert stored_comments(user) == ["both"]


def test_the_users_own_file_is_still_to_be_saved_after_the_game_is_listed(user):
    user.choose("Answers")
    path = user.start(*WON, players=["human", "perfect"])
    play_out(user)
    assert counted_results() == [("perfect", "won")]
    assert user.window.isWindowModified()
    user.will("Save")
    user.trigger("sample")
    assert len(read_json(path)["moves"]) == 5


def test_a_log_out_puts_the_notes_into_the_list(user):
    start_match(user, *WON)
    play_out(user)
    write_comment(user, "late")
    user.bench.shut_down()
    assert stored_comments(user) == ["late"]


def test_a_list_that_cannot_be_written_says_so_and_is_tried_again(user):
    start_match(user, *WON)
    blocker = user.folder / "data/games"
    blocker.write_text("a file where the folder should be")
    play_out(user)
    assert "Could not keep this finished game" in user.notice
    assert user.window.isWindowModified()
    user.will("Cancel")
    user.trigger("sample")
    blocker.unlink()
    close_window(user)
    assert counted_results() == [("perfect", "won")]


@pytest.mark.parametrize("ask", [ask_for_a_new_game_from_practice, ask_for_a_new_game_from_the_tutorial])
def test_a_game_that_is_not_over_is_never_listed(user, ask):
    user.bench.notice.hide()
    start_match(user, "cards", [9, 1, 50, 1, 2])
    user.play("L")
    user.will("Cancel")
    ask(user)
    assert finished_games.entries("cards") == []
    play_out(user)
    assert counted_results() == [("perfect", "lost")]


def test_of_three_sides_one_that_resigned_has_not_won(launch):
    user = launch(game="hex")
    user.open(THREE_SIDES | {"players": ["human", "1", "1"]})
    user.play("@a1")
    user.hold(user.bench.solver)
    user.will("Resign")
    user.press("Ctrl+Shift+R", "Ctrl+Return")
    user.let_go_of(user.bench.solver)
    user.settle()
    assert user.headline == "Blue wins"
    assert in_games_dialog(user, listed_games) == ["Blue resigned, Orange (Level 1) 3, Green (Level 1) 3: Lost, helped"]


def test_among_several_people_the_win_of_a_seat_that_was_given_up_is_the_computers(launch):
    user = launch(game="hex")
    user.open(THREE_SIDES | {"moves": ["@a1", "@e1", "@a3"], "names": ["Ann", "Ben", "Cy"]})
    user.choose("Answers")
    user.will("Resign")
    user.press("Ctrl+Shift+R", "Ctrl+Return")
    user.settle()
    assert in_games_dialog(user, listed_games) == ["Ann resigned, Ben 3, Cy 3: The computer wins, helped"]


def test_a_pasted_finished_game_is_neither_listed_nor_practised(user):
    start_match(user, *WON)
    QApplication.clipboard().setText("floe:cards 3 9 1 2; moves L L L L")
    user.press("Ctrl+V")
    user.settle()
    user.will("Don’t save")
    user.choose("Rematch")
    assert finished_games.entries("cards") == []
    practise_mistakes(user)
    assert "No mistakes to practise" in user.notice


def test_a_game_that_was_played_out_for_both_sides_is_listed_by_rematch_even_after_a_relaunch(launch):
    user = launch(game="cards")
    play_out(user)
    user.bench.shut_down()
    user = launch(game="cards")
    user.bench.notice.hide()
    user.choose("Rematch")
    (listed,) = finished_games.entries("cards")
    assert Path(finished_games.path_of(listed.name)).exists()
