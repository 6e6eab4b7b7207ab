"""What a window opens on."""

from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from desktop.startup.file_requests import FileRequests
from tests.support.window.events import click_button, visible_children


def test_the_first_launch_opens_on_a_playable_row_and_offers_the_computer(launch):
    user = launch()
    assert "Floe" in user.window.windowTitle()
    assert user.page.view.hasFocus()
    assert "Blue to place" in user.prompt

    def start_as_second(dialog):
        click_button(dialog, "Swap sides")
        click_button(dialog, "Start")

    user.will(start_as_second)
    user.choose("Play a game")
    assert len(user.moves) == 1
    assert user.notice == ""
    user.kill()
    assert launch().notice == ""


def test_a_position_given_at_launch_opens_and_is_no_unsaved_work(launch):
    user = launch("floe:cards 3 9 1 2")
    assert user.headline == "Kaneki can win by 7"
    assert not user.controller.has_unsaved_work


def test_a_file_named_in_an_event_is_opened(user, floe_app):
    path = user.write({"game": "cards", "row": [5, 3, 4, 5]}, "from finder.floe")
    requests = FileRequests(floe_app, user.bench.open_when_ready)
    QApplication.sendEvent(floe_app, QFileOpenEvent(str(path)))
    floe_app.removeEventFilter(requests)
    user.settle()
    assert user.document.file.name == "from finder.floe"


def test_the_first_screen_has_fourteen_controls_one_blue_button_and_six_menus(launch):
    user = launch()
    for blue in ("Play a game", "Play it (Space)"):
        controls = visible_children(user.window, QAbstractButton) + visible_children(user.window, QLineEdit)
        assert len(controls) <= 14
        assert [control.text() for control in controls if control.property("primary")] == [blue]
        assert user.headline == "Blue can win by 1"
        assert user.has_arrow
        user.press("Esc")
    assert len(user.window.menuBar().actions()) == 6
