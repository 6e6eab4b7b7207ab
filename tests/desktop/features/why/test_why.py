"""Comparisons, full screen and puzzle sets."""

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from core.games.catalog import GAMES

GREEDY_ROW = ("cards", [3, 9, 1, 2])
SET = "# Week 1\n\n# Greed\nfloe:cards 3 9 1 2\nfloe:fish 1 3 2 2 3 2 1; moves @1\n"


def test_a_mistake_is_explained_and_either_line_played_out(user):
    user.start(*GREEDY_ROW, "L L L L")
    user.press("Ctrl+M")
    user.settle()
    user.choose("Compare the endings")
    panel = user.page.side_panel
    assert "loses 12" in user.headline
    assert [(each.owner, each.is_framed) for each in panel.tried.ending.swatches] == [
        (0, True),
        (1, True),
        (1, False),
        (0, False),
    ]
    for view, end in (("tried", "Touka wins by 5"), ("best", "Kaneki wins by 7")):
        getattr(user.page.side_panel, view).play.click()
        user.settle()
        user.press("Space", "Ctrl+End")
        assert user.headline == end
        user.press("Esc")
    user.choose("Try again")
    assert (user.headline, user.controller.own_game.record.main.branches) == ("Kaneki to move", {})


@pytest.mark.parametrize("game", GAMES)
def test_any_legal_move_can_be_asked_about(launch, game):
    user = launch(game=game)
    user.choose("Why not")
    move = next(move for move in reversed(user.record.position.moves()) if move != user.scene.picture.suggestion.move)
    user.make(move)
    user.settle()
    assert user.scene.game.words.name_move(user.record.position, move) in user.headline.lower()
    user.choose("Close")
    assert (user.moves, user.controller.has_unsaved_work) == ([], False)


def test_showing_why_in_a_puzzle_forfeits_its_mark(user):
    user.open(SET, "set.txt")
    user.make("L")
    user.settle()
    user.choose("Show why")
    assert "loses 12" in user.headline
    user.choose("Try again")
    user.solve_puzzle()
    assert user.bench.status.place.text() == "Puzzle 1 of 2 · 0 solved"


def test_greed_plays_and_is_set_against_best_play(user):
    user.start(*GREEDY_ROW, players=["greedy", "human"])
    assert user.moves == ["L"]
    user.press("Ctrl+Home", "Ctrl+Shift+G")
    user.settle()
    assert user.headline == "Greed loses 12; best play wins"


def test_full_screen_enlarges_the_text_and_the_board_still_takes_moves(user, monkeypatch):
    user.start(*GREEDY_ROW)
    size = user.page.result.advice.font().pointSizeF()
    monkeypatch.setattr(type(user.window.screen()), "size", lambda _: user.window.size() * 2)
    user.press("F11")
    user.window.resize(2048, 1280)
    user.settle()
    user.make("R")
    assert (user.moves, user.page.result.advice.font().pointSizeF() > 1.4 * size) == (["R"], True)
    user.press("Esc")
    user.settle()
    assert (user.window.isFullScreen(), user.page.prompt.height()) == (False, 72)


def test_a_set_opens_as_puzzles_in_their_own_games_and_keeps_progress(user):
    user.make("@1")
    user.open(SET, "set.txt")
    assert (user.page.result.heading.text(), user.pills) == ("GREED", [])
    user.solve_puzzle()
    user.choose("Next puzzle")
    assert (user.scene.game.id, user.bench.status.place.text()) == ("fish", "Puzzle 2 of 2 · 1 solved")
    user.choose("Previous")
    assert "✓" in user.bench.status.place.text()
    assert user.bench.controllers["fish"].own_game.record.main.moves == ["@1"]


def test_the_position_in_view_joins_a_set_and_never_spoils_another_file(user):
    other = user.start(*GREEDY_ROW, "R")
    before = other.read_bytes()
    for path in (user.folder / "mine.txt", user.folder / "mine.txt", other):
        user.will(path)
        user.bench.menus.actions["add to set"].trigger()
    assert (user.folder / "mine.txt").read_text() == "# mine\n\n" + "floe:cards 3 9 1; banked 2 0; turn second\n" * 2
    assert (other.read_bytes(), "no puzzle set" in user.notice) == (before, True)


def test_a_judges_cases_have_next_and_previous(user):
    user.will(lambda dialog: dialog.confirm.click())
    user.open("2\n2\n5 5\n3\n1 5 2\n", "greed.txt")
    user.press("Ctrl+PgDown")
    assert (list(user.scene.board.deal.values), user.bench.status.forward.isEnabled()) == ([1, 5, 2], False)


def test_a_picture_for_print_is_cropped_and_on_white(user):
    user.start(*GREEDY_ROW)
    user.will(user.folder / "print.png")
    user.bench.menus.actions["print png"].trigger()
    image = QImage(str(user.folder / "print.png"))
    assert (image.pixelColor(0, 0).name(), image.width() < 1.5 * user.page.view.width()) == ("#ffffff", True)


def test_copy_and_the_editor_take_the_board_that_a_review_shows(user):
    user.start(*GREEDY_ROW, "L L L L")
    user.press("Ctrl+M", "Ctrl+C", "Ctrl+E")
    assert (QApplication.clipboard().text(), len(user.faces)) == ("floe:cards 3 9 1 2", 4)


def test_a_puzzle_gives_nothing_away_and_once_solved_is_what_a_lesson_teaches(user):
    user.open(SET, "set.txt")
    user.press("Ctrl+T")
    assert (user.page.full_page_panel, "would give it away" in user.prompt) == (None, True)
    user.press("Ctrl+E")
    user.settle()
    assert (user.headline, user.pills) == ("Kaneki to move", [])
    user.press("Esc")
    user.solve_puzzle()
    user.press("Ctrl+T")
    assert user.page.full_page_panel.table.picture.table.span == range(4)
    user.press("Esc")
    assert user.headline == "Solved!"


def test_a_position_that_cannot_be_proved_is_not_called_solved(user):
    game = GAMES["hex"]
    user.open(f"# Open\nfloe:hex {game.notation.deal_text(game.dealer.random_deal(1))}", "set.txt")
    user.solve_puzzle()
    assert ("estimate" in user.page.result.detail.text(), user.bench.status.place.text()[-8:]) == (True, "0 solved")
