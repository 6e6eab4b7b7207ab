"""Which games count towards the user's record."""

import shutil

import pytest
from PySide6.QtWidgets import QApplication

from core.cancelling import Monitor
from desktop.storage import finished_games
from tests.support.window.examples import HELPED_VERDICT, LOST, WON
from tests.support.window.steps import close_window, offered_button, play_out, start_match, write_comment
from tests.support.window.stored import counted_results


def play_a_side_line(user):
    user.press("Ctrl+Home")
    user.play("R")


def delete_the_reply(user):
    user.press("Ctrl+Del")
    user.choose("Let it move")


HELPS = {
    "a hint": lambda user: user.choose("Hint"),
    "undo": lambda user: user.press("Ctrl+Z", "Ctrl+Y"),
    "a side line": play_a_side_line,
    "deleting": delete_the_reply,
    "a look at the answers": lambda user: user.press("Ctrl+Shift+A", "Ctrl+Shift+A"),
    "another level": lambda user: user.set_player(1, "perfect"),
}


@pytest.mark.parametrize("help_", HELPS)
def test_a_helped_game_is_kept_and_marked_and_does_not_count(user, help_):
    start_match(user, *WON, "casual")
    user.play("L")
    assert user.reason.startswith("To reach the next level, Strong, win with no hint")
    HELPS[help_](user)
    assert "will not count" in user.reason
    play_out(user)
    (entry,) = finished_games.entries("cards")
    assert user.advice == HELPED_VERDICT
    assert counted_results() == []
    assert entry.is_helped
    assert entry.result == "won"
    assert offered_button(user) == "Rematch"


def test_a_game_played_with_space_does_not_count(user):
    user.start(*WON, players=["human", "perfect"])
    for _ in range(3):
        user.press("Space")
        user.settle()
    assert user.advice == HELPED_VERDICT
    assert counted_results() == []


def test_looking_back_a_puzzle_and_another_games_answers_are_no_help(user):
    start_match(user, *WON, "casual")
    user.play("L")
    user.press("Ctrl+Home", "Ctrl+End", "Ctrl+1", "Ctrl+2", "Ctrl+U", "Esc", "Ctrl+E", "Esc", "Space")
    play_out(user)
    assert counted_results() == [("casual", "won")]


def test_a_position_from_the_editor_is_no_win(user):
    start_match(user, *WON, level="beginner")
    for _ in range(2):
        user.play("L")
    user.press("Ctrl+Z")
    user.set_player(1, "perfect")
    user.press("Ctrl+E", "9", "Return")
    user.choose("Accept")
    play_out(user)
    assert len(finished_games.entries("cards")) == 1
    assert counted_results() == []
    assert user.advice == HELPED_VERDICT


def test_a_game_that_was_saved_midway_counts_once(user):
    start_match(user, *WON)
    user.play("L")
    midway = user.folder / "midway.floe"
    user.will(midway)
    user.press("Ctrl+S")
    for listed in (1, 2):
        if listed == 1:  # Once the game has ended, its copy no longer counts.
            user.will("Play on")
        user.bench.workspace.open_file(str(midway))
        play_out(user)
        assert len(finished_games.entries("cards")) == listed
        assert counted_results() == [("perfect", "won")]
        user.will("Don’t save")
    user.trigger("sample")


@pytest.mark.parametrize("answer", ["Play on", "Show answers"])
def test_a_saved_game_that_counts_shows_its_answers_only_if_the_user_agrees(user, answer):
    user.will(answer)
    user.start(*WON, "L L", players=["human", "strong"], played_by=["human", "strong"])
    assert user.is_on_play_screen == (answer == "Play on")
    assert user.document.match.counts_for_ladder == (answer == "Play on")
    user.press("Ctrl+Shift+A", "Ctrl+3")
    assert not user.is_on_play_screen


def test_moves_in_a_files_side_line_are_not_the_computers(user):
    side_line = {"variations": [{"fork": 0, "moves": ["R", "L"]}], "cursor": {"line": 1}}
    user.start(*WON, "L", players=["human", "perfect"], **side_line)
    play_out(user)
    assert len(finished_games.entries("cards")) == 1
    assert counted_results() == []


@pytest.mark.parametrize("moves", ["L L L L", "L L L"])
def test_a_pasted_game_is_no_win(user, moves):
    start_match(user, *WON)
    QApplication.clipboard().setText(f"floe:cards 1 1 1 1 1; moves {moves}")
    user.press("Ctrl+V")
    user.settle()
    play_out(user)
    assert user.advice in ("", HELPED_VERDICT)
    user.choose("Rematch")
    assert counted_results() == []
    assert len(finished_games.entries("cards")) == 1


@pytest.mark.parametrize("through", ["autosave", "file"])
@pytest.mark.parametrize("is_helped", [False, True])
def test_whether_a_game_counts_outlives_a_relaunch(launch, through, is_helped):
    user = launch()
    user.choose("Answers")
    start_match(user, *WON, "beginner")
    user.play("L")
    if is_helped:
        user.choose("Hint")
    if through == "file":
        path = user.folder / "halfway.floe"
        user.will(path)
        user.press("Ctrl+S")
        close_window(user)
        shutil.rmtree(user.folder / "data/autosave")
        user = launch(path)
    else:
        user.bench.shut_down()
        user = launch()
    play_out(user)
    if is_helped:
        assert user.advice == HELPED_VERDICT
        assert counted_results() == []
    else:
        assert user.advice == "You beat Beginner. So far: 1 won, 0 lost."
        assert counted_results() == [("beginner", "won")]


def test_a_saved_win_is_not_counted_again(user):
    user.choose("Answers")
    path = user.start(*WON, players=["human", "perfect"])
    play_out(user)
    user.press("Ctrl+S", "Ctrl+1")
    user.bench.workspace.open_file(str(path))
    write_comment(user, "again")
    user.will("Save")
    user.choose("Rematch")
    assert len(finished_games.entries("cards")) == 1
    user.will("Don’t save")
    user.bench.workspace.open_file(str(path))
    user.press("Ctrl+Home")
    user.play("R")
    play_out(user)
    assert user.advice == ""
    assert len(finished_games.entries("cards")) == 1


def test_swapping_the_players_after_a_win_changes_nothing(user):
    start_match(user, *WON)
    play_out(user)
    user.set_player(0, "perfect")
    user.set_player(1, "human")
    assert user.advice == "You beat Perfect. So far: 1 won, 0 lost."
    assert counted_results() == [("perfect", "won")]


def test_a_game_in_which_the_computer_moved_for_the_person_does_not_count(user):
    start_match(user, *WON)
    user.play("L")
    user.set_player(0, "perfect")
    user.settle()
    user.set_player(0, "human")
    user.choose("Rematch")
    assert [entry.players for entry in finished_games.entries("cards")] == [["mixed", "perfect"]]
    assert counted_results() == []


def test_a_loss_counts_though_the_computer_left_its_seat(user):
    start_match(user, *LOST)
    user.play("L")
    user.set_player(1, "human")
    user.make("L")
    assert counted_results() == [("perfect", "lost")]


def test_only_the_first_ending_counts(user):
    start_match(user, "cards", [3, 9, 1, 2])
    play_out(user)
    user.press("Ctrl+Home")
    play_out(user, lambda game, position: game.solver.solve(position, Monitor())[1])
    assert user.headline == "Kaneki wins by 7"
    assert user.advice == "Only the first ending counts. So far: 0 won, 1 lost."
