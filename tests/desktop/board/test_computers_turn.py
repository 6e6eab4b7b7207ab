"""The mouse and Enter while the computer thinks."""

import pytest
from PySide6.QtCore import QPoint

from desktop.board.looks import Figure
from desktop.state import computer
from tests.support.window.events import wait_until
from tests.support.window.examples import AGAINST_GREEDY, FORTY_CARDS, NINE_TILES, PLAIN_HEX


@pytest.fixture
def slow_computer(launch, monkeypatch):
    """Make the computer find its move at once, but play the move only when it is hurried."""
    monkeypatch.setattr(computer, "PAUSE_MS", 60_000)


def open_and_keep_thinking(user, game, move):
    user.open(game | AGAINST_GREEDY)
    user.hold(user.bench.solver)
    user.make(move)
    assert user.controller.shown.is_busy


def let_computer_reply(user):
    user.let_go_of(user.bench.solver)
    user.settle()


@pytest.mark.parametrize(
    ("game", "move", "place"), [(NINE_TILES, "@1", 9), (FORTY_CARDS, "L", 2), (PLAIN_HEX, "@a1", 5)]
)
def test_the_click_that_hurries_the_computer_is_no_move(slow_computer, user, game, move, place):
    user.open(game | AGAINST_GREEDY)
    user.make(move)
    wait_until(lambda: user.bench.solver.is_idle)
    user.click(place)
    assert len(user.moves) == 2
    assert not user.page.view.is_holding


def test_the_enter_that_hurries_the_computer_is_no_move(slow_computer, user):
    user.open(FORTY_CARDS | AGAINST_GREEDY)
    user.press("Left", "Return")
    wait_until(lambda: user.bench.solver.is_idle)
    user.press("Return")
    assert len(user.moves) == 2


@pytest.mark.parametrize(("game", "move"), [(NINE_TILES, "@1"), (PLAIN_HEX, "@a1")])
def test_a_penguin_lifted_while_the_computer_thinks_moves_if_dropped_after_the_reply(user, game, move):
    open_and_keep_thinking(user, game, move)
    user.lift(user.tray(0), 3)
    assert [sprite.look.art for sprite in user.sprites(Figure) if sprite.z == 30] == ["penguin-blue"]
    user.let_go_of(user.bench.solver)
    wait_until(lambda: len(user.moves) == 2)
    target = max(user.scene.targets) + 1
    user.release(target)
    assert user.scene.board.pieces[target - 1] == 0


def test_a_penguin_goes_back_if_dropped_before_the_reply(user):
    open_and_keep_thinking(user, NINE_TILES, "@1")
    user.drag(user.tray(0), 9)
    let_computer_reply(user)
    assert len(user.moves) == 2
    assert not user.page.view.is_holding


def test_a_penguin_goes_back_if_the_reply_has_made_its_move_illegal(user):
    open_and_keep_thinking(user, NINE_TILES, "@1")
    user.lift(user.tray(0), 9)
    let_computer_reply(user)
    user.release(int(user.moves[1][1:]))
    assert len(user.moves) == 2
    assert not user.page.view.is_holding


@pytest.mark.parametrize(("card", "moves"), [(2, "LRL"), (6, "LR")])
def test_a_card_lifted_while_the_computer_thinks_is_taken_unless_the_computer_took_it(user, card, moves):
    open_and_keep_thinking(user, {"game": "cards", "row": [1, 2, 3, 4, 5, 6]}, "L")
    off_the_row = QPoint(user.point(card).x(), 110)
    user.lift(card, off_the_row)
    let_computer_reply(user)
    user.release(off_the_row)
    assert "".join(user.moves) == moves
