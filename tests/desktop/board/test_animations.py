"""Pieces move briefly, and never hold up the user."""

import pytest
from PySide6.QtCore import QPointF

from desktop.board import stage
from desktop.board.looks import Figure
from desktop.games.cards.looks import Card
from desktop.games.penguins.looks import Tile
from tests.support.window.events import wait_until

ALMOST_STUCK = ("fish", [1, 2, 3, 3, 5, 6, 7], "@3 @1 @4 @2")


@pytest.fixture
def departures(monkeypatch):
    """Return a list that gains each sprite that leaves the board, with its route."""
    sent_away = []
    send_away = stage.Stage.send_away

    def note_and_send_away(self, sprite, route):
        sent_away.append((sprite, route))
        send_away(self, sprite, route)

    monkeypatch.setattr(stage.Stage, "send_away", note_and_send_away)
    return sent_away


def shore_reached(user, route):
    """Return the side on whose shore a route ends, or None."""
    sides = [side for side in (0, 1) if user.scene.stage.sprites["shore", side].box.contains(route[-1].point)]
    return sides[0] if sides else None


def test_a_tile_sinks_its_fish_go_to_the_shore_and_a_stuck_side_walks_off_with_its_tiles(user, departures):
    user.start(*ALMOST_STUCK)
    user.play("4-5")
    figures = [
        (sprite.look.art, shore_reached(user, route)) for sprite, route in departures if isinstance(sprite.look, Figure)
    ]
    tiles = {
        (sprite.look.value, sprite.look.is_bare): route for sprite, route in departures if isinstance(sprite.look, Tile)
    }
    assert sorted(figures) == [("fish", 0)] * 3 + [("penguin-orange", 1)] * 2
    assert tiles.keys() == {(3, True), (1, False), (2, False)}
    sinking = tiles[3, True]
    assert sinking[-1].point.x() == sinking[0].point.x()
    assert sinking[-1].point.y() > sinking[0].point.y()
    assert shore_reached(user, tiles[1, False]) == 1
    assert max(route[-1].seconds for _, route in departures) < 1.2


def test_a_card_flies_to_its_takers_pile(user, departures):
    user.start("cards", [3, 9, 1, 2], "L")
    user.click(2)
    ((sprite, route),) = departures
    assert isinstance(sprite.look, Card)
    assert sprite.look.value == 9
    assert user.scene.stage.sprites["shore", 1, "pile"].box.contains(
        route[-1].point + QPointF(0, sprite.look.height / 2)
    )


@pytest.mark.parametrize("keys", [[], ["Ctrl+Z"], ["Ctrl+Shift+D"]], ids=["waiting", "undo", "a new row"])
def test_nothing_of_an_ending_is_left_over_or_left_out(user, keys):
    user.start("fish", [1, 2, 3, 4, 5], "@2 @1 @4 @3")
    user.make("4-5")
    user.press(*keys)
    wait_until(lambda: not user.scene.stage.is_animating)
    items = [item for item in user.scene.items() if item.isVisible()]
    assert len(items) == len(user.scene.stage.sprites)
    assert {item.opacity() for item in items} == {1}


def test_input_during_an_animation_is_not_lost(user):
    user.start("cards", list(range(1, 9)))
    user.click(1)
    assert user.scene.stage.is_animating
    user.click(2)
    user.press("Space", "Space", "Space")
    user.settle()
    assert len(user.moves) == 5


def test_animations_can_be_turned_off(user, departures):
    user.start(*ALMOST_STUCK)
    user.trigger("animations")
    user.make("4-5")
    assert len(user.moves) == 5
    assert not user.scene.stage.is_animating
    assert departures == []
