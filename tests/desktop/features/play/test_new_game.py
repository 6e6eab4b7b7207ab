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
    to_seats = "Tab", "Tab", "Tab", "Right", "Right", "Tab", "Tab"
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


def test_a_typed_row_is_solved_by_enter_and_the_next_game_is_a_game_again(user):
    user.press("Ctrl+Shift+A")
    will_answer_by_keys(user, ["1 3 2 2 3 2 1"], "Return")
    user.press("Ctrl+N")
    user.settle()
    assert user.headline == "Heading for a draw"
    assert user.document.match.seating.levels == []
    assert not user.is_on_play_screen
    will_answer_by_keys(user, "Return")
    user.will("Don’t save")
    user.press("Ctrl+N")
    user.settle()
    assert user.is_on_play_screen


def test_somebody_who_solves_long_rows_only_types_the_next_length(user):
    def first_time(dialog):
        click_button(dialog, "More")
        dialog.length_box.setValue(40)
        click_button(dialog, "Just solve it")

    user.will(first_time)
    user.press("Ctrl+N")
    will_answer_by_keys(user, ["300"], "Return")
    user.press("Ctrl+N")
    user.settle()
    assert len(user.scene.board.deal) == 300
    assert not user.is_on_play_screen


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
        dialog.solve_button.click()

    user.will(fill)
    user.press("Ctrl+N")
    assert user.deal == [1, 3, 3, 1, 2, 2, 2, 3]


def test_a_typed_row_takes_no_count_and_its_faults_stay_in_the_dialog(user):
    faults = []

    def fill(dialog):
        for text in ("4 1 2 x", "1,200 3,400 5 6", "floe:cards 1 2", "4, 1, 2, 3, 5"):
            dialog.own_board_field.setText(text)
            dialog.confirm.click()
            faults.append(dialog.fault_label.text())

    user.will(fill)
    user.press("Ctrl+N")
    assert '"x"' in faults[0]
    assert "more than one way" in faults[1]
    assert "one row" in faults[2]
    assert user.deal == [4, 1, 2, 3, 5]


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
