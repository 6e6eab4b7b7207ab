"""The celebration at the end of a game."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.window.events import wait_until
from tests.support.window.steps import play_out


def test_the_scores_are_counted_up_and_then_the_board_is_free(duel):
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
    assert [bool(card.property("won")) for card in duel.page.player_cards] == [total == max(totals) for total in totals]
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


def test_a_click_only_ends_the_celebration(duel):
    play_out(duel)
    QTest.mouseClick(duel.celebration, Qt.MouseButton.LeftButton)
    assert duel.celebration is None
    assert len(duel.moves) == 6


def test_with_animations_off_nobody_celebrates(duel):
    duel.trigger("animations")
    play_out(duel)
    assert duel.celebration is None


def test_trying_moves_out_to_the_end_is_not_celebrated(user):
    user.start("cards", [3, 9])
    user.play("L", "L")
    assert user.celebration is None
