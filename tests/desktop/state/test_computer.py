"""When the computer moves, and when it does not."""

from PySide6.QtTest import QTest

from tests.support.window.events import wait_until
from tests.support.window.examples import SIX_CARDS


def test_undo_takes_back_the_reply_and_history_never_sets_one_off(user):
    user.start(*SIX_CARDS, players=["human", "perfect"])
    user.click(1)
    user.settle()
    assert len(user.moves) == 2
    user.press("PgUp")
    user.settle()
    assert user.moves == ["L"]
    assert not user.controller.own_game.computer.is_thinking
    user.press("PgDown", "Ctrl+Z")
    assert user.moves == []
    user.press("Ctrl+Shift+Z")
    assert len(user.moves) == 2


def test_a_reply_under_way_never_lands_elsewhere(user):
    user.start(*SIX_CARDS, players=["human", "perfect"])
    user.hold(user.bench.solver)
    user.click(1)
    assert "thinking" in user.prompt
    user.click(2)
    user.press("Ctrl+Z")
    user.let_go_of(user.bench.solver)
    user.settle()
    QTest.qWait(30)
    assert user.moves == []
    assert user.record.main.moves == ["L"]


def test_two_computers_play_to_the_end(user):
    user.set_player(0, "beginner")
    user.set_player(1, "strong")
    user.settle()
    assert user.heading == "GAME OVER"


def test_cancel_stops_the_computer_too(user):
    user.start("cards", [3, 9, 1, 2], players=["human", "perfect"])
    user.hold(user.bench.solver)
    user.make("L")
    wait_until(user.bench.status.cancel.isVisible)
    user.choose("Cancel")
    assert "waiting" in user.prompt
    user.let_go_of(user.bench.solver)
    user.choose("Let it move")
    assert len(user.moves) == 2


def test_the_computer_goes_on_once_the_user_is_back_at_the_last_move(duel):
    duel.hold(duel.bench.solver)
    duel.make("L")
    duel.press("PgUp", "PgDown")
    duel.let_go_of(duel.bench.solver)
    duel.settle()
    assert len(duel.moves) == 2
