"""Leaving a game that counts."""

import pytest

from tests.support.window.events import click, click_button
from tests.support.window.practise import lose_at_cards, open_page
from tests.support.window.steps import open_example, start_match
from tests.support.window.stored import counted_results, read_json

ROW = [3, 9, 1, 2, 7, 4, 6, 5]
QUESTION = "Resign and start another?"


@pytest.fixture
def losing(user):
    """Return a user who is two moves into a game of Cards against Perfect."""
    start_match(user, "cards", ROW)
    user.play("L", "L")
    return user


def start_new_game(user):
    user.new_game("human", "casual")


def climb_from_the_page(user):
    click(open_page(user).ladder.rungs["casual"])
    user.settle()


def open_a_file(user):
    user.start("cards", [1, 2, 3])


def play_greedy(user):
    user.trigger("greedy")
    user.settle()


WAYS_TO_LEAVE = [start_new_game, climb_from_the_page, open_a_file, play_greedy, open_example]


@pytest.mark.parametrize("leave", WAYS_TO_LEAVE)
def test_leaving_asks_and_resigning_is_a_loss(losing, leave):
    losing.will("Resign")
    leave(losing)
    assert losing.last_question.startswith(QUESTION)
    assert losing.moves == []
    assert counted_results() == [("perfect", "lost")]


@pytest.mark.parametrize("leave", WAYS_TO_LEAVE)
def test_the_highlighted_answer_keeps_playing(losing, leave):
    losing.will(lambda box: box.defaultButton().click())
    leave(losing)
    assert losing.is_on_play_screen
    assert len(losing.moves) == 4
    assert counted_results() == []


def test_a_game_that_is_saved_for_later_still_counts_when_it_is_opened(losing):
    path = losing.folder / "later.floe"
    losing.will("Save it for later", path)
    start_new_game(losing)
    assert len(read_json(path)["moves"]) == 4
    losing.will("Play on")
    losing.bench.workspace.open_file(str(path))
    assert losing.document.match.is_at_stake
    losing.will("Play on")
    losing.bench.workspace.open_file(str(path))  # Opening it again leaves nothing.
    assert counted_results() == []


def test_a_typed_row_asks_nothing_but_the_game_under_it_is_not_dropped_for_free(losing):
    def resign(box):
        on_board.extend(losing.deal)
        click_button(box, "Resign")

    on_board = []
    losing.enter_row("1 2 3")
    losing.will(resign)
    start_new_game(losing)
    assert on_board == ROW
    assert counted_results() == [("perfect", "lost")]
    assert ROW not in [list(version.record.start.deal) for version in losing.controller.history.versions]


def test_a_game_that_is_saved_already_is_asked_about_too(losing):
    losing.will(losing.folder / "later.floe")
    losing.press("Ctrl+S")
    losing.will("Save it for later")
    start_new_game(losing)
    assert losing.moves == []


def test_quitting_with_no_autosave_asks_only_whether_to_save(losing):
    losing.break_autosave()
    losing.play("L")
    losing.will("Cancel")
    losing.press("Ctrl+Q")
    assert losing.last_question.startswith("Save this game")


def test_a_saved_copy_of_a_resigned_game_is_not_said_to_count(losing):
    path = losing.folder / "copy.floe"
    losing.will(path)
    losing.press("Ctrl+S")
    losing.will("Resign", "Don’t save")
    start_new_game(losing)
    losing.bench.workspace.open_file(str(path))
    assert len(losing.moves) == 4
    assert not losing.document.match.counts_for_ladder


def test_looking_at_a_finished_game_asks_nothing_and_the_ladder_leads_back(user):
    lose_at_cards(user)
    start_match(user, "cards", ROW, "strong")
    user.play("L", "L")
    user.will("Open")
    user.press("Ctrl+Shift+F")
    assert user.deal == [3, 9, 1, 2]
    click(open_page(user).ladder.rungs["strong"])
    user.play("L")
    assert len(user.moves) == 6
    assert user.document.match.is_at_stake


def test_a_relaunch_does_not_make_it_free(losing, launch):
    losing.press("Ctrl+Q")
    losing.kill()
    user = launch()
    user.will("Resign")
    start_new_game(user)
    assert counted_results() == [("perfect", "lost")]


def test_a_resigned_game_that_cannot_be_listed_is_still_asked_about(losing):
    (losing.folder / "data/games").write_text("in the way")
    losing.will("Resign", "Cancel")
    start_new_game(losing)
    assert losing.last_question.startswith("Save this game")


def test_in_the_opening_there_is_only_the_usual_question(user):
    start_match(user, "cards", ROW)
    user.play("L")
    user.will("Don’t save")
    start_new_game(user)
    assert counted_results() == []


def test_hex_is_past_its_opening_once_every_penguin_stands(hex_user):
    hex_user.new_game("human", "1", seed="3")
    at_stake = []
    for _ in range(4):
        hex_user.play(hex_user.record.position.moves()[0])
        at_stake.append(hex_user.document.match.is_at_stake)
    assert at_stake == [False, False, False, True]


def test_a_game_with_help_or_against_greedy_is_not_at_stake(losing):
    losing.press("Ctrl+H")
    assert not losing.document.match.is_at_stake
    losing.will("Don’t save")
    play_greedy(losing)
    losing.play("L", "L")
    assert not losing.document.match.is_at_stake
