"""A page fits its window, at every size."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QPushButton

from desktop.board.looks import Pill
from desktop.games.hex.looks import Tag
from desktop.panels.players import PlayerCard
from tests.support.window.events import box_in_window, visible_children
from tests.support.window.examples import CARDS_ROW, PENGUINS_ROW, in_both_row_games
from tests.support.window.steps import play_out, resize, write_comment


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
    assert view.geometry().bottom() < user.page.page_layout.overview.y()
    pills = user.sprites(Pill)
    assert max(pill.y + pill.look.height for pill in pills) <= view.height()


@pytest.mark.parametrize("size", [(700, 380), (1024, 640), (1920, 1080)])
@pytest.mark.parametrize(("game", "sides"), [("fish", 2), ("cards", 2), ("hex", 2), ("hex", 4)])
def test_the_play_screen_fits_the_window(launch, game, sides, size):
    user = launch(game=game)
    user.new_game(*["human"] * sides, names=["W" * 24])
    user.play(user.record.position.moves()[0])
    resize(user, *size)
    page = user.page
    parts = (page.view, *visible_children(page, PlayerCard), page.moves, page.result)
    assert user.window.size().toTuple() == size
    assert_inside_and_apart(parts, box_in_window(page))
    if user.window.width() >= 1024:
        assert not user.scene.geometry.scrolls
    assert page.moves.move_list.height() >= (4 if size[0] > 700 else 1) * page.moves.move_list.rowHeight(0)


@pytest.mark.parametrize("game", ["fish", "cards", "hex"])
def test_a_game_can_be_played_on_a_1440_by_900_screen_at_200_percent(launch, game):
    user = launch(game=game)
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
        [*visible_children(page, PlayerCard), page.prompt],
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


@in_both_row_games
@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_the_row_keeps_its_place_and_the_whole_width_on_every_screen(user, game, row, size):
    def look():
        user.settle()
        assert user.page.view.width() == user.window.width()
        places.add((box_in_window(user.page.view).getRect(), user.scene.geometry.box(2).getRect()))

    places = set()
    resize(user, *size)
    user.start(game, row)
    look()
    user.choose("Answers")
    look()
    user.new_game("human", "perfect", board="in view")
    look()
    play_out(user)
    look()
    pitch_in_play = user.scene.geometry.strip.pitch
    user.press("Ctrl+M")
    user.settle()
    if game == "fish":  # The cards move up in a review, to make room for their fusing.
        look()
    assert user.scene.geometry.strip.pitch <= pitch_in_play
    user.paste(f"# A set\nfloe:{game} {' '.join(map(str, row))}")
    assert user.heading == "A SET"
    look()
    assert len(places) == 1


def test_tiles_and_text_grow_with_the_window(user):
    def sizes():
        tile_width = user.page.view.transform().mapRect(user.scene.geometry.box(0)).width()
        return tile_width, user.page.result.advice.font().pointSizeF(), user.field.font().pointSizeF()

    user.start("fish", PENGUINS_ROW)
    small = sizes()
    resize(user, 1920, 1080)
    for small_size, large_size in zip(small, sizes(), strict=True):
        assert large_size > 1.3 * small_size
    assert len(PENGUINS_ROW) * sizes()[0] > 0.6 * user.window.width()


def test_only_panels_with_something_to_show_are_shown(user):
    def shown():
        page = user.page
        panels = {"rule": page.introduction, "moves": page.moves, "graph": page.graph, "comment": page.moves.comment}
        return {name for name, panel in panels.items() if panel.isVisible()}

    user.start("cards", CARDS_ROW)
    assert shown() == {"rule"}
    user.play("L")
    assert shown() == {"moves", "graph"}
    write_comment(user, "why")
    assert shown() == {"moves", "graph", "comment"}
    user.press("PgUp")
    assert shown() == {"moves", "graph"}
    user.choose("Answers")
    assert shown() == {"moves"}
    user.press("Ctrl+U")
    assert shown() == set()


def test_a_comment_can_be_written_before_the_first_move(user):
    write_comment(user, "a fine row")
    assert user.record.line.comment(0) == "a fine row"
    assert user.page.moves.comment.isVisible()


def test_the_smallest_window_keeps_the_row_field_and_the_switch(duel):
    resize(duel, 700, 380)
    assert_inside_and_apart([duel.field, duel.bench.toolbar.answers_switch], duel.window.rect())
    assert duel.field.isVisible()
    duel.choose("Answers")
    assert duel.margin == "+4"
