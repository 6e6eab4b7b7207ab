"""No move that nobody meant: the rules of the mouse, and of Enter, in all three games."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from desktop.board import stray_clicks
from desktop.board.looks import Figure
from desktop.state import computer
from tests.desktop.user import LEFT_BUTTON, wait_until

FISH = {"game": "fish", "row": [1, 3, 2, 2, 3, 2, 1, 2, 2]}
CARDS = {"game": "cards", "row": list(range(1, 41))}
HEX = {"game": "hex", "board": ["11111", "11111", "11111"], "penguins": 2}
GAMES = pytest.mark.parametrize("game", [FISH, CARDS, HEX], ids=["fish", "cards", "hex"])
AGAINST = {"players": ["human", "greedy"]}


@pytest.fixture
def guard(monkeypatch):
    """Returns a function that makes the time of a double-click long, so that no test depends on its own speed."""
    return lambda: monkeypatch.setattr(stray_clicks, "guard_ms", lambda: 60_000)


@pytest.fixture
def slow_computer(launch, monkeypatch):
    """It has its move at once, and plays it only when it is hurried."""
    monkeypatch.setattr(computer, "PAUSE_MS", 60_000)


def press(user, place):
    QTest.mousePress(user.page.view.viewport(), LEFT_BUTTON, pos=user.point(place))


def double_click(user, widget, point):
    """Between the clicks, the solver and the computer have time to answer."""
    place = widget.mapTo(user.window, point)
    for _ in range(2):
        QTest.mouseClick(user.window.windowHandle(), LEFT_BUTTON, pos=place, delay=1)
        user.settle()


def open_and_keep_thinking(user, game, move):
    user.open(game | AGAINST)
    user.hold(user.bench.solver)
    user.make(move)
    assert user.controller.shown.is_busy


def let_it_reply(user):
    user.let_go_of(user.bench.solver)
    user.settle()


@GAMES
def test_a_move_is_made_when_the_button_is_released(user, game):
    user.open(game)
    press(user, 1)
    assert user.moves == []
    user.release(1)
    assert len(user.moves) == 1


@GAMES
def test_a_press_and_a_release_on_different_cells_are_no_click(user, game):
    user.open(game)
    press(user, 1)
    user.release(2)
    assert (user.moves, user.page.view.is_holding) == ([], False)


def test_nor_are_they_for_a_penguin_in_hand(user):
    user.open(FISH | {"moves": ["@2", "@7", "@1", "@8"]})
    user.click(2)
    user.drag(4, 5)
    assert len(user.moves) == 4
    user.click(4)
    assert user.moves[4:] == ["2-4"]


@pytest.mark.parametrize("game", ["fish", "hex"])
def test_every_penguin_on_the_first_screen_lands_where_it_is_dropped(launch, game):
    user = launch(game=game)
    target = max(user.scene.targets) + 1
    own = [sprite for sprite in user.sprites(Figure) if sprite.look.art == "penguin-blue"]
    assert len(own) == user.scene.picture.unplaced[0]
    for sprite in own:
        user.drag(user.page.view.mapFromScene(sprite.box.center()), target)
        assert user.scene.board.pieces == {target - 1: 0}
        user.press("Ctrl+Z")


@pytest.mark.parametrize("game", [FISH, HEX], ids=["fish", "hex"])
@pytest.mark.parametrize(("side", "pieces"), [(0, {2: 0}), (1, {})])
def test_so_does_the_one_on_the_card_of_the_side_to_move(user, game, side, pieces):
    user.open(game)
    portrait, window = user.page.players[side].portrait, user.window.windowHandle()
    target = user.page.view.mapTo(user.window, user.point(3))
    QTest.mousePress(window, LEFT_BUTTON, pos=portrait.mapTo(user.window, portrait.rect().center()))
    QTest.mouseMove(window, target)
    QTest.mouseRelease(window, LEFT_BUTTON, pos=target)
    assert user.scene.board.pieces == pieces


def test_a_drag_from_the_suggested_tile_places_nothing(user):
    user.drag(user.scene.picture.suggestion.target + 1, 6)
    assert (user.moves, user.prompt) == ([], "Drag a penguin onto a lit tile")


def test_a_placed_penguin_goes_back_until_all_are_placed(user):
    user.open(FISH | {"moves": ["@2", "@7"]})
    user.lift(2, 4)
    assert user.page.view.is_holding
    user.release(4)
    assert (user.moves, user.page.view.is_holding) == (["@2", "@7"], False)


@GAMES
def test_a_double_click_is_one_move(user, game):
    user.open(game)
    double_click(user, user.page.view, user.point(1))
    assert (len(user.moves), user.page.view.is_holding) == (1, False)


def test_so_it_is_though_the_computer_has_replied_between_the_clicks(user):
    user.open(CARDS | AGAINST)
    double_click(user, user.page.view, user.point(1))
    assert user.moves == ["L", "R"]


def test_a_double_click_on_the_button_that_plays_the_suggestion_is_one_move(user):
    user.open(CARDS)
    button = user.page.result.choices.highlighted
    double_click(user, button, button.rect().center())
    user.settle()
    assert len(user.moves) == 1


def test_a_double_click_does_not_press_the_button_that_takes_the_place_of_the_first(user):
    user.press("Ctrl+U")
    user.settle()
    hint = user.page.result.choices.buttons[0]
    double_click(user, hint, QPoint(10, 10))
    assert hint.text() == "Another hint"


def test_a_double_click_on_a_button_that_steps_makes_two_steps(user):
    user.open(CARDS)
    user.choose("Show best line")
    button = user.page.result.choices.highlighted
    double_click(user, button, button.rect().center())
    assert user.record.ply == 2


@pytest.mark.parametrize("game", ["fish", "cards", "hex"])
def test_the_second_click_of_one_that_closed_a_dialog_is_no_move(launch, guard, game):
    user = launch(game=game)
    guard()
    user.new_game("human", "human")
    place = min(user.scene.targets) + 1
    user.click(place)
    assert (user.moves, user.page.view.is_holding) == ([], False)


def test_a_click_counts_again_once_the_pointer_has_moved_on(user, guard):
    guard()
    user.new_game("human", "human")
    user.press("Esc")
    user.hover(3)
    user.hover(1)
    user.click(1)
    assert user.moves == ["@1"]


def test_a_click_counts_again_once_the_time_of_a_double_click_is_over(user, monkeypatch):
    monkeypatch.setattr(stray_clicks, "guard_ms", lambda: 1)
    user.new_game("human", "human")
    wait_until(lambda: user.click(1) or user.moves)
    assert user.moves == ["@1"]


@GAMES
@pytest.mark.parametrize("is_activated_first", [True, False])
def test_the_click_that_activates_the_window_is_no_move(user, guard, qtbot, game, is_activated_first):
    """Desktops differ in whether the window hears first of the click, or of being active."""
    user.open(game)
    guard()
    qtbot.addWidget(other := QWidget())
    other.show()
    other.activateWindow()
    wait_until(other.isActiveWindow)
    if is_activated_first:
        user.window.activateWindow()
        wait_until(user.window.isActiveWindow)
    press(user, 1)
    user.release(1)
    assert user.moves == []


@pytest.mark.parametrize(("game", "move", "place"), [(FISH, "@1", 9), (CARDS, "L", 2), (HEX, "@a1", 5)])
def test_the_click_that_hurries_the_computer_is_no_move(slow_computer, user, game, move, place):
    user.open(game | AGAINST)
    user.make(move)
    wait_until(lambda: user.bench.solver.idle)
    user.click(place)
    assert len(user.moves) == 2
    assert not user.page.view.is_holding


def test_nor_is_the_enter_that_hurries_it(slow_computer, user):
    user.open(CARDS | AGAINST)
    user.press("Left", "Return")
    wait_until(lambda: user.bench.solver.idle)
    user.press("Return")
    assert len(user.moves) == 2


def test_enter_that_is_held_down_takes_one_card(user):
    user.open(CARDS)
    user.press("Left", "Return")
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, autorep=True)
    QApplication.sendEvent(user.page.view, held)
    assert user.moves == ["L"]


@pytest.mark.parametrize(("game", "move"), [(FISH, "@1"), (HEX, "@a1")])
def test_a_penguin_lifted_while_the_computer_thinks_moves_if_dropped_after_the_reply(user, game, move):
    open_and_keep_thinking(user, game, move)
    user.lift(user.tray(0), 3)
    assert [sprite.look.art for sprite in user.sprites(Figure) if sprite.z == 30] == ["penguin-blue"]
    user.let_go_of(user.bench.solver)
    wait_until(lambda: len(user.moves) == 2)
    target = max(user.scene.targets) + 1
    user.release(target)
    assert user.scene.board.pieces[target - 1] == 0


def test_it_goes_back_if_dropped_before_the_reply(user):
    open_and_keep_thinking(user, FISH, "@1")
    user.drag(user.tray(0), 9)
    let_it_reply(user)
    assert (len(user.moves), user.page.view.is_holding) == (2, False)


def test_it_goes_back_if_the_reply_has_made_its_move_illegal(user):
    open_and_keep_thinking(user, FISH, "@1")
    user.lift(user.tray(0), 9)
    let_it_reply(user)
    user.release(int(user.moves[1][1:]))
    assert (len(user.moves), user.page.view.is_holding) == (2, False)


@pytest.mark.parametrize(("card", "moves"), [(2, "LRL"), (6, "LR")])
def test_a_card_lifted_while_the_computer_thinks_is_taken_unless_the_computer_took_it(user, card, moves):
    open_and_keep_thinking(user, {"game": "cards", "row": [1, 2, 3, 4, 5, 6]}, "L")
    off_the_row = QPoint(user.point(card).x(), 110)
    user.lift(card, off_the_row)
    let_it_reply(user)
    user.release(off_the_row)
    assert "".join(user.moves) == moves


@pytest.mark.parametrize("keys", [["Left", "Return"], ["Ctrl+E", "Right"]], ids=["in a game", "in the editor"])
def test_enter_goes_to_the_highlighted_button_of_a_notice_that_has_just_opened(user, keys):
    user.open(CARDS)
    user.press(*keys)
    QApplication.clipboard().setText("3 9 1 2")
    user.press("Ctrl+V")
    user.unanswered += ["Don’t save"] * len(user.moves)
    user.press("Return")
    assert (user.controller.game.id, list(user.record.start.deal)) == ("cards", [3, 9, 1, 2])


def test_the_arrow_keys_give_enter_back_to_the_board(user):
    user.open(CARDS)
    QApplication.clipboard().setText("3 9 1 2")
    user.press("Ctrl+V", "Left", "Return")
    assert user.moves == ["L"]


@GAMES
def test_enter_only_shows_the_chosen_cell_while_none_is_shown(user, game):
    user.open(game)
    user.press("Return")
    assert (user.moves, user.scene.grip.shows_focus) == ([], True)
    user.press("Return")
    assert len(user.moves) == 1


def test_enter_closes_an_error_and_makes_no_move(user):
    user.open(CARDS)
    user.press("Left", "Return")
    QApplication.clipboard().setText("hello")
    user.press("Ctrl+V", "Return")
    assert (user.notice, user.moves) == ("", ["L"])
