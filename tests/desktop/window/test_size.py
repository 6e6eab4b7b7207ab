"""The window's size: remembered, cramped and full screen."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QWindowStateChangeEvent
from PySide6.QtWidgets import QApplication

from desktop.ui import theme
from tests.support.window.events import wait_until
from tests.support.window.examples import GREED_TRAP
from tests.support.window.steps import resize


def test_preferences_and_the_windows_size_are_remembered(launch):
    user = launch()
    user.trigger("theme dark")
    user.press("Ctrl+Shift+A")
    user.window.resize(1000, 640)
    user.press("Ctrl+Q")
    user = launch()
    assert user.is_on_play_screen
    assert theme.current().is_dark
    assert user.window.height() == 640


@pytest.mark.parametrize("way", ["a signal", "full screen"])
def test_the_windows_size_is_remembered_however_it_ends(launch, way):
    user = launch()
    user.window.resize(720, 530)
    if way == "full screen":
        user.press("F11")
        wait_until(user.window.isFullScreen)
        user.press("Ctrl+Q")
    user.bench.shut_down()
    window = launch().window
    assert window.width() == 720
    assert window.height() == 530
    assert not window.isFullScreen()


def test_a_maximised_window_comes_back_so_after_full_screen(launch):
    user = launch()
    user.window.showMaximized()
    user.press("F11")
    user.window.setWindowState(Qt.WindowState.WindowFullScreen)  # Openbox drops the maximised state like this.
    user.bench.shut_down()
    assert launch().window.windowState() == Qt.WindowState.WindowMaximized


def test_a_window_that_grows_again_gets_its_usual_text_and_keeps_a_draft(user):
    usual = QApplication.font().pointSizeF()
    user.press("Ctrl+E")
    user.type("7")
    resize(user, 700, 380)
    resize(user, 1024, 640)
    assert QApplication.font().pointSizeF() == usual
    assert user.controller.activity.board.deal[0] == 7


def test_a_cramped_window_stays_small_in_a_full_screen_of_the_same_size(user):
    resize(user, 700, 380)
    theme.magnify(1)  # F11 does this on a small screen.
    QApplication.sendEvent(user.window, QWindowStateChangeEvent(Qt.WindowState.WindowNoState))
    assert theme.is_cramped()


def test_full_screen_enlarges_the_text_and_the_board_still_takes_moves(user, monkeypatch):
    user.start(*GREED_TRAP)
    size = user.page.result.advice.font().pointSizeF()
    monkeypatch.setattr(type(user.window.screen()), "size", lambda _: user.window.size() * 2)
    user.press("F11")
    user.window.resize(2048, 1280)
    user.settle()
    user.make("R")
    assert user.moves == ["R"]
    assert user.page.result.advice.font().pointSizeF() > 1.4 * size
    user.press("Esc")
    user.settle()
    assert not user.window.isFullScreen()
    assert user.page.prompt.height() == 72
