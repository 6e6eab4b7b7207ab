"""Resigning a game for two."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.storage import finished_games
from tests.support.window.steps import play_out
from tests.support.window.stored import read_json


def resign(user):
    user.will("Resign")
    user.choose("Resign")


def test_resigning_loses_a_game_for_two_whatever_the_score_and_is_kept(launch):
    user = launch(game="cards")
    user.new_game("human", "perfect", own="9 1 1 1 1 1")
    user.play("L")
    user.will("Keep playing")
    user.choose("Resign")
    assert user.is_on_play_screen
    resign(user)
    assert [seat.score for seat in user.seats] == [9, 1]
    user.press("Space")
    user.click(3)
    for _ in range(2):
        assert user.headline == "Touka wins"
        assert user.detail == "Kaneki resigned."
        assert len(user.moves) == 2
        assert user.advice == "You lost to Perfect. So far: 0 won, 1 lost."
        user.press("Ctrl+Q")
        user = launch()
    (path,) = user.folder.glob("data/games/*_human_perfect_second_resigned_1.floe")
    assert read_json(path)["resigned"] == ["first"]


def test_the_computer_makes_no_move_after_a_resignation(duel):
    duel.hold(duel.bench.solver)
    duel.make("L")
    resign(duel)
    duel.let_go_of(duel.bench.solver)
    duel.settle()
    assert duel.moves == ["L"]
    assert [(entry.ladder_level, entry.result) for entry in finished_games.entries("cards")] == [("perfect", "lost")]


def test_undo_takes_a_resignation_back_but_the_loss_stands(duel):
    duel.play("R")
    resign(duel)
    duel.press("Ctrl+Z")
    assert len(duel.moves) == 2
    assert duel.is_on_play_screen
    play_out(duel)
    assert duel.advice == "Only the first ending counts. So far: 0 won, 1 lost."


def test_a_side_line_of_a_resigned_game_goes_on_and_as_the_main_line_is_not_resigned(duel):
    duel.play("L")
    resign(duel)
    duel.press("Ctrl+Home")
    duel.play("R")
    assert len(duel.moves) == 2
    assert not duel.document.match.is_over
    duel.press("Ctrl+Up")
    assert not duel.document.match.is_over


def test_a_second_try_on_the_play_screen_leaves_a_resigned_game_as_it_is_until_it_is_resigned_too(duel):
    duel.play("L")
    resign(duel)
    first = duel.moves
    duel.press("Ctrl+Shift+A", "Ctrl+Home")
    duel.play("R", "L")
    assert duel.record.main.moves == first
    assert len(duel.moves) == 4
    resign(duel)
    assert duel.record.main.moves == duel.moves
    assert duel.document.match.resigned == (0,)


def test_enter_in_the_question_keeps_playing(duel):
    duel.play("L")
    duel.will(lambda dialog: QTest.keyClick(dialog, Qt.Key.Key_Return))
    duel.choose("Resign")
    assert duel.controller.own_game.match.ending is None
