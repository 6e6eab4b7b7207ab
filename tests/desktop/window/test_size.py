"""The window's size: remembered, cramped and full screen."""

import pytest
from PySide6.QtCore import QSize, Qt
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


def test_full_screen_enlarges_the_text_further_and_the_board_still_takes_moves(user, monkeypatch):
    user.start(*GREED_TRAP)
    resize(user, 1920, 1080)
    in_a_window = theme.magnification()
    monkeypatch.setattr(user.window, "size", lambda: QSize(1920, 1080))  # The offscreen platform's screen is small.
    user.press("F11")
    wait_until(user.window.isFullScreen)
    user.settle()
    user.make("R")
    assert user.moves == ["R"]
    assert theme.magnification() > in_a_window > 1

    user.press("Esc")
    user.settle()
    assert not user.window.isFullScreen()
    assert theme.magnification() == in_a_window


def test_what_is_being_typed_outlives_a_change_of_scale_and_of_language(user):
    user.type("5 6")
    resize(user, 1920, 1080)
    user.choose_language("de")
    user.type(" 7 8")
    user.press("Return")
    assert user.deal == [5, 6, 7, 8]
