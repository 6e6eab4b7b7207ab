"""Making moves by keys."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.support.window.examples import FORTY_CARDS, in_every_game


def test_enter_that_is_held_down_takes_one_card(user):
    user.open(FORTY_CARDS)
    user.press("Left", "Return")
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, autorep=True)
    QApplication.sendEvent(user.page.view, held)
    assert user.moves == ["L"]


@in_every_game
def test_enter_only_shows_the_chosen_cell_while_none_is_shown(user, game):
    user.open(game)
    user.press("Return")
    assert user.moves == []
    assert user.scene.grip.shows_focus
    user.press("Return")
    assert len(user.moves) == 1


def test_the_keyboard_plays_both_games(user):
    user.start("fish", [1, 2, 3, 4, 5])
    user.press("Home", "Return")
    user.press("Right", "Return", "Right", "Return", "End", "Return", "Left", "Left", "Return", "Right", "Return")
    assert user.moves == ["@1", "@2", "@3", "@5", "3-4"]
    assert user.record.position.turn is None
    user.start("cards", [1, 2, 3])
    user.press("Right", "Return", "Left", "Return", "Return")
    assert user.moves == ["R", "L", "L"]


def test_n_goes_round_the_penguins_and_then_round_their_moves(user):
    user.start("fish", [1] * 9, "@2 @5 @8 @9")
    user.press("N", "N", "Return", "N", "N", "Return")
    assert user.moves[-1] == "8-7"


def test_left_right_and_the_wheel_step_through_a_finished_game_only(user):
    user.start("cards", [3, 9, 1, 2], "L L L")
    user.press("Left")
    user.turn_wheel(1)
    assert user.record.ply == 3
    user.press("Return", "Left", "Left", "Right")
    plies = [user.record.ply]
    for notches in (2, -0.5, -0.5):
        user.turn_wheel(notches)
        plies.append(user.record.ply)
    user.turn_wheel(1, Qt.KeyboardModifier.ShiftModifier)
    assert plies == [3, 1, 1, 2]
    assert user.record.ply == 2


def test_a_side_line_of_a_finished_game_is_still_played_by_keys(user):
    user.start("cards", [3, 9, 1, 2], "L L L L")
    user.press("Left", "Left", "Home", "Right", "Return")
    assert user.moves == ["L", "L", "R"]
