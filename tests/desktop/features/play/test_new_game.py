"""The New game dialog."""

import pytest
from PySide6.QtWidgets import QApplication

from core.cancelling import Monitor
from core.games.catalog import GAMES
from core.games.hex.notation import rows_of
from core.model.seating import Seating
from core.study.fair_deal import greed_can_win
from tests.support.window.events import click_button
from tests.support.window.steps import will_answer_by_keys


@pytest.mark.parametrize("game", GAMES)
def test_at_first_enter_starts_a_game_against_the_computer(launch, game):
    user = launch(game=game)
    will_answer_by_keys(user, "Return")
    user.press("Ctrl+N")
    user.settle()
    assert user.document.match.seating == Seating.of("human", GAMES[game].first_level)
    assert user.is_on_play_screen
    assert user.window.focusWidget() is user.page.view


def test_the_last_choice_is_remembered_over_a_launch(launch):
    user = launch(game="hex")
    user.new_game("human", "5", "human", names=["Ann, @x", "", "Ben"], board="quick")
    first = user.scene.board.deal
    user.press("Ctrl+Q")
    user = launch()
    will_answer_by_keys(user, "Return")
    user.press("Ctrl+N")
    user.settle()
    ice = user.scene.board.deal
    assert user.document.match.seating == (("human", "5", "human"), ("Ann, @x", "", "Ben"))
    assert ice.tiles.bit_count() == 27
    assert ice.sides == 3
    assert ice.values != first.values


def test_four_seats_are_filled_by_keys_alone(launch):
    user = launch(game="hex")
    to_seats = "Tab", "Tab", "Right", "Right", "Tab", "Tab"
    will_answer_by_keys(user, *to_seats, ["Ann"], "Tab", "Tab", "Down", "Tab", "Home", "Shift+Tab", ["Ben"], "Return")
    user.press("Ctrl+N")
    assert user.document.match.seating == (("human", "4", "human", "3"), ("Ann", "", "Ben", ""))
    assert user.scene.board.deal.tiles.bit_count() == 60
    assert user.scene.board.deal.penguins == 2


@pytest.mark.parametrize(("stored", "level"), [("strong", "8"), ("greedy", "3"), ("@Invalid()", "3")])
def test_the_level_that_a_release_kept_is_the_first_choice(launch, tmp_path, stored, level):
    (tmp_path / "settings/floe").mkdir(parents=True)
    (tmp_path / "settings/floe/floe.ini").write_text(f"[level]\nhex={stored}\n[new]\nhex\\sides=9\nhex\\penguins=x\n")
    user = launch(game="hex")
    user.will("Start")
    user.press("Ctrl+N")
    assert user.document.match.seating.players == ("human", level)


def test_a_fair_row_is_won_by_the_person_on_either_side_but_not_by_greed(user):
    user.new_game("perfect", "human", board="fair")
    game = user.scene.game
    start = user.record.start
    assert game.solver.outcome(start, Monitor()).winner == 1
    assert not greed_can_win(game, start, 1, Monitor())


def test_a_typed_row_is_offered_for_one_game_and_the_next_is_dealt_again(user):
    user.enter_row("1 3 2 2 3 2 1")
    deals = []
    for _ in range(2):
        will_answer_by_keys(user, "Return")
        user.press("Ctrl+N")
        user.settle()
        assert user.is_on_play_screen
        deals.append(user.deal)
    assert deals[0] == [1, 3, 2, 2, 3, 2, 1]
    assert len(deals[1]) > 7


def test_play_the_computer_seats_the_computer_after_a_game_between_people(user):
    user.new_game("human", "human")
    user.enter_row("1 3 2 2 3 2 1")
    user.will("Start")
    user.choose("Play the computer")
    assert user.document.match.seating.players == ("human", "casual")


def test_somebody_who_plays_long_rows_only_types_the_next_length(user):
    def first_time(dialog):
        click_button(dialog, "More")
        dialog.length_box.setValue(40)
        click_button(dialog, "Start")

    user.will(first_time)
    user.press("Ctrl+N")
    will_answer_by_keys(user, ["300"], "Return")
    user.press("Ctrl+N")
    user.settle()
    assert len(user.scene.board.deal) == 300


def test_ones_own_tiles_get_as_many_penguins_as_fit(launch):
    user = launch(game="hex")
    user.new_game("human", "human", "human", own="1213/21.31/1131")
    ice = user.scene.board.deal
    assert rows_of(ice) == ["1213", "21.31", "1131"]
    assert ice.sides == 3
    assert ice.penguins == 2


def test_new_makes_the_row_that_generate_makes(user):
    def fill(dialog):
        dialog.length_box.setValue(8)
        dialog.seed_field.setText("1")
        dialog.confirm.click()

    user.will(fill)
    user.press("Ctrl+N")
    assert user.deal == [1, 3, 3, 1, 2, 2, 2, 3]


def test_a_row_in_the_editor_that_is_too_short_is_no_game(user):
    faults = []

    def fill(dialog):
        click_button(dialog, "The row in view")
        click_button(dialog, "Start")
        faults.append(dialog.fault_label.text())
        dialog.reject()

    user.enter_row("1 2 3 4")
    user.press("Ctrl+E", "Del")
    user.will(fill)
    user.press("Ctrl+N")
    assert faults == ["Penguins needs a row of at least 4, and this one has 3."]


def test_new_offers_a_quick_board_and_a_bad_paste_changes_nothing(hex_user):
    hex_user.new_game("human", "human", board="quick")
    ice = hex_user.scene.board.deal
    assert ice.tiles.bit_count() == 27
    assert ice.penguins == 2
    QApplication.clipboard().setText("1231/12x31")
    hex_user.press("Ctrl+V")
    assert '"x"' in hex_user.notice
    assert hex_user.scene.board.deal is ice


def test_greedy_is_a_lesson_and_no_seat(user):
    def look(dialog):
        titles.extend(map(dialog.seats.player_boxes[1].itemText, range(dialog.seats.player_boxes[1].count())))
        dialog.reject()

    titles = []
    user.trigger("greedy")
    user.settle()
    assert user.document.match.seating.players == ("human", "greedy")
    assert user.is_on_play_screen
    user.will(look)
    user.press("Ctrl+N")
    assert len(titles) == 5
    assert not any("Greedy" in title for title in titles)
