"""Rows that are too long for the window: scrolling, zooming and folding."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from core.model.holes import Holes
from desktop.board.looks import Figure
from desktop.games.cards.strip import FoldedStrip
from tests.support.window.events import LEFT_BUTTON, wait_until


def test_only_the_tiles_in_view_are_items_or_get_values(user):
    user.start("fish", [10**12 - tile for tile in range(5000)])
    assert len(user.scene.items()) < 150
    assert len(user.controller.answers.analysis.outcomes) < 40
    assert "1,000,000,000,000" in user.scene.cell_description(0)
    assert [pill for _, pill in user.pills if pill.is_best]
    user.turn_wheel(30)
    user.choose("Go to the suggestion")
    assert [pill for _, pill in user.pills if pill.is_best]
    user.turn_wheel(-30)
    assert not any(pill.label for _, pill in user.pills)
    user.settle()
    assert all(pill.label for _, pill in user.pills)


def test_the_overview_and_zoom_move_the_view(user):
    user.start("fish", [1] * 1000)
    overview = user.page.page_layout.overview
    QTest.mouseClick(overview, LEFT_BUTTON, pos=overview.rect().center())
    assert 500 in user.scene.geometry.places
    seen = len(user.scene.geometry.places)
    user.turn_wheel(-3, Qt.KeyboardModifier.ControlModifier)
    assert len(user.scene.geometry.places) > seen
    assert 500 in user.scene.geometry.places


def test_a_drag_at_the_edge_scrolls(user):
    user.start("fish", [1] * 200, "@4 @1 @3 @2")
    user.page.view.reveal(0)
    user.lift(4, QPoint(user.page.view.width() - 2, user.point(4).y()))
    wait_until(lambda: 3 not in user.scene.geometry.places and 32 in user.scene.geometry.places)
    assert [sprite for sprite in user.sprites(Figure) if sprite.x > user.page.view.width() - 5]
    user.release(31)
    assert user.moves[-1] == "4-31"


def test_both_ends_of_the_cards_stay_in_view(user):
    user.start("cards", list(range(100_000)), "L " * 3000)
    for notches in (0, -200):
        user.turn_wheel(notches)
        assert {3000, 99_999} < set(user.faces)
    user.click(100_000)
    assert user.record.ply == 3001


@pytest.mark.parametrize("size", [1, 9, 15, 16, 17, 18, 40, 1000])
def test_every_card_is_either_shown_or_counted_in_a_fold(size):
    strip = FoldedStrip()
    strip.fit(range(5, 5 + size), 1280, 170)
    for card in strip.span:
        strip.reveal(card)
        assert {strip.span[0], card, strip.span[-1]} <= strip.places().keys()
        assert len(strip.places()) + sum(count for _, count in strip.folds()) == size


def test_resizing_keeps_the_same_tiles_in_the_middle(user):
    user.start("fish", [1] * 2000)
    user.press("Ctrl+G")
    middles = []
    for size in ((1500, 900), (1000, 600), (1280, 780)):
        user.window.resize(*size)
        user.settle()
        middles.append(user.scene.geometry.strip.cell_at_x(user.page.view.width() / 2))
    assert middles == [user.scene.picture.suggestion.target] * 3


def test_a_long_game_is_played_without_walking_its_holes(user, monkeypatch):
    user.start("fish", [1] * 3000, "@1 @3000 @2 @2999 2-1500")
    monkeypatch.setattr(Holes, "__iter__", lambda _: pytest.fail("The window walked the holes."))
    for _ in range(3):
        user.press("Space")
        user.settle()
    assert user.record.ply == 8


def test_a_hint_is_brought_into_view(user):
    user.new_game("human", "casual", own="1 " * 300 + "9 " * 100)
    user.choose("Hint")
    target = user.scene.picture.suggestion.target
    assert target > 100
    assert target in user.scene.geometry.cells
