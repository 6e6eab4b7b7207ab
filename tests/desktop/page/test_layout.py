"""A page fits its window, at every size."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QPushButton

from desktop.board.looks import Pill
from desktop.games.hex.looks import Tag
from tests.support.window.events import box_in_window, visible_children
from tests.support.window.steps import resize


def assert_inside_and_apart(widgets, room):
    """Check that the widgets lie within `room`, a rectangle of the window, and that no two overlap."""
    for widget in widgets:
        assert room.contains(box_in_window(widget))
    for one, other in combinations(widgets, 2):
        assert not box_in_window(one).intersects(box_in_window(other))


def test_the_smallest_window_still_shows_the_whole_board(user):
    user.start("fish", [1] * 200, "@2 @20 @6 @30")
    user.window.resize(940, 500)
    user.settle()
    view = user.page.view
    assert user.window.width() == 940
    assert user.window.height() == 500
    assert view.geometry().bottom() < user.page.overview.y()
    pills = user.sprites(Pill)
    assert max(pill.y + pill.look.height for pill in pills) <= view.height()


@pytest.mark.parametrize("size", [(700, 380), (1024, 640), (1920, 1080)])
@pytest.mark.parametrize(("game", "sides"), [("fish", 2), ("cards", 2), ("hex", 2), ("hex", 4)])
def test_the_play_screen_fits_the_window(launch, game, sides, size):
    user = launch(game=game)
    user.new_game(*["human"] * sides, names=["W" * 24])
    resize(user, *size)
    page = user.page
    parts = (page.view, *page.player_cards, page.moves, page.play_bar)
    assert user.window.size().toTuple() == size
    assert_inside_and_apart(parts, box_in_window(page))
    if user.window.width() >= 1024:
        assert not user.scene.geometry.scrolls
    assert page.moves.move_list.height() >= 4 * page.moves.move_list.rowHeight(0)


@pytest.mark.parametrize("game", ["fish", "cards", "hex"])
def test_a_game_can_be_played_on_a_1440_by_900_screen_at_200_percent(launch, game):
    user = launch(game=game)
    user.bench.notice.hide()
    resize(user, 700, 380)
    page = user.page
    assert user.window.size().toTuple() == (700, 380)
    if game == "cards":
        user.drag(1, user.point(1) - QPoint(0, 45))
    else:
        user.make(user.controller.answers.analysis.best_move)
    user.settle()
    assert len(user.moves) == 1
    for group in (
        [page.view, page.result, page.moves, page.graph, user.bench.status],
        [*page.player_cards, page.prompt],
    ):
        assert_inside_and_apart([widget for widget in group if widget.isVisible()], user.window.rect())
    for button in visible_children(page, QPushButton):
        assert button.width() >= button.sizeHint().width(), button.text()
    assert page.prompt.width() >= 120
    assert max(pill.y + pill.look.height for pill in user.sprites(Pill, Tag)) <= user.scene.height()
    assert QApplication.font().pointSizeF() >= 8


def test_a_tall_font_leaves_the_tiles_their_room(user):
    tall = QFont(user.page.font())
    tall.setPixelSize(18)
    user.page.setFont(tall)
    user.page.page_layout.fit()
    user.settle()
    assert user.scene.geometry.strip.pitch >= 60


def test_both_cards_are_back_over_the_board_with_the_answers(duel):
    duel.choose("Show answers")
    first, second = (card.geometry() for card in duel.page.player_cards)
    assert first.left() == 12
    assert duel.page.view.width() - 1 - second.right() == 12


def test_a_window_with_no_toolbar_has_a_button_for_the_answers(duel):
    duel.window.resize(960, 540)
    duel.settle()
    duel.choose("Show answers")
    assert duel.page.result.isVisible()
