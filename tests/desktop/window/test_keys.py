"""Keys, help and preferences."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QApplication

from core.games.catalog import GAMES, ROW_GAMES
from desktop.board.looks import Pill
from desktop.features.help.pages import HelpPage
from desktop.games.catalog import parts_of
from desktop.startup.launch import display_fault, library_fault
from desktop.ui import theme
from tests.desktop.user import wait_until


def test_tab_reaches_every_button_and_space_then_presses_it(user):
    reached = set()
    for _ in range(40):
        user.press("Tab")
        reached.add(QApplication.focusWidget())
    buttons = {
        button for button in user.window.findChildren(QAbstractButton) if button.isVisible() and button.isEnabled()
    }
    assert buttons | {user.page.view, user.page.moves.table} <= reached
    user.page.result.choices.buttons[1].setFocus()
    user.press("Space")
    user.settle()
    assert (user.page.result.heading.text(), user.document.record.ply) == ("BEST LINE", 0)


def test_no_two_actions_share_a_key_and_the_help_page_has_them_all(user):
    actions = [action for action in user.bench.menus.actions.values() if action.shortcuts()]
    keys = [keys.toString() for action in actions for keys in action.shortcuts()]
    assert len(keys) == len(set(keys))
    user.press("Ctrl+/")
    text = user.window.findChild(HelpPage).browser.toPlainText()
    assert [action.text() for action in actions if action.shortcut().toString() not in text] == []


@pytest.mark.parametrize("game", ROW_GAMES)
def test_the_rules_have_pictures_and_lead_to_an_example(launch, game):
    user = launch(game=game)
    user.press("F1")
    assert user.window.findChild(HelpPage).browser.toHtml().count("<img") >= 2
    user.choose("an example")
    assert tuple(user.scene.board.deal.values) == GAMES[game].dealer.sample


def test_preferences_and_the_windows_size_are_remembered(launch):
    user = launch()
    user.bench.menus.actions["theme dark"].trigger()
    user.press("Ctrl+Shift+A")
    user.window.resize(1000, 640)
    user.press("Ctrl+Q")
    user = launch()
    assert (user.is_on_play_screen, theme.current().is_dark, user.window.height()) == (True, True, 640)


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
    assert (window.width(), window.height(), window.isFullScreen()) == (720, 530, False)


def test_a_maximised_window_comes_back_so_after_full_screen(launch):
    user = launch()
    user.window.showMaximized()
    user.press("F11")
    user.window.setWindowState(Qt.WindowState.WindowFullScreen)  # as Openbox does
    user.bench.shut_down()
    assert launch().window.windowState() == Qt.WindowState.WindowMaximized


def test_a_page_that_is_replaced_is_no_longer_heard(user):
    old, heard = user.page.view, []
    user.bench.pages.handled.connect(lambda: heard.append(True))
    user.bench.pages.rebuild()
    heard.clear()
    old.handled.emit()
    assert not heard


def contrast(one, other):
    def light(name):
        red, green, blue = (((part + 0.055) / 1.055) ** 2.4 for part in QColor(name).getRgbF()[:3])
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    return max(light(one), light(other)) / min(light(one), light(other))


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_text_has_the_contrast_that_wcag_asks(colours):
    sides = [
        style.bright if colours.is_dark else style.deep
        for parts in map(parts_of, GAMES.values())
        for style in parts.artist.styles
    ]
    pairs = [(ink, colours.card) for ink in sides] + [("white", colours.accent), (colours.text, colours.button)]
    for ground in (colours.card, colours.selected, colours.window):
        pairs += [(ink, ground) for ink in (colours.text, colours.muted, colours.mistake, colours.link)]
    pairs += [(ink, parts.artist.sky[0]) for parts in map(parts_of, GAMES.values()) for ink in ("white", theme.GOLD)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_a_missing_display_or_library_is_named(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("sys.platform", "linux")
    assert "DISPLAY is not set" in display_fault()
    for library, package in (
        ("libxcb-icccm.so.4", "libxcb-icccm4"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libEGL.so.1", "libegl1"),
    ):
        assert library_fault(f"{library}: cannot open shared object file").endswith(f"apt install {package}")


def test_the_smallest_window_still_shows_the_whole_board(user):
    user.start("fish", [1] * 200, "@2 @20 @6 @30")
    user.window.resize(940, 500)
    user.settle()
    view = user.page.view
    assert (user.window.width(), user.window.height()) == (940, 500)
    assert view.geometry().bottom() < user.page.overview.y()
    pills = user.sprites(Pill)
    assert max(pill.y + pill.look.height for pill in pills) <= view.height()
