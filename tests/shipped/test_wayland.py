"""Weston runs in a window of the virtual X display, which is how xdotool reaches a Wayland program."""

import json
import subprocess
import sys

from PySide6.QtGui import QImage

from desktop.ui import theme
from tests.shipped.test_release import SAMPLE, saved_moves
from tests.support.screen import OutsideWindow, eventually

WIDTH, HEIGHT = 980, 700  # too narrow for the toolbar, which would come and go with the full screen
_GRAB = "import sys; from PySide6.QtGui import QGuiApplication as A; A([]).screens()[0].grabWindow(0).save(sys.argv[1])"


def start_weston(account, display, shell):
    """Its window, and what a program needs to open there and not on X11."""
    options = "--backend=x11-backend.so", "--use-pixman", f"--width={WIDTH}", f"--height={HEIGHT}", "--socket=wl"
    folder = {"XDG_RUNTIME_DIR": str(account.home)}
    account.start("/usr/bin/weston", *options, f"--shell={shell}-shell.so", "--log=weston.log", **folder)
    eventually((account.home / "wl").exists)
    return OutsideWindow(display, "weston", by="--class"), folder | {"WAYLAND_DISPLAY": "wl", "DISPLAY": ""}


def screen_with(colour, display, path):
    """A screenshot, once a line of that colour has appeared."""

    def grab():
        subprocess.run([sys.executable, "-c", _GRAB, path], env={"DISPLAY": display}, check=True)
        image = QImage(str(path)).convertToFormat(QImage.Format.Format_RGB888)
        return has_line(pixels := bytes(image.constBits()), colour) and pixels

    return eventually(grab)


def has_line(pixels, colour):
    return bytes.fromhex(colour.removeprefix("#")) * 200 in pixels


def test_a_penguin_dragged_under_wayland_is_saved(release, account, display, launch, tmp_path):
    path = account.write("sample.floe", json.dumps(SAMPLE))
    twin = launch(path)  # the same window in this process, to ask where things are
    twin.window.resize(WIDTH, HEIGHT)
    twin.settle()
    tray, tile = (twin.page.view.mapTo(twin.window, point) for point in (twin.tray(), twin.point(6)))
    weston, wayland = start_weston(account, display, "kiosk")
    floe = account.start(release / "floe", path, **wayland)
    screen_with(theme.LIGHT.selected, display, tmp_path / "screen.png")
    weston.drag(tray, tile)
    weston.press("ctrl+s")
    assert eventually(lambda: saved_moves(path)) == ["@6"]
    weston.press("ctrl+q")
    assert floe.communicate(timeout=30) == ("", "")
    assert floe.returncode == 0


def test_the_dark_theme_has_a_dark_title_bar(release, account, display, tmp_path):
    (account.home / ".config/floe").mkdir(parents=True)
    account.write(".config/floe/floe.ini", "[General]\ntheme=dark\n")
    _, wayland = start_weston(account, display, "desktop")
    account.start(release / "floe", XDG_CURRENT_DESKTOP="GNOME", **wayland)
    pixels = screen_with(theme.DARK.card, display, tmp_path / "screen.png")
    assert not any(has_line(pixels, f"{grey:x}" * 3) for grey in range(0xE0, 0x100))


def test_with_a_dead_wayland_display_it_opens_on_x11_or_says_why_not(release, account, display):
    dead = {"WAYLAND_DISPLAY": "gone", "XDG_RUNTIME_DIR": str(account.home)}
    status, _, errors = account.run(release / "floe", DISPLAY="", **dead)
    assert (status, "WAYLAND_DISPLAY" in errors, "cursor" in errors) == (1, True, False)
    floe = account.start(release / "floe", **dead)
    OutsideWindow(display, "Penguins").press("ctrl+q")
    assert floe.communicate(timeout=30) == ("", "")
