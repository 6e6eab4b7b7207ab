"""Small screens, other fonts and keyboards, and what each desktop does differently."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QFileOpenEvent, QFont, QKeyEvent, QStyleHints, QWindowStateChangeEvent
from PySide6.QtWidgets import QApplication, QPushButton

from desktop.board.looks import Pill
from desktop.files.portal import is_portal_lost, use_portal
from desktop.games.hex.looks import Tag
from desktop.startup.file_requests import FileRequests
from desktop.startup.launch import display_fault
from desktop.ui import theme
from tests.support.paths import ROOT
from tests.support.screen import virtual_display

CONTROL, PLAIN = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.NoModifier
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux desktops do this")


@pytest.fixture
def environment(monkeypatch):
    """Of no desktop at all. What Floe sets in it is taken back too."""
    for name in (
        "QT_QPA_PLATFORM", "QT_QPA_PLATFORMTHEME", "DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET",
        "XDG_SESSION_TYPE", "XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS",
    ):  # fmt: skip
        monkeypatch.setenv(name, "")
        monkeypatch.delenv(name)
    return os.environ


# Sizes


def place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def resize(user, width, height):
    user.window.resize(width, height)
    user.settle()
    user.settle()


@pytest.mark.parametrize("game", ["fish", "cards", "hex"])
def test_a_game_can_be_played_on_a_1440_by_900_screen_at_200_percent(launch, game):
    user = launch(game=game)
    user.bench.notice.hide()
    resize(user, 700, 380)
    page = user.page
    assert user.window.size().toTuple() == (700, 380)
    if game == "cards":
        user.drag(1, user.point(1) - QPoint(0, 45))
    else:
        user.make(user.controller.answers.analysis.best_move)
    user.settle()
    assert len(user.moves) == 1
    for group in ([page.view, page.result, page.moves, page.graph, user.bench.status], [*page.players, page.prompt]):
        places = [place(widget) for widget in group if widget.isVisible()]
        assert all(user.window.rect().contains(each) for each in places)
        assert not any(one.intersects(other) for one, other in combinations(places, 2))
    for button in page.findChildren(QPushButton):
        assert not button.isVisible() or button.width() >= button.sizeHint().width(), button.text()
    assert page.prompt.width() >= 120
    assert max(pill.y + pill.look.height for pill in user.sprites(Pill, Tag)) <= user.scene.height()
    assert QApplication.font().pointSizeF() >= 8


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
    theme.magnify(1)  # as F11 does on a small screen
    QApplication.sendEvent(user.window, QWindowStateChangeEvent(Qt.WindowState.WindowNoState))
    assert theme.is_cramped()


def test_a_tall_font_leaves_the_tiles_their_room(user):
    tall = QFont(user.page.font())
    tall.setPixelSize(18)
    user.page.setFont(tall)
    user.page.arrangement.fit()
    user.settle()
    assert user.scene.geometry.strip.pitch >= 60


_FONTS = """
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QMenuBar
from desktop.startup.app import prepare
from desktop.ui import theme
from tests.support.screen import virtual_display
app = QApplication([])
print(QMenu().font().pointSize())
prepare(app)
for choice in ("light", "dark"):
    theme.apply(choice)
    for widget in (QLabel(), QMenu(), QMenuBar()):
        widget.ensurePolished()
        print(widget.font().pointSize())
