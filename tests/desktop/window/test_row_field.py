"""The row field: typing, pasting and dealing a row, and getting the last game back."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.games.hex.notation import rows_of
from tests.support.window.events import LEFT_BUTTON, click, wait_until
from tests.support.window.examples import CARDS_ROW, PENGUINS_ROW, WON
from tests.support.window.steps import open_example, play_out, start_match
from tests.support.window.stored import counted_results


@pytest.mark.parametrize(
    ("tab", "text", "margin", "headline"),
    [("Penguins", "1 3 2 2 3 2 1", "0", "Heading for a draw"), ("Cards", "3 9 1 2", "+7", "Kaneki can win by 7")],
)
def test_a_row_is_typed_solved_played_saved_and_opened_with_no_menu(user, tab, text, margin, headline):
    user.choose(tab)
    click(user.field)
    user.type(text)
    user.press("Return")
    user.settle()
    assert user.margin == margin
    assert user.headline == headline
    assert user.page.view.hasFocus()

    while user.record.position.turn is not None:
        user.play(user.scene.picture.suggestion.move)
    moves = user.moves
    path = user.folder / "game.floe"
    user.will(path)
    user.choose("Save")
    click(user.bench.toolbar.buttons["deal"])
    user.will(path)
    user.choose("Open")
    assert user.moves == moves
    assert user.field.text() == text
    assert user.margin == margin


def test_a_digit_on_the_board_begins_a_row_and_esc_puts_the_old_one_back(user):
    user.start("fish", PENGUINS_ROW)
    user.type("42")
    assert user.field.hasFocus()
    assert user.field.text() == "42"
    user.press("Esc")
    assert user.field.text() == "1 3 2 2 3 2 1"
    assert user.field_message == ""
    assert user.page.view.hasFocus()


@pytest.mark.parametrize(
    ("text", "message", "is_fault"),
    [
        ("1 3", "Penguins needs a row of at least 4, and this one has 2.", False),
        ("1 3 2 2 -", '"-" is not a whole number.', False),
        ("1 3 x 2 2", '"x" is not a whole number.', True),
        ("1 -3 2 2", '"-3" is negative, and Penguins takes no negative numbers.', True),
    ],
)
def test_a_mistake_is_shown_as_it_is_typed_and_enter_changes_nothing(user, text, message, is_fault):
    user.start("fish", PENGUINS_ROW)
    user.type(text)
    assert user.field_message == message
    assert bool(user.field.property("alarm")) == is_fault
    user.press("Return")
    assert user.field.property("alarm")
    assert user.field.text() == text
    assert user.field.hasFocus()
    assert user.deal == PENGUINS_ROW


def test_a_row_that_reads_two_ways_is_asked_about(user):
    user.enter_row("1,200 3,400 5 6")
    user.choose("Read as 1200 3400 5 6")
    assert user.deal == [1200, 3400, 5, 6]


def test_a_pasted_line_waits_for_enter_and_takes_no_count(user):
    user.press("F6")
    user.paste("4\t1\t2\t3\t5\n")
    assert user.field_message == "5 tiles. Press Enter to solve."
    user.press("Return")
    assert user.deal == [4, 1, 2, 3, 5]


def paste_by_context_menu(user):
    QApplication.sendEvent(user.field, QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(9, 9), QPoint(9, 9)))
    menu = QApplication.activePopupWidget()
    menu.findChild(QAction, "edit-paste").trigger()
    menu.close()


@pytest.mark.parametrize("paste", [lambda user: user.press("Ctrl+V"), paste_by_context_menu], ids=["keys", "menu"])
def test_a_judges_input_that_is_pasted_into_the_field_is_solved_at_once(user, paste):
    QApplication.clipboard().setText("7\n1 3 2 2 3 2 1\n")
    user.press("F6")
    paste(user)
    user.settle()
    assert user.field.text() == "1 3 2 2 3 2 1"
    assert user.margin == "0"


def test_a_long_row_is_summed_up_and_opens_at_its_suggestion(user):
    user.press("F6")
    user.paste("1 " * 60_000)
    assert user.field.text() == ""
    assert user.field.placeholderText().startswith("60,000 tiles: 1 1 1")
    suggested_tile = user.scene.picture.suggestion.target
    assert suggested_tile > 100
    assert suggested_tile in user.scene.geometry.cells

    user.enter_row("1 2 3 4")
    assert user.field.placeholderText() == ""
    user.press("Ctrl+Z")
    assert len(user.deal) == 60_000


def test_a_suggestion_that_comes_late_leaves_the_row_where_the_user_has_scrolled_it(user):
    user.hold(user.bench.solver)
    user.paste("1 " * 2000)
    user.turn_wheel(-1)
    user.let_go_of(user.bench.solver)
    user.settle()
    assert 5 in user.scene.geometry.cells


def test_a_typed_row_is_solved_even_with_the_answers_off_but_a_dealt_one_is_not(user):
    user.choose("Answers")
    first_deal = user.deal
    click(user.bench.toolbar.buttons["deal"])
    assert user.deal != first_deal
    assert user.is_on_play_screen
    user.enter_row("1 3 2 2 3 2 1")
    assert user.margin == "0"


@pytest.mark.parametrize("way", ["typing", "pasting", "dealing"])
def test_undo_brings_back_a_game_that_still_counts_even_after_a_relaunch(launch, way):
    user = launch()
    start_match(user, *WON, "beginner")
    user.play("L")
    if way == "typing":
        user.enter_row("4 5 6")
    elif way == "pasting":
        user.paste("4 5 6")
    else:
        user.press("Ctrl+Shift+D")
    user.press("Ctrl+Q")

    user = launch()
    assert user.moves == []
    user.press("Ctrl+Z")
    assert len(user.moves) == 2
    assert user.is_on_play_screen
    play_out(user)
    assert counted_results() == [("beginner", "won")]


def test_typing_a_row_does_not_give_away_the_answers_of_the_game_that_undo_brings_back(user):
    user.choose("Answers")
    user.set_player(1, "casual")
    user.enter_row("1 2 3 4")
    user.press("Ctrl+Z")
    assert user.is_on_play_screen


def test_solving_the_row_of_a_game_under_way_is_help(user):
    start_match(user, *WON, "beginner")
    user.play("L")
    user.press("F6", "Return")
    user.settle()
    assert user.margin == "+1"
    assert user.moves == []
    user.press("Ctrl+Z")
    assert "will not count" in user.reason


def test_nothing_asks_about_a_bare_row_and_undo_brings_it_back(user):
    user.enter_row("5 6 7 8")
    assert not user.window.isWindowModified()
    open_example(user)
    user.press("Ctrl+Z")
    assert user.deal == [5, 6, 7, 8]


def test_a_game_under_a_typed_row_is_not_asked_about_and_outlives_the_next_game(user):
    user.play("@1")
    user.type("5 6 7 8")
    assert user.field.message.text() == "4 tiles. Press Enter to solve. Undo brings your game back."
    user.press("Return")
    open_example(user)
    user.press("Ctrl+Z")
    assert user.deal == [5, 6, 7, 8]
    user.press("Ctrl+Z")
    assert user.moves == ["@1"]


def test_changes_to_a_file_under_a_typed_row_are_asked_about_and_cancel_leaves_the_row(user):
    user.start("fish", PENGUINS_ROW)
    user.play("@1")
    user.enter_row("5 6 7 8")
    user.will("Start", "Cancel")
    user.choose("New game")
    assert "Save the changes to “puzzle.floe”?" in user.last_question
    assert user.deal == [5, 6, 7, 8]
    user.will("Start", "Don’t save")
    user.choose("New game")
    assert user.deal == [5, 6, 7, 8]


def test_a_game_on_a_very_long_row_is_asked_about_since_it_would_slow_every_autosave(user):
    user.paste("1 " * 100_001)
    user.choose("Play it")
    user.enter_row("5 6 7 8")
    user.will("Don’t save")
    open_example(user)
    assert "this other game of Penguins" in user.last_question


def test_entering_the_row_in_view_shows_its_answers_and_offers_it_for_a_game(duel):
    duel.play("L")
    duel.press("F6", "Return")
    duel.settle()
    assert duel.moves == []
    assert duel.margin
    offers = []
    duel.will(lambda dialog: (offers.append(dialog.wants_deal_in_view), dialog.reject()))
    duel.choose("Play the computer")
    assert offers == [True]


def test_enter_on_the_row_in_view_turns_the_answers_on(user):
    user.press("Ctrl+Shift+A", "F6", "Return")
    user.settle()
    assert user.margin


def test_what_is_being_typed_outlives_a_change_of_the_windows_scale(user):
    user.type("5 6")
    old_field = user.field
    user.window.resize(1900, 1050)
    wait_until(lambda: user.field is not old_field)
    assert user.field.text() == "5 6"


def test_undo_in_the_field_is_for_the_text_and_then_for_the_game(user):
    user.start("cards", CARDS_ROW, "L")
    user.press("F6", "Ctrl+Z")
    assert user.moves == []
    user.press("Ctrl+Y")
    user.type("8")
    user.press("Ctrl+Z")
    assert user.moves == ["L"]
    assert user.field.text() == "3 9 1 2 7 4"


def test_the_computers_reply_leaves_what_is_being_typed(duel):
    duel.hold(duel.bench.solver)
    duel.make("L")
    duel.type("5 6")
    duel.let_go_of(duel.bench.solver)
    duel.settle()
    assert len(duel.moves) == 2
    assert duel.field.text() == "5 6"


def test_a_move_on_the_board_puts_the_row_back_and_undo_in_the_field_brings_the_typed_one(user):
    user.start("cards", CARDS_ROW)
    user.type("5 6")
    QTest.mouseClick(user.page.view.viewport(), LEFT_BUTTON, Qt.KeyboardModifier.NoModifier, user.point(1))
    assert user.field.text() == "3 9 1 2 7 4"
    user.press("F6", "Ctrl+Z")
    assert user.field.text() == "5 6"


def test_in_the_editor_a_typed_row_goes_on_the_edited_board(user):
    user.start("cards", CARDS_ROW)
    user.press("Ctrl+E", "Home", "Del")
    user.enter_row("3 9 1 2")
    assert user.controller.is_editing
    assert user.margin == "+7"
    user.press("Ctrl+Z")
    assert user.deal == CARDS_ROW[1:]


def test_a_typed_row_leaves_a_puzzle_and_the_cases_of_a_text(user):
    user.will("Open")
    user.paste("2\n4\n1 2 3 4\n4\n4 3 2 1")
    user.press("Ctrl+U")
    user.enter_row("5 6 7 8")
    assert user.controller.is_playing
    assert user.controller.shown.pager is None
    user.press("Ctrl+Z")
    assert user.controller.shown.pager.text == "Case 1 of 2"


def test_a_text_that_names_its_game_opens_there(user):
    user.enter_row("floe:cards 3 9 1 2; moves L")
    assert user.controller.game.id == "cards"
    assert user.moves == ["L"]
    assert user.field.text() == "3 9 1 2"


def test_in_hex_the_field_holds_the_board(hex_user):
    hex_user.enter_row("131/21.3/113")
    ice = hex_user.scene.board.deal
    assert hex_user.field.accessibleName() == "Board"
    assert rows_of(ice) == ["131", "21.3", "113"]
    assert ice.penguins == 2
