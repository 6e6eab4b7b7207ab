"""The celebration at the end of a game."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.board.row.shores import Shore
from tests.support.window.events import wait_until
from tests.support.window.examples import LOST, WON
from tests.support.window.steps import play_out, start_match


@pytest.fixture
def hex_duel(hex_user):
    hex_user.new_game("human", "human", own="1213/21131/1131")
    return hex_user


def test_the_scores_of_hex_are_counted_up_and_then_the_board_is_free(hex_duel):
    duel = hex_duel
    play_out(duel)
    celebration = duel.celebration
    totals = list(duel.record.position.banked)
    celebration.clock.pause()
    counts = {}
    frames = {}
    for milliseconds in (0, 400, 1500):
        celebration.clock.setCurrentTime(milliseconds)
        counts[milliseconds] = celebration.counted_scores
        frames[milliseconds] = celebration.grab().toImage()
    assert counts[0] == [0, 0]
    assert 0 < max(counts[400]) < max(totals)
    assert counts[1500] == totals
    assert frames[400] != frames[1500]
    assert [bool(card.property("won")) for card in duel.cards] == [
        side == duel.controller.shown.text.side for side in (0, 1)
    ]
    assert celebration.clock.duration() <= 4000
    celebration.clock.resume()
    celebration.clock.setCurrentTime(celebration.clock.duration() - 1)
    wait_until(celebration.isHidden)


def test_a_key_ends_the_celebration_and_does_its_job_and_going_back_starts_none(duel):
    play_out(duel)
    duel.press("Left")
    assert duel.celebration is None
    assert len(duel.moves) == 5
    duel.press("Right")
    assert duel.celebration is None
    assert len(duel.moves) == 6


def test_a_click_only_ends_the_podium(hex_duel):
    play_out(hex_duel)
    moves = hex_duel.moves
    QTest.mouseClick(hex_duel.celebration, Qt.MouseButton.LeftButton)
    assert hex_duel.celebration is None
    assert hex_duel.moves == moves


def test_a_win_has_confetti_and_a_golden_shore_and_leaves_the_row_in_view(user):
    start_match(user, *WON)
    play_out(user)
    assert user.prompt == "You win!\nKaneki wins by 1"
    assert [sprite.look.is_cheered for sprite in user.sprites(Shore)] == [True, False]
    assert user.celebration.parentWidget() is user.page.view
    assert user.page.view.childAt(user.point(1)) is user.page.view.viewport()


def test_a_loss_has_neither(user):
    start_match(user, *LOST)
    play_out(user)
    assert user.prompt == "You lose this one\nTouka wins by 7"
    assert [seat.has_won for seat in user.seats] == [False, True]
    assert not any(sprite.look.is_cheered for sprite in user.sprites(Shore))
    assert user.celebration is None


def test_with_animations_off_nobody_celebrates(duel):
    duel.trigger("animations")
    play_out(duel)
    assert duel.celebration is None


def test_trying_moves_out_to_the_end_is_not_celebrated(user):
    user.start("cards", [3, 9])
    user.play("L", "L")
    assert user.celebration is None