"""


@on_linux
@pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")
def test_the_smallest_font_outlasts_the_theme(tmp_path, environment):
    """KDE, like Windows, has fonts of its own for menus."""
    (tmp_path / "kdeglobals").write_text("[General]\nfont=Sans,8\nmenuFont=Sans,8\n")
    kde = {"XDG_CURRENT_DESKTOP": "KDE", "KDE_SESSION_VERSION": "5", "XDG_CONFIG_HOME": str(tmp_path)}
    with virtual_display() as display:
        command = [sys.executable, "-c", _FONTS]
        sizes = subprocess.check_output(command, cwd=ROOT, env=environment | kde | {"DISPLAY": display}, text=True)
    assert sizes.split() == ["8"] + ["10"] * 6


def test_the_system_is_asked_for_a_frame_in_the_themes_colours(floe_app, monkeypatch):
    asked = []
    monkeypatch.setattr(QStyleHints, "setColorScheme", lambda _, scheme: asked.append(scheme.name))
    for choice in ("dark", "light", "system"):
        theme.apply(choice)
    assert asked == ["Dark", "Light", "Unknown"]


# Keyboards


def press_key(user, number, letter, modifiers=PLAIN):
    """As X11 and Wayland report the key with that number, in a layout that has `letter` there."""
    event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), modifiers, number, 0, 0, letter)
    QApplication.sendEvent(user.window.windowHandle(), event)
    user.settle()


@on_linux
@pytest.mark.parametrize(("z", "e"), ["яу", "ζε", "זק", "ผำ"])
def test_letter_shortcuts_work_with_no_latin_layout(user, z, e):
    user.start("cards", [5, 3, 4, 5])
    user.make("L")
    press_key(user, 52, z, CONTROL)
    assert user.moves == []
    press_key(user, 26, e, CONTROL)
    assert user.controller.is_editing


@on_linux
def test_other_scripts_are_typed_as_they_are_and_latin_layouts_keep_their_letters(user):
    user.start("cards", [5, 3, 4, 5])
    user.make("L")
    press_key(user, 52, "à", CONTROL)  # where BÉPO has it
    assert user.moves == ["L"]
    user.press("Ctrl+K")
    press_key(user, 52, "я")
    assert user.page.moves.comment.text() == "я"


# Files from macOS's Finder


def test_a_file_named_in_an_event_is_opened(user, floe_app):
    path = user.write({"game": "cards", "row": [5, 3, 4, 5]}, "from finder.floe")
    requests = FileRequests(floe_app, user.bench.open_when_ready)
    QApplication.sendEvent(floe_app, QFileOpenEvent(str(path)))
    floe_app.removeEventFilter(requests)
    user.settle()
    assert user.document.file.name == "from finder.floe"


# Displays


@on_linux
def test_a_dead_wayland_display_is_named(environment, tmp_path):
    environment["WAYLAND_DISPLAY"] = "gone"
    assert "XDG_RUNTIME_DIR is not set" in display_fault()
    environment["XDG_RUNTIME_DIR"] = str(tmp_path)
    assert "gone (WAYLAND_DISPLAY) does not answer" in display_fault()


@on_linux
def test_a_live_wayland_display_is_left_to_qt(environment, tmp_path):
    environment.update(WAYLAND_DISPLAY="live", XDG_RUNTIME_DIR=str(tmp_path))
    with socket.socket(socket.AF_UNIX) as compositor:
        compositor.bind(str(tmp_path / "live"))
        compositor.listen()
        assert display_fault() == ""
    assert "QT_QPA_PLATFORM" not in environment


# The portal

_BUS = """<busconfig><type>session</type><listen>unix:path={}</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""
_PORTAL = """
from PySide6.QtCore import ClassInfo, Property, QCoreApplication, QObject
from PySide6.QtDBus import QDBusConnection

@ClassInfo({"D-Bus Interface": "org.freedesktop.portal.FileChooser"})
class Portal(QObject):
    version = Property(int, lambda self: 3)

app, portal, bus = QCoreApplication([]), Portal(), QDBusConnection.sessionBus()
bus.registerObject("/org/freedesktop/portal/desktop", portal, QDBusConnection.RegisterOption.ExportAllProperties)
print(bus.registerService("org.freedesktop.portal.Desktop"), flush=True)
app.exec()
"""


@on_linux
@pytest.mark.skipif(not shutil.which("dbus-daemon"), reason="needs dbus-daemon")
def test_the_portal_is_used_only_if_it_answers(environment, tmp_path):
    def chosen_theme():
        use_portal()
        return environment.pop("QT_QPA_PLATFORMTHEME", None)

    def start(*command):
        process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        stack.callback(process.kill)
        assert process.stdout.readline()
        return process

    assert chosen_theme() is None
    (tmp_path / "bus.conf").write_text(_BUS.format(tmp_path / "bus"))
    with ExitStack() as stack:
        start("dbus-daemon", f"--config-file={tmp_path / 'bus.conf'}", "--print-address")
        environment["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={tmp_path / 'bus'}"
        assert chosen_theme() is None
        portal = start(sys.executable, "-c", _PORTAL)
        assert chosen_theme() == "xdgdesktopportal"
        use_portal()
        assert not is_portal_lost()
        environment["QT_QPA_PLATFORMTHEME"] = "gtk3"
        assert chosen_theme() == "gtk3"
        portal.send_signal(signal.SIGSTOP)
        began = time.monotonic()
        assert chosen_theme() is None
        assert time.monotonic() - began < 5


@on_linux
def test_qts_own_dialog_stands_in_for_a_lost_portal(user, environment):
    def look(dialog):
        options.append(dialog.testOption(dialog.Option.DontUseNativeDialog))
        dialog.reject()

    options = []
    environment["QT_QPA_PLATFORMTHEME"] = "xdgdesktopportal"
    user.will(look, look)
    user.press("Ctrl+O", "Ctrl+Shift+S")
    assert options == [True, True]
