"""The rules of the mouse in all three games, so that no move is made that nobody meant."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from desktop.board import stray_clicks
from desktop.board.looks import Figure
from tests.support.window.events import LEFT_BUTTON, wait_until
from tests.support.window.examples import (
    AGAINST_GREEDY,
    FORTY_CARDS,
    NINE_TILES,
    PENGUINS_ROW,
    PLACED_PENGUINS,
    PLAIN_HEX,
    in_every_game,
)


@pytest.fixture
def lengthen_double_click(monkeypatch):
    """Return a function that makes the time of a double-click long, so that no test depends on its own speed."""
    return lambda: monkeypatch.setattr(stray_clicks, "guard_ms", lambda: 60_000)


def press_mouse(user, place):
    QTest.mousePress(user.page.view.viewport(), LEFT_BUTTON, pos=user.point(place))


def double_click(user, widget, point):
    """Click twice, giving the solver and the computer time to answer between the clicks."""
    place = widget.mapTo(user.window, point)
    for _ in range(2):
        QTest.mouseClick(user.window.windowHandle(), LEFT_BUTTON, pos=place, delay=1)
        user.settle()


@in_every_game
def test_a_move_is_made_when_the_button_is_released(user, game):
    user.open(game)
    press_mouse(user, 1)
    assert user.moves == []
    user.release(1)
    assert len(user.moves) == 1


@in_every_game
def test_a_press_and_a_release_on_different_cells_are_no_click(user, game):
    user.open(game)
    press_mouse(user, 1)
    user.release(2)
    assert user.moves == []
    assert not user.page.view.is_holding


def test_a_press_and_a_release_on_different_cells_do_not_move_the_penguin_in_hand(user):
    user.open(NINE_TILES | {"moves": ["@2", "@7", "@1", "@8"]})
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


@pytest.mark.parametrize(("side", "pieces"), [(0, {2: 0}), (1, {})])
def test_the_penguin_on_the_card_of_the_side_to_move_lands_where_it_is_dropped(user, side, pieces):
    user.open(PLAIN_HEX)
    portrait = user.cards[side].portrait
    window = user.window.windowHandle()
    target = user.page.view.mapTo(user.window, user.point(3))
    QTest.mousePress(window, LEFT_BUTTON, pos=portrait.mapTo(user.window, portrait.rect().center()))
    QTest.mouseMove(window, target)
    QTest.mouseRelease(window, LEFT_BUTTON, pos=target)
    assert user.scene.board.pieces == pieces


def test_a_drag_from_the_suggested_tile_places_nothing(user):
    user.drag(user.scene.picture.suggestion.target + 1, 6)
    assert user.moves == []
    assert user.prompt == "Tiles do not move. Drag one of Blue’s waiting penguins."


def test_a_placed_penguin_goes_back_until_all_are_placed(user):
    user.open(NINE_TILES | {"moves": ["@2", "@7"]})
    user.lift(2, 4)
    assert user.page.view.is_holding
    user.release(4)
    assert user.moves == ["@2", "@7"]
    assert not user.page.view.is_holding


@in_every_game
def test_a_double_click_is_one_move(user, game):
    user.open(game)
    double_click(user, user.page.view, user.point(1))
    assert len(user.moves) == 1
    assert not user.page.view.is_holding


def test_a_double_click_is_one_move_though_the_computer_replies_between_the_clicks(user):
    user.open(FORTY_CARDS | AGAINST_GREEDY)
    double_click(user, user.page.view, user.point(1))
    assert user.moves == ["L", "R"]


def test_a_double_click_on_the_button_that_plays_the_suggestion_is_one_move(user):
    user.open(FORTY_CARDS)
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
    user.open(FORTY_CARDS)
    user.press("Ctrl+L")
    user.settle()
    user.choose("Play it out")
    button = user.page.result.choices.highlighted
    double_click(user, button, button.rect().center())
    assert user.record.ply == 3


@pytest.mark.parametrize("game", ["fish", "cards", "hex"])
def test_the_second_half_of_a_double_click_that_closed_a_dialog_is_no_move(launch, lengthen_double_click, game):
    user = launch(game=game)
    lengthen_double_click()
    user.new_game("human", "human")
    place = min(user.scene.targets) + 1
    user.click(place)
    assert user.moves == []
    assert not user.page.view.is_holding


def test_a_click_counts_again_once_the_pointer_has_moved_on(user, lengthen_double_click):
    lengthen_double_click()
    user.new_game("human", "human")
    user.press("Esc")
    user.hover(3)
    user.hover(1)
    user.click(1)
    assert user.moves == ["@1"]


def test_a_click_counts_again_once_the_time_of_a_double_click_is_over(user, monkeypatch):
    def click_made_a_move():
        user.click(1)
        return user.moves

    monkeypatch.setattr(stray_clicks, "guard_ms", lambda: 1)
    user.new_game("human", "human")
    wait_until(click_made_a_move)
    assert user.moves == ["@1"]


@in_every_game
@pytest.mark.parametrize("is_activated_first", [True, False])
def test_the_click_that_activates_the_window_is_no_move(user, lengthen_double_click, qtbot, game, is_activated_first):
    """Desktops differ in whether the window hears first of the click, or of being active."""
    user.open(game)
    lengthen_double_click()
    other = QWidget()
    qtbot.addWidget(other)
    other.show()
    other.activateWindow()
    wait_until(other.isActiveWindow)
    if is_activated_first:
        user.window.activateWindow()
        wait_until(user.window.isActiveWindow)
    press_mouse(user, 1)
    user.release(1)
    assert user.moves == []


def test_a_move_is_made_by_clicking_the_penguin_and_then_the_tile(user):
    user.start("fish", PENGUINS_ROW)
    user.click(user.tray())
    for tile in (2, 5, 6, 1, 2):
        user.click(tile)
    assert user.lit == {2, 3}
    user.click(4)
    assert user.moves == ["@2", "@5", "@6", "@1", "2-4"]


@pytest.mark.parametrize(
    ("origin", "to", "why"), [(4, 7, "tile 6 is in the way"), (4, 6, "taken"), (6, 7, "Blue’s turn")]
)
def test_a_refused_drop_goes_back_and_says_why(user, origin, to, why):
    user.start(*PLACED_PENGUINS)
    before = dict(user.scene.stage.sprites)
    user.drag(origin, to)
    assert why in user.prompt
    assert user.record.ply == 4
    assert user.scene.stage.sprites == before


@pytest.mark.parametrize("interruption", ["escape", "outside", "focus", "undo"])
@pytest.mark.parametrize("moves", ["", PLACED_PENGUINS[2]])
def test_an_interrupted_drag_leaves_nothing_in_hand(user, interruption, moves):
    game, row, _ = PLACED_PENGUINS
    user.start(game, row, moves)
    user.lift(4 if moves else user.tray(), 5)
    assert user.scene.grip.drag_point is not None
    if interruption == "escape":
        user.press("Esc")
    elif interruption == "outside":
        user.release(QPoint(user.point(5).x(), -300))
    elif interruption == "focus":
        user.page.moves.move_list.setFocus()
    else:
        user.press("Ctrl+Z")
    user.release(5)
    assert user.scene.grip.piece is None
    assert user.scene.grip.drag_point is None
    assert user.record.main.moves == moves.split()
    assert not user.record.main.branches
