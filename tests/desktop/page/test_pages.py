"""Switching between the games' pages, and replacing them."""

import pytest

from tests.support.window.events import wait_until


def test_the_signals_of_a_replaced_page_are_ignored(user):
    old = user.page.view
    heard = []
    user.bench.pages.board_handled.connect(lambda: heard.append(True))
    user.bench.pages.rebuild()
    heard.clear()
    old.grip_or_zoom_changed.emit()
    assert not heard


def test_switching_games_loses_neither(user):
    user.click(3)
    user.choose("Cards")
    user.click(1)
    user.choose("Penguins")
    assert user.moves == ["@3"]
    user.press("Ctrl+2")
    assert user.moves == ["L"]


def test_a_game_out_of_view_is_not_analysed(launch):
    user = launch()
    assert user.bench.controllers["hex"].answers.position is None


@pytest.mark.parametrize("key", ["Ctrl+E", "Ctrl+U"])
def test_another_board_leaves_nothing_of_the_last(user, key):
    user.window.resize(1280, 780)
    user.start("cards", [10, 14, 14, 3, 1, 8, 6, 17, 14, 13], "L R R L")
    for pressed in ("Ctrl+Shift+A", "Ctrl+Z", "Ctrl+Y", key):
        user.press(pressed)
        user.settle()
        wait_until(lambda: not user.scene.stage.is_animating)
    user.assert_screen_matches_scene()
