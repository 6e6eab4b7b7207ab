"""Weston runs in a window of the virtual X display, which is how xdotool reaches a Wayland program."""

import json
import subprocess
import sys

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from desktop.ui import theme
from tests.support.releases import SAMPLE_GAME, assert_exits_cleanly, saved_moves, tray_and_sixth_tile
from tests.support.screen import OutsideWindow, eventually

SCREEN = QSize(980, 700)
SAVE_SCREENSHOT = """
import sys
from PySide6.QtGui import QGuiApplication
app = QGuiApplication([])
app.screens()[0].grabWindow(0).save(sys.argv[1])
"""


def start_weston(account, display, shell):
    """Start Weston. Return its window, and the environment in which a program opens there and not on X11."""
    runtime_folder = {"XDG_RUNTIME_DIR": str(account.home)}
    options = ["--backend=x11-backend.so", "--use-pixman", f"--shell={shell}-shell.so", "--socket=wl"]
    size = [f"--width={SCREEN.width()}", f"--height={SCREEN.height()}"]
    account.start("/usr/bin/weston", *options, *size, "--log=weston.log", **runtime_folder)
    eventually((account.home / "wl").exists)
    window = OutsideWindow(display, "weston", by="--class")
    return window, runtime_folder | {"WAYLAND_DISPLAY": "wl", "DISPLAY": ""}


def wait_for_colour(colour, display, screenshot_path):
    """Wait until the screen has a stripe of a colour, and return the screen's pixels as RGB bytes."""

    def pixels_with_colour():
        subprocess.run([sys.executable, "-c", SAVE_SCREENSHOT, screenshot_path], env={"DISPLAY": display}, check=True)
        image = QImage(str(screenshot_path)).convertToFormat(QImage.Format.Format_RGB888)
        pixels = bytes(image.constBits())
        return pixels if has_stripe(pixels, colour) else None

    return eventually(pixels_with_colour)


def has_stripe(pixels, colour):
    """Return whether 200 pixels in a row have a colour, which is given in hexadecimal."""
    return bytes.fromhex(colour.removeprefix("#")) * 200 in pixels


def test_a_penguin_dragged_under_wayland_is_saved(release, account, display, launch, tmp_path):
    path = account.write("sample.floe", json.dumps(SAMPLE_GAME))
    tray, tile = tray_and_sixth_tile(launch(path), SCREEN)
    weston, wayland = start_weston(account, display, "kiosk")
    floe = account.start(release / "floe", path, **wayland)
    wait_for_colour(theme.SNOW, display, tmp_path / "screen.png")
    weston.drag(tray, tile)
    weston.press("ctrl+s")
    assert eventually(lambda: saved_moves(path)) == ["@6"]
    weston.press("ctrl+q")
    assert_exits_cleanly(floe)


def test_the_dark_theme_has_a_dark_title_bar(release, account, display, tmp_path):
    (account.home / ".config/floe").mkdir(parents=True)
    account.write(".config/floe/floe.ini", "[General]\ntheme=dark\n")
    _, wayland = start_weston(account, display, "desktop")
    account.start(release / "floe", XDG_CURRENT_DESKTOP="GNOME", **wayland)
    pixels = wait_for_colour(theme.DARK.card, display, tmp_path / "screen.png")
    light_greys = [f"{level:x}" * 3 for level in range(0xE0, 0x100)]
    assert [grey for grey in light_greys if has_stripe(pixels, grey)] == []


def test_with_a_dead_wayland_display_it_opens_on_x11_or_says_why_not(release, account, display):
    dead_wayland = {"WAYLAND_DISPLAY": "gone", "XDG_RUNTIME_DIR": str(account.home)}
    without_x11 = account.run(release / "floe", DISPLAY="", **dead_wayland)
    assert without_x11.returncode == 1
    assert "WAYLAND_DISPLAY" in without_x11.stderr
    assert "cursor" not in without_x11.stderr
    floe = account.start(release / "floe", **dead_wayland)
    OutsideWindow(display, "Penguins").press("ctrl+q")
    assert_exits_cleanly(floe)
